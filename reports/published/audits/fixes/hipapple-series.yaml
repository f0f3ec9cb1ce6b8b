# The chart of apple prices of a service in Python, for one market and variety.
# Its command, in ai-server/, is: python -m uvicorn app:app --port {port}
format: 1
name: LikeLionHGU/HipApple_Backend
source: https://github.com/LikeLionHGU/HipApple_Backend

http:
  path: "/api/price/dashboard?date={date}&market_code=110001&item_code=01&variety_code=01"
env:
  MARKET_API_KEY: "{key}"
products: [사과]

reply:
  series: {jq: '.chart_data[] | [.date, .price]'}

statistic:
  average: weighted_mean
  per: kg

scope:
  markets: [서울가락]
  varieties: [후지]

probes: [series, failed-day]
