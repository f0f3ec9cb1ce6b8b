- reason: Two parts of weeks with no weekday in common say nothing of a change in volume.
  values:
    "measure/prices-by .json.result.prices[10].volume_change": 'null' # was -0.1777777777777778
    "measure/prices-by .json.result.prices[11].volume_change": 'null' # was -0.27037037037037037
    "measure/prices-by .json.warnings[code=uneven_days]": 'missing'
- reason: The prices of one day also read the day before, for their changes.
  values:
    "claims/next .json.inputs.length": '2'
    "claims/next .json.inputs[0].date": '"2026-03-06"'
    "claims/next .json.inputs[0].digest": '"6a4bbd38de9125624cc7254b3520b51ca3a83329343976bc0bcdc952229006ed"'
    "claims/next .json.inputs[0].measured_at": '"2026-03-08T09:00:00+09:00"'
    "claims/next .json.result.accepted[id=w2].new": '"2026-03-06..2026-03-07@3e520a9a"'
