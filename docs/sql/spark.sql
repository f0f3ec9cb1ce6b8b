-- The store at ${store}, as the views that figures.sql reads. First have assay say which snapshots answer:
--   assay list --store STORE --feed realtime --format json >STORE/judged.json
CREATE TEMPORARY VIEW listing (result STRUCT<snapshots: ARRAY<STRUCT<
    date: DATE, digest: STRING, synthetic: BOOLEAN, outdated: BOOLEAN,
    answers_for: ARRAY<STRING>, answers_rest: BOOLEAN, doubts: ARRAY<STRING>>>>)
USING json OPTIONS (path '${store}/judged.json', multiLine true);

CREATE TEMPORARY VIEW judged AS SELECT inline(result.snapshots) FROM listing;

CREATE TEMPORARY VIEW manifests
USING binaryFile OPTIONS (path '${store}/snapshots/feed=realtime', recursiveFileLookup true, pathGlobFilter '*Z-*.json');

CREATE TEMPORARY VIEW row_files (
    date DATE, market STRING, product STRING, price DOUBLE, quantity DOUBLE, pack_kg DOUBLE, unit_code STRING,
    resent BOOLEAN, repeated BOOLEAN)
USING parquet OPTIONS (path '${store}/lots/feed=realtime', recursiveFileLookup true, pathGlobFilter '*.parquet');

CREATE TEMPORARY VIEW all_rows AS
SELECT *, regexp_extract(input_file_name(), '([0-9a-f]{64})[.]parquet$') AS digest FROM row_files;

-- Files of derivation 1 state no bounds for their pages of text, and Spark would skip them all.
SET spark.sql.parquet.filterPushdown = false;
