format: 2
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
      - {name: ms, at: timings.flips.ms, is: 182}
      - {name: mb, at: timings.flips.mb, is: 58}
      - {name: duckdb_ms, at: timings.flips_duckdb.ms, is: 572}
      - {name: duckdb, at: timings.flips_duckdb.ms / timings.flips.ms, is: 3.1}
      - {name: polars_ms, at: timings.flips_polars.ms, is: 723}
      - {name: polars, at: timings.flips_polars.ms / timings.flips.ms, is: 4.0}
    sample: {n: 21, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 812d7d48

  - id: bench-spreads
    says: >-
      Over a month of full days, spreads take {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times
      as long, and Polars {polars_ms} ms, or {polars} times.
    says_ko: >-
      한 달치 전체 자료에서 spreads는 {ms} ms, {mb} MB가 듭니다. DuckDB는 {duckdb_ms} ms({duckdb}배),
      Polars는 {polars_ms} ms({polars}배)가 걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.spreads.ms, is: 178}
      - {name: mb, at: timings.spreads.mb, is: 58}
      - {name: duckdb_ms, at: timings.spreads_duckdb.ms, is: 500}
      - {name: duckdb, at: timings.spreads_duckdb.ms / timings.spreads.ms, is: 2.8}
      - {name: polars_ms, at: timings.spreads_polars.ms, is: 635}
      - {name: polars, at: timings.spreads_polars.ms / timings.spreads.ms, is: 3.6}
    sample: {n: 21, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: bde7e186

  - id: bench-compare
    says: >-
      A quick comparison on a full day takes {ms} ms and {mb} MB, and DuckDB {duckdb_ms} ms, or {duckdb} times as long.
      With intervals and lead it takes {full_ms} ms and {full_mb} MB.
    says_ko: >-
      하루 전체 자료의 빠른 비교는 {ms} ms, {mb} MB가 들고, DuckDB는 {duckdb_ms} ms({duckdb}배)가 걸립니다. 구간과
      우위까지 구하면 {full_ms} ms, {full_mb} MB가 듭니다.
    recorded: reports/published/bench.json
    values:
      - {name: ms, at: timings.compare_quick.ms, is: 39}
      - {name: mb, at: timings.compare_quick.mb, is: 37}
      - {name: duckdb_ms, at: timings.compare_duckdb.ms, is: 70}
      - {name: duckdb, at: timings.compare_duckdb.ms / timings.compare_quick.ms, is: 1.8}
      - {name: full_ms, at: timings.compare.ms, is: 60}
      - {name: full_mb, at: timings.compare.mb, is: 37}
    sample: {n: 21, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: e11c4f1c

  - id: bench-scale
    says: >-
      With ten times the days, flips take {time} times the time and {memory} times the memory, and a comparison {compare} times the time.
    says_ko: >-
      날짜가 열 배로 늘면 flips의 시간은 {time}배, 메모리는 {memory}배가 되고, 비교의 시간은 {compare}배가 됩니다.
    recorded: reports/published/bench.json
    values:
      - {name: time, at: timings.flips_300.ms / timings.flips.ms, is: 8.0}
      - {name: memory, at: timings.flips_300.mb / timings.flips.mb, is: 1.6}
      - {name: compare, at: timings.compare_300.ms / timings.compare.ms, is: 1.02}
    sample: {n: 21, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 10b2d145

  - id: bench-import
    says: >-
      Importing a day of {json} MB of JSON takes {ms} ms and {mb} MB. DuckDB takes {duckdb_ms} ms, or {duckdb} times as long.
    says_ko: >-
      JSON {json} MB인 하루치를 가져오는 데 {ms} ms, {mb} MB가 듭니다. DuckDB는 {duckdb_ms} ms({duckdb}배)가
      걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: json, at: day_json_mb, is: 86}
      - {name: ms, at: timings.import.ms, is: '1,066'}
      - {name: mb, at: timings.import.mb, is: 105}
      - {name: duckdb_ms, at: timings.import_duckdb.ms, is: '1,339'}
      - {name: duckdb, at: timings.import_duckdb.ms / timings.import.ms, is: 1.3}
    sample: {n: 21, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 05fb68df

  - id: bench-prices
    says: >-
      Over a month of full days, prices takes {ms} ms, {cpu} ms of processor time and {mb} MB. DuckDB takes {duckdb_cpu} ms of
      processor time, {duckdb_mb} MB and {duckdb} times the wall time.
    says_ko: >-
      한 달치 전체 자료에서 prices에는 {ms} ms, 처리 시간 {cpu} ms와 {mb} MB가 듭니다. DuckDB는 처리 시간 {duckdb_cpu} ms와 {duckdb_mb} MB가
      들고, 실제 걸린 시간은 {duckdb}배입니다.
    recorded: reports/published/bench-analyst.json
    values:
      - {name: ms, at: timings.prices.ms, is: '1,402', exact: 1402.2}
      - {name: cpu, at: timings.prices.cpu_ms, is: '2,634', exact: 2633.5}
      - {name: mb, at: timings.prices.mb, is: 283, below: 300, exact: 283.3}
      - {name: duckdb_cpu, at: timings.prices_duckdb.cpu_ms, is: '3,232', exact: 3232.1}
      - {name: duckdb_mb, at: timings.prices_duckdb.mb, is: 811, exact: 810.7}
      - {name: duckdb, at: timings.prices_duckdb.ms / timings.prices.ms, is: 1.4, at_least: 1, exact: 1.358864641278}
    sample: {n: 5, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 605c04e2

  - id: bench-quality
    says: >-
      Over a month of full days, quality takes {ms} ms, {cpu} ms of processor time and {mb} MB. DuckDB takes {duckdb_cpu} ms of
      processor time, {duckdb_mb} MB and {duckdb} times the wall time.
    says_ko: >-
      한 달치 전체 자료에서 quality에는 {ms} ms, 처리 시간 {cpu} ms와 {mb} MB가 듭니다. DuckDB는 처리 시간 {duckdb_cpu} ms와 {duckdb_mb} MB가
      들고, 실제 걸린 시간은 {duckdb}배입니다.
    recorded: reports/published/bench-analyst.json
    values:
      - {name: ms, at: timings.quality.ms, is: 855, exact: 854.7}
      - {name: cpu, at: timings.quality.cpu_ms, is: '1,594', exact: 1594.2}
      - {name: mb, at: timings.quality.mb, is: 176, below: 300, exact: 175.7}
      - {name: duckdb_cpu, at: timings.quality_duckdb.cpu_ms, is: '1,717'}
      - {name: duckdb_mb, at: timings.quality_duckdb.mb, is: 110, exact: 109.8}
      - {name: duckdb, at: timings.quality_duckdb.ms / timings.quality.ms, is: 1.1, exact: 1.052416052416}
    sample: {n: 5, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: e9b6aab9

  - id: bench-reconcile
    says: >-
      Over a month of full days, reconcile takes {ms} ms, {cpu} ms of processor time and {mb} MB. DuckDB takes {duckdb_cpu} ms of
      processor time, {duckdb_mb} MB and {duckdb} times the wall time.
    says_ko: >-
      한 달치 전체 자료에서 reconcile에는 {ms} ms, 처리 시간 {cpu} ms와 {mb} MB가 듭니다. DuckDB는 처리 시간 {duckdb_cpu} ms와 {duckdb_mb} MB가
      들고, 실제 걸린 시간은 {duckdb}배입니다.
    recorded: reports/published/bench-analyst.json
    values:
      - {name: ms, at: timings.reconcile.ms, is: '1,745', exact: 1744.7}
      - {name: cpu, at: timings.reconcile.cpu_ms, is: '3,300', exact: 3300.2}
      - {name: mb, at: timings.reconcile.mb, is: 206, below: 300}
      - {name: duckdb_cpu, at: timings.reconcile_duckdb.cpu_ms, is: 939, exact: 938.6}
      - {name: duckdb_mb, at: timings.reconcile_duckdb.mb, is: 171, exact: 170.9}
      - {name: duckdb, at: timings.reconcile_duckdb.ms / timings.reconcile.ms, is: 0.3, exact: 0.3018283945664}
    sample: {n: 5, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 8ab1a554

  - id: bench-gaps
    says: >-
      Over a month of full days, gaps take {cpu} ms of processor time and {mb} MB. DuckDB takes {duckdb_cpu} ms, {duckdb_mb} MB
      and {duckdb} times the wall time. With ten times the days, gaps take {large_cpu} ms and {large_mb} MB.
    says_ko: >-
      한 달치 전체 자료에서 gaps는 처리 시간 {cpu} ms와 {mb} MB가 듭니다. DuckDB는 {duckdb_cpu} ms와 {duckdb_mb}
      MB가 들고, 실제 걸린 시간은 {duckdb}배입니다. 날짜가 열 배로 늘면 gaps는 {large_cpu} ms와 {large_mb} MB가 듭니다.
    recorded: reports/published/bench-gaps.json
    values:
      - {name: cpu, at: timings.gaps.cpu_ms, is: '1,303'}
      - {name: mb, at: timings.gaps.mb, is: 102, below: 300}
      - {name: duckdb_cpu, at: timings.gaps_duckdb.cpu_ms, is: '3,278'}
      - {name: duckdb_mb, at: timings.gaps_duckdb.mb, is: 234}
      - {name: duckdb, at: timings.gaps_duckdb.ms / timings.gaps.ms, is: 2.4, at_least: 2}
      - {name: large_cpu, at: timings.gaps_300.cpu_ms, is: '12,841'}
      - {name: large_mb, at: timings.gaps_300.mb, is: 139, below: 300}
    sample: {n: 5, unit: runs}
    measured: 2026-12-30
    synthetic: true
    seal: a0bc963a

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
    sample: {n: 21, unit: runs}
    measured: 2026-12-30
    synthetic: true
    seal: c1466619

  - id: bench-claims
    says: >-
      Checking this registry takes {seconds} s.
    says_ko: >-
      등록된 수치를 모두 검증하는 데 {seconds}초가 걸립니다.
    recorded: reports/published/bench.json
    values:
      - {name: seconds, at: timings.claims_check.ms / 1000, is: 1.2}
    sample: {n: 21, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: "27310e06"

  - id: bench-parquet
    says: >-
      Exporting a month to Parquet takes {s} s and {mb} MB. DuckDB takes {other} times as long. Against a tenth of the days, it takes {time} times the time and {memory} times the memory.
    says_ko: >-
      한 달치를 Parquet으로 내보내는 데 {s}초와 {mb} MB가 듭니다. DuckDB는 {other}배가 걸립니다. 날짜를 십분의 일로 줄였을 때와 견주면 시간은 {time}배, 메모리는 {memory}배입니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.export_parquet.ms / 1000, is: 7.6}
      - {name: mb, at: timings.export_parquet.mb, is: 198}
      - {name: other, at: timings.export_parquet_duckdb.ms / timings.export_parquet.ms, is: 0.9}
      - {name: time, at: timings.export_parquet.ms / timings.export_parquet_tenth.ms, is: 12.4}
      - {name: memory, at: timings.export_parquet.mb / timings.export_parquet_tenth.mb, is: 1.3}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 2d93abd1

  - id: bench-csv
    says: >-
      Exporting a month to CSV takes {s} s and {mb} MB. DuckDB takes {other} times as long. Against a tenth of the days, it takes {time} times the time and {memory} times the memory.
    says_ko: >-
      한 달치를 CSV로 내보내는 데 {s}초와 {mb} MB가 듭니다. DuckDB는 {other}배가 걸립니다. 날짜를 십분의 일로 줄였을 때와 견주면 시간은 {time}배, 메모리는 {memory}배입니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.export_csv.ms / 1000, is: 3.5}
      - {name: mb, at: timings.export_csv.mb, is: 105}
      - {name: other, at: timings.export_csv_duckdb.ms / timings.export_csv.ms, is: 1.7}
      - {name: time, at: timings.export_csv.ms / timings.export_csv_tenth.ms, is: 7.7}
      - {name: memory, at: timings.export_csv.mb / timings.export_csv_tenth.mb, is: 1.0}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: b704c8f2

  - id: bench-verify
    says: >-
      Verifying a month takes {s} s and {mb} MB. The first release takes {other} times as long. Against a tenth of the days, it takes {time} times the time and {memory} times the memory.
    says_ko: >-
      한 달치를 검증하는 데 {s}초와 {mb} MB가 듭니다. 첫 릴리스는 {other}배가 걸립니다. 날짜를 십분의 일로 줄였을 때와 견주면 시간은 {time}배, 메모리는 {memory}배입니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.verify.ms / 1000, is: 3.6}
      - {name: mb, at: timings.verify.mb, is: 149}
      - {name: other, at: timings.verify_baseline.ms / timings.verify.ms, is: 2.9}
      - {name: time, at: timings.verify.ms / timings.verify_tenth.ms, is: 6.6}
      - {name: memory, at: timings.verify.mb / timings.verify_tenth.mb, is: 1.2}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: f8978bef

  - id: bench-mix
    says: >-
      Measuring the mix of a month takes {s} s and {mb} MB. The first release takes {other} times as long. Against a tenth of the days, it takes {time} times the time and {memory} times the memory.
    says_ko: >-
      한 달치의 mix를 재는 데 {s}초와 {mb} MB가 듭니다. 첫 릴리스는 {other}배가 걸립니다. 날짜를 십분의 일로 줄였을 때와 견주면 시간은 {time}배, 메모리는 {memory}배입니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.mix.ms / 1000, is: 2.4}
      - {name: mb, at: timings.mix.mb, is: 142}
      - {name: other, at: timings.mix_baseline.ms / timings.mix.ms, is: 2.3}
      - {name: time, at: timings.mix.ms / timings.mix_tenth.ms, is: 5.1}
      - {name: memory, at: timings.mix.mb / timings.mix_tenth.mb, is: 1.7}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 2144c00c

  - id: bench-thresholds
    says: >-
      Measuring the thresholds of a month takes {s} s and {mb} MB. The first release takes {other} times as long. Against a tenth of the days, it takes {time} times the time and {memory} times the memory.
    says_ko: >-
      한 달치의 thresholds를 재는 데 {s}초와 {mb} MB가 듭니다. 첫 릴리스는 {other}배가 걸립니다. 날짜를 십분의 일로 줄였을 때와 견주면 시간은 {time}배, 메모리는 {memory}배입니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.thresholds.ms / 1000, is: 1.9}
      - {name: mb, at: timings.thresholds.mb, is: 106}
      - {name: other, at: timings.thresholds_baseline.ms / timings.thresholds.ms, is: 3.5}
      - {name: time, at: timings.thresholds.ms / timings.thresholds_tenth.ms, is: 6.3}
      - {name: memory, at: timings.thresholds.mb / timings.thresholds_tenth.mb, is: 1.5}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 0a17a53d

  - id: bench-csv-import
    says: >-
      Importing the largest possible day from CSV takes {s} s and {mb} MB. The first release takes {other} times as long.
    says_ko: >-
      가장 큰 하루치를 CSV에서 가져오는 데 {s}초와 {mb} MB가 듭니다. 첫 릴리스는 {other}배가 걸립니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.import_csv.ms / 1000, is: 6.2}
      - {name: mb, at: timings.import_csv.mb, is: 297}
      - {name: other, at: timings.import_csv_baseline.ms / timings.import_csv.ms, is: 3.1}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 622ba53b

  - id: bench-diff
    says: >-
      A diff of the largest possible day takes {s} s and {mb} MB. The first release takes {other} times as long.
    says_ko: >-
      가장 큰 하루치의 diff에 {s}초와 {mb} MB가 듭니다. 첫 릴리스는 {other}배가 걸립니다.
    recorded: reports/published/bench-bulk.json
    values:
      - {name: s, at: timings.diff.ms / 1000, is: 9.6}
      - {name: mb, at: timings.diff.mb, is: 397}
      - {name: other, at: timings.diff_baseline.ms / timings.diff.ms, is: 1.2}
    sample: {n: 3, unit: runs}
    measured: 2027-01-01
    synthetic: true
    seal: 4f06a862
