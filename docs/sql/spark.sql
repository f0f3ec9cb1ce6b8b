-- The store at ${store}, as the two views that figures.sql reads.
CREATE TEMPORARY VIEW manifests (
    date DATE, measured_at TIMESTAMP, products ARRAY<STRING>, completeness STRING,
    synthetic BOOLEAN, `rows` BIGINT, digest STRING)
USING json OPTIONS (path '${store}/snapshots/feed=realtime', multiLine true, recursiveFileLookup true, pathGlobFilter '*Z-*.json');

CREATE TEMPORARY VIEW row_files
USING parquet OPTIONS (path '${store}/lots/feed=realtime', recursiveFileLookup true, pathGlobFilter '*.parquet');

CREATE TEMPORARY VIEW all_rows AS
SELECT *, regexp_extract(input_file_name(), '([0-9a-f]{64})[.]parquet$') AS digest FROM row_files;

SET TIME ZONE 'Asia/Seoul';
