- reason: A Sunday is not a missing day.
  values:
    "measure/prices-by .json.result.prices[7].days_missing.length": '5' # was 6
    "measure/prices-by .json.result.prices[8].days_missing.length": '5' # was 6
    "measure/prices-by .json.result.prices[9].days_missing.length": '5' # was 6
    "measure/prices-by .json.result.prices[10].days_missing.length": '5' # was 6
    "measure/prices-by .json.result.prices[11].days_missing.length": '5' # was 6
