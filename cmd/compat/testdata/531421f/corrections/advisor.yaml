- reason: '"Where to sell" beside one market would ask about its houses, so a call is worded as a comparison of markets.'
  values:
    "advisor/mcp-compare .json.command[1]": '"Compare markets for 배추 on 2026-03-07"'
