COPY (FROM read_json(getenv('INPUT'), format = 'array')) TO (getenv('OUTPUT')) (FORMAT parquet, COMPRESSION zstd);
SELECT num_rows FROM parquet_file_metadata(getenv('OUTPUT'));
