- reason: A probe's day held every other product's rows, which made audits take many minutes. It holds a hundred of them.
  values:
    "audit/profile .json.result.checks[name=control].control.shown[0].rows": '136' # was 1000
    "audit/profile .json.result.checks[name=control].control.shown[0].total": '136' # was 1435
    "audit/profile .json.result.checks[name=pack-sizes].changed.shown[0].rows": '136' # was 1000
    "audit/profile .json.result.checks[name=pack-sizes].changed.shown[0].total": '136' # was 1435
    "audit/profile .json.result.checks[name=pack-sizes].control.shown[0].rows": '136' # was 1000
    "audit/profile .json.result.checks[name=pack-sizes].control.shown[0].total": '136' # was 1435
    "audit/profile .json.result.checks[name=outage].control.shown[0].rows": '136' # was 1000
    "audit/profile .json.result.checks[name=outage].control.shown[0].total": '136' # was 1435
    "audit/drafted .json.result.checks[name=control].control.shown[0].rows": '136' # was 1000
    "audit/drafted .json.result.checks[name=control].control.shown[0].total": '136' # was 1435
    "audit/drafted .json.result.checks[name=outage].control.shown[0].rows": '136' # was 1000
    "audit/drafted .json.result.checks[name=outage].control.shown[0].total": '136' # was 1435
