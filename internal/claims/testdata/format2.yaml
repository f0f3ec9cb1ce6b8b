# A comment at the top.
format: 2
claims:
  # About the first claim.
  - id: flips
    says: The top changes in 13 of 54 pairs (24.1%), and 원주 leads.

    command: measure flips --min-lots 3
    values:
      - name: k
        at: result.k
        is: 13 of 54 # from the first run
      - {name: share, at: result.share, is: 24.1%, below: 50%, exact: 0.2407407407407}
      - {name: top, at: result.top, is: 원주}
    sample: {n: 54, unit: pairs, min: 30}
    measured: 2026-08-20
    data: august
    seal: 9a4d770c-6b1d1fa0

  - id: rest
    says: >-
      That leaves {value}
      pairs.
    over: [flips]
    values:
      - at: flips.n - flips.k
        is: 41
    sample: {n: 54, unit: pairs}
    seal: 106524e3

data:
  august:
    - {date: 2026-08-14, measured_at: '2026-08-20T09:00:00+09:00', rows: 120, digest: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
