package evidence_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

const day lots.Date = "2026-08-14"

// A scene is a question with just enough evidence for an answer.
type scene struct {
	q        evidence.Question
	manifest lots.Manifest
	lots     []lots.Lot
	unseen   bool
}

func sold(market, variety string, price float64, n int) []lots.Lot {
	var ls []lots.Lot
	for i := range n {
		ls = append(ls, lots.Lot{Market: market, Product: "배추", Variety: variety, Slip: fmt.Sprint(variety, i), Price: price, Quantity: 1, PackKg: 1})
	}
	return ls
}

func decide(l result.Language, change func(*scene)) result.Envelope[evidence.Verdict] {
	s := scene{
		q:        evidence.Question{Product: "배추", Date: day, Language: l},
		manifest: lots.Manifest{Feed: lots.Realtime, Date: day, Completeness: lots.Counted, MeasuredAt: day.Time().Add(18 * time.Hour)},
		lots:     slices.Concat(sold("원주", "봄배추", 7777, 3), sold("안동", "봄배추", 5555, 3)),
	}
	change(&s)
	if s.unseen {
		return evidence.Decide(s.q, nil)
	}
	return evidence.Decide(s.q, &evidence.Evidence{Manifest: s.manifest, Table: lots.TableOf(s.lots)})
}

func TestEachReasonOnBothSidesOfItsThreshold(t *testing.T) {
	settled := func(s *scene, after time.Duration) {
		s.manifest.Feed, s.manifest.MeasuredAt = lots.Settled, s.manifest.MeasuredAt.Add(after)
	}
	for name, tc := range map[string]struct {
		change func(*scene)
		want   evidence.Reason
	}{
		"two markets of three lots at 18:00": {func(*scene) {}, ""},
		"no snapshot":                        {func(s *scene) { s.unseen = true }, evidence.NotLooked},
		"an extract of it":                   {func(s *scene) { s.manifest.Products = []string{"배추"} }, ""},
		"an extract of look-alikes":          {func(s *scene) { s.manifest.Products = []string{"배", "양배추"} }, evidence.NotInExtract},
		"declared":                           {func(s *scene) { s.manifest.Completeness = lots.Declared }, ""},
		"partial":                            {func(s *scene) { s.manifest.Completeness = lots.Partial }, evidence.Incomplete},
		"unknown":                            {func(s *scene) { s.manifest.Completeness = lots.Unknown }, evidence.Incomplete},
		"partial and empty":                  {func(s *scene) { s.manifest.Completeness, s.lots = lots.Partial, nil }, evidence.Incomplete},
		"a second before 18:00":              {func(s *scene) { s.manifest.MeasuredAt = s.manifest.MeasuredAt.Add(-time.Second) }, evidence.DayOpen},
		"settled, four days later":           {func(s *scene) { settled(s, 96*time.Hour) }, ""},
		"settled, a second sooner":           {func(s *scene) { settled(s, 96*time.Hour-time.Second) }, evidence.DayOpen},
		"an empty day":                       {func(s *scene) { s.lots = nil }, evidence.NoneTraded},
		"part of the name":                   {func(s *scene) { s.q.Product = "배" }, evidence.NoneTraded},
		"a name with a number":               {func(s *scene) { s.q.Product = "배추 10kg" }, evidence.UnknownProduct},
		"another pack":                       {func(s *scene) { s.q.PackKg = 2 }, evidence.NoneTraded},
		"one lot":                            {func(s *scene) { s.lots = s.lots[:1] }, evidence.TooThin},
		"a market of two lots":               {func(s *scene) { s.lots = s.lots[1:] }, evidence.TooThin},
		"a third lot with no price":          {func(s *scene) { s.lots[0].Price = 0 }, evidence.TooThin},
		"two lots, where two will do":        {func(s *scene) { s.lots, s.q.Method.MinLots = s.lots[1:], 2 }, ""},
		"three markets wanted":               {func(s *scene) { s.q.Method.MinMarkets = 3 }, evidence.TooThin},
		"one market within reach":            {func(s *scene) { s.q.Markets = []string{"원주", "춘천"} }, evidence.TooThin},
	} {
		for _, l := range []result.Language{result.English, result.Korean} {
			t.Run(name+"/"+string(l), func(t *testing.T) {
				e := decide(l, tc.change)
				v := e.Result
				data, err := json.Marshal(e)
				text := strings.ReplaceAll(string(data), ",", "")
				if err != nil || strings.Contains(text, "%!") {
					t.Fatalf("badly worded: %s (%v)", data, err)
				}
				if tc.want == "" {
					if v.Refusal != nil || !slices.Equal(v.Top, []string{"원주"}) || !strings.Contains(v.Headline, "7,777") {
						t.Fatalf("got %s, want an answer", data)
					}
					return
				}
				if v.Answer != nil || v.Reason != tc.want || v.Remedy == "" {
					t.Fatalf("got %s, want %s", data, tc.want)
				}
				if strings.Contains(text, "7777") || strings.Contains(text, "5555") {
					t.Errorf("a price leaked: %s", data)
				}
				if strings.ContainsFunc(strings.Replace(v.Headline, string(day), "", 1), unicode.IsDigit) {
					t.Errorf("the headline has digits: %s", v.Headline)
				}
				if known := tc.want == evidence.NoneTraded || tc.want == evidence.TooThin; known != (len(v.Absent) > 0) {
					t.Errorf("absent markets: %v", v.Absent)
				}
			})
		}
	}
}

