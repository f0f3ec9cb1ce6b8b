- reason: The replay weighted katSale's avgprc by quantity. The feed's is the plain mean of the lots' prices.
  values:
    "feed/sale .json.response.body.items.item[0].avgprc": '"2525.000"' # was "2358.621"
