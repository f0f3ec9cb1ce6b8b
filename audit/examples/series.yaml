# A service that gives one product's price for each of the last days:
#
#     assay audit --profile series.yaml -- node server.js
format: 1
name: chart

http:
  path: "/series?product={product}&from={from}&to={date}"

reply:
  series: {jq: '.days[] | [.date, .won_per_kg]'} # a null price is a gap
  refusal: {jq: .error}

statistic:
  average: weighted_mean
  per: kg

# The lots that it is about. It is not blamed for leaving out the others.
scope:
  markets: [서울가락]
  max_times_median: 20
