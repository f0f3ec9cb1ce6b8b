-- The store in the current folder, as the two views that figures.sql reads.
CREATE VIEW manifests AS
SELECT *
FROM read_json('snapshots/feed=realtime/*/*Z-*.json', hive_partitioning = false, columns = {
    date: 'DATE', measured_at: 'TIMESTAMPTZ', products: 'VARCHAR[]', completeness: 'VARCHAR',
    synthetic: 'BOOLEAN', "rows": 'BIGINT', digest: 'VARCHAR'});

CREATE VIEW all_rows AS
SELECT *, parse_filename(filename, true) AS digest
FROM read_parquet('lots/feed=realtime/*/*.parquet', hive_partitioning = false, filename = true);

CREATE MACRO array_size(list) AS len(list); -- Spark's name for it
SET TimeZone = 'Asia/Seoul';

-- With this optimisation and several threads, DuckDB 1.5.1 now and then loses
-- rows in the joins of figures.sql, with no error.
SET disabled_optimizers = 'join_filter_pushdown';
