# The subject of the write-up: an MCP server in Python.
# Its command is: python server.py
format: 1
name: SongT-50/korean-agriculture-mcp
version: 3c1f9d6c0025829979c67e855ceb56400fe02a89
source: https://github.com/SongT-50/korean-agriculture-mcp

mcp:
  tool: compare_market_prices
  arguments:
    product_keyword: "{product}"
    date: "{date}"

reply:
  # Markets are listed from the cheapest up. The summary that names the dearest
  # is left out when there is only one, so these take the last of the list.
  market: '^  (\S+): 평균 [\d,]+원 .*(?:\n    .*)*(?:\n\n|\z)'
  price: '^  \S+: 평균 ([\d,]+)원 .*(?:\n    .*)*(?:\n\n|\z)'
  no_trades: '비교 데이터가 없습니다'
  refusal: 'API 오류|가격 데이터가 부족합니다'

statistic:
  average: mean
  per: package
  rules: published
