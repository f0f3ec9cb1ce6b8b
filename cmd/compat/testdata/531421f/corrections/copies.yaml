- reason: A copy named the file that its rows were imported from, and that name may be a grower's.
  values:
    "files/extract-out .json.assay.source": 'missing' # was ["late.csv"]
