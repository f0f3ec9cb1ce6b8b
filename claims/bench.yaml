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
    says_ko: >-
      한 달치 전체 자료에서 flips는 {ms} ms, {mb} MB가 듭니다. DuckDB는 {duckdb_ms} ms({duckdb}배), Polars는
      {polars_ms} ms({polars}배)가 걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.flips.ms, is: 196}
      - {name: mb, at: timings.flips.mb, is: 57}
      - {name: duckdb_ms, at: timings.flips_duckdb.ms, is: 642}
      - {name: duckdb, at: timings.flips_duckdb.ms / timings.flips.ms, is: 3.3}
      - {name: polars_ms, at: timings.flips_polars.ms, is: 810}
      - {name: polars, at: timings.flips_polars.ms / timings.flips.ms, is: 4.1}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: "60785532"

  - id: bench-spreads
    says: >-
      Over a month of full days, spreads take {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times
      as long, and Polars {polars_ms} ms, or {polars} times.
    says_ko: >-
      한 달치 전체 자료에서 spreads는 {ms} ms, {mb} MB가 듭니다. DuckDB는 {duckdb_ms} ms({duckdb}배),
      Polars는 {polars_ms} ms({polars}배)가 걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.spreads.ms, is: 194}
      - {name: mb, at: timings.spreads.mb, is: 56}
      - {name: duckdb_ms, at: timings.spreads_duckdb.ms, is: 611}
      - {name: duckdb, at: timings.spreads_duckdb.ms / timings.spreads.ms, is: 3.1}
      - {name: polars_ms, at: timings.spreads_polars.ms, is: 730}
      - {name: polars, at: timings.spreads_polars.ms / timings.spreads.ms, is: 3.8}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: be274f1b

  - id: bench-compare
    says: >-
      A quick comparison on a full day takes {ms} ms and {mb} MB, and DuckDB {duckdb_ms} ms, or {duckdb} times as long.
      With intervals and lead it takes {full_ms} ms and {full_mb} MB.
    says_ko: >-
      하루 전체 자료의 빠른 비교는 {ms} ms, {mb} MB가 들고, DuckDB는 {duckdb_ms} ms({duckdb}배)가 걸립니다. 구간과
      우위까지 구하면 {full_ms} ms, {full_mb} MB가 듭니다.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.compare_quick.ms, is: 23}
      - {name: mb, at: timings.compare_quick.mb, is: 29}
      - {name: duckdb_ms, at: timings.compare_duckdb.ms, is: 51}
      - {name: duckdb, at: timings.compare_duckdb.ms / timings.compare_quick.ms, is: 2.2}
      - {name: full_ms, at: timings.compare.ms, is: 41}
      - {name: full_mb, at: timings.compare.mb, is: 31}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 3b985827

  - id: bench-scale
    says: >-
      With ten times the days, flips take {time} times the time and {memory} times the memory, and a comparison {compare} times the time.
    says_ko: >-
      날짜가 열 배로 늘면 flips의 시간은 {time}배, 메모리는 {memory}배가 되고, 비교의 시간은 {compare}배가 됩니다.
    recorded: reports/published/bench.json
    values:
      - {name: time, at: timings.flips_300.ms / timings.flips.ms, is: 6.4}
      - {name: memory, at: timings.flips_300.mb / timings.flips.mb, is: 1.5}
      - {name: compare, at: timings.compare_300.ms / timings.compare.ms, is: 1.09}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 817f25c6

  - id: bench-import
    says: >-
      Importing a day of {json} MB of JSON takes {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times as long.
    says_ko: >-
      JSON {json} MB인 하루치를 가져오는 데 {ms} ms, {mb} MB가 듭니다. DuckDB는 {duckdb_ms} ms({duckdb}배)가
      걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: json, at: day_json_mb, is: 86}
      - {name: ms, at: timings.import.ms, is: 784}
      - {name: mb, at: timings.import.mb, is: 191}
      - {name: duckdb_ms, at: timings.import_duckdb.ms, is: '1,159'}
      - {name: duckdb, at: timings.import_duckdb.ms / timings.import.ms, is: 1.5}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: f7bf8d63

  - id: bench-gaps
    says: >-
      Over a month of full days, gaps take {cpu} ms of processor time and {mb} MB. DuckDB takes {duckdb_cpu} ms, {duckdb_mb} MB
      and {duckdb} times the wall time. With ten times the days, gaps take {large_cpu} ms and {large_mb} MB.
    says_ko: >-
      한 달치 전체 자료에서 gaps는 처리 시간 {cpu} ms와 {mb} MB가 듭니다. DuckDB는 {duckdb_cpu} ms와 {duckdb_mb}
      MB가 들고, 실제 걸린 시간은 {duckdb}배입니다. 날짜가 열 배로 늘면 gaps는 {large_cpu} ms와 {large_mb} MB가 듭니다.
    recorded: reports/published/bench-gaps.json
    values:
      - {name: cpu, at: timings.gaps.cpu_ms, is: 942}
      - {name: mb, at: timings.gaps.mb, is: 108, below: 300}
      - {name: duckdb_cpu, at: timings.gaps_duckdb.cpu_ms, is: '2,870'}
      - {name: duckdb_mb, at: timings.gaps_duckdb.mb, is: 237}
      - {name: duckdb, at: timings.gaps_duckdb.ms / timings.gaps.ms, is: 2.7, at_least: 2}
      - {name: large_cpu, at: timings.gaps_300.cpu_ms, is: '8,989'}
      - {name: large_mb, at: timings.gaps_300.mb, is: 135, below: 300}
    sample: {n: 7, unit: runs}
    measured: 2026-12-26
    synthetic: true
    seal: 3ed4b4fa

  - id: bench-disk
    says: >-
      A full day takes {day} MB on disk. A year of six-day weeks takes {year} GB, or {worst} GB with nine snapshots of each day.
    says_ko: >-
      하루 전체 자료는 디스크에서 {day} MB를 차지합니다. 일요일을 뺀 한 해는 {year} GB이고, 날마다 아홉 번 수집하면 {worst}
      GB입니다.
    recorded: reports/published/bench.json
    values:
      - {name: day, at: day_file_mb, is: 2.3}
      - {name: year, at: day_file_mb * 313 / 1000, is: 0.7}
      - {name: worst, at: day_file_mb * 313 * 9 / 1000, is: 6}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: ab0a47b8

  - id: bench-claims
    says: >-
      Checking this registry takes {seconds} s.
    says_ko: >-
      등록된 수치를 모두 검증하는 데 {seconds}초가 걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: seconds, at: timings.claims_check.ms / 1000, is: 1.1}
    sample: {n: 31, unit: runs}
    measured: 2026-12-25
    synthetic: true
    seal: 18de420c
