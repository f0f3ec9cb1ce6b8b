- reason: A Sunday is not a missing day.
  values:
    "csv/prices-by .csv[3].days missing": '"Tue, Wed, Thu, Fri, Sat"' # was "Tue, Wed, Thu, Fri, Sat, Sun"
    "csv/prices-by .csv[4].days missing": '"Tue, Wed, Thu, Fri, Sat"' # was "Tue, Wed, Thu, Fri, Sat, Sun"
    "csv/prices-by .csv[5].days missing": '"Tue, Wed, Thu, Fri, Sat"' # was "Tue, Wed, Thu, Fri, Sat, Sun"
    "measure/prices-by .json.result.prices[3].days_missing.length": '5' # was 6
    "measure/prices-by .json.result.prices[4].days_missing.length": '5' # was 6
    "measure/prices-by .json.result.prices[5].days_missing.length": '5' # was 6
