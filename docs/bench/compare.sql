SELECT count(*), median(price / pack_kg) AS median, avg(price / pack_kg), median(pack_kg)
FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
WHERE NOT resent AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0 AND market NOT IN ('', '-')
  AND product = getenv('PRODUCT')
GROUP BY market
HAVING count(*) >= 3
ORDER BY median DESC, market;
