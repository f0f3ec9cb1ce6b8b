- reason: A number's context is its sentence as a reader sees it.
  values:
    "claims/scan .json.result.unbound[0].context": '"They fetched 4,000 won/kg, in 12 made-up towns."'
- reason: >-
    An update rewrote any figure before a marker, which now takes --overwrite. It also
    converts a claim file of format 1, and records the row that each value comes from.
  values:
    "claims/update .json.command.length": '3' # was 2
    "claims/update .json.result.claims[id=top].line": '18' # was 16
    "claims/update .json.result.claims[id=flips].line": '32' # was 30
    "claims/update .json.result.claims[id=saved].line": '45' # was 43
    "claims/update .json.result.claims[id=lots].line": '56' # was 54
    "claims/update .json.result.files.length": '3' # was 1
    "claims/update .json.result.files[0]": '"claims/claims.yaml"' # was "README.md"
    "claims/update .json.sample.n": '2' # was 0
