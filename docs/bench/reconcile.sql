-- The rows of "measure reconcile", as JSON. It leaves out the sums, and keeps the impossible lots.
COPY (
    WITH sold AS (
        SELECT date, product, market, house, count(*) AS lots, sum(quantity * pack_kg) AS kg
        FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
        WHERE NOT resent AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0 AND market NOT IN ('', '-')
        GROUP BY ALL
    ), settled AS (
        SELECT date, product, market, house, sum(total_size) AS kg FROM read_parquet(getenv('TOTALS'), hive_partitioning = false) GROUP BY ALL
    )
    SELECT date, product, market, house, coalesce(settled.kg, 0) AS settled_kg, coalesce(sold.kg, 0) AS lots_kg, coalesce(lots, 0) AS lots,
           CASE WHEN settled_kg <= 0 THEN 'no_totals' WHEN sold.lots IS NULL THEN 'not_in_lots'
                WHEN abs(lots_kg / settled_kg - 1) <= 0.05 THEN 'agrees' WHEN lots_kg < settled_kg THEN 'short' ELSE 'over' END AS outcome
    FROM sold FULL JOIN settled USING (date, product, market, house)
    WHERE product <> '' AND (sold.lots > 0 OR settled.kg > 0)
    ORDER BY date, product, market, house
) TO '/dev/stdout' (FORMAT json, ARRAY);
