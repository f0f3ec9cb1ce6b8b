- reason: The sample of a volume or of the houses is the lots that it rests on, and not those of the day's ranking of markets.
  values:
    "advisor/volume .json.sample.excluded.thin_market": 'missing' # was 5
    "advisor/volume .json.sample.n": '39' # was 34
    "advisor/houses .json.sample.excluded.thin_market": 'missing' # was 5
    "advisor/houses .json.sample.n": '20' # was 34
- reason: A question about one market's houses was also answered with gaps between markets, which it did not ask for.
  values:
    "advisor/houses .json.result.lately": 'missing'
    "advisor/houses .json.warnings[code=days_not_looked]": 'missing'
    "advisor/houses .json.warnings[code=no_gaps]": 'missing'
- reason: '"Where to sell" beside one market would ask about its houses, so a call is worded as a comparison of markets.'
  values:
    "advisor/mcp-compare .json.command[1]": '"Compare markets for 배추 on 2026-03-07"' # was "Where to sell 배추 on 2026-03-07?"
