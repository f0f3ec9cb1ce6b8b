-- The counts of "measure quality". It leaves out the re-sent weights, and the tops without the late rows.
WITH lots AS NOT MATERIALIZED (
    SELECT *, NOT resent AND market NOT IN ('', '-') AS counted FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
), houses AS (
    SELECT count(*) AS n, count_if(resent) AS resent, count_if(counted AND coalesce(price, 0) <= 0) AS no_price,
           count_if(loaded_at >= strftime(date + 1, '%Y-%m-%d')) AS late
    FROM lots GROUP BY market, house
), usable AS NOT MATERIALIZED (
    SELECT date, product, variety, price / pack_kg AS per_kg, quantity * pack_kg AS kg
    FROM lots WHERE counted AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0
), varieties AS (
    SELECT date, product, variety, count(*) AS n, median(per_kg) AS median FROM usable GROUP BY ALL
), products AS (
    SELECT date, product, count(*) AS n, median(per_kg) AS median FROM usable SEMI JOIN (FROM varieties WHERE n < 3) USING (date, product) GROUP BY ALL
), usual AS (
    SELECT date, product, variety, CASE WHEN v.n >= 3 THEN v.median WHEN p.n >= 3 THEN p.median END AS median
    FROM varieties v LEFT JOIN products p USING (date, product)
)
SELECT count(*), sum(n), sum(resent), sum(no_price), sum(late), (
    SELECT count(*) FROM usable l JOIN usual u ON l.date = u.date AND l.product = u.product AND l.variety IS NOT DISTINCT FROM u.variety
    WHERE per_kg >= 5 * median OR per_kg * 20 <= median OR kg >= 100000
) FROM houses;
