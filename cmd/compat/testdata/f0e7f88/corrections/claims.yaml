- reason: >-
    An update rewrote any figure before a marker, which now takes --overwrite. It also
    records the row that each value comes from and the days that a command read.
  values:
    "claims/update .json.command.length": '3' # was 2
    "claims/update .json.result.claims[id=top].line": '18' # was 17
    "claims/update .json.result.claims[id=flips].line": '32' # was 31
    "claims/update .json.result.claims[id=saved].line": '46' # was 44
    "claims/update .json.result.claims[id=timed].line": '57' # was 55
    "claims/update .json.result.files.length": '3' # was 1
    "claims/update .json.result.files[0]": '"claims/claims.yaml"' # was "README.md"
    "claims/update .json.sample.n": '2' # was 0
- reason: The release moved a note's dates without saying so. Each is now among the changes.
  values:
    "claims/next .json.sample.n": '7' # was 6
