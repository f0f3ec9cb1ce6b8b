-- The gaps of docs/sql/gaps.sql, tuned for speed on at most 31 days: texts are
-- hashed once, only the distinct origins are parsed, and nothing is trimmed.
CREATE MACRO short_province(name) AS coalesce(MAP {
    '경기도': '경기', '강원특별자치도': '강원', '충청남도': '충남', '전북특별자치도': '전북',
    '경상북도': '경북', '경상남도': '경남', '제주특별자치도': '제주'}[name], name);
CREATE MACRO student(df) AS [
    2.7764451052, 2.5705818356, 2.4469118511, 2.3646242516, 2.3060041352, 2.2621571628, 2.2281388520, 2.2009851601, 2.1788128297,
    2.1603686565, 2.1447866879, 2.1314495456, 2.1199052992, 2.1098155778, 2.1009220402, 2.0930240544, 2.0859634473, 2.0796138447,
    2.0738730679, 2.0686576104, 2.0638985616, 2.0595385528, 2.0555294386, 2.0518305165, 2.0484071418, 2.0452296421, 2.0422724563
    ][df - 3];

WITH lots AS NOT MATERIALIZED (
    FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
), usable AS NOT MATERIALIZED (
    FROM lots
    WHERE NOT resent AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0 AND market NOT IN ('', '-')
), pairs AS (
    SELECT date, product
    FROM (SELECT date, product FROM usable GROUP BY date, product, market HAVING count(*) >= 3)
    GROUP BY ALL
    HAVING count(*) >= 2
), towns AS (
    SELECT origin, hash(short_province(words[1]), if(words[2] = short_province(words[1]), words[3], words[2])) AS town
    FROM (SELECT origin, regexp_extract_all(origin, '\S+') AS words FROM (SELECT DISTINCT origin FROM lots))
    WHERE words[1] <> '-'
), slips AS (
    SELECT date, product, market, hash(variety, CAST(pack_kg * 1e6 AS BIGINT), town, grade) AS goods,
           median(ln(price / pack_kg)) AS log_price
    FROM usable JOIN towns USING (origin)
    GROUP BY date, product, market, goods, hash(house, slip)
), quotes AS MATERIALIZED (
    SELECT date, product, market, goods, median(log_price) AS log_price
    FROM slips SEMI JOIN pairs USING (date, product)
    GROUP BY ALL
), day_gaps AS (
    SELECT date, product, a.market AS a, b.market AS b, count(*) AS matches, median(a.log_price - b.log_price) AS log_gap
    FROM quotes a JOIN quotes b USING (date, product, goods)
    WHERE a.market < b.market
    GROUP BY ALL
), gaps AS (
    SELECT count(*) AS days, sum(matches) AS matches, avg(log_gap) AS mean,
           student(count(*) - 1) * stddev_samp(log_gap) / sqrt(count(*)) AS margin
    FROM day_gaps
    GROUP BY product, a, b
    HAVING count(*) >= 5
)
SELECT count(*), count_if(abs(mean) - margin > 1e-9), sum(days), sum(matches),
       sum(exp(mean) - 1), sum(exp(mean - margin) - 1), sum(exp(mean + margin) - 1)
FROM gaps;
