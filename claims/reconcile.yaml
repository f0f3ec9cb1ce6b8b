format: 2
title: What the lots miss, against settled totals
order: 1
about: |
  The lots of fruit-2026 beside aT's settled totals for 2026-08-01, as saved by github.com/SongT-50/daily-wholesale-analysis.
  `assay pull settled-2026` gets them. This is one day and three products. The totals were measured before any co-operative had
  settled, and lack some rows, so they show what did trade and never that something did not. The lots are complete by their
  collector's word. [docs/measurements.md](docs/measurements.md#reconcile) has the method.

claims:
  - id: reconcile-products
    says: >-
      On one day, at the {houses} auction houses that had settled them, the lots cover {grapes} of the grapes, {watermelon} of the
      watermelon and {bananas} of the bananas, by weight.
    says_ko: >-
      하루 동안 정산을 마친 법인 {houses}곳에서, 경매 자료는 정산 물량 가운데 포도의 {grapes}, 수박의 {watermelon}, 바나나의 {bananas}를 담고 있습니다.
    command: measure reconcile --dataset settled-2026 --products 바나나,수박,포도
    despite: [not_whole]
    values:
      - {name: houses, at: "result.products[product=바나나].house_days", is: 11}
      - {name: grapes, at: "result.products[product=포도].covered", is: 97%, sample: {n: 11, unit: house days}, exact: 0.9716587867084}
      - {name: watermelon, at: "result.products[product=수박].covered", is: 99%, sample: {n: 11, unit: house days}, exact: 0.9936569746474}
      - {name: bananas, at: "result.products[product=바나나].covered", is: 37%, sample: {n: 11, unit: house days}, exact: 0.3735417083321}
    sample: {n: 52, unit: house days, min: 10}
    measured: 2026-08-20
    data: 2026-08-01@5baeceea
    seal: 30c0aec6-584f1ef2
    doubts:
      not_whole: the totals or the lots that it compares are not known to be whole

  - id: reconcile-bananas
    says: >-
      {missing} houses that settled bananas have no lot of them. The lots cover {treaty} of the bananas sold by private treaty.
    says_ko: >-
      바나나를 정산한 법인 {missing}곳은 경매 자료에 거래가 하나도 없습니다. 경매 자료는 정가·수의로 거래된 바나나의 {treaty}를 담고 있습니다.
    command: measure reconcile --dataset settled-2026 --products 바나나
    despite: [not_whole]
    values:
      - {name: missing, at: result.outcomes.not_in_lots, of: result.house_days, is: 6 of 11}
      - {name: treaty, at: "result.methods[method=정가수의].covered", is: 10%, sample: {n: 8, unit: house days}, exact: 0.09591474245115}
    sample: {n: 16, unit: house days, min: 5}
    measured: 2026-08-20
    data: 2026-08-01@5baeceea
    seal: 32a65d8d-ef41a8d6
    doubts:
      not_whole: the totals or the lots that it compares are not known to be whole
data:
  2026-08-01@5baeceea:
    - {date: 2026-08-01, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 3750, products: [바나나, 수박, 포도], digest: 5c642ca3cb35324e8cdd620b508fae3daf4d31fb87f1b9e64775f8ebceac5f18}
    - {date: 2026-08-01, feed: totals, measured_at: '2026-08-02T08:17:00+09:00', rows: 4225, incomplete: true, digest: d9d1ac71613d9ca6b7da1e15badc232214d00cdd50acd1088f664056a80af459}