func TestARefusalHasNoFieldForAPrice(t *testing.T) {
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		switch typ.Kind() {
		case reflect.Struct:
			for field := range typ.Fields() {
				check(field.Type)
			}
		case reflect.Slice:
			check(typ.Elem())
		case reflect.String, reflect.Int:
		default:
			t.Errorf("a refusal holds a %s", typ)
		}
	}
	check(reflect.TypeFor[evidence.Refusal]())
}

func TestRefusalsGiveTheirFigures(t *testing.T) {
	for want, change := range map[string]func(*scene){
		"6 of 84,004 rows":       func(s *scene) { s.manifest.Completeness, s.manifest.Announced = lots.Partial, 84004 },
		"안동 3 lots, 원주 2 lots":   func(s *scene) { s.lots = s.lots[1:] },
		"Did you mean 배추?":       func(s *scene) { s.q.Product = "베추" },
		"Did you mean 봄배추?":      func(s *scene) { s.q.Variety = "봄베추" },
		"until 2026-08-14 18:00": func(s *scene) { s.manifest.MeasuredAt = day.Time() },
	} {
		if r := decide(result.English, change).Result.Refusal; !strings.Contains(r.Detail+r.Remedy, want) {
			t.Errorf("%q is not in %+v", want, r)
		}
	}
}

