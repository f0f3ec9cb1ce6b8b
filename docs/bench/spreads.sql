WITH markets AS (
    SELECT date, product, median(price / pack_kg) AS median
    FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
    WHERE NOT resent AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0 AND market NOT IN ('', '-')
    GROUP BY date, product, market
    HAVING count(*) >= 3
), pairs AS (
    SELECT max(median) / min(median) - 1 AS spread
    FROM markets
    GROUP BY date, product
    HAVING count(*) >= 2
)
SELECT min(spread), median(spread), max(spread) FROM pairs;
