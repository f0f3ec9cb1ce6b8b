package agent_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in %q", part, text)
		}
	}
}

func warns(reply agent.Reply, w result.Warning) bool {
	return slices.ContainsFunc(reply.Warnings, func(got result.Warning) bool { return got.Code == w.Code })
}

// The figures are those that advisortest.Season plants.
func TestWholeQuestions(t *testing.T) {
	s := advisortest.Season(t, "2026-07-27")
	a := advisor(s)

	t.Run("lately", func(t *testing.T) {
		got := ask(t, a, "요즘 샤인 대구냐 구미냐 가락이냐").Result
		wantIn(t, got.Headline, "[가상 데이터] 2026-08-06~2026-08-19 포도 샤인마스캇", "서울가락 쪽이 구미보다 25% 높았습니다", "12일 비교",
			"대구북부, 서울가락 두 곳은 비슷했습니다", "번, 다음 5거래일에도")
		q := measure.Query{Products: []string{"포도"}, Narrowing: stats.Narrowing{Variety: "샤인마스캇", Markets: []string{"구미", "대구북부", "서울가락"}}}
		q.From, q.To = "2026-08-06", "2026-08-19"
		want, err := measure.Gaps(t.Context(), s, q, measure.GapOptions{})
		if err != nil || len(got.Gaps) != 3 || !reflect.DeepEqual(got.Gaps, want.Result.Gaps) || math.Abs(got.Gaps[0].Gap+0.2) > 1e-9 {
			t.Errorf("got %+v, want %+v, %v", got.Gaps, want.Result.Gaps, err)
		}
	})
	t.Run("cannot tell", func(t *testing.T) {
		wantIn(t, ask(t, a, "grapes lately at Andong or Garak").Result.Headline, "We cannot tell whether")
		wantIn(t, ask(t, a, "grapes lately at Jeonju or Garak").Result.Headline, "on fewer than 5 days")
		wantIn(t, ask(t, a, "8월 3일 기준 최근 2주 포도 구미 가락").Result.Headline, "7일 비교", "아직 알 수 없습니다")
	})
	t.Run("named markets carry their gaps", func(t *testing.T) {
		two, one, none := ask(t, a, "8월 14일 포도 구미 가락").Result, ask(t, a, "가락 포도").Result, ask(t, a, "포도").Result
		if len(two.Gaps) != 1 || two.Lately.To != "2026-08-14" || two.DayHeadline != "" || len(one.Gaps) != 6 || none.Lately != nil {
			t.Errorf("got %+v, %+v and %+v", two.Lately, one.Lately, none.Lately)
		}
		wantIn(t, one.Lately.Summary, "서울가락 대비: 비슷한 곳 1군데, 낮았던 곳 4군데, 알 수 없는 곳 2군데")
	})
	t.Run("the future", func(t *testing.T) {
		for _, text := range []string{"다음주 샤인 2kg 구미 가락", "샤인 2kg 낼 어디로 보낼까 구미냐 가락이냐"} {
			got := ask(t, a, text).Result
			if got.Reason != "future_date" || got.Gaps != nil || got.Unread != nil || strings.Contains(got.Remedy, "단위") || got.Narrowed.PackKg != 2 {
				t.Fatalf("%q: %+v", text, got)
			}
			wantIn(t, got.Headline+got.Detail, "예측하지 않습니다")
			wantIn(t, got.Used, "품목 포도 · 품종 샤인마스캇 · 포장 2kg · 산지 전체 · 시장 구미, 서울가락 · 날짜 ")
			wantIn(t, ask(t, a, got.Next[0].Question).Result.Headline, "샤인마스캇 2kg", "서울가락 쪽이 구미보다 25%")
		}
	})
	t.Run("origin and grade", func(t *testing.T) {
		for text, want := range map[string]stats.Narrowing{"김천 포도 가격": {Origin: "김천"}, "샤인머스캣 2kg 특품 얼마": {Variety: "샤인마스캇", PackKg: 2, Grade: "특"}} {
			if got := ask(t, a, text); !reflect.DeepEqual(got.Result.Narrowed, want) || got.Sample.N != 8*6 || got.Result.Unread != nil {
				t.Errorf("%q: %d lots of %+v", text, got.Sample.N, got.Result.Narrowed)
			}
		}
	})
	t.Run("volume", func(t *testing.T) {
		// Six lots of ten packs each, of 2, 2 and 4 kg.
		wantIn(t, ask(t, a, "가락 포도 물량 얼마나 나왔어").Result.Headline, "2026-08-19 포도 (서울가락): 경매 자료에 잡힌 물량은 480kg(18건)")
		wantIn(t, ask(t, a, "volume of apples").Result.Headline, "the feed shows 4.8 t, in 48 lots")
		wantIn(t, ask(t, a, "순천 포도 물량").Result.Headline, "해당 거래가 없습니다")
	})
	t.Run("houses", func(t *testing.T) {
		wantIn(t, ask(t, a, "가락 포도 어느 법인이 더 줘").Result.Headline, "법인 2곳 가운데 둘째청과(서울가락, 9건)의 중앙값이 kg당 6,000원")
		wantIn(t, ask(t, a, "가락에서 포도 어디가 더 줘").Result.Headline, "법인 2곳 가운데 둘째청과")
		wantIn(t, ask(t, a, "가락 첫째청과 포도 시세").Result.Headline, "첫째청과의 중앙값은 kg당 5,000원(9건)입니다. 법인 2곳 가운데 2위")
		wantIn(t, ask(t, a, "요즘 가락 첫째청과랑 둘째청과 중에 포도").Result.Headline, "서울가락 둘째청과 쪽이 서울가락 첫째청과보다 20% 높았습니다(20%~20%, 12일 비교)")
	})
	t.Run("a price leads with what was named", func(t *testing.T) {
		wantIn(t, ask(t, a, "구미 샤인 2kg 시세").Result.Headline, "] 구미의 2026-08-19 포도 샤인마스캇 2kg 중앙값은 kg당 4,400원(2kg 한 상자 8,800원, 12건)")
		got := ask(t, a, "사과 1키로 얼마에요").Result
		if wantIn(t, got.Headline, "전체 시장의 중앙값은 kg당 "); got.Narrowed.PackKg != 0 || got.Level.Lots != 48 {
			t.Errorf("got %+v of %+v", got.Level, got.Narrowed)
		}
	})
	t.Run("a home narrows only a comparison of markets", func(t *testing.T) {
		for text, origin := range map[string]string{"여기 김천인데 포도 대구냐 가락이냐": "김천", "여기 김천인데 거봉 대구냐 가락이냐": "", "여기 김천인데 가락에 포도 많이 나왔나": ""} {
			if got := ask(t, a, text).Result; got.Refusal != nil || got.Narrowed.Origin != origin || !strings.Contains(fmt.Sprint(got.Notes), "김천 쪽에 계신") {
				t.Errorf("%q: %q, %q", text, got.Headline, got.Notes)
			}
		}
	})
	t.Run("an unclear question gets a button for each intent, and no price", func(t *testing.T) {
		got := ask(t, a, "포도 최고 가격").Result
		var intents []question.Intent
		for _, next := range got.Next {
			intents = append(intents, ask(t, a, next.Question).Result.Intent)
		}
		if got.Reason != "unclear_intent" || got.Answer != nil || got.Intent != "" || !slices.Equal(intents, question.Intents()) {
			t.Errorf("%q leads to %q", got.Headline, intents)
		}
	})
	t.Run("English has a Latin form of every name", func(t *testing.T) {
		reply := ask(t, a, "Which auction house at Garak pays most for grapes from Gimcheon?")
		wantIn(t, reply.Result.Document(reply.Header).Title, "Gimcheon 김천", "Duljjae Cheonggwa 둘째청과")
		wantIn(t, reply.Result.Next[0].Question, "Auction houses for grape Shine Muscat Gimcheon-grown at Seoul Garak on 2026-08-19")
	})
	t.Run("unread words", func(t *testing.T) {
		for text, word := range map[string]string{"블랙사파이어 포도": "블랙사파이어", "포도 김천공판장 얼마": "김천공판장", "내일 수입 포도": "수입"} {
			reply := ask(t, a, text)
			if !slices.Equal(reply.Result.Unread, []string{word}) || !warns(reply, warn.UnreadWords) || warns(reply, warn.PlaceNotCovered) != (word == "김천공판장") {
				t.Errorf("%q: %q, %v", text, reply.Result.Unread, reply.Warnings)
			}
			wantIn(t, reply.Result.Document(reply.Header).Lead[0], word)
		}
	})
	t.Run("a Sunday", func(t *testing.T) {
		got := ask(t, a, "8월 9일 샤인 구미 가락").Result
		wantIn(t, got.Headline, "일요일")
		wantIn(t, fmt.Sprint(got.Next), "2026-08-08 포도 샤인마스캇 구미, 서울가락")
	})
	t.Run("ties", func(t *testing.T) {
		got := ask(t, a, "포도 대구 구미 가락").Result
		if places := []int{got.Place(got.Markets[0]), got.Place(got.Markets[1]), got.Place(got.Markets[2])}; !slices.Equal(places, []int{1, 1, 3}) {
			t.Errorf("got places %v", places)
		}
	})
	t.Run("only what has an answer is offered", func(t *testing.T) {
		got := ask(t, a, "거봉").Result
		if offered := fmt.Sprint(got.Next); !strings.Contains(fmt.Sprint(got.Kinds), "4.01") || strings.Contains(offered, "4.01") || !strings.Contains(offered, " 4kg") {
			t.Errorf("of %v it offers %s", got.Kinds, offered)
		}
	})
}

