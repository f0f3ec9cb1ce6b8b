advisor:
    demo:
        switch: true
    help:
        short: h
        switch: true
    version:
        short: v
        switch: true
advisor ask:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    demo:
        switch: true
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    model: {}
    model-timeout:
        default: 2m0s
        accepts: [90s]
    model-url:
        default: http://127.0.0.1:11434/v1
        accepts: ['http://127.0.0.1:1']
    retries:
        default: "5"
        accepts: ["7"]
    store:
        accepts: [a/b]
advisor completion:
    demo:
        switch: true
    help:
        short: h
        switch: true
advisor completion bash:
    demo:
        switch: true
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
advisor completion fish:
    demo:
        switch: true
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
advisor completion powershell:
    demo:
        switch: true
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
advisor completion zsh:
    demo:
        switch: true
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
advisor help:
    demo:
        switch: true
    help:
        short: h
        switch: true
advisor mcp:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    demo:
        switch: true
    feed:
        accepts: [realtime, origin]
    help:
        short: h
        switch: true
    model: {}
    model-timeout:
        default: 2m0s
        accepts: [90s]
    model-url:
        default: http://127.0.0.1:11434/v1
        accepts: ['http://127.0.0.1:1']
    retries:
        default: "5"
        accepts: ["7"]
    store:
        accepts: [a/b]
advisor probe:
    demo:
        switch: true
    experiments:
        accepts: ['사과,배']
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    model: {}
    model-timeout:
        default: 2m0s
        accepts: [90s]
    model-url:
        default: http://127.0.0.1:11434/v1
        accepts: ['http://127.0.0.1:1']
    out:
        accepts: [a/b.json]
    runs:
        default: "6"
        accepts: ["7"]
advisor serve:
    allow-host:
        accepts: ['사과,배']
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    demo:
        switch: true
    feed:
        accepts: [realtime, origin]
    help:
        short: h
        switch: true
    listen:
        default: 127.0.0.1:8080
        accepts: ['127.0.0.1:1']
    model: {}
    model-timeout:
        default: 2m0s
        accepts: [90s]
    model-url:
        default: http://127.0.0.1:11434/v1
        accepts: ['http://127.0.0.1:1']
    retries:
        default: "5"
        accepts: ["7"]
    store:
        accepts: [a/b]
    timeout:
        default: 3m0s
        accepts: [90s]
assay:
    help:
        short: h
        switch: true
    version:
        short: v
        switch: true
assay audit:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    lang:
        default: en
        accepts: [en, ko]
    pairs:
        default: "20"
        accepts: ["7"]
    probes:
        accepts: ['사과,배']
    products:
        accepts: ['사과,배']
    profile:
        accepts: [a/b.json]
    store:
        accepts: [a/b]
    timeout:
        accepts: [90s]
    to:
        accepts: ["2026-03-06"]
    tool-version: {}
assay audit init:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    out:
        default: '-'
        accepts: [a/b.json]
    products:
        accepts: ['사과,배']
    store:
        accepts: [a/b]
    timeout:
        default: 1m0s
        accepts: [90s]
    to:
        accepts: ["2026-03-06"]
assay audit show:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    lang:
        default: en
        accepts: [en, ko]
assay claims:
    help:
        short: h
        switch: true
assay claims add:
    above:
        accepts: [50%]
    allow-exec:
        switch: true
    at: {}
    at-least:
        accepts: [50%]
    at-most:
        accepts: [50%]
    below:
        accepts: [50%]
    chart:
        accepts: [a/b.json]
    exec-timeout:
        default: 10m
        accepts: [90s]
    file:
        default: claims/claims.yaml
    format:
        default: table
        accepts: [table, json, csv, markdown]
    frozen:
        switch: true
    given: {}
    help:
        short: h
        switch: true
    input:
        accepts: [a/b.json]
    lang: {}
    lots: {}
    match: {}
    measured:
        default: today
        accepts: ["2026-03-06"]
    min:
        default: "1"
        accepts: ["7"]
    "n":
        accepts: ['[Debug]']
    project:
        default: .
        accepts: [a/b]
    read: {}
    recorded:
        accepts: [a/b.json]
    says: {}
    store:
        accepts: [a/b]
    table: {}
    unit: {}
    within: {}
assay claims bundle:
    allow-exec:
        switch: true
    exec-timeout:
        default: 10m
        accepts: [90s]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    project:
        default: .
        accepts: [a/b]
    store:
        accepts: [a/b]
