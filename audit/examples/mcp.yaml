# An MCP server that speaks over its standard streams:
#
#     assay audit --profile mcp.yaml -- python server.py
#
# command.yaml explains the settings that all drivers share.
format: 1
name: prices-mcp # with no version here, the server's own is recorded

mcp:
  tool: best_market
  arguments: # any YAML; placeholders are filled in wherever there is a string
    product: "{product}"
    date: "{date}"

env:
  FEED_URL: "{base_url}"

# The reply is the text of the tool's result. A result that is marked as an
# error counts as a crash, unless refusal or no_trades matches it.
reply:
  market: '^best: (\S+)'
  price: 'at ([\d,.]+) won/kg'
  no_trades: '^no trades'
  refusal: '^too few lots|^feed failed'

statistic:
  average: median
  per: kg
  min_lots: 3
