- reason: A misspelt name was said not to have traded in any market.
  values:
    "compare/no-product .json.result.absent.length": '0' # was 33
    "compare/no-product .json.result.reason": '"unknown_product"' # was "none_traded"
