format: 1
title: The write-up's figures, and our replications
order: 2
about: |
  The write-up is the README and articles of <https://github.com/SongT-50/agent-that-refuses-to-guess>. The feed no longer
  serves its days, and this project has never held them, so **none of its figures is re-derived here**. Each is checked as
  soon as its data is in the store: [docs/writeup.md](docs/writeup.md) gives the three routes.

  Under a finding stands the same measurement on `fruit-2026`, by the write-up's own rules. That is a replication: other
  products on other days, with only grapes in common. A difference does not show that the write-up is wrong, and a
  likeness does not confirm its numbers. The tests treat pairs as independent, which they are not. `fruit-2026` has no
  whole day in served order, so the first-page figures are set beside `first-page-2025`, one real page of another year.

  The write-up is at odds with itself in two places: see `writeup-best-lots` and `writeup-foreign-script`.

claims:
  - id: writeup-day-rows
    says: The settlement day 2026-08-28 had {rows} rows.
    says_ko: >-
      정산일 2026-08-28의 자료는 {rows}행이었습니다.
    command: measure markets --dataset writeup-days --date 2026-08-28
    values:
      - {name: rows, at: result.day_total, is: "129,536"}
    sample: {n: 1, unit: days, min: 1, at: count(inputs)}
    <<: &days
      measured: 2026-08-30
      frozen: true
      unavailable: The write-up's full days were not published.
    data: one-day

  - id: writeup-day-later
    says: Measured again on 2026-09-01, it had {rows} rows, {garak} of them in 서울가락, and the ratios were unchanged.
    says_ko: >-
      2026-09-01에 다시 수집하니 {rows}행이었고 그중 {garak}행이 서울가락이었으며, 비율은 그대로였습니다.
    command: measure markets --as-of 2026-09-01T23:59:59 --date 2026-08-28
    values:
      - {name: rows, at: result.day_total, is: "129,704"}
      - {name: garak, at: "result.markets[market=서울가락].rows", is: "33,207"}
      - {name: share, at: "result.markets[market=서울가락].share", is: 25.6%}
      - {name: times, at: result.largest_to_next, is: 2.6}
    sample: {n: 1, unit: days, min: 1, at: count(inputs)}
    measured: 2026-09-01
    frozen: true
    unavailable: The snapshot of 2026-09-01 was not published.
    get: ask its authors, then run assay import FILE --complete day --measured-at 2026-09-01T23:59:59
    data: one-day

  - id: writeup-first-page
    says: The audited tool read {rows} rows, which is {share} of the day.
    says_ko: >-
      감사 대상 도구는 {rows}행을 읽었으며, 이는 그날의 {share}입니다.
    command: measure coverage --dataset writeup-days --date 2026-08-28
    values:
      - {name: rows, at: result.coverage.seen, is: "1,000"}
      - {name: share, at: result.coverage.share, is: 0.77%}
    sample: {n: 1, unit: days, min: 1}
    <<: *days
    data: one-day

  - id: replication-first-page
    replicates: writeup-first-page
    says: A real first page for 2025-11-19 held {rows} rows, which is {share} of the {total} that the feed announced.
    says_ko: >-
      2025-11-19의 실제 첫 페이지는 {rows}행으로, 자료가 밝힌 전체 {total}행의 {share}입니다.
    command: measure coverage --dataset first-page-2025
    values:
      - {name: rows, at: result.coverage.seen, is: 500}
      - {name: share, at: result.coverage.share, is: 0.60%}
      - {name: total, at: result.coverage.total, is: "84,004"}
    sample: {n: 1, unit: days, min: 1}
    note: >-
      This is one page, half the size of the write-up's. It was saved while its day was still open, so the total is the one
      announced at that moment, and the request itself was not saved.
    measured: 2025-11-18
    data: 2025-11-19@e9d6403f
    seal: 12e097e2

  - id: writeup-first-page-markets
    says: Those rows come from {seen} of the roster's {listed} markets, and {market} alone is {share} of them.
    says_ko: >-
      그 행들은 시장 {listed}곳 중 {seen}곳에서 나왔고, {market} 한 곳이 {share}를 차지합니다.
    command: measure coverage --dataset writeup-days --date 2026-08-28
    values:
      - {name: seen, at: result.coverage.markets_seen, is: 6}
      - {name: listed, at: result.coverage.markets_listed, is: 33}
      - {name: market, at: result.coverage.largest.market, is: 안동}
      - {name: share, at: result.coverage.largest.share, is: 64.3%}
    sample: {n: 1000, unit: rows, min: 1000, at: result.coverage.seen}
    <<: *days
    data: one-day

  - id: replication-first-page-markets
    replicates: writeup-first-page-markets
    says: That real page came from {seen} of the roster's {listed} markets, and {market} alone is {share} of it.
    says_ko: >-
      그 실제 페이지는 시장 {listed}곳 중 {seen}곳에서 나왔고, {market} 한 곳이 {share}를 차지합니다.
    command: measure coverage --dataset first-page-2025
    values:
      - {name: seen, at: result.coverage.markets_seen, is: 4}
      - {name: listed, at: result.coverage.markets_listed, is: 33}
      - {name: market, at: result.coverage.largest.market, is: 강릉}
      - {name: share, at: result.coverage.largest.share, is: 38.8%}
    sample: {n: 500, unit: rows, min: 500, at: result.coverage.seen}
    note: The rest of that day was not saved, so it is not known which markets traded, or which was the largest one missed.
    measured: 2025-11-18
    data: 2025-11-19@e9d6403f
    seal: 1e9c04b7

  - id: writeup-markets-missed
    says: They miss {listed} markets, or {missed} of the {traded} that traded.
    says_ko: >-
      빠진 시장은 {listed}곳이며, 거래가 있었던 {traded}곳 중에서는 {missed}곳입니다.
    command: measure coverage --dataset writeup-days --date 2026-08-28
    values:
      - {name: listed, at: result.coverage.missed_listed, of: result.coverage.markets_listed, is: 27 of 33}
      - {name: missed, at: result.coverage.missed_traded, is: 26}
      - {name: traded, at: result.coverage.markets_traded, is: 32}
    sample: {n: 1, unit: days, min: 1}
    <<: *days
    data: one-day

  - id: writeup-garak
    says: Among the missed is {market}, with {rows} rows, {share} of the day and {times} times the next market.
    says_ko: >-
      빠진 시장에는 {market}도 있습니다. {rows}행으로 그날의 {share}이고, 다음으로 큰 시장의 {times}배입니다.
    command: measure coverage --dataset writeup-days --date 2026-08-28
    values:
      - {name: market, at: result.coverage.largest_missed.market, is: 서울가락}
      - {name: rows, at: result.coverage.largest_missed.rows, is: "33,124"}
      - {name: share, at: result.coverage.largest_missed.share, is: 25.6%}
      - {name: times, at: "result.coverage.largest_missed.rows / result.coverage.day_shares[1].rows", is: 2.6}
    sample: {n: 1, unit: days, min: 1}
    <<: *days
    data: one-day

  - id: replication-garak
    replicates: writeup-garak
    says: On fruit-2026 the largest market is {market}, with {share} of the rows and {times} times the next.
    says_ko: >-
      fruit-2026에서 가장 큰 시장은 {market}이며, 전체 행의 {share}이고 다음 시장의 {times}배입니다.
    command: measure markets --dataset fruit-2026 --rules published
    values:
      - {name: market, at: "result.markets[0].market", is: 서울가락}
      - {name: share, at: "result.markets[0].share", is: 21.7%}
      - {name: times, at: result.largest_to_next, is: 2.3}
    sample: {n: 246332, unit: rows, min: 1}
    note: This counts every row of three products, so it has no interval.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: b96633fe

  - id: writeup-extract-share
    says: The published extract holds {rows} rows, which is {share} of the day's {total}.
    says_ko: >-
      공개된 추출본은 {rows}행으로, 그날 전체 {total}행의 {share}입니다.
    command: measure markets --dataset writeup-extract
    values:
      - {name: rows, at: result.rows, is: "45,301"}
      - {name: share, at: result.share_of_day, is: 34.97%}
      - {name: total, at: result.day_total, is: "129,536"}
    sample: {n: 1, unit: days, min: 1, at: count(inputs)}
    <<: &extract
      measured: 2026-08-30
      frozen: true
      unavailable: The write-up's extract is a download that this project has not pinned.
    data: one-day

  - id: writeup-flips-unit
    says: Ranking by mean won/kg, and not by mean package price, changes the top market in {flips} pairs.
    says_ko: >-
      포장당 평균 대신 kg당 평균으로 순위를 매기면 {flips}쌍에서 최고가 시장이 바뀝니다.
    command: measure flips --dataset writeup-days --products 배추,사과,감자,양파,토마토,포도,복숭아,오이 --rules published
    values:
      - {name: flips, at: result.unit.flips, is: 9 of 16}
    sample: {n: 16, unit: pairs, min: 16}
    <<: *days
    data: both-days

  - id: replication-flips-unit
    replicates: writeup-flips-unit
    says: >-
      On fruit-2026 that changes the top market in {flips} pairs (95% interval {low} to {high}), against
      the write-up's 9 of 16 ({their_low} to {their_high}). Fisher's exact test gives p = {p}.
    says_ko: >-
      fruit-2026에서는 {flips}쌍에서 최고가 시장이 바뀝니다(95% 구간 {low} ~ {high}). 원문의 비율은 같은 구간이
      {their_low} ~ {their_high}이고, 피셔의 정확 검정으로 p = {p}입니다.
    given: [95%, 9 of 16]
    command: measure flips --against unit=9/16,outlier=6/16,combined=10/16 --dataset fruit-2026 --rules published
    values:
      - {name: flips, at: result.unit.flips, is: 13 of 54}
      - {name: low, at: "result.unit.interval[0]", is: 15%}
      - {name: high, at: "result.unit.interval[1]", is: 37%}
      - {name: their_low, at: "result.unit.against.interval[0]", is: 33%}
      - {name: their_high, at: "result.unit.against.interval[1]", is: 77%}
      - {name: p, at: result.unit.against.p, is: 0.03}
    sample: {n: 54, unit: pairs, min: 16}
    note: The effect is there, and rarer in this sample. The products differ, and this is one of three tests.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 733a5a06

  - id: writeup-flips-outlier
    says: Ranking by median won/kg, and not by its mean, changes the top market in {flips} pairs.
    says_ko: >-
      kg당 평균 대신 중앙값으로 순위를 매기면 {flips}쌍에서 최고가 시장이 바뀝니다.
    command: measure flips --dataset writeup-days --products 배추,사과,감자,양파,토마토,포도,복숭아,오이 --rules published
    values:
      - {name: flips, at: result.outlier.flips, is: 6 of 16}
    sample: {n: 16, unit: pairs, min: 16}
    <<: *days
    data: both-days

  - id: replication-flips-outlier
    replicates: writeup-flips-outlier
    says: >-
      On fruit-2026 that changes the top market in {flips} pairs (95% interval {low} to {high}), against
      the write-up's 6 of 16 ({their_low} to {their_high}). Fisher's exact test gives p = {p}.
    says_ko: >-
      fruit-2026에서는 {flips}쌍에서 최고가 시장이 바뀝니다(95% 구간 {low} ~ {high}). 원문의 비율은 같은 구간이
      {their_low} ~ {their_high}이고, 피셔의 정확 검정으로 p = {p}입니다.
    given: [95%, 6 of 16]
    command: measure flips --against unit=9/16,outlier=6/16,combined=10/16 --dataset fruit-2026 --rules published
    values:
      - {name: flips, at: result.outlier.flips, is: 31 of 54}
      - {name: low, at: "result.outlier.interval[0]", is: 44%}
      - {name: high, at: "result.outlier.interval[1]", is: 70%}
      - {name: their_low, at: "result.outlier.against.interval[0]", is: 18%}
      - {name: their_high, at: "result.outlier.against.interval[1]", is: 61%}
      - {name: p, at: result.outlier.against.p, is: 0.25}
    sample: {n: 54, unit: pairs, min: 16}
    note: The effect is there. Samples of this size cannot tell the two rates apart.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: d3141475

  - id: writeup-flips-combined
    says: Ranking by median won/kg, and not by mean package price, changes the top market in {flips} pairs.
    says_ko: >-
      포장당 평균 대신 kg당 중앙값으로 순위를 매기면 {flips}쌍에서 최고가 시장이 바뀝니다.
    command: measure flips --dataset writeup-days --products 배추,사과,감자,양파,토마토,포도,복숭아,오이 --rules published
    values:
      - {name: flips, at: result.combined.flips, is: 10 of 16}
    sample: {n: 16, unit: pairs, min: 16}
    <<: *days
    data: both-days

  - id: replication-flips-combined
    replicates: writeup-flips-combined
    says: >-
      On fruit-2026 that changes the top market in {flips} pairs (95% interval {low} to {high}), against
      the write-up's 10 of 16 ({their_low} to {their_high}). Fisher's exact test gives p = {p}.
    says_ko: >-
      fruit-2026에서는 {flips}쌍에서 최고가 시장이 바뀝니다(95% 구간 {low} ~ {high}). 원문의 비율은 같은 구간이
      {their_low} ~ {their_high}이고, 피셔의 정확 검정으로 p = {p}입니다.
    given: [95%, 10 of 16]
    command: measure flips --against unit=9/16,outlier=6/16,combined=10/16 --dataset fruit-2026 --rules published
    values:
      - {name: flips, at: result.combined.flips, is: 35 of 54}
      - {name: low, at: "result.combined.interval[0]", is: 51%}
      - {name: high, at: "result.combined.interval[1]", is: 76%}
      - {name: their_low, at: "result.combined.against.interval[0]", is: 39%}
      - {name: their_high, at: "result.combined.against.interval[1]", is: 82%}
      - {name: p, at: result.combined.against.p, is: 1.00}
    sample: {n: 54, unit: pairs, min: 16}
    note: The effect is there, at a like rate. That does not show the rates to be equal.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 4b52e6d8

  - id: writeup-spreads
    says: The highest market median lies from {min} to {max} above the lowest, with a median of {median}.
    says_ko: >-
      가장 비싼 시장의 중앙값은 가장 싼 시장보다 {min} ~ {max} 높고, 그 중앙값은 {median}입니다.
    command: measure spreads --dataset writeup-days --products 배추,사과,감자,양파,토마토,포도,복숭아,오이 --rules published
    values:
      - {name: min, at: result.min, is: 45%}
      - {name: median, at: result.median, is: 207%}
      - {name: max, at: result.max, is: "5,500%"}
    sample: {n: 16, unit: pairs, min: 16}
    <<: *days
    data: both-days

  - id: replication-spreads
    replicates: writeup-spreads
    says: On fruit-2026 it lies from {min} to {max} above, with a median of {median} (96% interval {low} to {high}).
    says_ko: >-
      fruit-2026에서는 {min} ~ {max} 높고, 그 중앙값은 {median}입니다(96% 구간 {low} ~ {high}).
    given: [96%]
    command: measure spreads --dataset fruit-2026 --rules published
    values:
      - {name: min, at: result.min, is: 11%}
      - {name: median, at: result.median, is: 98%}
      - {name: max, at: result.max, is: 464%}
      # The 20th of 54 from each end: by the binomial law they enclose the median with probability 0.96.
      - {name: low, at: "result.pairs[-20].spread", is: 77%}
      - {name: high, at: "result.pairs[19].spread", is: 113%}
    sample: {n: 54, unit: pairs, min: 54}
    note: Spreads are wide here too, and smaller. The interval is from order statistics.
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 1a5d7fd5

  - id: writeup-widest-spread
    says: The widest is 배추 on 2026-08-28, where {high} ({high_kg} kg packs) lies {spread} above {low} ({low_kg} kg).
    says_ko: >-
      차이가 가장 큰 것은 2026-08-28의 배추로, {high}({high_kg}kg 포장)의 값이 {low}({low_kg}kg)보다 {spread}
      높습니다.
    command: measure spreads --dataset writeup-extract --products 배추 --rules published
    values:
      - {name: spread, at: result.max, is: "5,500%"}
      - {name: high, at: "result.pairs[0].high.market", is: 춘천}
      - {name: high_kg, at: "result.pairs[0].high.pack_kg", is: 1}
      - {name: low, at: "result.pairs[0].low.market", is: 안산}
      - {name: low_kg, at: "result.pairs[0].low.pack_kg", is: 12}
    sample: {n: 1, unit: pairs, min: 1}
    <<: *extract
    data: one-day

  - id: replication-widest-spread
    replicates: writeup-widest-spread
    says: >-
      On fruit-2026 the typical packs of the highest and the lowest market differ fourfold or more in {unlike} pairs
      (95% interval up to {at_most}).
    says_ko: >-
      fruit-2026에서 가장 비싼 시장과 가장 싼 시장의 대표 포장이 네 배 이상 다른 경우는 {unlike}쌍입니다(95% 구간의 상한 {at_most}).
    given: [95%]
    command: measure spreads --dataset fruit-2026 --rules published
    values:
      - {name: unlike, at: result.unlike_packs.k, is: 0 of 54}
      - {name: at_most, at: "result.unlike_packs.interval[1]", is: 7%}
    sample: {n: 54, unit: pairs, min: 16}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: 8fae201a

  - id: writeup-outlier
    says: >-
      One lot of 복숭아 in 광주각화, at {dearest} won/kg, takes the market's mean from {without} to {with} won/kg.
      It is {effect} of that mean.
    says_ko: >-
      광주각화의 복숭아 한 건(kg당 {dearest}원)이 그 시장의 평균을 kg당 {without}원에서 {with}원으로 올립니다. 그 평균의
      {effect}에 해당합니다.
    command: measure outliers --dataset writeup-extract --products 복숭아 --rules published
    values:
      - {name: dearest, at: "result.cases[market=광주각화].dearest", is: "500,005"}
      - {name: with, at: "result.cases[market=광주각화].mean", is: "3,669"}
      - {name: without, at: "result.cases[market=광주각화].mean_without", is: "2,911"}
      - {name: effect, at: "result.cases[market=광주각화].effect", is: 21%}
    sample: {n: 656, unit: lots, min: 3, at: "result.cases[market=광주각화].lots"}
    <<: *extract
    data: one-day

  - id: replication-outlier
    replicates: writeup-outlier
    says: >-
      On fruit-2026 the dearest lot is a fifth or more of the mean in {large} markets of a pair, and {max} of it in the worst.
      Mean and median differ by over 15% in {skewed} (95% interval {low} to {high}).
    says_ko: >-
      fruit-2026에서 가장 비싼 한 건이 평균의 오분의 일 이상을 차지하는 사례는 {large}개이고, 가장 클 때는 {max}입니다. 평균과 중앙값이
      15% 넘게 다른 사례는 {skewed}입니다(95% 구간 {low} ~ {high}).
    given: [15%, 95%]
    command: measure outliers --dataset fruit-2026 --rules published
    values:
      - {name: large, at: "count(result.cases[effect>=0.2])", is: '21 of 1,494'}
      - {name: max, at: result.effect.max, is: 98%}
      - {name: skewed, at: result.skewed.share, is: 4.1%}
      - {name: low, at: "result.skewed.interval[0]", is: 3.3%}
      - {name: high, at: "result.skewed.interval[1]", is: 5.3%}
    sample: {n: 1494, unit: markets of a pair, min: 30, at: count(result.cases)}
    measured: 2026-08-20
    data: 2026-07-23..2026-08-17@3e6a6f45
    seal: fbf681a9

  - id: writeup-best
    says: The best market for 복숭아 on 2026-08-28 is {market}, at a median of {median} won/kg, among {compared} markets.
    says_ko: >-
      2026-08-28에 복숭아 값이 가장 높은 시장은 {compared}곳 중 {market}이며, 중앙값은 kg당 {median}원입니다.
    command: compare 복숭아 --dataset writeup-extract --date 2026-08-28 --quick --rules published
    values:
      - {name: market, at: result.top, is: 원주}
      - {name: median, at: "result.markets[market=원주].median", is: "4,183"}
      - {name: compared, at: result.markets_compared, is: 32}
    sample: {n: 184, unit: lots, min: 3, at: "result.markets[market=원주].lots"}
    <<: *extract
    data: one-day

  - id: writeup-best-lots
    says: >-
      The write-up gives this answer's sample as {records} records across {markets} markets. That cannot be the total,
      since 광주각화 alone had {one_market}. It is 원주's own count.
    says_ko: >-
      원문은 이 답의 표본을 시장 {markets}곳의 {records}건이라고 적었습니다. 광주각화 한 곳만 {one_market}건이므로 전체일 수 없고,
      원주 한 곳의 건수입니다.
    over: [writeup-best, writeup-outlier]
    values:
      - {name: records, at: writeup-best.n, is: 184}
      - {name: markets, at: writeup-best.compared, is: 32}
      - {name: one_market, at: writeup-outlier.n, is: 656}
      - {name: excess, at: writeup-outlier.n - writeup-best.n, above: 0}
    sample: {n: 1, unit: pairs}
    note: Here the write-up is at odds with itself.
    seal: ae4e776e

  - id: writeup-refusal-extract
    says: A question about 양파 on 2026-08-28 is refused, because that product is not in the extract.
    says_ko: >-
      2026-08-28의 양파에 대한 질문은 추출본에 없는 품목이어서 답하지 않습니다.
    command: compare 양파 --dataset writeup-extract --date 2026-08-28 --rules published
    exit: 3
    values:
      - {name: reason, at: result.reason, is: not_in_extract}
    sample: {n: 0, unit: lots}
    <<: *extract
    data: one-day

  - id: replication-refusal
    replicates: writeup-refusal-extract
    says: On fruit-2026 a question about 양파 on 2026-08-14 is refused for the same reason.
    says_ko: >-
      fruit-2026에서도 2026-08-14의 양파에 대한 질문은 같은 이유로 답하지 않습니다.
    command: compare 양파 --dataset fruit-2026 --date 2026-08-14 --rules published
    values:
      - {name: reason, at: result.reason, is: not_in_extract}
    exit: 3
    sample: {n: 0, unit: lots}
    measured: 2026-08-20
    data: 2026-08-14@547a1c03
    seal: 1fe5142d

  - id: writeup-refusal-sunday
    says: A question about 배추 on 2026-08-30, a Sunday, is refused, because none traded.
    says_ko: >-
      일요일인 2026-08-30의 배추에 대한 질문은 거래가 없어 답하지 않습니다.
    command: compare 배추 --date 2026-08-30 --rules published
    exit: 3
    values:
      - {name: reason, at: result.reason, is: none_traded}
    sample: {n: 0, unit: lots}
    frozen: true
    unavailable: The snapshot of 2026-08-30 was not published.
    get: ask its authors, then run assay import FILE --date 2026-08-30 --complete day --measured-at 2026-08-30T23:59:59

  - id: writeup-arithmetic-shares
    says: The shares of the day follow from the published rows, as {page} for the first page, {extract} for the extract and {garak} for 서울가락.
    says_ko: >-
      공개된 행 수로 계산한 비중은 첫 페이지 {page}, 추출본 {extract}, 서울가락 {garak}입니다.
    over: [writeup-day-rows, writeup-first-page, writeup-extract-share, writeup-garak]
    values:
      - {name: page, at: writeup-first-page.rows / writeup-day-rows.rows, is: 0.77%}
      - {name: extract, at: writeup-extract-share.rows / writeup-day-rows.rows, is: 34.97%}
      - {name: garak, at: writeup-garak.rows / writeup-day-rows.rows, is: 25.6%}
    sample: {n: 1, unit: days}
    frozen: true
    seal: a36be7c5

  - id: writeup-arithmetic-missed
    says: The markets missed follow from those seen, as {listed} of the roster and {traded} of those that traded.
    says_ko: >-
      나온 시장 수로 계산하면 빠진 시장은 전체 중 {listed}곳, 거래가 있었던 시장 중 {traded}곳입니다.
    over: [writeup-first-page-markets, writeup-markets-missed]
    values:
      - {name: listed, at: writeup-first-page-markets.listed - writeup-first-page-markets.seen, is: 27}
      - {name: traded, at: writeup-markets-missed.traded - writeup-first-page-markets.seen, is: 26}
    sample: {n: 1, unit: days}
    frozen: true
    seal: 04b1930d

  - id: writeup-arithmetic-outlier
    says: The mean of {with} follows from the dearest lot and the mean of the others, and the lot's {effect} from the two means.
    says_ko: >-
      평균 {with}원은 가장 비싼 한 건과 나머지의 평균에서, 그 한 건의 몫 {effect}는 두 평균에서 계산됩니다.
    over: [writeup-outlier]
    values:
      - name: with
        at: (writeup-outlier.without * (writeup-outlier.n - 1) + writeup-outlier.dearest) / writeup-outlier.n
        is: 3,669
      - {name: effect, at: 1 - writeup-outlier.without / writeup-outlier.with, is: 21%}
    sample: {n: 656, unit: lots}
    frozen: true
    seal: 9123bc3a

  - id: writeup-arithmetic-pairs
    says: The {pairs} pairs are 2 days of 8 products.
    says_ko: >-
      {pairs}쌍은 이틀 동안의 품목 {per_day}개입니다.
    given: [2]
    over: [writeup-flips-combined]
    values:
      - {name: pairs, at: writeup-flips-combined.n, is: 16}
      - {name: per_day, at: writeup-flips-combined.n / 2, is: 8}
    sample: {n: 16, unit: pairs}
    frozen: true
    seal: 69c4ffdd

