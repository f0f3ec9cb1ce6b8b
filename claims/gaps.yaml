format: 2
title: Gaps between markets, on fruit-2026
order: 1
about: |
  What markets paid for the same variety, pack and town of origin on the same day. [docs/methods.md](docs/methods.md#gaps) has
  the method. The lots have no grade, so a gap may be a difference in quality.

claims:
  - id: gaps-grapes
    says: >-
      On the same goods, {clear} pairs of grape markets differ clearly. {matched} of the lots found a match.
    says_ko: >-
      같은 상품끼리 비교하면 포도 시장 {clear}쌍에서 차이가 뚜렷합니다. 거래의 {matched}가 다른 시장의 같은 상품과 짝지어졌습니다.
    command: measure gaps --dataset fruit-2026 --products 포도
    values:
      - {name: clear, at: "result.clear.k", of: "result.clear.n", is: 239 of 489}
      - {name: matched, at: result.matched / result.lots, is: 90%, exact: 0.9004942386507}
    sample: {n: 22, unit: days, min: 15, at: sample.n}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 11aa1464-5d460dfe

  - id: gaps-gumi
    says: >-
      구미 paid {less} less than 서울가락 for the same grapes (95% interval {least} to {most}), over {days} days.
    says_ko: >-
      {days}일 동안 같은 포도에 구미는 서울가락보다 {less} 덜 치렀습니다(95% 구간 {least} ~ {most}).
    given: [95%]
    command: measure gaps --dataset fruit-2026 --products 포도
    values:
      - {name: less, at: "0 - result.gaps[a=구미,b=서울가락].gap", is: 19%, exact: 0.1904715760938, row: 포도, sample: {n: 21, unit: days}}
      - {name: least, at: "0 - result.gaps[a=구미,b=서울가락].interval[1]", is: 14%, above: 0%, exact: 0.1361599186943, row: 포도, sample: {n: 21, unit: days}}
      - {name: most, at: "0 - result.gaps[a=구미,b=서울가락].interval[0]", is: 24%, exact: 0.2413685318682, row: 포도, sample: {n: 21, unit: days}}
      - {name: days, at: "result.gaps[a=구미,b=서울가락].days", is: 21, row: 포도}
    sample: {n: 22, unit: days, min: 15, at: sample.n}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 216f8f9e-5d460dfe

  - id: gaps-daegu
    says: >-
      대구북부 and 서울가락 are level on the same grapes, with a gap of {gap} (95% interval {low} to {high}).
      Their plain medians differ by {plain}.
    says_ko: >-
      같은 포도의 값은 대구북부와 서울가락이 비슷합니다(차이 {gap}, 95% 구간 {low} ~ {high}). 단순 중앙값의 차이는 {plain}입니다.
    given: [95%]
    command: measure gaps --dataset fruit-2026 --products 포도
    values:
      - {name: gap, at: "result.gaps[a=대구북부,b=서울가락].gap", is: 0.7%, exact: 0.007056145722778, row: 포도, sample: {n: 21, unit: days}}
      - {name: low, at: "result.gaps[a=대구북부,b=서울가락].interval[0]", is: -2.2%, below: 0%, exact: "-0.02194726082975", row: 포도, sample: {n: 21, unit: days}}
      - {name: high, at: "result.gaps[a=대구북부,b=서울가락].interval[1]", is: 3.7%, above: 0%, exact: 0.03691962613222, row: 포도, sample: {n: 21, unit: days}}
      - {name: plain, at: "result.gaps[a=대구북부,b=서울가락].plain_gap", is: -10.2%, exact: "-0.1016787332193", row: 포도, sample: {n: 21, unit: days}}
    sample: {n: 22, unit: days, min: 15, at: sample.n}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 9fd74aca-5d460dfe

  - id: backtest-grapes
    says: >-
      Between grape markets, {held} clear gaps held over the next five days, and {unclear} unclear ones.
      Where the last day's medians had a view, clear gaps held in {ours} cases and the medians in {baseline}.
    says_ko: >-
      포도 시장 사이의 차이가 다음 닷새에도 유지된 경우는 뚜렷한 차이 {held}번, 뚜렷하지 않은 차이 {unclear}번입니다. 마지막 날의 중앙값과
      견줄 수 있을 때, 뚜렷한 차이는 {ours}번, 중앙값은 {baseline}번 맞았습니다.
    command: measure gaps --dataset fruit-2026 --products 포도 --backtest
    values:
      - {name: held, at: "result.products[0].track_record.clear.k", of: "result.products[0].track_record.clear.n", is: 251 of 287, at_least: 75%, row: 포도}
      - {name: unclear, at: "result.products[0].track_record.unclear.k", of: "result.products[0].track_record.unclear.n", is: 366 of 550, row: 포도}
      - {name: ours, at: "result.products[0].track_record.ours.k", of: "result.products[0].track_record.ours.n", is: 236 of 270, row: 포도}
      - {name: baseline, at: "result.products[0].track_record.baseline.k", of: "result.products[0].track_record.baseline.n", is: 194 of 270, row: 포도}
    sample: {n: 22, unit: days, min: 15, at: sample.n}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: b8e7ad4d-c02e22b3

  - id: backtest-bananas
    says: >-
      Between banana markets, {held} clear gaps held over the next five days, and {unclear} unclear ones.
      Where the last day's medians had a view, clear gaps held in {ours} cases and the medians in {baseline}.
    says_ko: >-
      바나나 시장 사이의 차이가 다음 닷새에도 유지된 경우는 뚜렷한 차이 {held}번, 뚜렷하지 않은 차이 {unclear}번입니다. 마지막 날의 중앙값과
      견줄 수 있을 때, 뚜렷한 차이는 {ours}번, 중앙값은 {baseline}번 맞았습니다.
    command: measure gaps --dataset fruit-2026 --products 바나나 --backtest
    values:
      - {name: held, at: "result.products[0].track_record.clear.k", of: "result.products[0].track_record.clear.n", is: 35 of 37, at_least: 75%, row: 바나나}
      - {name: unclear, at: "result.products[0].track_record.unclear.k", of: "result.products[0].track_record.unclear.n", is: 20 of 32, row: 바나나}
      - {name: ours, at: "result.products[0].track_record.ours.k", of: "result.products[0].track_record.ours.n", is: 33 of 34, row: 바나나}
      - {name: baseline, at: "result.products[0].track_record.baseline.k", of: "result.products[0].track_record.baseline.n", is: 31 of 34, row: 바나나}
    sample: {n: 16, unit: days, min: 15, at: sample.n}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 06d32f0a-3976c990

  - id: backtest-watermelon
    says: >-
      Gaps tell little of watermelon. Between watermelon markets, {held} clear gaps held over the next five days, and {unclear} unclear ones.
      Where the last day's medians had a view, clear gaps held in {ours} cases and the medians in {baseline}.
    says_ko: >-
      수박에서는 이 차이로 알 수 있는 것이 적습니다. 수박 시장 사이의 차이가 다음 닷새에도 유지된 경우는 뚜렷한 차이 {held}번, 뚜렷하지 않은 차이
      {unclear}번입니다. 마지막 날의 중앙값과 견줄 수 있을 때, 뚜렷한 차이는 {ours}번, 중앙값은 {baseline}번 맞았습니다.
    command: measure gaps --dataset fruit-2026 --products 수박 --backtest
    values:
      - {name: held, at: "result.products[0].track_record.clear.k", of: "result.products[0].track_record.clear.n", is: 5 of 9, below: 75%, row: 수박}
      - {name: unclear, at: "result.products[0].track_record.unclear.k", of: "result.products[0].track_record.unclear.n", is: 34 of 71, row: 수박}
      - {name: ours, at: "result.products[0].track_record.ours.k", of: "result.products[0].track_record.ours.n", is: 5 of 9, row: 수박}
      - {name: baseline, at: "result.products[0].track_record.baseline.k", of: "result.products[0].track_record.baseline.n", is: 2 of 9, row: 수박}
    sample: {n: 16, unit: days, min: 9, at: sample.n} # which also guards the clear gaps; that they are few is the finding
    note: Nine cases are fewer than the method asks for before it judges a track record.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: fde59b02-d98ecbda

  - id: shuffle-grapes
    says: >-
      With the real prices of grapes shuffled among markets, {wrong} gaps are falsely clear.
      A planted gap of a fifth is found clear in {found} cases, and {covered} of its intervals hold it.
    says_ko: >-
      포도의 실제 가격을 시장끼리 뒤섞으면 {wrong}개의 차이가 뚜렷하다고 잘못 나옵니다. 일부러 넣은 오분의 일의 차이는 {found}번 뚜렷하게
      나왔고, 구간 {covered}개가 그 값을 포함했습니다.
    recorded: reports/published/calibration-gaps.json
    values:
      - {name: wrong, at: "result[product=포도].false_clear.k", of: "result[product=포도].false_clear.n", is: '2,311 of 45,800'}
      - {name: found, at: "result[product=포도].found.k", of: "result[product=포도].found.n", is: '3,069 of 3,100'}
      - {name: covered, at: "result[product=포도].covered.k", of: "result[product=포도].covered.n", is: '2,972 of 3,100'}
    sample: {n: 100, unit: shuffles}
    measured: 2027-01-01
    seal: adabfd9e

  - id: shuffle-bananas
    says: >-
      With the real prices of bananas shuffled among markets, {wrong} gaps are falsely clear.
      A planted gap of a fifth is found clear in {found} cases, and {covered} of its intervals hold it.
    says_ko: >-
      바나나의 실제 가격을 시장끼리 뒤섞으면 {wrong}개의 차이가 뚜렷하다고 잘못 나옵니다. 일부러 넣은 오분의 일의 차이는 {found}번 뚜렷하게
      나왔고, 구간 {covered}개가 그 값을 포함했습니다.
    recorded: reports/published/calibration-gaps.json
    values:
      - {name: wrong, at: "result[product=바나나].false_clear.k", of: "result[product=바나나].false_clear.n", is: '443 of 10,137'}
      - {name: found, at: "result[product=바나나].found.k", of: "result[product=바나나].found.n", is: '1,281 of 1,446'}
      - {name: covered, at: "result[product=바나나].covered.k", of: "result[product=바나나].covered.n", is: '1,358 of 1,446'}
    sample: {n: 100, unit: shuffles}
    measured: 2027-01-01
    seal: 6bc79e41

  - id: shuffle-watermelon
    says: >-
      With the real prices of watermelon shuffled among markets, {wrong} gaps are falsely clear.
      A planted gap of a fifth is found clear in {found} cases, and {covered} of its intervals hold it.
    says_ko: >-
      수박의 실제 가격을 시장끼리 뒤섞으면 {wrong}개의 차이가 뚜렷하다고 잘못 나옵니다. 일부러 넣은 오분의 일의 차이는 {found}번 뚜렷하게
      나왔고, 구간 {covered}개가 그 값을 포함했습니다.
    recorded: reports/published/calibration-gaps.json
    values:
      - {name: wrong, at: "result[product=수박].false_clear.k", of: "result[product=수박].false_clear.n", is: '701 of 16,023'}
      - {name: found, at: "result[product=수박].found.k", of: "result[product=수박].found.n", is: '1,083 of 1,800'}
      - {name: covered, at: "result[product=수박].covered.k", of: "result[product=수박].covered.n", is: '1,713 of 1,800'}
    sample: {n: 100, unit: shuffles}
    measured: 2027-01-01
    seal: cba2075a
data:
  2026-07-23..2026-08-17@3e6a6f45:
    - {date: 2026-07-23, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 4337, products: [포도], digest: cc6f40dd71d08c720332997da0aae5b7b487591783871bf33d38e3ff5572f087}
    - {date: 2026-07-24, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 4723, products: [포도], digest: bfc25b939c48903619ac9bdc4d0c6cf823c6ee69bdd54a503cc2fa9209c63cd6}
    - {date: 2026-07-25, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 5157, products: [포도], digest: 13cce3ee4a6565d454a31b3b99b7f3ec4f430b59a455e049ab61e27d58a37bb4}
    - {date: 2026-07-27, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 5974, products: [포도], digest: 7bb6f02a789cab481a9bd8857309e88f38896607f8134041244a98713135e851}
    - {date: 2026-07-28, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 5424, products: [포도], digest: 557f549d83af87fe3e3b73162959ca33ac1806fade6dccc9dc048c1ec9c2e528}
    - {date: 2026-07-29, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 6154, products: [포도], digest: 102b09144213b409eb4419d4258ac2f94e2c32e7aedeee4abf529d0b00d22ac8}
    - {date: 2026-07-30, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14316, products: [바나나, 수박, 포도], digest: 316f9813501dc0dd3f362401e6d66b0b668a75a746dccee6eb5f3cfc239d0895}
    - {date: 2026-07-31, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 15489, products: [바나나, 수박, 포도], digest: ddca6923bd9d599ef658730fdce97d1f5baeee7b4aa6bc04ddafa9642e183b80}
    - {date: 2026-08-01, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 3750, products: [바나나, 수박, 포도], digest: 5c642ca3cb35324e8cdd620b508fae3daf4d31fb87f1b9e64775f8ebceac5f18}
    - {date: 2026-08-03, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 16986, products: [바나나, 수박, 포도], digest: ba88f23b532f3095f22609000e47f77cc493662fb02e54fab08765957969cb4f}
    - {date: 2026-08-04, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14588, products: [바나나, 수박, 포도], digest: 7e2cecf8cbcd2f46a21477f42f0ba7872d032e5989f061daef05339622c24eb2}
    - {date: 2026-08-05, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14737, products: [바나나, 수박, 포도], digest: e937c3bbad9cc29f279ead66e378bb8e6e865132b19378b26b362efdcc9ba70f}
    - {date: 2026-08-06, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14047, products: [바나나, 수박, 포도], digest: 5b0f083b4b997ff307f80ce6fc360e81c7ec5899d680b3daa7bbc96ce43fc274}
    - {date: 2026-08-07, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14679, products: [바나나, 수박, 포도], digest: 2dd978f5a5e5b44ffc813386e4cc6fcb016c10c2a3fee66fbb20edd6f1037a8f}
    - {date: 2026-08-08, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 12198, products: [바나나, 수박, 포도], digest: bccdf8f2270e694d4c9403316a450e0cf5143668a6b88c38a8a6cfd43ddc646a}
    - {date: 2026-08-10, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 16068, products: [바나나, 수박, 포도], digest: 0d9c41f57755eff4992ff1142de6d804a4a43a806eebc245820cf04e4224561a}
    - {date: 2026-08-11, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13803, products: [바나나, 수박, 포도], digest: c832e0ba210548a04be95e9a7106556a6fcf55a034eb58166dfbb2116afc1bea}
    - {date: 2026-08-12, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13260, products: [바나나, 수박, 포도], digest: 0fd9a34519f7535835c86f428633e6ba5e8931a6a4c311fe351b70a84b7559d9}
    - {date: 2026-08-13, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 12991, products: [바나나, 수박, 포도], digest: be47e86842505d186467fbbb433952d7cce01f67011fef7a2bd6c3e0327cf02f}
    - {date: 2026-08-14, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13519, products: [바나나, 수박, 포도], digest: 3464c2462213a6ec8c2e552eb33a02d02ca01991fae37509099128bb568f0dd9}
    - {date: 2026-08-15, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 12883, products: [바나나, 수박, 포도], digest: 0e3ada6d5248f3ee43be17b8c4b509c4c38732c1d51dc6dcaefaa16398bb543e}
    - {date: 2026-08-17, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 11249, products: [바나나, 수박, 포도], digest: 09553241240175e9001fc6cdfe32c4a9cba0e5a7c355feb921cbc45e1d1652be}
