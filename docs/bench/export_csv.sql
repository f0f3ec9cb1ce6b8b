COPY (FROM read_parquet(getenv('INPUT'), hive_partitioning = false)) TO (getenv('OUTPUT')) (FORMAT csv, USE_TMP_FILE false);
