format: 2
title: The synthetic sample days
order: 9
about: |
  `assay pull sample` makes these days on the spot, so these claims are recomputed even where no real data is held.
  They guard the way from rows to figures. They say nothing about real markets.

claims:
  - id: sample-flips
    says: Mean package price and median won/kg give different top markets in {combined} pairs.
    says_ko: >-
      포장당 평균과 kg당 중앙값으로 본 최고가 시장은 {combined}쌍에서 다릅니다.
    command: measure flips --dataset sample
    values:
      - {name: combined, at: result.combined.flips, is: 670 of 894}
    sample: {n: 894, unit: pairs, min: 30}
    measured: 2026-03-10
    synthetic: true
    data: 2026-03-02..2026-03-08@8c54b1cd
    seal: 05e0e638-f6c4e1e8

  - id: sample-first-page
    says: The first {seen} rows of 2026-03-02 show {markets} markets that traded.
    says_ko: >-
      2026-03-02의 첫 {seen}행에는 거래가 있었던 시장 중 {markets}곳이 나옵니다.
    command: measure coverage --dataset sample --date 2026-03-02
    values:
      - {name: seen, at: result.coverage.seen, is: '1,000'}
      - {name: markets, at: result.coverage.markets_seen, of: result.coverage.markets_traded, is: 2 of 32}
    sample: {n: 1, unit: days, min: 1}
    measured: 2026-03-04
    synthetic: true
    data: 2026-03-02@d508aadc
    seal: fd6a376b-001502da

  - id: sample-answer
    says: The best market for 사과 on 2026-03-02 is {market}, at a median of {median} won/kg.
    says_ko: >-
      2026-03-02에 사과 값이 가장 높은 시장은 {market}이며, 중앙값은 kg당 {median}원입니다.
    command: compare 사과 --dataset sample --date 2026-03-02 --quick
    values:
      - {name: market, at: result.top, is: 인천남촌}
      - {name: median, at: "result.markets[0].median", is: '4,600'}
    sample: {n: 8421, unit: lots, min: 30}
    measured: 2026-03-04
    synthetic: true
    data: 2026-03-02@d508aadc
    seal: 7f04cf31-5f8b50d4

  - id: sample-sunday
    says: A question about 사과 on Sunday 2026-03-08 is refused, because the feed shows no lot of it.
    says_ko: >-
      일요일인 2026-03-08의 사과에 대한 질문은 경매 자료에 거래가 없어 답하지 않습니다.
    command: compare 사과 --dataset sample --date 2026-03-08
    values:
      - {name: reason, at: result.reason, is: none_traded}
    exit: 3
    sample: {n: 0, unit: lots}
    measured: 2026-03-10
    synthetic: true
    data: 2026-03-08@b3db4310
    seal: 0df7c919-33be569e
data:
  2026-03-02..2026-03-08@8c54b1cd:
    - {date: 2026-03-02, feed: realtime, measured_at: '2026-03-04T09:00:00+09:00', rows: 130000, synthetic: true, digest: 6c1e9e965de3baea15f09ff0884246e311aff0cd04710de44750a79abda74e28}
    - {date: 2026-03-03, feed: realtime, measured_at: '2026-03-05T09:00:00+09:00', rows: 130000, synthetic: true, digest: 90c6c67cd2b542d3621af6b62dabe3f676f0313a420af1e81ff3632179a20b98}
    - {date: 2026-03-04, feed: realtime, measured_at: '2026-03-06T09:00:00+09:00', rows: 130000, synthetic: true, digest: 15bcc7fa5fb05ddd807e7246ebb1964943d6bc136040325a80fc7f54ee33b6af}
    - {date: 2026-03-05, feed: realtime, measured_at: '2026-03-07T09:00:00+09:00', rows: 130000, synthetic: true, digest: 28dac14d5e6107a3b1b4ea7f4c037b31e3ed2acbaa38bf0091520f219ef721d7}
    - {date: 2026-03-06, feed: realtime, measured_at: '2026-03-08T09:00:00+09:00', rows: 130000, synthetic: true, digest: 345de284f70553f417931390f8d31dbd945d323f44332d892b435aad086597be}
    - {date: 2026-03-07, feed: realtime, measured_at: '2026-03-09T09:00:00+09:00', rows: 130000, synthetic: true, digest: d077e0cdb6fc52cf5910cc21425ddb00f338443e47a2d32589fa97e2e3677bd5}
    - {date: 2026-03-08, feed: realtime, measured_at: '2026-03-10T09:00:00+09:00', synthetic: true, digest: df55f75b9764ceb54972c8f9b44e5939c4a95d4a66204ed23347615f8408488e}
  2026-03-02@d508aadc:
    - {date: 2026-03-02, feed: realtime, measured_at: '2026-03-04T09:00:00+09:00', rows: 130000, synthetic: true, digest: 6c1e9e965de3baea15f09ff0884246e311aff0cd04710de44750a79abda74e28}
  2026-03-08@b3db4310:
    - {date: 2026-03-08, feed: realtime, measured_at: '2026-03-10T09:00:00+09:00', synthetic: true, digest: df55f75b9764ceb54972c8f9b44e5939c4a95d4a66204ed23347615f8408488e}
