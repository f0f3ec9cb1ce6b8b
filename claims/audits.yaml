format: 2
title: Audits of public tools
order: 4
about: |
  Each claim is about one commit of one tool, and is read from its scorecard in `reports/published/audits`, where the
  profiles and the conditions are too. Probes use made-up lots, so they say what a tool does and not how often that matters.

claims:
  - id: audit-mcp-agreement
    says: >-
      On the fruit extracts, korean-agriculture-mcp at {commit} named the top market by its own statistic in {own} pairs,
      and by median won/kg in {median}. It named a wrong market in {wrong} and crashed in {crashes}.
    says_ko: >-
      과일 추출본에서 korean-agriculture-mcp({commit})는 자체 통계 기준으로 {own}쌍, kg당 중앙값 기준으로
      {median}쌍에서 최고가 시장을 맞혔습니다. {wrong}쌍에서는 틀린 시장을 댔고, {crashes}쌍에서는 비정상 종료했습니다.
    recorded: reports/published/audits/korean-agriculture-mcp.fruit-2026.json
    values:
      - {name: own, at: result.agreement.own.k, of: result.agreement.own.n, is: 10 of 54}
      - {name: median, at: result.agreement.median.k, of: result.agreement.median.n, is: 6 of 54}
      - {name: wrong, at: result.agreement.wrong, is: 42}
      - {name: crashes, at: result.agreement.crashes, is: 2}
      - {name: commit, at: result.tool.version, is: 3c1f9d6c0025829979c67e855ceb56400fe02a89}
    sample: {n: 54, unit: pairs, min: 30}
    note: The days hold at most three products, so one page covers far more of them than it would of a whole day.
    measured: 2026-08-20
    seal: cacb188d

  - id: audit-mcp-coverage
    says: >-
      On a full-size sample day, korean-agriculture-mcp at {commit} received {seen} rows, or {share}, from {markets} markets,
      and named the top market by its own statistic in {own} pairs.
    says_ko: >-
      실제 크기의 가상 거래일에서 korean-agriculture-mcp({commit})는 시장 {markets}곳의 {seen}행({share})을
      받았고, 자체 통계 기준으로 {own}쌍에서 최고가 시장을 맞혔습니다.
    recorded: reports/published/audits/korean-agriculture-mcp.sample.json
    values:
      - {name: seen, at: result.coverage.seen, of: result.coverage.total, is: '1,000 of 130,000'}
      - {name: share, at: result.coverage.share, is: 0.77%, exact: 0.007692307692308}
      - {name: markets, at: result.coverage.markets_seen, of: result.coverage.markets_traded, is: 2 of 32}
      - {name: own, at: result.agreement.own.k, of: result.agreement.own.n, is: 1 of 20}
      - {name: commit, at: result.tool.version, is: 3c1f9d6c0025829979c67e855ceb56400fe02a89}
    sample: {n: 20, unit: pairs, min: 20}
    measured: 2026-03-04
    synthetic: true
    seal: c1d55fcd

  - id: audit-mcp-probes
    says: >-
      korean-agriculture-mcp at {commit} failed {failed} checks and passed {passed}. Given a quota error under a successful status, its reply
      was {quota}; given null fields, a {nulls}.
    says_ko: >-
      korean-agriculture-mcp({commit})는 검사 {failed}개에서 실패하고 {passed}개를 통과했습니다. 정상 상태 코드로 온 한도 초과 오류에 대한 응답은
      {quota}, 값이 null인 항목에 대한 응답은 {nulls}였습니다.
    recorded: reports/published/audits/korean-agriculture-mcp.fruit-2026.json
    values:
      - {name: failed, at: result.tally.fail, is: 11}
      - {name: passed, at: result.tally.pass, is: 11}
      - {name: quota, at: 'result.checks[name=quota-error].changed.reply', is: no_trades}
      - {name: nulls, at: 'result.checks[name=null-fields].changed.reply', is: crash}
      - {name: commit, at: result.tool.version, is: 3c1f9d6c0025829979c67e855ceb56400fe02a89}
    sample: {n: 25, unit: checks, min: 1, at: count(result.checks)}
    measured: 2026-08-20
    seal: 41c5762f

  - id: audit-dolmang
    says: >-
      dolmang-data at {commit} failed {failed} checks and passed {passed}. It wrote a citrus price of {empty} won when the feed had no rows,
      and of {outage} won when every request failed.
    says_ko: >-
      dolmang-data({commit})는 검사 {failed}개에서 실패하고 {passed}개를 통과했습니다. 자료에 행이 없을 때 감귤 가격을 {empty}원으로, 모든 요청이
      실패했을 때 {outage}원으로 기록했습니다.
    recorded: reports/published/audits/dolmang-data.sample.json
    values:
      - {name: failed, at: result.tally.fail, is: 11}
      - {name: passed, at: result.tally.pass, is: 10}
      - {name: empty, at: 'result.checks[name=empty-day].changed.price', is: '18,000'}
      - {name: outage, at: 'result.checks[name=outage].changed.price', is: '18,000'}
      - {name: commit, at: result.tool.version, is: 12338d064a70e1b2a1c9be1e6456cbd7ef6f622f}
    sample: {n: 22, unit: checks, min: 1, at: count(result.checks)}
    measured: 2026-03-04
    synthetic: true
    seal: "76993104"

  - id: audit-gyeongmae
    says: >-
      gyeongmae-sitse at {commit} received {seen} rows of the product asked for, and failed {failed} checks and passed {passed}. Given a quota
      error under a successful status, its reply was {quota}.
    says_ko: >-
      gyeongmae-sitse({commit})는 요청한 품목의 {seen}행을 받았고, 검사 {failed}개에서 실패하고 {passed}개를 통과했습니다. 정상 상태 코드로 온
      한도 초과 오류에 대한 응답은 {quota}였습니다.
    recorded: reports/published/audits/gyeongmae-sitse.fruit-2026.json
    values:
      - {name: seen, at: result.coverage.relevant.seen, of: result.coverage.relevant.total, is: '8,579 of 8,579'}
      - {name: failed, at: result.tally.fail, is: 3}
      - {name: passed, at: result.tally.pass, is: 18}
      - {name: quota, at: 'result.checks[name=quota-error].changed.reply', is: no_trades}
      - {name: commit, at: result.tool.version, is: 1b86bff2f9be52a06914472e14ee9301f3cd0264}
    sample: {n: 25, unit: checks, min: 1, at: count(result.checks)}
    measured: 2026-08-20
    seal: 9ead797e

  - id: audit-onuljang
    says: >-
      On a small sample day, onuljang at {commit} received {seen} rows, was right by its own statistic in {own} pairs,
      and failed {failed} checks and passed {passed}.
    says_ko: >-
      작은 가상 거래일에서 onuljang({commit})은 {seen}행을 받았고, 자체 통계 기준으로 {own}쌍에서 맞혔으며, 검사
      {failed}개에서 실패하고 {passed}개를 통과했습니다.
    recorded: reports/published/audits/onuljang.sample.json
    values:
      - {name: seen, at: result.coverage.seen, of: result.coverage.total, is: '20,000 of 20,000'}
      - {name: own, at: result.agreement.own.k, of: result.agreement.own.n, is: 11 of 11}
      - {name: failed, at: result.tally.fail, is: 4}
      - {name: passed, at: result.tally.pass, is: 21}
      - {name: commit, at: result.tool.version, is: 7afe18ee7c35336bd98ad7890cdb0333be8c5d09}
    sample: {n: 11, unit: pairs, min: 10}
    measured: 2026-03-04
    synthetic: true
    seal: 93e4e8d2

  - id: audit-daily-wholesale
    says: >-
      daily-wholesale-analysis at {commit}, a collector of katSale's totals, failed {failed} checks and passed {passed}. When every request got
      a bad gateway, what it saved read as {outage}.
    says_ko: >-
      katSale 합계를 수집하는 daily-wholesale-analysis({commit})는 검사 {failed}개에서 실패하고 {passed}개를 통과했습니다. 모든 요청에
      게이트웨이 오류가 왔을 때 저장한 내용은 {outage} 상태로 읽혔습니다.
    recorded: reports/published/audits/daily-wholesale-analysis.fruit-2026.json
    values:
      - {name: failed, at: result.tally.fail, is: 5}
      - {name: passed, at: result.tally.pass, is: 17}
      - {name: outage, at: 'result.checks[name=outage].changed.reply', is: no_trades}
      - {name: commit, at: result.tool.version, is: 2138b2313afbc93583f8c627fbb6f125c15b132a}
    sample: {n: 24, unit: checks, min: 1, at: count(result.checks)}
    measured: 2026-08-20
    seal: 4dcb70f3

  - id: audit-trago
    says: The archive of trago-server at {commit} failed {failed} checks and passed {passed}.
    says_ko: trago-server({commit})의 저장 자료는 검사 {failed}개에서 실패하고 {passed}개를 통과했습니다.
    recorded: reports/published/audits/trago-server.fruit-2026.json
    values:
      - {name: failed, at: result.tally.fail, is: 2}
      - {name: passed, at: result.tally.pass, is: 23}
      - {name: commit, at: result.tool.version, is: e24e5c5408d3e9ae9c32fda81e93fe14e5ab7d60}
    sample: {n: 26, unit: checks, min: 1, at: count(result.checks)}
    measured: 2026-08-20
    seal: 03bd3d95
