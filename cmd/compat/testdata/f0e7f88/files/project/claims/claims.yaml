format: 1
claims:
  - id: apples
    says: In the synthetic sample the best market for apples paid {median} won/kg.
    command: compare 사과 --date 2026-03-06
    values:
      - name: median
        at: result.markets[0].median
        is: 4,000
        sample: {n: 5, unit: lots}
    sample: {n: 34, unit: lots, min: 1}
    measured: 2026-03-08
    synthetic: true
    data: 2026-03-06@26604cb6
    seal: fc1fada7-637e4901

  - id: top
    says: In the synthetic sample {market} led.
    command: compare 배추 --date 2026-03-07
    values:
      - name: market
        at: result.top[0]
        is: 수원
    sample: {n: 81, unit: lots, min: 1}
    measured: 2026-03-09
    synthetic: true
    data: 2026-03-07@d75e6351
    frozen: true
    seal: ba033e22-92096adf

  - id: flips
    says: In the synthetic sample the top changes in some pairs.
    command: measure flips --products 사과,배추
    values:
      - name: flips
        at: result.combined.flips / sample.n
        above: 1%
    sample: {n: 6, unit: pairs, min: 3}
    measured: 2026-03-11
    synthetic: true
    data: 2026-03-06..2026-03-09@68128383
    seal: a7119b0a-962dfa4e

  - id: saved
    says: The made-up run took {ms} ms.
    recorded: saved.json
    values:
      - name: ms
        at: seconds * 1000
        is: 250
    sample: {n: 20, unit: runs, min: 1}
    measured: 2026-03-10
    seal: cd9fb6de

  - id: timed
    says: The made-up step took {seconds} s.
    recorded: timed.csv
    read: csv
    inputs: [saved.json]
    files:
      - name: saved.json
        sha256: 707bfb6be55d5215c74bd1b524950a526e70f4439c7ba0bd4e7928d6e874aac6
      - name: timed.csv
        sha256: a194dea83e763429c5bd7516f8bea47f43344b4fa822321e2d397a5161e38c51
    values:
      - name: seconds
        at: '[0].seconds'
        is: 1.5
    sample: {n: 20, unit: runs, min: 1}
    measured: 2026-03-10
    seal: 74f9c8fc
data:
  2026-03-06@26604cb6:
    - {date: 2026-03-06, feed: realtime, measured_at: '2026-03-08T09:00:00+09:00', rows: 1500, synthetic: true, digest: 6a4bbd38de9125624cc7254b3520b51ca3a83329343976bc0bcdc952229006ed}
  2026-03-07@d75e6351:
    - {date: 2026-03-07, feed: realtime, measured_at: '2026-03-09T09:00:00+09:00', rows: 1500, synthetic: true, digest: 141f1ac7f7c2733252fde24671d64fd290322cc4c50f4762ac338d560cdbb06b}
  2026-03-06..2026-03-09@68128383:
    - {date: 2026-03-06, feed: realtime, measured_at: '2026-03-08T09:00:00+09:00', rows: 1500, synthetic: true, digest: 6a4bbd38de9125624cc7254b3520b51ca3a83329343976bc0bcdc952229006ed}
    - {date: 2026-03-07, feed: realtime, measured_at: '2026-03-09T09:00:00+09:00', rows: 1500, synthetic: true, digest: 141f1ac7f7c2733252fde24671d64fd290322cc4c50f4762ac338d560cdbb06b}
    - {date: 2026-03-08, feed: realtime, measured_at: '2026-03-10T09:00:00+09:00', synthetic: true, digest: df55f75b9764ceb54972c8f9b44e5939c4a95d4a66204ed23347615f8408488e}
    - {date: 2026-03-09, feed: realtime, measured_at: '2026-03-11T09:00:00+09:00', rows: 1500, synthetic: true, digest: 26cedd1b72bae3e50d3c4637bb93d19271a73e4c22a413ee4581b0811938a7eb}
