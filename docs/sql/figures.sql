-- Flips and spreads under the clean rules, in SQL that DuckDB and Spark share.
-- Run duckdb.sql or spark.sql first. Unlike assay, SQL checks no checksum.

-- The snapshot that answers for each day and product: the newest that is
-- complete for it, at equal times the wider, and only if the day had closed.
-- Synthetic snapshots count only in a store that has no real one.
CREATE TEMPORARY VIEW chosen AS
SELECT date, product, digest
FROM (
    SELECT m.date, p.product, m.digest, m.measured_at,
           row_number() OVER (
               PARTITION BY m.date, p.product
               ORDER BY m.measured_at DESC, array_size(m.products) DESC NULLS FIRST, m.rows DESC) AS choice
    FROM manifests m
    JOIN (SELECT DISTINCT date, product FROM all_rows WHERE product <> '') p ON p.date = m.date
    WHERE m.completeness IN ('counted', 'declared')
      AND (m.products IS NULL OR array_contains(m.products, p.product))
      AND (m.synthetic IS NULL OR (SELECT bool_and(synthetic IS NOT NULL) FROM manifests))
) ranked
WHERE choice = 1 AND measured_at >= CAST(date AS TIMESTAMP) + INTERVAL 18 HOUR;

CREATE TEMPORARY VIEW markets AS
SELECT date, product, market, count(*) AS lots,
       avg(price) AS mean_package, avg(price / pack_kg) AS mean, median(price / pack_kg) AS median
FROM all_rows JOIN chosen USING (date, product, digest)
WHERE NOT resent AND market NOT IN ('', '-') AND price > 0 AND coalesce(quantity, 1) > 0 AND pack_kg > 0
GROUP BY date, product, market
HAVING count(*) >= 3;

-- A flip is two rankings whose tops share no market. Ties share the top.
CREATE TEMPORARY VIEW pairs AS
SELECT date, product,
       NOT bool_or(top_package AND top_mean) AS unit_flip,
       NOT bool_or(top_mean AND top_median) AS outlier_flip,
       NOT bool_or(top_package AND top_median) AS combined_flip,
       max(median) / min(median) - 1 AS spread
FROM (
    SELECT *,
           mean_package >= max(mean_package) OVER pair * (1 - 1e-9) AS top_package,
           mean >= max(mean) OVER pair * (1 - 1e-9) AS top_mean,
           median >= max(median) OVER pair * (1 - 1e-9) AS top_median
    FROM markets
    WINDOW pair AS (PARTITION BY date, product)
) tops
GROUP BY date, product
HAVING count(*) >= 2;

SELECT count(*) AS pairs,
       count(*) FILTER (WHERE unit_flip) AS unit,
       count(*) FILTER (WHERE outlier_flip) AS outlier,
       count(*) FILTER (WHERE combined_flip) AS combined,
       min(spread) AS min_spread, median(spread) AS median_spread, max(spread) AS max_spread
FROM pairs;
