# A first profile, from one run of the tool. Check each setting, and then run:
#
#     assay audit --profile FILE -- assay first-page-client {base_url} {key} {product} {date}
#
# /B552845/katRealTime2/trades2: requests 1, last page 1, rows received 1000
#   dates: 2026-03-06
#   conditions: cond[trd_clcln_ymd::EQ]
format: 1
name: 'assay'

# The question can go here, or on the command line as {product} and {date}.
# command:
#   args: [--product, "{product}", --date, "{date}"]

# From this part of the reply: best market: 정읍, 58600 won a package
reply:
  market: '^best +market: +([가-힣]+)'
  # price: '^best +market: +[가-힣]+, +([\d,.]+)'
  # no_trades: 'how it says that nothing traded'
  # refusal: 'how it says that it cannot tell, or that the feed failed'

# The run did not show which statistic the tool gives.
statistic:
  average: other # median, mean or weighted_mean, for assay to check it
  per: kg # or package
