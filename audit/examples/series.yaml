# A service that gives one product's price for each of the last days:
#
#     assay audit --profile series.yaml -- node server.js
format: 1
name: chart

http:
  path: "/series?product={product}&from={from}&to={date}"

# The selector gives each day's date and its price over all markets in scope: as
# jq pairs, or as two groups of a regular expression. Dates may be written as
# 2026-08-14, 20260814, 2026. 8. 14, 8/14 or 8월 14일. Give the price as a number alone.
#
# Every earlier day that the tool asks for is made up, and one a week has no
# trades. Without {from}, a series that starts late looks like a shorter one.
reply:
  series: {jq: '.days[] | [.date, .won_per_kg]'} # a null price is a gap
  refusal: {jq: .error}

statistic:
  average: weighted_mean
  per: kg

# The lots that it is about. It is not blamed for leaving out the others.
scope:
  markets: [서울가락]
  max_times_median: 20 # won/kg within this factor of the product's median, either way
  # origins: [제주] # those that contain one of these words
  # max_price: 500000 # won a package
