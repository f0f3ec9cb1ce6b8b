# A tool that is run once for each question. A profile overrides what is inferred.
#
#     assay audit --profile command.yaml -- python prices.py
format: 1
name: prices
version: "1.4.0" # or pass --tool-version

command:
  # Added to the command line. A value that begins with { needs quotes.
  args: [--product, "{product}", --date, "{date}"]
  # The reply is what the tool prints, unless it writes a file:
  # output: report.txt

# The tool sees few variables but these. The dummy key is already in
# DATA_GO_KR_API_KEY, and a tool that hard-codes the feed's address needs no URL.
env:
  FEED_KEY: "{key}"
  FEED_URL: "{base_url}"

# Each selector here is a regular expression. Its first group is the value, and
# ^ and $ match at each line. Refusals and "no trades" are also looked for in its log.
reply:
  market: '^best: (\S+)' # the market that pays most
  price: 'at ([\d,.]+) won/kg' # and its price
  no_trades: '^no trades' # the tool says that nothing traded
  refusal: '^too few lots|^feed failed' # it says that it cannot tell
  # date: '^as of (\S+)' # the day of its answer, if it may fall back on an earlier one

# What the tool claims to rank by. It is checked against that, not against ours.
statistic:
  average: median # median, mean, weighted_mean or other
  per: kg # kg or package
  min_lots: 3 # that a market needs to be ranked

# Replies for other hosts, each by its name and the beginning of a path:
# canned:
#   - {url: db.example.com/rest/v1/markets, body: '[{"code": "110001"}]'}

# What it may use besides its copy. A file that the copy would lack is copied if it is named here.
# allow: {read: [../shared, ~/models], write: [/srv/scratch], ports: [5432]}

# Run only some probes:
# probes: [beyond-first-page, outage, empty-day]

# Failures that should not fail the audit, each with its reason:
# known_failures:
#   resent-lots: We show the feed as it is.