data:
  # The days that these claims need. An update pins them once they are held.
  one-day:
    - {date: 2026-08-28}
  both-days:
    - {date: 2026-08-27}
    - {date: 2026-08-28}
  2026-07-23..2026-08-17@3e6a6f45:
    - {date: 2026-07-23, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 4337, products: [포도], digest: cc6f40dd71d08c720332997da0aae5b7b487591783871bf33d38e3ff5572f087}
    - {date: 2026-07-24, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 4723, products: [포도], digest: bfc25b939c48903619ac9bdc4d0c6cf823c6ee69bdd54a503cc2fa9209c63cd6}
    - {date: 2026-07-25, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 5157, products: [포도], digest: 13cce3ee4a6565d454a31b3b99b7f3ec4f430b59a455e049ab61e27d58a37bb4}
    - {date: 2026-07-27, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 5974, products: [포도], digest: 7bb6f02a789cab481a9bd8857309e88f38896607f8134041244a98713135e851}
    - {date: 2026-07-28, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 5424, products: [포도], digest: 557f549d83af87fe3e3b73162959ca33ac1806fade6dccc9dc048c1ec9c2e528}
    - {date: 2026-07-29, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 6154, products: [포도], digest: 102b09144213b409eb4419d4258ac2f94e2c32e7aedeee4abf529d0b00d22ac8}
    - {date: 2026-07-30, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14316, products: [바나나, 수박, 포도], digest: 316f9813501dc0dd3f362401e6d66b0b668a75a746dccee6eb5f3cfc239d0895}
    - {date: 2026-07-31, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 15489, products: [바나나, 수박, 포도], digest: ddca6923bd9d599ef658730fdce97d1f5baeee7b4aa6bc04ddafa9642e183b80}
    - {date: 2026-08-01, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 3750, products: [바나나, 수박, 포도], digest: 5c642ca3cb35324e8cdd620b508fae3daf4d31fb87f1b9e64775f8ebceac5f18}
    - {date: 2026-08-03, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 16986, products: [바나나, 수박, 포도], digest: ba88f23b532f3095f22609000e47f77cc493662fb02e54fab08765957969cb4f}
    - {date: 2026-08-04, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14588, products: [바나나, 수박, 포도], digest: 7e2cecf8cbcd2f46a21477f42f0ba7872d032e5989f061daef05339622c24eb2}
    - {date: 2026-08-05, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14737, products: [바나나, 수박, 포도], digest: e937c3bbad9cc29f279ead66e378bb8e6e865132b19378b26b362efdcc9ba70f}
    - {date: 2026-08-06, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14047, products: [바나나, 수박, 포도], digest: 5b0f083b4b997ff307f80ce6fc360e81c7ec5899d680b3daa7bbc96ce43fc274}
    - {date: 2026-08-07, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 14679, products: [바나나, 수박, 포도], digest: 2dd978f5a5e5b44ffc813386e4cc6fcb016c10c2a3fee66fbb20edd6f1037a8f}
    - {date: 2026-08-08, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 12198, products: [바나나, 수박, 포도], digest: bccdf8f2270e694d4c9403316a450e0cf5143668a6b88c38a8a6cfd43ddc646a}
    - {date: 2026-08-10, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 16068, products: [바나나, 수박, 포도], digest: 0d9c41f57755eff4992ff1142de6d804a4a43a806eebc245820cf04e4224561a}
    - {date: 2026-08-11, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13803, products: [바나나, 수박, 포도], digest: c832e0ba210548a04be95e9a7106556a6fcf55a034eb58166dfbb2116afc1bea}
    - {date: 2026-08-12, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13260, products: [바나나, 수박, 포도], digest: 0fd9a34519f7535835c86f428633e6ba5e8931a6a4c311fe351b70a84b7559d9}
    - {date: 2026-08-13, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 12991, products: [바나나, 수박, 포도], digest: be47e86842505d186467fbbb433952d7cce01f67011fef7a2bd6c3e0327cf02f}
    - {date: 2026-08-14, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13519, products: [바나나, 수박, 포도], digest: 3464c2462213a6ec8c2e552eb33a02d02ca01991fae37509099128bb568f0dd9}
    - {date: 2026-08-15, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 12883, products: [바나나, 수박, 포도], digest: 0e3ada6d5248f3ee43be17b8c4b509c4c38732c1d51dc6dcaefaa16398bb543e}
    - {date: 2026-08-17, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 11249, products: [바나나, 수박, 포도], digest: 09553241240175e9001fc6cdfe32c4a9cba0e5a7c355feb921cbc45e1d1652be}
  2026-08-14@547a1c03:
    - {date: 2026-08-14, feed: realtime, measured_at: '2026-08-20T18:42:10+09:00', rows: 13519, products: [바나나, 수박, 포도], digest: 3464c2462213a6ec8c2e552eb33a02d02ca01991fae37509099128bb568f0dd9}
  2025-11-19@e9d6403f:
    - {date: 2025-11-19, feed: realtime, measured_at: '2025-11-18T19:47:46+09:00', rows: 500, incomplete: true, digest: 7a0a7578987d65f04287dc2f404fc549a3e88dc0bd0e98771dec482d2692c139}