assay claims check:
    allow-exec:
        switch: true
    allow-missing:
        switch: true
    allow-recorded:
        switch: true
    exec-timeout:
        default: 10m
        accepts: [90s]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    latest:
        switch: true
    project:
        default: .
        accepts: [a/b]
    sensitivity:
        switch: true
    store:
        accepts: [a/b]
assay claims freeze:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    project:
        default: .
        accepts: [a/b]
assay claims list:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    project:
        default: .
        accepts: [a/b]
assay claims next:
    allow-exec:
        switch: true
    allow-missing:
        switch: true
    days:
        default: "7"
        accepts: ["7"]
    exec-timeout:
        default: 10m
        accepts: [90s]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    months:
        accepts: ["7"]
    project:
        default: .
        accepts: [a/b]
    store:
        accepts: [a/b]
assay claims remove:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    project:
        default: .
        accepts: [a/b]
assay claims scan:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    likely:
        switch: true
    project:
        default: .
        accepts: [a/b]
    strict:
        switch: true
assay claims show:
    allow-exec:
        switch: true
    exec-timeout:
        default: 10m
        accepts: [90s]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    project:
        default: .
        accepts: [a/b]
    store:
        accepts: [a/b]
assay claims update:
    allow-exec:
        switch: true
    allow-missing:
        switch: true
    exec-timeout:
        default: 10m
        accepts: [90s]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    latest:
        switch: true
    project:
        default: .
        accepts: [a/b]
    store:
        accepts: [a/b]
    text:
        switch: true
assay compare:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    grade: {}
    help:
        short: h
        switch: true
    lang:
        default: en
        accepts: [en, ko]
    markets:
        accepts: ['안동,구미']
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    origin: {}
    pack:
        accepts: ["2.5"]
    quick:
        switch: true
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    variety: {}
assay completion:
    help:
        short: h
        switch: true
assay completion bash:
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
assay completion fish:
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
assay completion powershell:
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
assay completion zsh:
    help:
        short: h
        switch: true
    no-descriptions:
        switch: true
assay demo:
    help:
        short: h
        switch: true
    out:
        default: assay-demo
        accepts: [a/b]
assay diff:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    since:
        accepts: ['2026-03-06T09:00']
    store:
        accepts: [a/b]
assay export:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        accepts: [csv, parquet, arrow]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    out:
        default: '-'
        accepts: [a/b.json]
    products:
        accepts: ['사과,배']
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay extract:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    out:
        default: '-'
        accepts: [a/b.json]
    products:
        accepts: ['사과,배']
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay fetch:
    accept:
        switch: true
    again:
        switch: true
    base-url:
        default: https://apis.data.go.kr
        accepts: ['http://127.0.0.1:1']
    feed:
        default: realtime
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    rate:
        default: "9"
        accepts: ["7"]
    retries:
        default: "4"
        accepts: ["7"]
    store:
        accepts: [a/b]
    timeout:
        default: 30s
        accepts: [90s]
    workers:
        default: "20"
        accepts: ["7"]
assay help:
    help:
        short: h
        switch: true
assay import:
    accept:
        switch: true
    as: {}
    complete:
        accepts: [day, products]
    date:
        accepts: ["2026-03-06"]
    date-order:
        accepts: [ymd, mdy, dmy]
    day-total:
        accepts: ["7"]
    decimal:
        accepts: [point, comma]
    dry-run:
        switch: true
    encoding:
        accepts: [utf-8, cp949, utf-16le, utf-16be]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    map: {}
    market: {}
    measured-at:
        accepts: ['2026-03-06T09:00']
    rows: {}
    sheet: {}
    store:
        accepts: [a/b]
assay leaks:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    terms:
        default: $ASSAY_LEAK_TERMS
        accepts: [a/b.json]
assay list:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure:
    help:
        short: h
        switch: true
