-- The rows of "measure prices --by house,origin --period week", as JSON. It leaves out the slips,
-- ranks, shares, changes, suspect lots and the total over products.
CREATE MACRO short_province(name) AS coalesce(MAP {
    '서울특별시': '서울', '부산광역시': '부산', '대구광역시': '대구', '인천광역시': '인천', '광주광역시': '광주',
    '대전광역시': '대전', '울산광역시': '울산', '세종특별자치시': '세종', '경기도': '경기',
    '강원도': '강원', '강원특별자치도': '강원', '충청북도': '충북', '충청남도': '충남',
    '전라북도': '전북', '전북특별자치도': '전북', '전라남도': '전남', '전남광주통합특별시': '전남',
    '경상북도': '경북', '경상남도': '경남', '제주도': '제주', '제주특별자치도': '제주'}[name], name);

COPY (
    WITH lots AS NOT MATERIALIZED (
        SELECT * REPLACE (coalesce(origin, '') AS origin) FROM read_parquet(getenv('INPUT'), hive_partitioning = false)
    ), towns AS (
        SELECT origin, coalesce(nullif(concat_ws(' ', short_province(words[1]), words[2]), '-'), '') AS town
        FROM (SELECT origin, regexp_extract_all(origin, '\S+') AS words FROM (SELECT DISTINCT origin FROM lots))
    )
    SELECT date_trunc('week', date) AS period, product, house, market, town, count(*) AS lots, median(price / pack_kg) AS median,
           sum(price * quantity) AS turnover, sum(pack_kg * quantity) / 1000 AS tonnes, turnover / tonnes / 1000 AS weighted
    FROM lots JOIN towns USING (origin)
    WHERE NOT resent AND price > 0 AND pack_kg > 0 AND coalesce(quantity, 1) > 0 AND market NOT IN ('', '-')
    GROUP BY period, product, house, market, town
    ORDER BY period, product, house, market, town
) TO '/dev/stdout' (FORMAT json, ARRAY);
