format: 1
title: Speed, on synthetic days
order: 7
about: |
  `make bench` saves these. Each is the median of whole-process runs; [docs/performance.md](docs/performance.md) has the
  method and the hardware.

claims:
  - id: bench-flips
    says: >-
      Over a month of full days, flips take {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times
      as long, and Polars {polars_ms} ms, or {polars} times.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.flips.ms, is: 409}
      - {name: mb, at: timings.flips.mb, is: 87}
      - {name: duckdb_ms, at: timings.flips_duckdb.ms, is: 942}
      - {name: duckdb, at: timings.flips_duckdb.ms / timings.flips.ms, is: 2.3}
      - {name: polars_ms, at: timings.flips_polars.ms, is: '1,181'}
      - {name: polars, at: timings.flips_polars.ms / timings.flips.ms, is: 2.9}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: c1723108

  - id: bench-spreads
    says: >-
      Over a month of full days, spreads take {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times
      as long, and Polars {polars_ms} ms, or {polars} times.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.spreads.ms, is: 459}
      - {name: mb, at: timings.spreads.mb, is: 85}
      - {name: duckdb_ms, at: timings.spreads_duckdb.ms, is: 858}
      - {name: duckdb, at: timings.spreads_duckdb.ms / timings.spreads.ms, is: 1.9}
      - {name: polars_ms, at: timings.spreads_polars.ms, is: '1,080'}
      - {name: polars, at: timings.spreads_polars.ms / timings.spreads.ms, is: 2.4}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: fa549c3d

  - id: bench-compare
    says: >-
      A quick comparison on a full day takes {ms} ms and {mb} MB, and DuckDB {duckdb_ms} ms, or {duckdb} times as long.
      With intervals and lead it takes {full_ms} ms and {full_mb} MB.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.compare_quick.ms, is: 44}
      - {name: mb, at: timings.compare_quick.mb, is: 34}
      - {name: duckdb_ms, at: timings.compare_duckdb.ms, is: 99}
      - {name: duckdb, at: timings.compare_duckdb.ms / timings.compare_quick.ms, is: 2.2}
      - {name: full_ms, at: timings.compare.ms, is: 93}
      - {name: full_mb, at: timings.compare.mb, is: 35}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 857683b8

  - id: bench-scale
    says: >-
      With ten times the days, flips take {time} times the time and {memory} times the memory, and a comparison {compare} times the time.
    recorded: reports/published/bench.json
    values:
      - {name: time, at: timings.flips_300.ms / timings.flips.ms, is: 9.3}
      - {name: memory, at: timings.flips_300.mb / timings.flips.mb, is: 1.4}
      - {name: compare, at: timings.compare_300.ms / timings.compare.ms, is: 1.06}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: ed4b5fff

  - id: bench-import
    says: >-
      Importing a day of {json} MB of JSON takes {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times as long.
    recorded: reports/published/bench.json
    values:
      - {name: json, at: day_json_mb, is: 86}
      - {name: ms, at: timings.import.ms, is: '2,035'}
      - {name: mb, at: timings.import.mb, is: 195}
      - {name: duckdb_ms, at: timings.import_duckdb.ms, is: '2,527'}
      - {name: duckdb, at: timings.import_duckdb.ms / timings.import.ms, is: 1.2}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: a1fe7c73

  - id: bench-disk
    says: >-
      A full day takes {day} MB on disk. A year of six-day weeks takes {year} GB, or {worst} GB with nine snapshots of each day.
    recorded: reports/published/bench.json
    values:
      - {name: day, at: day_file_mb, is: 2.3}
      - {name: year, at: day_file_mb * 313 / 1000, is: 0.7}
      - {name: worst, at: day_file_mb * 313 * 9 / 1000, is: 6}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 10bd29b0

  - id: bench-claims
    says: >-
      Checking this registry takes {seconds} s.
    recorded: reports/published/bench.json
    values:
      - {name: seconds, at: timings.claims_check.ms / 1000, is: 2.7}
    sample: {n: 3, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 201b8ebd
