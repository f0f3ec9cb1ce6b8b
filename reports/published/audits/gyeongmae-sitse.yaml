# A serverless function in Node that lists a product's lots with their mean
# price. It ranks no markets. Its command is: node serve-function.mjs api/trades.js
format: 1
name: peng-gu3/gyeongmae-sitse
version: 1b86bff2f9be52a06914472e14ee9301f3cd0264
source: https://github.com/peng-gu3/gyeongmae-sitse

http:
  path: "/api/trades?date={date}&lclsf={class_code}&mclsf={product_code}"

reply:
  price: {jq: .averagePrice}
  no_trades: {jq: .count == 0} # its page then says that there are no such lots
  refusal: {jq: .error}

statistic:
  average: mean
  per: package
  rules: published
