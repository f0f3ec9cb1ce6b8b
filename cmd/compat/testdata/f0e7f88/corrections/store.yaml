# Values that this release printed wrongly. A failing step prints the lines to put under values.
- reason: A snapshot that lost rows answered, though the fuller one was held. It is now set aside.
  values:
    "feed/fetched .json.inputs[0].digest": '"d2c36b6d46f140ab4914c6b6a8b71b2f22d36464e9bbd2c7b4ad17ab8c5fb480"' # was "436960bee6fd5343ceb9470c2fa8c8ef00a11d9e19ad8f32c85d8f251f8…
    "feed/fetched .json.inputs[0].measured_at": '"2026-03-06T09:00:00+09:00"' # was "2026-03-07T09:00:00+09:00"
    "feed/fetched .json.inputs[0].rows": '15' # was 7
    "feed/fetched .json.inputs[0].rows_lost": 'missing' # was 8
    "feed/fetched .json.result.absent.length": '30' # was 0
    "feed/fetched .json.result.kinds[0].lots": '12' # was 6
    "feed/fetched .json.result.markets.length": '3' # was 2
    "feed/fetched .json.result.markets[0].lots": '6' # was 3
    "feed/fetched .json.result.markets[0].market": '"구미"' # was "원주"
    "feed/fetched .json.result.markets[0].mean": '5250' # was 3100
    "feed/fetched .json.result.markets[0].mean_package": '52500' # was 31000
    "feed/fetched .json.result.markets[0].median": '5250' # was 3100
    "feed/fetched .json.result.markets[1].market": '"원주"' # was "안동"
    "feed/fetched .json.result.markets[1].mean": '3100' # was 2100
    "feed/fetched .json.result.markets[1].mean_package": '31000' # was 21000
    "feed/fetched .json.result.markets[1].median": '3100' # was 2100
    "feed/fetched .json.result.markets_compared": '3' # was 2
    "feed/fetched .json.result.markets_seen": '3' # was 2
    "feed/fetched .json.result.rows_lost": 'missing' # was 8
    "feed/fetched .json.result.top[0]": '"구미"' # was "원주"
    "feed/fetched .json.sample.n": '12' # was 6
    "feed/fetched .json.warnings[code=rows_lost]": 'missing' # was {"code":"rows_lost","message":"The snapshot of 2026-03-05 la…
    "lost/claim .json.inputs[0].digest": '"d2c36b6d46f140ab4914c6b6a8b71b2f22d36464e9bbd2c7b4ad17ab8c5fb480"' # was "436960bee6fd5343ceb9470c2fa8c8ef00a11d9e19ad8f32c85d8f251f8…
    "lost/claim .json.inputs[0].measured_at": '"2026-03-06T09:00:00+09:00"' # was "2026-03-07T09:00:00+09:00"
    "lost/claim .json.inputs[0].rows": '15' # was 7
    "lost/claim .json.inputs[0].rows_lost": 'missing' # was 8
    "lost/claim .json.result.claims[id=rows].measured": '"2026-03-06"' # was "2026-03-07"
    "lost/claim .json.result.claims[id=rows].sample.n": '15' # was 7
    "lost/claim .json.result.claims[id=rows].says": '"The made-up day has 15 rows."' # was "The made-up day has 7 rows."
    "lost/compare .json.inputs[0].digest": '"d2c36b6d46f140ab4914c6b6a8b71b2f22d36464e9bbd2c7b4ad17ab8c5fb480"' # was "436960bee6fd5343ceb9470c2fa8c8ef00a11d9e19ad8f32c85d8f251f8…
    "lost/compare .json.inputs[0].measured_at": '"2026-03-06T09:00:00+09:00"' # was "2026-03-07T09:00:00+09:00"
    "lost/compare .json.inputs[0].rows": '15' # was 7
    "lost/compare .json.inputs[0].rows_lost": 'missing' # was 8
    "lost/compare .json.result.absent.length": '30' # was 0
    "lost/compare .json.result.kinds[0].lots": '12' # was 6
    "lost/compare .json.result.markets.length": '3' # was 2
    "lost/compare .json.result.markets[0].lots": '6' # was 3
    "lost/compare .json.result.markets[0].market": '"구미"' # was "원주"
    "lost/compare .json.result.markets[0].mean": '5250' # was 3100
    "lost/compare .json.result.markets[0].mean_package": '52500' # was 31000
    "lost/compare .json.result.markets[0].median": '5250' # was 3100
    "lost/compare .json.result.markets[1].market": '"원주"' # was "안동"
    "lost/compare .json.result.markets[1].mean": '3100' # was 2100
    "lost/compare .json.result.markets[1].mean_package": '31000' # was 21000
    "lost/compare .json.result.markets[1].median": '3100' # was 2100
    "lost/compare .json.result.markets_compared": '3' # was 2
    "lost/compare .json.result.markets_seen": '3' # was 2
    "lost/compare .json.result.rows_lost": 'missing' # was 8
    "lost/compare .json.result.top[0]": '"구미"' # was "원주"
    "lost/compare .json.sample.n": '12' # was 6
    "lost/compare .json.warnings[code=rows_lost]": 'missing' # was {"code":"rows_lost","message":"The snapshot of 2026-03-05 la…
    "lost/diff .json.inputs[1].completeness": '"partial"' # was "declared"
    "lost/flips .json.inputs[0].digest": '"d2c36b6d46f140ab4914c6b6a8b71b2f22d36464e9bbd2c7b4ad17ab8c5fb480"' # was "436960bee6fd5343ceb9470c2fa8c8ef00a11d9e19ad8f32c85d8f251f8…
    "lost/flips .json.inputs[0].measured_at": '"2026-03-06T09:00:00+09:00"' # was "2026-03-07T09:00:00+09:00"
    "lost/flips .json.inputs[0].rows": '15' # was 7
    "lost/flips .json.inputs[0].rows_lost": 'missing' # was 8
    "lost/flips .json.result.pairs[0].top_mean[0]": '"구미"' # was "원주"
    "lost/flips .json.result.pairs[0].top_mean_package[0]": '"구미"' # was "원주"
    "lost/flips .json.result.pairs[0].top_median[0]": '"구미"' # was "원주"
    "lost/flips .json.warnings[code=rows_lost]": 'missing' # was {"code":"rows_lost","message":"The snapshot of 2026-03-05 la…
    "lost/list .json.inputs[1].completeness": '"partial"' # was "declared"
    "lost/list .json.result.snapshots[1].completeness": '"partial"' # was "declared"
    "lost/list .json.result.snapshots[1].day_total": 'missing' # was 7
    "lost/unrecorded .json.inputs.length": '1' # was 2
    "lost/unrecorded .json.inputs[0].digest": '"d2c36b6d46f140ab4914c6b6a8b71b2f22d36464e9bbd2c7b4ad17ab8c5fb480"' # was "436960bee6fd5343ceb9470c2fa8c8ef00a11d9e19ad8f32c85d8f251f8…
    "lost/unrecorded .json.inputs[0].measured_at": '"2026-03-06T09:00:00+09:00"' # was "2026-03-07T09:00:00+09:00"
    "lost/unrecorded .json.inputs[0].rows": '15' # was 7
    "lost/unrecorded .json.inputs[0].rows_lost": 'missing' # was 8
    "lost/unrecorded .json.result.absent.length": '30' # was 0
    "lost/unrecorded .json.result.kinds[0].lots": '12' # was 6
    "lost/unrecorded .json.result.markets.length": '3' # was 2
    "lost/unrecorded .json.result.markets[0].lots": '6' # was 3
    "lost/unrecorded .json.result.markets[0].market": '"구미"' # was "원주"
    "lost/unrecorded .json.result.markets[0].mean": '5250' # was 3100
    "lost/unrecorded .json.result.markets[0].mean_package": '52500' # was 31000
    "lost/unrecorded .json.result.markets[0].median": '5250' # was 3100
    "lost/unrecorded .json.result.markets[1].market": '"원주"' # was "안동"
    "lost/unrecorded .json.result.markets[1].mean": '3100' # was 2100
    "lost/unrecorded .json.result.markets[1].mean_package": '31000' # was 21000
    "lost/unrecorded .json.result.markets[1].median": '3100' # was 2100
    "lost/unrecorded .json.result.markets_compared": '3' # was 2
    "lost/unrecorded .json.result.markets_seen": '3' # was 2
    "lost/unrecorded .json.result.rows_lost": 'missing' # was 8
    "lost/unrecorded .json.result.top[0]": '"구미"' # was "원주"
    "lost/unrecorded .json.sample.n": '12' # was 6
    "lost/unrecorded .json.warnings[code=rows_lost]": 'missing' # was {"code":"rows_lost","message":"The snapshot of 2026-03-05 la…
    "lost/untraded .json.inputs[0].digest": '"d2c36b6d46f140ab4914c6b6a8b71b2f22d36464e9bbd2c7b4ad17ab8c5fb480"' # was "436960bee6fd5343ceb9470c2fa8c8ef00a11d9e19ad8f32c85d8f251f8…
    "lost/untraded .json.inputs[0].measured_at": '"2026-03-06T09:00:00+09:00"' # was "2026-03-07T09:00:00+09:00"
    "lost/untraded .json.inputs[0].rows": '15' # was 7
    "lost/untraded .json.inputs[0].rows_lost": 'missing' # was 8
    "lost/untraded .json.result.absent.length": '33' # was 0
    "lost/untraded .json.result.reason": '"none_traded"' # was "incomplete"
    "lost/untraded .json.result.rows_lost": 'missing' # was 8
    "lost/untraded .json.result.rows_seen": '15' # was 7
    "lost/untraded .json.warnings[code=rows_lost]": 'missing' # was {"code":"rows_lost","message":"The snapshot of 2026-03-05 la…
