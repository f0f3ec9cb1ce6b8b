format: 1
claims:
  - id: w1
    says: Synthetic apple prices by market.
    command: measure prices --by market --date 2026-03-06 --products 사과
    table:
      at: result.prices[lots>=10][sort -median]
      columns:
        - Market=group
        - Won/kg=median as 1,000
      lines:
        - '| Market | Won/kg |'
        - '| --- | --: |'
        - '| 서울가락 | 2,400 |'
      sample: {n: 20, unit: lots}
    sample: {n: 39, unit: lots, min: 1}
    measured: 2026-03-08
    synthetic: true
    data: 2026-03-06@26604cb6
    seal: 25829133-f885604b
data:
  2026-03-06@26604cb6:
    - {date: 2026-03-06, feed: realtime, measured_at: '2026-03-08T09:00:00+09:00', rows: 1500, synthetic: true, digest: 6a4bbd38de9125624cc7254b3520b51ca3a83329343976bc0bcdc952229006ed}