// oneMarket returns a day on which only 구리 sold grapes, all from 김천 and at one price.
func oneMarket(date lots.Date, price int) store.Draft {
	d := advisortest.Day(date, advisortest.Fruit[0])
	d.Rows = slices.DeleteFunc(d.Rows, func(r feed.Row) bool { return r.Get(feed.Market) != "구리" })
	for i := range d.Rows {
		d.Rows[i].Set(feed.Origin, "경북 김천시")
		d.Rows[i].Set(feed.House, "구리청과")
		d.Rows[i].Set(feed.Price, fmt.Sprint(price))
	}
	d.Announced = len(d.Rows)
	return d
}

func TestTrend(t *testing.T) {
	for want, later := range map[string][]int{
		"값이 14% 내렸습니다": {8600, 8600, 8600}, "값이 10% 올랐습니다": {11000, 11000, 11000}, "거의 그대로입니다": {9950, 10000, 10050},
		"알 수 없습니다. 같은 시장": {7000, 10000, 12000}, "3일이 안 됩니다": {5000, 5000},
	} {
		var days []store.Draft
		for i, price := range later {
			date := lots.Date("2026-08-10").AddDays(i)
			days = append(days, oneMarket(date, 10000), oneMarket(date.AddDays(7), price))
		}
		reply := ask(t, advisor(advisortest.Store(t, days...)), "요즘 샤인 값 좋아지고 있나요")
		if wantIn(t, reply.Result.Headline, want); reply.Result.Intent != question.Trend || reply.Sample.N != len(later) {
			t.Errorf("%s on %+v", reply.Result.Intent, reply.Sample)
		}
	}
}

