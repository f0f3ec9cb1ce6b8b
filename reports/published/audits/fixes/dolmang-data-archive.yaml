# The archive of citrus lots that two scripts in Python build. They go by their own clock.
# Its command is: sh -c 'python fetch_data.py && python build_v2data.py'
format: 1
name: nambong2-prog/dolmang-data
source: https://github.com/nambong2-prog/dolmang-data

command: {}
products: [감귤]

archive:
  files: v2-data.json
  rows: '.cats.gamgyul.days | to_entries[] | .key as $day | (.value.total + .value.jtotal)[] | .day = $day'
  fields:
    trd_clcln_ymd: day
    whsl_mrkt_nm: 도매시장
    corp_nm: 법인
    scsbd_prc: 경락가
    qty: 거래량

probes: [award-date]
