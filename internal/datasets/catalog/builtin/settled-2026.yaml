format: 1
name: settled-2026
about: >-
  The settled totals of 2026-08-01 at 12 auction houses in 7 markets. They were saved before
  any co-operative had settled, so they show what did trade, and never that something did not.
credit: >-
  Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr;
  saved by github.com/SongT-50/daily-wholesale-analysis
measured_at: 2026-08-02T08:17:00+09:00
feed: totals
# The feed announced more rows than were saved.
day_total: 4287
# The collector renamed the feed's fields, and added a price, a quantity and a unit_weight of its own.
rows: >-
  .markets[].items[] | {
  trd_clcln_ymd: .settle_date, whsl_mrkt_nm: .market_name, whsl_mrkt_cd: .market_code, corp_nm: .corp_name, corp_cd: .corp_code,
  trd_se: .trade_type, gds_lclsf_nm: .category, gds_lclsf_cd: .category_code, gds_mclsf_nm: .product, gds_sclsf_nm: .variety,
  grd_nm: .grade, sz_nm: .size, pkg_nm: .packaging, plor_nm: .origin, unit_nm: .unit, unit_qty,
  totprc: .total_amount, unit_tot_qty: .total_qty, avgprc: .avg_price, lwprc: .low_price, hgprc: .high_price }
base_url: https://raw.githubusercontent.com/SongT-50/daily-wholesale-analysis/cc5e59282396690f6a1b0d27ef8db6a18cf09266/data/
files:
  - {name: auction_2026-08-01.json, sha256: ce94ec3ddf8ee3c83973ba33a63c34aab00e1ee0c689d6e8ad9a26d3a1dbafdf}