func TestAVolumeNeedsNoSecondMarketAndIsSoldOnlyByTheTotals(t *testing.T) {
	day := oneMarket("2026-08-19", 10000)
	s := advisortest.Store(t, day)
	a := advisor(s)
	if got := ask(t, a, "How much Shine Muscat was sold at Guri?").Result; got.Verdict.Verdict != "answer" || strings.Contains(got.Headline, "sold") {
		t.Errorf("got %q", got.Headline)
	}
	wantIn(t, ask(t, a, "grape volume at Guri").Result.Headline, "the feed shows 6kg")
	day.Feed, day.Rows, day.Announced = lots.Totals, day.Rows[:1], 1
	day.MeasuredAt = advisortest.Now().AddDate(0, 1, 0)
	day.Rows[0].Set(feed.TotalSize, "500")
	day.Rows[0].Set(feed.TotalPrice, "2500000")
	advisortest.Put(t, s, day)
	wantIn(t, ask(t, a, "grape volume at Guri").Result.Headline, "500kg were sold, by the settled totals")
}

func TestAnOlderDayIsNotSilent(t *testing.T) {
	a := advisor(advisortest.Store(t, advisortest.Day("2026-08-10", advisortest.Fruit...), advisortest.Day("2026-08-19", advisortest.Fruit[0])))
	if older, newest := ask(t, a, "사과"), ask(t, a, "포도"); !warns(older, warn.OlderDay) || !warns(older, warn.OldData) || warns(newest, warn.OlderDay) {
		t.Errorf("got %v and %v", older.Warnings, newest.Warnings)
	}
}

func TestGapsSeeANewEarlierDay(t *testing.T) {
	s := advisortest.Season(t, "2026-08-10")
	a := advisor(s)
	wantIn(t, ask(t, a, "8월 19일 포도 구리 가락").Result.Lately.Findings[0].Text, "9일 비교")
	before := len(ask(t, a, "8월 19일 포도 구리 가락").Inputs)
	advisortest.Put(t, s, advisortest.Day("2026-06-01", advisortest.Fruit...))
	if after := len(ask(t, a, "8월 19일 포도 구리 가락").Inputs); after != before+1 {
		t.Errorf("the track record rests on %d days, and then on %d", before, after)
	}
}

func TestADamagedEarlierDayCostsOnlyTheGaps(t *testing.T) {
	a := advisor(advisortest.EveryKindOfDay(t))
	if reply := ask(t, a, "8월 14일 포도 대구 가락"); reply.Result.Answer == nil || reply.Result.Lately != nil || !warns(reply, warn.EarlierDaysUnreadable) {
		t.Errorf("got %q, %v", reply.Result.Headline, reply.Warnings)
	}
	if reply, err := a.Ask(t.Context(), "요즘 포도 대구 가락"); err == nil || reason(reply) != evidence.Failed {
		t.Errorf("got %q, %v", reply.Result.Headline, err)
	}
}

func TestVolumeAndHousesSayWhatIsAwaited(t *testing.T) {
	day := advisortest.Day("2026-08-19", advisortest.Fruit...)
	day.Awaited = []lots.Venue{{Market: "수원"}}
	a := advisor(advisortest.Store(t, day))
	wantIn(t, ask(t, a, "포도 물량").Result.Headline, "수원")
	wantIn(t, ask(t, a, "포도 법인별").Result.Headline, "수원")
}

func TestVolumeAndHousesSayThatRowsWereLost(t *testing.T) {
	copied := advisortest.Day("2026-08-19", advisortest.Fruit...)
	copied.RowsLost = 20
	a := advisor(advisortest.Store(t, copied))
	wantIn(t, ask(t, a, "포도 물량").Result.Headline, "빠진 거래")
	wantIn(t, ask(t, a, "포도 법인별").Result.Headline, "빠진 거래")
}
