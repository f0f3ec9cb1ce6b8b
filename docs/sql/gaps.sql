-- Every gap of "assay measure gaps" under the clean rules, for DuckDB.
-- Run duckdb.sql and figures.sql first: they choose the snapshots and the measurable pairs.

CREATE MACRO short_province(name) AS coalesce(MAP {
    '서울특별시': '서울', '부산광역시': '부산', '대구광역시': '대구', '인천광역시': '인천', '광주광역시': '광주',
    '대전광역시': '대전', '울산광역시': '울산', '세종특별자치시': '세종', '경기도': '경기',
    '강원도': '강원', '강원특별자치도': '강원', '충청북도': '충북', '충청남도': '충남',
    '전라북도': '전북', '전북특별자치도': '전북', '전라남도': '전남', '전남광주통합특별시': '전남',
    '경상북도': '경북', '경상남도': '경남', '제주도': '제주', '제주특별자치도': '제주'}[name], name);

-- Student's t at 97.5%: from a table for 4 to 30 degrees of freedom, and then
-- from a series that is right to seven decimals.
CREATE MACRO student(df) AS coalesce([
    2.7764451052, 2.5705818356, 2.4469118511, 2.3646242516, 2.3060041352, 2.2621571628, 2.2281388520, 2.2009851601, 2.1788128297,
    2.1603686565, 2.1447866879, 2.1314495456, 2.1199052992, 2.1098155778, 2.1009220402, 2.0930240544, 2.0859634473, 2.0796138447,
    2.0738730679, 2.0686576104, 2.0638985616, 2.0595385528, 2.0555294386, 2.0518305165, 2.0484071418, 2.0452296421, 2.0422724563
    ][df - 3], 1.9599639845 + (2.3722712303 + (2.8224986157 + (2.5558496795 + 1.5895340534 / df) / df) / df) / df);

CREATE MACRO tidy(text) AS trim(coalesce(text, ''));

WITH towns AS (
    SELECT origin, concat_ws(' ', short_province(words[1]), if(words[2] = short_province(words[1]), words[3], words[2])) AS town
    FROM (SELECT origin, regexp_extract_all(origin, '[^\s\pZ]+') AS words FROM (SELECT DISTINCT origin FROM all_rows))
), slips AS (
    SELECT date, product, market, (tidy(variety), if(unit_code = 'no pack', 0, round(pack_kg * 1e6)), town, tidy(grade)) AS goods,
           median(ln(price / pack_kg)) AS log_price
    FROM all_rows JOIN chosen USING (date, product, digest) JOIN pairs USING (date, product) JOIN towns USING (origin)
    WHERE NOT resent AND market NOT IN ('', '-') AND price > 0 AND coalesce(quantity, 1) > 0 AND pack_kg > 0
      AND town NOT IN ('', '-')
    GROUP BY date, product, market, goods, tidy(house), tidy(slip)
), quotes AS (
    SELECT date, product, market, goods, median(log_price) AS log_price
    FROM slips
    GROUP BY ALL
), day_gaps AS (
    SELECT date, product, a.market AS a, b.market AS b, count(*) AS matches, median(a.log_price - b.log_price) AS log_gap
    FROM quotes a JOIN quotes b USING (date, product, goods)
    WHERE a.market < b.market
    GROUP BY ALL
), pooled AS (
    SELECT product, a, b, count(*) AS days, CAST(sum(matches) AS BIGINT) AS matches, avg(log_gap) AS mean,
           student(count(*) - 1) * stddev_samp(log_gap) / sqrt(count(*)) AS margin
    FROM day_gaps
    GROUP BY product, a, b
    HAVING count(*) >= 5
)
SELECT product, a, b, days, matches,
       exp(mean) - 1 AS gap, exp(mean - margin) - 1 AS low, exp(mean + margin) - 1 AS high, abs(mean) - margin > 1e-9 AS clear
FROM pooled
ORDER BY product, a, b;
