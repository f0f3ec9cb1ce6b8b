- reason: A number's context is its sentence as a reader sees it.
  values:
    "claims/scan .json.result.unbound[0].context": '"They fetched 4,000 won/kg, in 12 made-up towns."'
- reason: >-
    An update rewrote any figure before a marker, which now takes --overwrite. It also
    converts a claim file of format 1, and records the row that each value comes from and the days that a command read.
  values:
    "claims/update .json.command.length": '3' # was 2
    "claims/update .json.result.claims[id=top].line": '18' # was 16
    "claims/update .json.result.claims[id=flips].line": '32' # was 30
    "claims/update .json.result.claims[id=saved].line": '46' # was 43
    "claims/update .json.result.claims[id=lots].line": '57' # was 54
    "claims/update .json.result.files.length": '3' # was 1
    "claims/update .json.result.files[0]": '"claims/claims.yaml"' # was "README.md"
    "claims/update .json.sample.n": '2' # was 0
- reason: CLAIMS.md printed a command that named no days, and so gave another figure later. A claim now has a line for those days.
  values:
    "options/bound .json.result.accepted[id=few].line": '16' # was 15
    "options/bound .json.result.claims[id=few].line": '16' # was 15
    "options/pinned .json.result.claims[id=few].line": '16' # was 15
    "options/latest .json.result.claims[id=rows].changes[0].line": '10' # was 9
    "options/latest .json.result.claims[id=rows].changes[1].line": '11' # was 10
    "options/latest .json.result.claims[id=few].changes[0].line": '24' # was 22
    "options/latest .json.result.claims[id=few].changes[1].line": '25' # was 23
    "options/latest .json.result.claims[id=few].line": '16' # was 15
    "options/allow-missing .json.result.claims[id=few].line": '16' # was 15
