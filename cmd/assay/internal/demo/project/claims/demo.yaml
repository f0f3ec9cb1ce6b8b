format: 1
title: The demo's synthetic days
claims:
  - id: demo-flips
    says: Mean package price and median won/kg give different top markets in {combined} pairs.
    command: measure flips --from 2026-03-06 --to 2026-03-07
    values:
      - {name: combined, at: result.combined.flips, is: 228 of 298}
    sample: {n: 298, unit: pairs, min: 30}
    measured: 2026-03-09
    synthetic: true
    data: 2026-03-06..2026-03-07@a799088e
    seal: fc0aa69c

  - id: demo-first-page
    says: Saturday's first page holds {share} of its rows.
    command: measure coverage --date 2026-03-07
    values:
      - {name: share, at: result.coverage.share, is: 0.77%}
    sample: {n: 1, unit: days}
    measured: 2026-03-09
    synthetic: true
    data: 2026-03-07@a02d9d1e
    seal: afe60e78

  - id: demo-sunday
    says: A question about 사과 on Sunday is refused as {reason}.
    command: compare 사과 --date 2026-03-08
    exit: 3
    values:
      - {name: reason, at: result.reason, is: none_traded}
    sample: {n: 0, unit: lots}
    measured: 2026-03-10
    synthetic: true
    data: 2026-03-08@b3db4310
    seal: 5e463603
data:
  2026-03-06..2026-03-07@a799088e:
    - {date: 2026-03-06, feed: realtime, measured_at: '2026-03-08T09:00:00+09:00', rows: 130000, synthetic: true, digest: 345de284f70553f417931390f8d31dbd945d323f44332d892b435aad086597be}
    - {date: 2026-03-07, feed: realtime, measured_at: '2026-03-09T09:00:00+09:00', rows: 130000, synthetic: true, digest: d077e0cdb6fc52cf5910cc21425ddb00f338443e47a2d32589fa97e2e3677bd5}
  2026-03-07@a02d9d1e:
    - {date: 2026-03-07, feed: realtime, measured_at: '2026-03-09T09:00:00+09:00', rows: 130000, synthetic: true, digest: d077e0cdb6fc52cf5910cc21425ddb00f338443e47a2d32589fa97e2e3677bd5}
  2026-03-08@b3db4310:
    - {date: 2026-03-08, feed: realtime, measured_at: '2026-03-10T09:00:00+09:00', synthetic: true, digest: df55f75b9764ceb54972c8f9b44e5939c4a95d4a66204ed23347615f8408488e}
