# Values that this release printed wrongly. A failing step prints the lines to put under values.
#
# - reason: What was wrong, and why the new value is right.
#   values:
#     "compare/answer .json.result.lead": '"unclear"' # was "clear"
- reason: A replay of synthetic days answered the origin feed as if nothing had traded. It serves a synthetic origin day.
  values:
    "feed/origin .json.response.body.items.item.length": '10' # was 0
    "feed/origin .json.response.body.totalCount": '425' # was 0
- reason: A number that lost its marker passed the check. The first edit of a project writes claims/cited.lock, which records the markers.
  values:
    "claims/add .json.result.files.length": '3' # was 2
- reason: The advisor offered varieties and packs that it then refused as too thin. It offers only what has an answer.
  values:
    "advisor/answer .json.result.next[kind=variety]": 'missing'
    "advisor/answer .json.result.next[kind=pack]": 'missing'
    "advisor/api .json.result.next[kind=variety]": 'missing'
    "advisor/api .json.result.next[kind=pack]": 'missing'
    "advisor/mcp-ask .json.result.next[kind=variety]": 'missing'
    "advisor/mcp-ask .json.result.next[kind=pack]": 'missing'
    "advisor/english .json.result.next[kind=variety]": 'missing'
    "advisor/english .json.result.next[kind=pack]": 'missing'
    "advisor/mcp-compare .json.result.next[kind=pack]": 'missing'
- reason: Some MCP hosts reject a list of types. A null is still accepted.
  values:
    "advisor/tools .json[name=compare_markets].inputSchema.properties.markets.type": '"array"' # was ["null","array"]
