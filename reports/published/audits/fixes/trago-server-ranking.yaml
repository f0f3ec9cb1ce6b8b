# The ranking of markets of a service in Node.
# Its command is: node index.js
format: 1
name: jinsoo5383-ai/trago-server
source: https://github.com/jinsoo5383-ai/trago-server

http:
  path: "/api/nationwide?item={product}&date={date}"
  port: 3000
products: [바나나]

reply: # markets are listed from the cheapest up
  market: {jq: '.data[-1].market'}
  price: {jq: '.data[-1].avgPricePerKg'}
  no_trades: {jq: '.data == []'}
  refusal: {jq: .error}

statistic:
  average: weighted_mean
  per: kg
  rules: published

probes: [pack-sizes]
