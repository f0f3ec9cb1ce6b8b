-- The store in the current folder, as the views that figures.sql reads.
-- assay says which snapshots answer, so it must be on the PATH.
.bail on
.shell "assay list --store . --feed realtime --format json >judged.json"

CREATE VIEW judged AS
SELECT unnest(snapshot)
FROM (SELECT unnest(result.snapshots) AS snapshot FROM read_json('judged.json', maximum_object_size = 1000000000, columns = {
    result: 'STRUCT(snapshots STRUCT(date DATE, digest VARCHAR, synthetic BOOLEAN, outdated BOOLEAN,
                                     answers_for VARCHAR[], answers_rest BOOLEAN, doubts VARCHAR[])[])'}));

CREATE VIEW manifests AS SELECT * FROM glob('snapshots/feed=realtime/*/*Z-*.json');

-- Files of derivation 1 lack the column repeated.
CREATE VIEW all_rows AS
SELECT *, parse_filename(filename, true) AS digest
FROM read_parquet('lots/feed=realtime/*/*.parquet', hive_partitioning = false, filename = true, union_by_name = true)
UNION ALL BY NAME SELECT false AS repeated WHERE false;

-- Spark's names for these.
CREATE MACRO array_size(list) AS len(list);
CREATE MACRO raise_error(message) AS error(message);

-- With this optimisation and several threads, DuckDB 1.5.1 now and then loses
-- rows in the joins of figures.sql, with no error.
SET disabled_optimizers = 'join_filter_pushdown';
