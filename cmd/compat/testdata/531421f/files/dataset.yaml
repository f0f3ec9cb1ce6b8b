# Synthetic rows.
format: 1
name: made-up
date: 2026-03-05
complete: day
map: [경락가=price]
files:
  - {name: early.csv, measured_at: 2026-03-05T19:00, sha256: baf9bc439b9ea2a2b4ed01c7080eef391638c555a80cf20304a58b8a4a4f2b3b}
  - {name: late.csv, measured_at: 2026-03-07T09:00}