- reason: A market was called absent, though another snapshot of the day has its lots.
  values:
    "lost/accepted .json.result.absent.length": '30' # was 31
    "lost/accepted .json.result.absent[26]": '"창원팔용"' # was "구미"
    "lost/accepted .json.result.absent[27]": '"울산"' # was "창원팔용"
    "lost/accepted .json.result.absent[28]": '"창원내서"' # was "울산"
    "lost/accepted .json.result.absent[29]": '"진주"' # was "창원내서"
    "lost/after-accept .json.result.absent.length": '30' # was 31
    "lost/after-accept .json.result.absent[26]": '"창원팔용"' # was "구미"
    "lost/after-accept .json.result.absent[27]": '"울산"' # was "창원팔용"
    "lost/after-accept .json.result.absent[28]": '"창원내서"' # was "울산"
    "lost/after-accept .json.result.absent[29]": '"진주"' # was "창원내서"
    "lost/after-accepted .json.result.absent.length": '30' # was 31
    "lost/after-accepted .json.result.absent[26]": '"창원팔용"' # was "구미"
    "lost/after-accepted .json.result.absent[27]": '"울산"' # was "창원팔용"
    "lost/after-accepted .json.result.absent[28]": '"창원내서"' # was "울산"
    "lost/after-accepted .json.result.absent[29]": '"진주"' # was "창원내서"
