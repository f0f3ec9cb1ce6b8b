package agent_test

import (
	"context"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/model"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

func advisor(s *store.Store) *agent.Advisor {
	return agent.New(agent.Options{Store: s, Now: advisortest.Now})
}

func ask(t *testing.T, a *agent.Advisor, text string) agent.Reply {
	t.Helper()
	reply, err := a.Ask(t.Context(), text)
	if err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return reply
}

func reason(r agent.Reply) evidence.Reason {
	if r.Result.Refusal == nil {
		return ""
	}
	return r.Result.Reason
}

func TestLabelledQuestions(t *testing.T) {
	cases := advisortest.Cases()
	var goods []advisortest.Goods
	for _, c := range cases {
		if g := (advisortest.Goods{Product: c.Want.Product, Variety: c.Want.Variety, PackKg: c.Want.PackKg}); c.Doubt == "" {
			if g.PackKg == 0 {
				g.PackKg = 1
			}
			if !slices.Contains(goods, g) {
				goods = append(goods, g)
			}
		}
	}
	var days []store.Draft
	for d := lots.Date("2026-08-10"); d < advisortest.Today; d = d.AddDays(1) {
		days = append(days, advisortest.Day(d, goods...))
	}
	a := advisor(advisortest.Store(t, days...))
	digit, command := regexp.MustCompile(`\d`), regexp.MustCompile("assay|advisor|--|`")
	answerable, answered := 0, 0
	for _, c := range cases {
		reply := ask(t, a, c.Text)
		got := reply.Result
		if c.Doubt == "" {
			answerable++
		}
		if got.Answer == nil {
			if digit.MatchString(strings.ReplaceAll(got.Headline, string(got.Date), "")) || got.Remedy == "" || command.MatchString(got.Remedy) {
				t.Errorf("%q is refused with %q and %q", c.Text, got.Headline, got.Remedy)
			}
			continue
		}
		answered++
		if c.Want.Date == "" {
			c.Want.Date = advisortest.Today.AddDays(-1)
		}
		if got.Product != c.Want.Product || got.Date != c.Want.Date || !strings.Contains(got.Headline, string(got.Date)) {
			t.Errorf("%q is answered with %q", c.Text, got.Headline)
		}
	}
	t.Logf("%d questions; %d of the %d answerable ones answered", len(cases), answered, answerable)
	if len(cases) < 150 || 100*answered < 95*answerable {
		t.Error("want at least 150 questions, and 95% answered")
	}
}

func TestFollowUps(t *testing.T) {
	const lately = "최근 2주 비교 (예측 아님)"
	day := func(date lots.Date) store.Draft { return advisortest.Day(date, advisortest.Fruit...) }
	a := advisor(advisortest.Store(t, day("2026-08-13"), day("2026-08-14"), advisortest.Day("2026-08-16"), day("2026-08-19")))
	for text, want := range map[string][]string{
		"8월 14일 포도":            {"거봉", "샤인마스캇", "4kg", "2kg", lately},
		"Kyoho on Aug 13":      {"4kg", "all varieties", "the last 2 weeks (no forecast)"},
		"포도 5kg 8월 19일":        {"모든 포장"},
		"내일 샤인":                {lately, "마감된 2026-08-19 보기 (예측 아님)"},
		"8월 20일 사과":            {lately, "마감된 2026-08-19 보기 (예측 아님)"},
		"apples on Aug 16":     {"closed day 2026-08-14 (no forecast)"},
		"8월 13일이랑 14일 사과 10kg": {"2026-08-13 사과 10kg", "2026-08-14 사과 10kg"},
		"8월 12일이랑 14일 사과":      {"2026-08-14 사과"},
	} {
		first := ask(t, a, text).Result
		var labels []string
		for _, next := range first.Next {
			labels = append(labels, next.Label)
			second := ask(t, a, next.Question).Result
			if second.Product != first.Product || second.Language != first.Language || second.Answer == nil {
				t.Errorf("%q leads to %q, which gives %q", text, next.Question, second.Headline)
			}
		}
		if !slices.Equal(labels, want) {
			t.Errorf("%q offers %q, want %q", text, labels, want)
		}
	}
}

func TestNoDateMeansTheLatestDayWithAnAnswer(t *testing.T) {
	s := advisortest.Store(t, advisortest.Day("2024-08-14", advisortest.Fruit...), advisortest.Day("2026-08-18", advisortest.Fruit[0]), advisortest.Day("2026-08-19"))
	for text, want := range map[string]lots.Date{"grapes": "2026-08-18", "apples": "2024-08-14", "onions": "2026-08-18"} {
		reply := ask(t, advisor(s), text)
		old := slices.ContainsFunc(reply.Warnings, func(w result.Warning) bool { return w.Code == "old_data" })
		if got := reply.Result; got.Date != want || !strings.Contains(got.Notes[0], "No date was named") || old != (text == "apples") || (got.Answer == nil) != (text == "onions") {
			t.Errorf("%s: %q, %q, %v", text, got.Headline, got.Notes, reply.Warnings)
		}
	}
	if got := ask(t, advisor(store.At(t.TempDir())), "포도"); reason(got) != evidence.NotLooked {
		t.Errorf("an empty store gives %q", got.Result.Headline)
	}
}

func TestDamageIsNoReasonToUseAnOlderDay(t *testing.T) {
	s := advisortest.Store(t, advisortest.Day("2026-08-18", advisortest.Fruit...), advisortest.Day("2026-08-19", advisortest.Fruit...))
	advisortest.Damage(t, s, "2026-08-19")
	if reply, err := advisor(s).Ask(t.Context(), "포도"); err == nil || reason(reply) != evidence.Failed {
		t.Errorf("got %q, %v", reply.Result.Headline, err)
	}
	if reply := ask(t, advisor(s), "8월 18일 포도"); reply.Result.Answer == nil {
		t.Errorf("the sound day gives %q", reply.Result.Headline)
	}
}

func TestTodayIsAnsweredOnceItHasClosed(t *testing.T) {
	today := advisortest.Day(advisortest.Today, advisortest.Fruit...)
	today.MeasuredAt = lots.Realtime.Closes(today.Date)
	now := today.MeasuredAt.Add(-time.Second)
	a := agent.New(agent.Options{Store: advisortest.Store(t, today), Now: func() time.Time { return now }})
	if got := reason(ask(t, a, "오늘 포도")); got != evidence.DayOpen {
		t.Errorf("before the close: %q", got)
	}
	now = now.Add(time.Second)
	if got := reason(ask(t, a, "오늘 포도")); got != "" {
		t.Errorf("at the close: %q", got)
	}
}

func TestNewSnapshotsAreSeen(t *testing.T) {
	s := advisortest.Store(t, advisortest.Day("2026-08-18", advisortest.Fruit[0]))
	a := advisor(s)
	expect := func(text string, date lots.Date, lots int) {
		t.Helper()
		if got := ask(t, a, text); got.Result.Date != date || got.Sample.N != lots {
			t.Errorf("%q: %d lots in %q", text, got.Sample.N, got.Result.Headline)
		}
	}
	expect("포도", "2026-08-18", 18)
	expect("8월 18일 포도", "2026-08-18", 18)
	expect("어제 포도", "2026-08-19", 0)
	expect("새과일", "", 0)
	revised := advisortest.Day("2026-08-18", advisortest.Fruit...)
	revised.MeasuredAt = revised.MeasuredAt.Add(time.Hour)
	advisortest.Put(t, s, revised)
	expect("8월 18일 포도", "2026-08-18", 36)
	advisortest.Put(t, s, advisortest.Day("2026-08-19", advisortest.Fruit[0], advisortest.Goods{Product: "새과일", PackKg: 1}))
	expect("포도", "2026-08-19", 18)
	expect("어제 포도", "2026-08-19", 18)
	expect("새과일", "2026-08-19", 18)
}

func TestMarketsNarrow(t *testing.T) {
	a := advisor(advisortest.EveryKindOfDay(t))
	if got := ask(t, a, "가락이랑 대구 포도").Result; got.Compared != 2 || got.Focus != "" {
		t.Errorf("two markets: %q", got.Headline)
	}
	if got := ask(t, a, "8월 14일 가락 대구 수원 포도").Result; !strings.HasSuffix(got.Notes[0], "순위에 없는 시장: 수원.") {
		t.Errorf("a market with no lots: %q", got.Notes)
	}
	for text, note := range map[string]string{"grapes at Garak on Aug 14": "of 6 markets.", "grapes at Suwon on Aug 14": "too few"} {
		if got := ask(t, a, text).Result; got.Compared != len(advisortest.Markets) || got.Focus == "" || !strings.Contains(got.Headline, note) {
			t.Errorf("%s: %q, %q", text, got.Headline, got.Notes)
		}
	}
}

func TestNoPartGoesUnread(t *testing.T) {
	a := advisor(advisortest.EveryKindOfDay(t))
	for want, all := range map[evidence.Reason][]question.Question{
		"":             {{Product: "grapes", Date: "yesterday", Variety: "kyoho", PackKg: 4, Markets: []string{"가락", "구리"}}},
		"unread_date":  {{Product: "포도", Date: "whenever"}},
		"two_products": {{Product: "포도", Variety: "홍로"}},
		"unknown_name": {
			{Product: "포도", Variety: "없는품종"}, {Product: "포도", PackKg: -2}, {Product: "포도", PackKg: 500},
			{Product: "포도", Origin: "평양"}, {Product: "포도", Grade: "특"},
			{Product: "포도", Markets: []string{"구리", "평양"}}, {Product: "포도", Markets: []string{"서울", "평양"}},
		},
	} {
		for _, parts := range all {
			if reply, err := a.Compare(t.Context(), parts); err != nil || reason(reply) != want {
				t.Errorf("%#v: %q, %v", parts, reply.Result.Headline, err)
			}
		}
	}
}

func TestHoldings(t *testing.T) {
	s := advisortest.Store(t, advisortest.Day("2026-08-13", advisortest.Fruit...), advisortest.Day("2026-08-16"), advisortest.Day("2026-08-15", advisortest.Fruit[0]))
	h, err := advisor(s).Holdings(t.Context(), result.English)
	if err != nil || fmt.Sprint(h.Days) != "[2026-08-15 2026-08-13]" || len(h.Products) != 3 ||
		h.Products[0].Name != "포도" || len(h.Products[0].Days) != 2 || !strings.Contains(h.Old, "5 days ago") {
		t.Errorf("got %+v, %v", h, err)
	}
	advisortest.Put(t, s, advisortest.Day("2026-08-17", advisortest.Fruit...))
	if h, err := advisor(s).Holdings(t.Context(), result.English); h.Old != "" || err != nil {
		t.Errorf("three days is no age: %q, %v", h.Old, err)
	}
}

type pickerFunc func(model.Request) []model.Call

func (f pickerFunc) Pick(_ context.Context, r model.Request) ([]model.Call, error) { return f(r), nil }

// The model holds every request until all have arrived, so they surely overlap.
func TestConcurrentRequestsShareNothing(t *testing.T) {
	s := advisortest.EveryKindOfDay(t)
	var texts []string
	for _, date := range []string{"2026-08-03", "2026-08-13", "2026-08-14", "2026-08-19"} {
		texts = append(texts, date+" 포도", date+" 거봉", date+" 사과", date+" apples")
	}
	var arrived, done sync.WaitGroup
	arrived.Add(len(texts))
	a := agent.New(agent.Options{Store: s, Now: advisortest.Now, Model: pickerFunc(func(r model.Request) []model.Call {
		arrived.Done()
		arrived.Wait()
		date, product, _ := strings.Cut(r.Question, " ")
		return []model.Call{{Tool: agent.CompareTool, Arguments: fmt.Sprintf(`{"product":%q,"date":%q}`, product, date)}}
	})})
	for _, text := range texts {
		done.Go(func() {
			got, want := ask(t, a, text), ask(t, advisor(s), text)
			if want.Result.Attempts = 1; !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %q, want %q", text, got.Result.Headline, want.Result.Headline)
			}
		})
	}
	done.Wait()
}

func TestAPanicBecomesARefusal(t *testing.T) {
	a := agent.New(agent.Options{Store: advisortest.EveryKindOfDay(t), Now: advisortest.Now, Model: pickerFunc(func(model.Request) []model.Call {
		panic(advisortest.Prose)
	})})
	reply, err := a.Ask(t.Context(), "포도")
	if err == nil || reason(reply) != evidence.Failed || strings.Contains(fmt.Sprint(reply.Result.Document(reply.Header), err), advisortest.Prose) {
		t.Errorf("got %v, %v", reply.Result.Document(reply.Header), err)
	}
}
