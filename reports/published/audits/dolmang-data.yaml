# A collector in Python that writes the file behind a citrus price page.
# It asks for today only. Its command is: python fetch_data.py
format: 1
name: nambong2-prog/dolmang-data
version: 12338d064a70e1b2a1c9be1e6456cbd7ef6f622f
source: https://github.com/nambong2-prog/dolmang-data

command:
  output: data.json
products: [감귤]

reply:
  # It ranks markets within each variety and pack. These read the longest ranking.
  market:
    jq: '.gamgyul.auction.market_top6 | map(.["시장목록"]) | max_by(length) | .[0]["시장명"]'
  price:
    jq: '.gamgyul.auction.market_top6 | map(.["시장목록"]) | max_by(length) | .[0]["상위50평균가"]'
  no_trades: {jq: '.gamgyul.auction.market_top6 == []'}

statistic:
  average: other # the mean of the dearer half of the lots, weighted by quantity
  per: package

# Left out: pack-sizes, since it never compares unlike packs, and look-alike,
# since no other product's name contains 감귤.
probes:
  [beyond-first-page, absurd-price, gram-units, resent-lots, house-names, null-fields, single-row,
   outage, timeout, quota-error, retry-storm, error-reply, failed-page, empty-day, success-code,
   award-date, key-encoding, key-leak, fixed-date, utc-date]