func TestWarningsTravelWithAnAnswer(t *testing.T) {
	old := func(s *scene) { s.manifest.MeasuredAt = day.AddDays(8).Time() }
	if w := decide(result.English, old).Warnings; len(w) > 0 {
		t.Errorf("sound evidence has warnings: %v", w)
	}
	add := func(more ...lots.Lot) func(*scene) { return func(s *scene) { s.lots = append(s.lots, more...) } }
	for code, change := range map[string]func(*scene){
		"may_be_revised":    func(s *scene) { s.manifest.MeasuredAt = s.manifest.MeasuredAt.Add(-time.Second) },
		"declared_complete": func(s *scene) { s.manifest.Completeness = lots.Declared },
		"time_assumed":      func(s *scene) { s.manifest.TimeAssumed = true },
		"synthetic":         func(s *scene) { s.manifest.Synthetic = true },
		"unlike_packs":      func(s *scene) { s.lots[3].PackKg, s.lots[4].PackKg, s.lots[5].PackKg = 4, 4, 4 },
		"skewed":            add(sold("안동", "봄배추", 1e6, 1)...),
		"thin_markets":      add(sold("춘천", "봄배추", 1, 2)...),
		"rows_left_out":     func(s *scene) { s.lots = slices.Concat(s.lots, s.lots, sold("안동", "봄배추", 0, 1)) },
		"near_products":     add(lots.Lot{Market: "안동", Product: "양배추"}),
		"mix_changes_top":   add(sold("춘천", "쌈배추", 9999, 3)...),
	} {
		for _, l := range []result.Language{result.English, result.Korean} {
			e := decide(l, func(s *scene) { old(s); change(s) })
			if len(e.Warnings) != 1 || e.Warnings[0].Code != code || strings.Contains(e.Warnings[0].Message, "%!") {
				t.Errorf("want only %s, got %v", code, e.Warnings)
			} else if code == "mix_changes_top" && !strings.Contains(e.Result.Headline, e.Warnings[0].Message) {
				t.Errorf("the headline hides the other top: %s", e.Result.Headline)
			}
		}
	}
}

func TestTheHeadlineSaysHowSureTheLeadIs(t *testing.T) {
	filled := func(s *scene) { s.lots = slices.Concat(sold("원주", "", 7777, 6), sold("안동", "", 5555, 6)) }
	for _, tc := range []struct {
		change func(*scene)
		lead   stats.Lead
		words  string
	}{
		{filled, stats.Clear, "원주 (6 lots) paid most for 배추 among 2 markets: a median of 7,777 won/kg. The lead is clear."},
		{func(s *scene) { filled(s); s.q.Quick = true }, stats.Untested, "The lead is untested."},
		{func(*scene) {}, stats.Unclear, "원주 is the one contender"},
		{func(s *scene) { s.lots = append(s.lots, sold("춘천", "봄배추", 7777, 3)...) }, stats.Unclear, "the contenders are 원주, 춘천"},
	} {
		if v := decide(result.English, tc.change).Result; v.Lead != tc.lead || !strings.Contains(v.Headline, tc.words) {
			t.Errorf("lead %s, %q; want %s, %q", v.Lead, v.Headline, tc.lead, tc.words)
		}
	}
}

func TestNoLeadIsClearWhileAMarketIsAwaited(t *testing.T) {
	awaiting := func(s *scene) {
		s.lots = slices.Concat(sold("원주", "", 7777, 6), sold("안동", "", 5555, 6))
		s.manifest.Awaited = []lots.Venue{{Market: "춘천"}, {Market: "구리", House: "제1청과"}}
	}
	for _, l := range []result.Language{result.English, result.Korean} {
		v := decide(l, awaiting).Result
		if v.Lead != stats.Unclear || !strings.Contains(v.Headline, "춘천, 구리 제1청과") || slices.Contains(v.Absent, "춘천") {
			t.Errorf("lead %s, absent %v: %s", v.Lead, v.Absent, v.Headline)
		}
	}
	v := decide(result.English, func(s *scene) { awaiting(s); s.q.Markets = []string{"원주", "안동"} }).Result
	if v.Lead != stats.Clear || len(v.Awaited) != 0 {
		t.Errorf("markets that were not asked about weigh on the lead: %s", v.Headline)
	}
	e := decide(result.English, func(s *scene) { awaiting(s); s.lots = nil })
	if !strings.Contains(e.Result.Headline, "still awaited") || len(e.Warnings) != 1 || !strings.Contains(e.Warnings[0].Message, "춘천") {
		t.Errorf("the refusal hides what is awaited: %s %v", e.Result.Headline, e.Warnings)
	}
	if words := e.Result.Headline + e.Result.Detail; strings.Contains(words, "traded") || strings.Contains(words, "is complete") {
		t.Errorf("what was not seen is said not to exist: %s", words)
	}
}
