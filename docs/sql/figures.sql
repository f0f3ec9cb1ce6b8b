-- Flips and spreads under the clean rules, in SQL that DuckDB and Spark share.
-- Run duckdb.sql or spark.sql first. Unlike assay, SQL checks no checksum.

-- The snapshot that assay names for each day and product. Synthetic days count
-- only in a store that has no real one.
CREATE TEMPORARY VIEW chosen AS
SELECT date, product, digest, doubted
FROM (
    SELECT j.date, p.product, j.digest, array_size(j.doubts) > 0 AS doubted,
           row_number() OVER (PARTITION BY j.date, p.product ORDER BY j.answers_rest NULLS FIRST) AS choice
    FROM judged j
    JOIN (SELECT DISTINCT date, product FROM all_rows WHERE product <> '') p ON p.date = j.date
    WHERE (j.answers_rest OR array_contains(j.answers_for, p.product))
      AND (j.synthetic IS NULL OR (SELECT bool_and(synthetic IS NOT NULL) FROM judged))
) named
WHERE choice = 1;

-- How many of those have a doubt that assay list names. It fails if the listing cannot be relied on.
CREATE TEMPORARY VIEW checked AS
SELECT CASE
    WHEN (SELECT count(*) FROM judged) <> (SELECT count(*) FROM manifests)
    THEN raise_error('judged.json is not of this store as it is now: write it again with assay list')
    WHEN (SELECT count(*) FROM judged WHERE outdated AND (answers_rest OR answers_for IS NOT NULL)) > 0
    THEN raise_error('some files do not mark their copies: run assay export, and import that into a new store')
    ELSE (SELECT count(*) FROM chosen WHERE doubted)
    END AS with_doubts;

CREATE TEMPORARY VIEW markets AS
SELECT date, product, market, count(*) AS lots,
       CASE WHEN count(*) FILTER (WHERE unit_code IS DISTINCT FROM 'no pack') - count(*) FILTER (WHERE repeated) >= 3
            THEN avg(price) FILTER (WHERE unit_code IS DISTINCT FROM 'no pack') END AS mean_package,
       avg(price / pack_kg) AS mean, median(price / pack_kg) AS median
FROM all_rows JOIN chosen USING (date, product, digest)
WHERE NOT resent AND market NOT IN ('', '-') AND price > 0 AND coalesce(quantity, 1) > 0 AND pack_kg > 0
GROUP BY date, product, market
HAVING count(*) FILTER (WHERE repeated IS NOT TRUE) >= 3;

-- A flip is two rankings whose tops share no market. Ties share the top.
-- A pair is ranked by package only if all of its markets are.
CREATE TEMPORARY VIEW pairs AS
SELECT date, product,
       count(mean_package) = count(*) AND NOT bool_or(top_package AND top_mean) AS unit_flip,
       NOT bool_or(top_mean AND top_median) AS outlier_flip,
       count(mean_package) = count(*) AND NOT bool_or(top_package AND top_median) AS combined_flip,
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
       min(spread) AS min_spread, median(spread) AS median_spread, max(spread) AS max_spread,
       (SELECT with_doubts FROM checked) AS with_doubts
FROM pairs;
