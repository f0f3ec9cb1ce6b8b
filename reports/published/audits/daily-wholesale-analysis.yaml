# A collector in Python that saves katSale's totals, in a file for each day.
# Its command is: python collect.py
format: 1
name: SongT-50/daily-wholesale-analysis
version: 2138b2313afbc93583f8c627fbb6f125c15b132a
source: https://github.com/SongT-50/daily-wholesale-analysis

command:
  args: [--date, "{date}"]

archive:
  files: data/auction_*.json
  rows: .markets[].items
  fields:
    trd_clcln_ymd: settle_date
    whsl_mrkt_nm: market_name
    corp_nm: corp_name
    gds_mclsf_nm: product
    totprc: total_amount
    unit_tot_qty: total_qty
  incomplete: {jq: .fetch_errors > 0}

# It also keeps only the houses that it knows by name, so it needs real days.
scope:
  max_per_kg: 100000
