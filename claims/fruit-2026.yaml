format: 1
title: Findings on fruit-2026
order: 1
about: |
  Real lots of grapes, bananas and watermelon, from the Korea Agro-Fisheries & Food Trade Corporation (aT) through
  data.go.kr, as saved by github.com/jinsoo5383-ai/trago-server. `assay pull fruit-2026` gets them. They are not full days,
  and their completeness is declared, not counted. A pair is one product on one day. Pairs of one product are not
  independent, so the intervals are narrower than the evidence warrants.

claims:
  - id: fruit-rows
    says: The dataset holds {n} rows from {markets} of the {listed} markets, on {days} settlement days.
    says_ko: >-
      이 자료에는 정산일 {days}일 동안 시장 {listed}곳 중 {markets}곳에서 나온 {n}행이 있습니다.
    command: measure markets --dataset fruit-2026
    values:
      - {name: markets, at: result.markets_seen, is: 32}
      - {name: listed, at: result.markets_listed, is: 33}
      - {name: days, at: count(inputs), is: 22}
    sample: {n: 246332, unit: rows, min: 1}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: b57ddbe1

  - id: flips
    says: >-
      The top market changes in {unit} pairs when the mean package price gives way to the mean won/kg,
      in {outlier} when that gives way to the median, and in {combined} when both do.
    says_ko: >-
      최고가 시장은 포장당 평균을 kg당 평균으로 바꾸면 {unit}쌍, 그것을 중앙값으로 바꾸면 {outlier}쌍, 둘 다 바꾸면 {combined}쌍에서
      달라집니다.
    command: measure flips --dataset fruit-2026
    values:
      - {name: unit, at: result.unit.flips, is: 13 of 54}
      - {name: outlier, at: result.outlier.flips, is: 30 of 54}
      - {name: combined, at: result.combined.flips, is: 35 of 54}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 05dc31e3

  - id: flips-most
    says: >-
      Ranking by mean package price and by median won/kg gives different top markets in more than half of the pairs:
      {share} (95% interval {low} to {high}).
    says_ko: >-
      포장당 평균으로 본 최고가 시장과 kg당 중앙값으로 본 최고가 시장은 절반이 넘는 쌍에서 다릅니다({share}, 95% 구간 {low} ~
      {high}).
    given: [95%]
    command: measure flips --dataset fruit-2026
    values:
      - {name: share, at: result.combined.share, is: 65%, above: 50%}
      - {name: low, at: "result.combined.interval[0]", is: 51%}
      - {name: high, at: "result.combined.interval[1]", is: 76%}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: fcb96047

  - id: spreads
    says: Within a pair, the highest market median lies from {min} to {max} above the lowest, with a median of {median}.
    says_ko: >-
      한 쌍에서 가장 비싼 시장의 중앙값은 가장 싼 시장보다 {min} ~ {max} 높고, 그 중앙값은 {median}입니다.
    command: measure spreads --dataset fruit-2026
    values:
      - {name: min, at: result.min, is: 10.5%}
      - {name: median, at: result.median, is: 96.9%}
      - {name: max, at: result.max, is: 464.1%}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 8233a079

  - id: thin-tops
    says: The top market rests on 15 lots or fewer in {lots} pairs, and on 3 slips or fewer in {slips}.
    says_ko: >-
      최고가 시장의 거래가 15건 이하인 경우는 {lots}쌍, 출하가 3건 이하인 경우는 {slips}쌍입니다.
    given: [15, 3]
    command: measure thresholds --dataset fruit-2026
    values:
      - {name: lots, at: result.tops.few_lots.k, is: 19 of 54}
      - {name: slips, at: result.tops.few_slips.k, is: 33 of 54}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: d9b37342

  - id: clear-leads
    says: When whole slips are resampled, the top market's lead is clear in {clear} pairs (95% interval {low} to {high}).
    says_ko: >-
      출하 단위로 재표집했을 때 최고가 시장의 우위가 뚜렷한 경우는 {clear}쌍입니다(95% 구간 {low} ~ {high}).
    given: [95%]
    command: measure thresholds --dataset fruit-2026
    values:
      - {name: clear, at: result.tops.clear_lead.k, is: 0 of 54}
      - {name: low, at: "result.tops.clear_lead.interval[0]", is: 0%}
      - {name: high, at: "result.tops.clear_lead.interval[1]", is: 7%}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 0e4d7ee0

  - id: thresholds
    says: >-
      Three lots are too few. In {markets} well-filled markets, drawing whole slips until there are three lots or more misses the
      market's median by a median of {error}, and keeps the top market in {survives} of draws. Of the sizes tried, {needed} lots
      is the first that stays within 10% in nine draws of ten.
    says_ko: >-
      거래 세 건은 너무 적습니다. 거래가 많은 시장 {markets}곳에서 거래가 세 건 이상이 될 때까지 출하 단위로 뽑으면 시장 중앙값과의 오차는 보통
      {error}이고, 최고가 시장이 유지되는 비율은 {survives}입니다. 시험한 크기 중 열 번에 아홉 번 오차가 10% 이내인 가장 작은 크기는
      {needed}건입니다.
    given: [10%]
    command: measure thresholds --dataset fruit-2026
    values:
      - {name: needed, at: result.lots_needed, is: 400}
      - {name: markets, at: result.markets, is: 344}
      - {name: error, at: "result.sizes[lots=3].median_error", is: 18%}
      - {name: survives, at: "result.sizes[lots=3].top_survives", is: 36%}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: e004a7d8

  - id: stability
    says: >-
      The top market is top again on the next trading day less than half of the time: in {repeats} steps
      (95% interval {low} to {high}).
    says_ko: >-
      최고가 시장이 다음 거래일에도 최고가인 경우는 절반이 안 됩니다({repeats}번, 95% 구간 {low} ~ {high}).
    given: [95%]
    command: measure stability --dataset fruit-2026
    values:
      - {name: repeats, at: result.repeats.k, is: 18 of 51, below: 50%}
      - {name: low, at: "result.repeats.interval[0]", is: 24%}
      - {name: high, at: "result.repeats.interval[1]", is: 49%}
    sample: {n: 51, unit: steps, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 923c211b

  - id: yesterday
    says: >-
      The ranking as a whole does carry over, with a median rank correlation of {correlation}. The day before's top market
      beats the national median in {gained} steps where it is ranked, by a median of {gain}, though its goods may differ.
    says_ko: >-
      순위 전체는 다음 날로 이어집니다(순위 상관계수의 중앙값 {correlation}). 전날의 최고가 시장은 순위에 든 경우 중 {gained}번 전국
      중앙값보다 높았고 그 차이는 보통 {gain}였지만, 상품이 다를 수 있습니다.
    command: measure stability --dataset fruit-2026
    values:
      - {name: correlation, at: result.rank_correlation.median, is: 0.75}
      - {name: gained, at: result.gained.k, of: result.gained.n, is: 43 of 47}
      - {name: gain, at: result.gain.median, is: 13%}
    sample: {n: 51, unit: steps, min: 30}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: b29051ca

  - id: mix
    says: >-
      Within a pair's commonest variety and pack, the top market changes in {changed} pairs. A random subset of that size
      changes it in {lots_min} to {lots_max} when drawn by lot, and in {slips_min} to {slips_max} when drawn by whole slip.
    says_ko: >-
      가장 많이 거래된 품종과 포장만 비교하면 {changed}쌍에서 최고가 시장이 바뀝니다. 같은 크기로 무작위 추출하면 거래 단위로는 {lots_min}
      ~ {lots_max}쌍, 출하 단위로는 {slips_min} ~ {slips_max}쌍에서 바뀝니다.
    command: measure mix --dataset fruit-2026
    values:
      - name: changed
        at: result.levels[level=variety_pack].changed.k
        of: result.levels[level=variety_pack].changed.n
        is: 43 of 54
        above: 50%
      - {name: lots_min, at: "result.levels[level=variety_pack].random.changed.min", is: 20}
      - {name: lots_max, at: "result.levels[level=variety_pack].random.changed.max", is: 29}
      - {name: slips_min, at: "result.levels[level=variety_pack].random_slips.changed.min", is: 29}
      - {name: slips_max, at: "result.levels[level=variety_pack].random_slips.changed.max", is: 41}
    sample: {n: 54, unit: pairs, min: 30}
    note: Lots come in slips, so the draw by slip is the fair baseline. Much of the change is what any smaller sample gives.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 906988ad

  - id: late-rows
    says: Leaving out the {share} of rows that were loaded after their day changes the top market in {changed} pairs.
    says_ko: >-
      정산일이 지난 뒤에 입력된 행({share})을 빼면 {changed}쌍에서 최고가 시장이 바뀝니다.
    command: measure quality --dataset fruit-2026
    values:
      - {name: changed, at: result.late_changes_top.k, is: 11 of 54}
      - {name: share, at: result.late.share, is: 0.6%}
    sample: {n: 54, unit: pairs, min: 30, at: result.late_changes_top.n}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: "56881693"

  - id: resent
    says: Lots that an auction house sent again are {share} of the rows, and overstate the weight sold in {market} by {overstated}.
    says_ko: >-
      법인이 중복 전송한 거래는 전체 행의 {share}이며, {market}의 물량을 {overstated} 부풀립니다.
    command: measure quality --dataset fruit-2026
    values:
      - {name: share, at: result.left_out.resent / result.rows, is: 3.6%}
      - {name: market, at: "result.markets[0].market", is: 광주서부}
      - {name: overstated, at: "result.markets[0].overstated", is: 36%}
    sample: {n: 246332, unit: rows, min: 1}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 1610c8b5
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
