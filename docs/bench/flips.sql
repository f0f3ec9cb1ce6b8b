WITH markets AS (
    SELECT date, product, avg(price) AS a, avg(price / pack_kg) AS b, median(price / pack_kg) AS c
    FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
    WHERE NOT resent AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0 AND market NOT IN ('', '-')
    GROUP BY date, product, market
    HAVING count(*) >= 3
), tops AS (
    SELECT date, product,
           a >= max(a) OVER pair * (1 - 1e-9) AS a,
           b >= max(b) OVER pair * (1 - 1e-9) AS b,
           c >= max(c) OVER pair * (1 - 1e-9) AS c
    FROM markets
    WINDOW pair AS (PARTITION BY date, product)
), pairs AS (
    SELECT NOT bool_or(a AND b) AS unit, NOT bool_or(b AND c) AS outlier, NOT bool_or(a AND c) AS combined
    FROM tops
    GROUP BY date, product
    HAVING count(*) >= 2
)
SELECT count(*), count_if(unit), count_if(outlier), count_if(combined) FROM pairs;
