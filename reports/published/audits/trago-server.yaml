# A price service in Node that saves each product's lots as it fetches them.
# This checks that archive, and not its prices. Its command is: node index.js
format: 1
name: jinsoo5383-ai/trago-server
version: e24e5c5408d3e9ae9c32fda81e93fe14e5ab7d60
source: https://github.com/jinsoo5383-ai/trago-server

http:
  path: "/api/trades?item={product}&date={date}"
  port: 3000
products: [바나나]

reply:
  refusal: {jq: .error}

# It saves here when it cannot make /app/data, which a confined tool cannot.
archive:
  files: raw/*.json
