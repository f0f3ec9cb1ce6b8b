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
      - {name: ms, at: timings.flips.ms, is: 450}
      - {name: mb, at: timings.flips.mb, is: 83}
      - {name: duckdb_ms, at: timings.flips_duckdb.ms, is: '1,022'}
      - {name: duckdb, at: timings.flips_duckdb.ms / timings.flips.ms, is: 2.3}
      - {name: polars_ms, at: timings.flips_polars.ms, is: '1,157'}
      - {name: polars, at: timings.flips_polars.ms / timings.flips.ms, is: 2.6}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 36ad5eee

  - id: bench-spreads
    says: >-
      Over a month of full days, spreads take {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times
      as long, and Polars {polars_ms} ms, or {polars} times.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.spreads.ms, is: 440}
      - {name: mb, at: timings.spreads.mb, is: 82}
      - {name: duckdb_ms, at: timings.spreads_duckdb.ms, is: 940}
      - {name: duckdb, at: timings.spreads_duckdb.ms / timings.spreads.ms, is: 2.1}
      - {name: polars_ms, at: timings.spreads_polars.ms, is: '1,016'}
      - {name: polars, at: timings.spreads_polars.ms / timings.spreads.ms, is: 2.3}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 01fbc94b

  - id: bench-compare
    says: >-
      A quick comparison on a full day takes {ms} ms and {mb} MB, and DuckDB {duckdb_ms} ms, or {duckdb} times as long.
      With intervals and lead it takes {full_ms} ms and {full_mb} MB.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.compare_quick.ms, is: 43}
      - {name: mb, at: timings.compare_quick.mb, is: 32}
      - {name: duckdb_ms, at: timings.compare_duckdb.ms, is: 85}
      - {name: duckdb, at: timings.compare_duckdb.ms / timings.compare_quick.ms, is: 2.0}
      - {name: full_ms, at: timings.compare.ms, is: 77}
      - {name: full_mb, at: timings.compare.mb, is: 34}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: efe221f2

  - id: bench-scale
    says: >-
      With ten times the days, flips take {time} times the time and {memory} times the memory, and a comparison {compare} times the time.
    recorded: reports/published/bench.json
    values:
      - {name: time, at: timings.flips_300.ms / timings.flips.ms, is: 7.6}
      - {name: memory, at: timings.flips_300.mb / timings.flips.mb, is: 1.4}
      - {name: compare, at: timings.compare_300.ms / timings.compare.ms, is: 1.05}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: d91e0fa8

  - id: bench-import
    says: >-
      Importing a day of {json} MB of JSON takes {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times as long.
    recorded: reports/published/bench.json
    values:
      - {name: json, at: day_json_mb, is: 86}
      - {name: ms, at: timings.import.ms, is: '1,684'}
      - {name: mb, at: timings.import.mb, is: 191}
      - {name: duckdb_ms, at: timings.import_duckdb.ms, is: '2,325'}
      - {name: duckdb, at: timings.import_duckdb.ms / timings.import.ms, is: 1.4}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: e4a77cdf

  - id: bench-disk
    says: >-
      A full day takes {day} MB on disk. A year of six-day weeks takes {year} GB, or {worst} GB with nine snapshots of each day.
    recorded: reports/published/bench.json
    values:
      - {name: day, at: day_file_mb, is: 2.3}
      - {name: year, at: day_file_mb * 313 / 1000, is: 0.7}
      - {name: worst, at: day_file_mb * 313 * 9 / 1000, is: 6}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 2868db87

  - id: bench-claims
    says: >-
      Checking this registry takes {seconds} s.
    recorded: reports/published/bench.json
    values:
      - {name: seconds, at: timings.claims_check.ms / 1000, is: 2.7}
    sample: {n: 5, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: f03af5d7
