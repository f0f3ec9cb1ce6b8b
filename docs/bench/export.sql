COPY (FROM read_parquet(getenv('INPUT'), hive_partitioning = false)) TO (getenv('OUTPUT'))
    (FORMAT parquet, COMPRESSION zstd, USE_TMP_FILE false);
