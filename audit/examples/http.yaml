# A web service, which is started afresh for each question:
#
#     assay audit --profile http.yaml -- node server.js
#
# command.yaml explains the settings that all drivers share.
format: 1
name: prices-api

http:
  # It must listen on 127.0.0.1, at the port in $PORT or in {port}.
  path: "/best?product={product}&date={date}"
  ready: /health # wait until this succeeds; without it, until the port is open
  # body: {product: "{product}"} # POST this as JSON
  # port: 8080 # for a service that cannot be told its port

env:
  FEED_URL: "{base_url}"
timeout: 30s # for starting and answering

# For JSON a selector is a jq program, which can use $product and $date. It
# matches when its first result is neither null nor false.
reply:
  market: {jq: .best.market}
  price: {jq: .best.won_per_kg}
  no_trades: {jq: .problem == "no trades"}
  refusal: {jq: '.problem | select(. != "no trades")'}

statistic:
  average: median
  per: kg
  min_lots: 3
