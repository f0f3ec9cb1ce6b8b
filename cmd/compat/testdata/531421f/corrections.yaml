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
