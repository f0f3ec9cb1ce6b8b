# Values that this release printed wrongly. A failing step prints the lines to put under values.
#
# - reason: What was wrong, and why the new value is right.
#   values:
#     "compare/answer .json.result.lead": '"unclear"' # was "clear"