- reason: With no profile the tool's answer went unread, and its coverage was of every product. Its product and statistic are inferred, and it is probed.
  values:
    "audit/no-profile .json.result.coverage.relevant.day_shares.length": '7' # was 31
    "audit/no-profile .json.result.coverage.relevant.day_shares[0].rows": '20' # was 425
    "audit/no-profile .json.result.coverage.relevant.day_shares[0].share": '0.5128205128205128' # was 0.2833333333333333
    "audit/no-profile .json.result.coverage.relevant.day_shares[1].market": '"안양"' # was "창원내서"
    "audit/no-profile .json.result.coverage.relevant.day_shares[1].rows": '5' # was 217
    "audit/no-profile .json.result.coverage.relevant.day_shares[1].share": '0.1282051282051282' # was 0.14466666666666667
    "audit/no-profile .json.result.coverage.relevant.day_shares[2].market": '"창원내서"' # was "부산반여"
    "audit/no-profile .json.result.coverage.relevant.day_shares[2].rows": '5' # was 150
    "audit/no-profile .json.result.coverage.relevant.day_shares[2].share": '0.1282051282051282' # was 0.1
    "audit/no-profile .json.result.coverage.relevant.day_shares[3].rows": '4' # was 95
    "audit/no-profile .json.result.coverage.relevant.day_shares[3].share": '0.10256410256410256' # was 0.06333333333333334
    "audit/no-profile .json.result.coverage.relevant.day_shares[4].market": '"원주"' # was "안양"
    "audit/no-profile .json.result.coverage.relevant.day_shares[4].rows": '2' # was 54
    "audit/no-profile .json.result.coverage.relevant.day_shares[4].share": '0.05128205128205128' # was 0.036
    "audit/no-profile .json.result.coverage.relevant.day_shares[5].market": '"춘천"' # was "대전노은"
    "audit/no-profile .json.result.coverage.relevant.day_shares[5].rows": '2' # was 46
    "audit/no-profile .json.result.coverage.relevant.day_shares[5].share": '0.05128205128205128' # was 0.030666666666666665
    "audit/no-profile .json.result.coverage.relevant.day_shares[6].market": '"안동"' # was "구미"
    "audit/no-profile .json.result.coverage.relevant.day_shares[6].rows": '1' # was 38
    "audit/no-profile .json.result.coverage.relevant.day_shares[6].share": '0.02564102564102564' # was 0.025333333333333333
    "audit/no-profile .json.result.coverage.relevant.largest.market": '"안양"' # was "창원내서"
    "audit/no-profile .json.result.coverage.relevant.largest.rows": '5' # was 217
    "audit/no-profile .json.result.coverage.relevant.largest.share": '0.2631578947368421' # was 0.217
    "audit/no-profile .json.result.coverage.relevant.largest_missed.market": '"서울가락"' # was "인천삼산"
    "audit/no-profile .json.result.coverage.relevant.largest_missed.rows": '20' # was 22
    "audit/no-profile .json.result.coverage.relevant.largest_missed.share": '0.5128205128205128' # was 0.014666666666666666
    "audit/no-profile .json.result.coverage.relevant.markets_seen": '6' # was 28
    "audit/no-profile .json.result.coverage.relevant.markets_traded": '7' # was 31
    "audit/no-profile .json.result.coverage.relevant.missed_listed": '27' # was 5
    "audit/no-profile .json.result.coverage.relevant.missed_traded": '1' # was 3
    "audit/no-profile .json.result.coverage.relevant.seen": '19' # was 1000
    "audit/no-profile .json.result.coverage.relevant.seen_shares.length": '6' # was 28
    "audit/no-profile .json.result.coverage.relevant.seen_shares[0].market": '"안양"' # was "창원내서"
    "audit/no-profile .json.result.coverage.relevant.seen_shares[0].rows": '5' # was 217
    "audit/no-profile .json.result.coverage.relevant.seen_shares[0].share": '0.2631578947368421' # was 0.217
    "audit/no-profile .json.result.coverage.relevant.seen_shares[1].market": '"창원내서"' # was "부산반여"
    "audit/no-profile .json.result.coverage.relevant.seen_shares[1].rows": '5' # was 150
    "audit/no-profile .json.result.coverage.relevant.seen_shares[1].share": '0.2631578947368421' # was 0.15
    "audit/no-profile .json.result.coverage.relevant.seen_shares[2].rows": '4' # was 95
    "audit/no-profile .json.result.coverage.relevant.seen_shares[2].share": '0.21052631578947367' # was 0.095
    "audit/no-profile .json.result.coverage.relevant.seen_shares[3].market": '"원주"' # was "안양"
    "audit/no-profile .json.result.coverage.relevant.seen_shares[3].rows": '2' # was 54
    "audit/no-profile .json.result.coverage.relevant.seen_shares[3].share": '0.10526315789473684' # was 0.054
    "audit/no-profile .json.result.coverage.relevant.seen_shares[4].market": '"춘천"' # was "대전노은"
    "audit/no-profile .json.result.coverage.relevant.seen_shares[4].rows": '2' # was 46
    "audit/no-profile .json.result.coverage.relevant.seen_shares[4].share": '0.10526315789473684' # was 0.046
    "audit/no-profile .json.result.coverage.relevant.seen_shares[5].market": '"안동"' # was "구미"
    "audit/no-profile .json.result.coverage.relevant.seen_shares[5].rows": '1' # was 38
    "audit/no-profile .json.result.coverage.relevant.seen_shares[5].share": '0.05263157894736842' # was 0.038
    "audit/no-profile .json.result.coverage.relevant.share": '0.48717948717948717' # was 0.6666666666666666
    "audit/no-profile .json.result.coverage.relevant.total": '39' # was 1500
    "audit/no-profile .json.result.first.reply": '"answer"' # was "unreadable"
    "audit/no-profile .json.result.tally.fail": '7' # was 1
    "audit/no-profile .json.result.tally.not_applicable": '3' # was 0
    "audit/no-profile .json.result.tally.pass": '15' # was 0
    "audit/no-profile .json.sample.n": '1' # was 1500
    "audit/no-profile .json.sample.unit": '"pairs"' # was "rows"
- reason: The headline counted checks that had not run. It counts those that ran, and names the worst failure first.
  values:
    "audit/profile .json.result.headline_ko": '"검사 5개 가운데 2개에 실패했습니다: pack-sizes, agreement. 따로 센 알려진 실패: 1개."' # was "검사 5개 가운데 2개에 실패했습니다: agreement, pack-sizes. 따로 센 알려진 실패: 1개."
    "audit/no-profile .json.result.headline_ko": '"검사 22개 가운데 7개에 실패했습니다: key-leak, coverage, beyond-first-page, pack-sizes, look-alike, resent-lots, absurd-price."' # was "검사 1개 가운데 1개에 실패했습니다: coverage."
    "audit/drafted .json.result.headline_ko": '"검사 3개 가운데 3개를 통과했습니다. 실행하지 않은 검사: beyond-first-page, pack-sizes, fractional-packs 외 19개."' # was "검사 4개 가운데 3개를 통과했습니다. 실행하지 않은 검사: beyond-first-page, pack-sizes, absurd-price 외 16개."