assay measure coverage:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    first:
        default: "1000"
        accepts: ["7"]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure flips:
    against:
        accepts: [unit=9/16]
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure gaps:
    as-of:
        accepts: ['2026-03-06T09:00']
    backtest:
        switch: true
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    grade: {}
    help:
        short: h
        switch: true
    markets:
        accepts: ['안동,구미']
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    origin: {}
    pack:
        accepts: ["2.5"]
    products:
        accepts: ['사과,배']
    reference:
        accepts: [서울가락, 서울강서, 부산엄궁, 부산국제수산, 부산반여, 대구북부, 인천남촌, 인천삼산, 광주각화, 광주서부, 대전오정, 대전노은, 수원, 안양, 안산, 구리, 춘천, 원주, 강릉, 청주, 충주, 천안, 전주, 익산, 정읍, 순천, 포항, 안동, 구미, 창원팔용, 울산, 창원내서, 진주]
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
    variety: {}
assay measure markets:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure mix:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure outliers:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure prices:
    as-of:
        accepts: ['2026-03-06T09:00']
    by:
        accepts: [market, house, variety, pack, origin, grade, method]
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    grade: {}
    help:
        short: h
        switch: true
    markets:
        accepts: ['안동,구미']
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    origin: {}
    pack:
        accepts: ["2.5"]
    period:
        default: day
        accepts: [day, week, month]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
    variety: {}
assay measure quality:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure revisions:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure sensitivity:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure spreads:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure stability:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay measure thresholds:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    error:
        default: "0.1"
        accepts: ["0.25"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    products:
        accepts: ['사과,배']
    rules:
        default: clean
        accepts: [clean, published]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay pull:
    format:
        default: table
        accepts: [table, json, csv, markdown]
    help:
        short: h
        switch: true
    mirror:
        default: $ASSAY_MIRROR
        accepts: [a/b]
    store:
        accepts: [a/b]
assay replay:
    any-date:
        switch: true
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    fault:
        accepts: [bad-key, bad-key-200, bad-key-xml, expired-key, no-access, blocked, quota, quota-200, quota-xml, too-fast, too-fast-200, gateway, database, http-error, timeout, bad-parameter, no-service, other, missing-parameter, suspended-key, unknown-address, unsigned-call, service-fault, service-unknown, service-backend, service-quota, firewall, firewall-400, unauthorized, forbidden, not-found, quota-text, too-fast-text, backend-request, backend-response, unexpected, retired-path, empty-429, outage, outage-504, hang, dropped, truncated, empty, loading, cut-short, short-page, first-page, wrong-date, half-the-rows, few-rows, lost-product, lost-market, renamed-product, renamed-price, renamed-market, renamed-size, blank-rows, totals, renamed-houses, no-award-time, shuffled-ties, long-tie, small-pages, single-object, code-00, items-string, items-null, items-absent, no-data]
    fault-after:
        accepts: ["7"]
    fault-every:
        default: "1"
        accepts: ["7"]
    fault-page:
        accepts: ["7"]
    feed:
        accepts: [realtime, origin]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    latency:
        accepts: [90s]
    listen:
        default: 127.0.0.1:8470
        accepts: ['127.0.0.1:1']
    loaded-by:
        accepts: ['2026-03-06T09:00']
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay report:
    as-of:
        accepts: ['2026-03-06T09:00']
    chart:
        accepts: [gaps, medians, prices, ranks, spreads, tops, first-page, revisions]
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    lang:
        default: en
        accepts: [en, ko]
    min-lots:
        default: "3"
        accepts: ["7"]
    min-markets:
        default: "2"
        accepts: ["7"]
    no-audits:
        switch: true
    no-claims:
        switch: true
    out:
        accepts: [a/b.json]
    products:
        accepts: ['사과,배']
    project:
        default: .
        accepts: [a/b]
    rules:
        default: clean
        accepts: [clean, published]
    scorecard:
        accepts: [a/b.json]
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay sample:
    days:
        default: "7"
        accepts: ["7"]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        default: "2026-03-02"
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    rows:
        default: "130000"
        accepts: ["7"]
    seed:
        default: "1"
        accepts: ["7"]
    store:
        accepts: [a/b]
assay status:
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
assay verify:
    as-of:
        accepts: ['2026-03-06T09:00']
    dataset:
        accepts: [first-page-2025, fruit-2026, sample, writeup-days, writeup-extract]
    date:
        accepts: ["2026-03-06"]
    feed:
        accepts: [realtime, origin]
    format:
        default: table
        accepts: [table, json, csv, markdown]
    from:
        accepts: ["2026-03-06"]
    help:
        short: h
        switch: true
    repair:
        switch: true
    store:
        accepts: [a/b]
    to:
        accepts: ["2026-03-06"]
