# The daily prices of a service in Node. It goes by its own clock.
# Its command is: node index.js
format: 1
name: jinsoo5383-ai/trago-server
source: https://github.com/jinsoo5383-ai/trago-server

http:
  path: "/api/stats?item={product}&origin=all&days=7"
  port: 3000
products: [바나나]

reply:
  series: {jq: '.series[] | [.date, .avgPricePerKg]'}
  refusal: {jq: .error}

statistic:
  average: weighted_mean
  per: kg
  rules: published

scope:
  max_times_median: 20

probes: [series, absurd-price]
