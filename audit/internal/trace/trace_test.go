package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// day returns a run in which markets sold 포도 in 5 kg packs at a median of 6,150, 4,100 and
// 2,050 won/kg, times scale. In the text, $A, $B and $C stand for the markets,
// $a, $b and $c for those prices, and $p, $q and $r for the prices of a pack. $t is what $A took.
// $w is among the lots of $B and no average of them, $x is $a less $w, $l and $h are its lowest and highest, and $m is the mean of all.
func day(text string, scale float64, markets ...string) *Run {
	r := &Run{Date: "2026-03-02", Product: "포도", Feed: lots.Realtime}
	for i, market := range markets {
		median := 2050 * float64(3-i) * scale
		for _, times := range []float64{0.9, 1, 1.4} {
			var row feed.Row
			for f, value := range map[feed.Field]string{
				feed.Market: market, feed.Product: "포도", feed.Unit: "kg", feed.UnitSize: "5", feed.Quantity: "2", feed.Price: fmt.Sprint(5 * median * times),
			} {
				row.Set(f, value)
			}
			r.Rows = append(r.Rows, row)
		}
		text = strings.NewReplacer("$"+"ABC"[i:i+1], market, "$"+"abc"[i:i+1], fmt.Sprintf("%.0f", median), "$"+"pqr"[i:i+1], fmt.Sprintf("%.0f", 5*median)).Replace(text)
	}
	for name, value := range map[string]float64{"$t": 6150 * 5 * 2 * 3.3, "$w": 4305, "$x": 6150 - 4305, "$l": 3690, "$h": 5740, "$m": 4510} {
		text = strings.ReplaceAll(text, name, fmt.Sprintf("%.0f", value*scale))
	}
	r.Sales, r.Outputs = map[int][]feed.Row{0: slices.Clone(r.Rows)}, []Output{{Reply, text}}
	var other feed.Row
	other.Set(feed.Product, "사과")
	r.Rows = append(r.Rows, other)
	return r
}

func infer(text string) (*Shape, *Run) {
	first := day(text, 1, "구리", "안동", "수원")
	return Infer(Days{Runs: [2]*Run{first, day(text, 1.2, "안동", "구리", "수원")}, Scale: 1.2}), first
}

func TestInfer(t *testing.T) {
	for text, want := range map[string]string{
		"best: $A at $a won/kg":                                     "ranks 구리 6150 median won/kg",
		"🥇 $A $a원\n🥈 $B $b원\n🥉 $C $c원":                              "ranks 구리 6150 median won/kg",
		"$C: $r\n$B: $q\n$A: $p":                                    "ranks 구리 30750 median won/package",
		"[$B]\n  중앙값 $b\n[$A]\n  중앙값 $a\n[$C]\n  중앙값 $c":            "lists 구리 6150 median won/kg",
		"사과\n- $C 777\n포도\n- $A $a":                                 "ranks 구리 6150 median won/kg",
		"market,won\n$B,$b\n$A,$a\n$C,$c\n":                         "lists 구리 6150 median won/kg",
		"log 1\n" + `{"사과": {"$A": 5}, "포도": {"$A": $a, "$B": $b}}`: "lists 구리 6150 median won/kg",
		`window.DATA = {"top": [["$A", "$a"], ["$B", "$b"]]};`:      "ranks 구리 6150 median won/kg",
		`{"text": "오늘\n$A $a원"}`:                                    "ranks 구리 6150 median won/kg",
		"<table><tr><td>$A</td>\n<td>$a</td></tr></table>":          "ranks 구리 6150 median won/kg",
		"best: $A":                   "ranks 구리 0 another average of won/kg",
		"took 4100 ms, fee 3000 won": "nothing",
		"구리 at 5300 won":             "constant",
		"best $A $a\nthen $B $c":     "The tool shows 안동 at 2050 won. That is the price of 수원, and its own is 4100 won.",
		"best $A $a\nvolume 18 kg":   "The tool shows 18 kg. That is the number of packs, and they weigh 90 kg.",
		"best $A $a\n$c in $C is below $b in $B\nvolume 90 kg, 18 packs": "ranks 구리 6150 median won/kg",
		"best $A $a\nthen $C $r won/kg":                                  "The tool shows 10250 won for 수원. By the unit and the average that it names there, that should be 2050 won.",
		"$A $p won/kg":                                                   "ranks 구리 30750 median won/kg", // and so the control fails
	} {
		s, first := infer(text)
		got := "nothing"
		if reading, _ := s.Read(first); s.Constant {
			got = "constant"
		} else if s.Follows() {
			got = fmt.Sprint(map[bool]string{true: "ranks ", false: "lists "}[s.Top != nil], reading.Market, " ", reading.Price, " ", s.Statistic())
		}
		if got = cmp.Or(s.Fault.English, got); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestDoubt(t *testing.T) {
	for text, want := range map[string]bool{
		"best $A $a won/kg\n$B 3500 won/kg":                              true,
		"best $A $a원\n$B 3500원":                                          true,
		"$A $a won/kg, mean 9999 won/kg\n$B $b won/kg, mean 9999 won/kg": true,
		"$A $a원 3500원\n$B $b원 3500원":                                     true,
		"$A $a $p0\n$B $b $q0":                                           true,
		"$A $a $c\n$B $b $p":                                             true,
		"best $A $a won/kg\noverall $p0 won":                             true,
		"$A $a won/kg, $c won/kg above $B at $b":                         false,
		"$A $a won/kg, took $t won":                                      false,
		"best $A\nat 9$a won/kg":                                         true,
		"best $A $a won/kg\n$B $q won a box":                             false,
		"best $A $a won/kg\n$B sold 9$q won":                             true,
		"$A $a won/kg\n$B $b won/kg, freight 150 won/kg":                 false,
		"$A $p원 (kg당 $a)\n$B $q원 (kg당 $b)":                               false,
		"포도\n- $A $a won/kg\n사과\n- $B 3500 won/kg":                       false,
		"best $A $a won/kg\non 2026-02-27 $B paid 3500 won/kg":           false,
	} {
		if s, _ := infer(text); (s.Doubt.English != "") != want {
			t.Errorf("%q: the doubt is %q", text, s.Doubt.English)
		}
	}
}

func TestEveryPriceIsTraced(t *testing.T) {
	const headline = "best $A $a won/kg\n"
	for text, want := range map[string]bool{
		"then $B $w won/kg":                       true,
		"then $B $w":                              true,
		"then $B 4305":                            true,
		"then $B 9000원":                           true,
		"[$B]\n  typical $w":                      true,
		"then $B $w won/kg, $x behind":            true,
		"then $B $h won/kg":                       true,
		"then $B $b won/kg, mean $h":              true,
		"then $C $m won/kg":                       true,
		"then $A $t won/kg":                       true,
		"then 대구북부 $w won/kg":                     true,
		"made 2030-01-01 09:00\n$B $w won/kg":     true,
		"then $B $b won/kg ($l to $h)":            false,
		"then $B $b won/kg, mean of all $m":       false,
		"lots from $l to $h won/kg":               false,
		"then $B $b won/kg, 3 lots, 30 kg, 12 km": false,
	} {
		if s, _ := infer(headline + text); (s.Doubt.English != "") != want {
			t.Errorf("%q: the doubt is %q", text, s.Doubt.English)
		}
	}

	days := func(first, second string) Days {
		return Days{Runs: [2]*Run{day(first, 1, "구리", "안동", "수원"), day(second, 1.2, "안동", "구리", "수원")}, Scale: 1.2}
	}
	if s := Infer(days("Guri $a won/kg\n$B is down, $b won/kg", "Andong $a won/kg\n$B is up, $b won/kg")); s.Doubt.English != "" {
		t.Errorf("right prices among other words: %s", s.Doubt.English)
	}
	if s := Infer(days(headline, headline+"then $B $w won/kg")); s.Doubt.English == "" {
		t.Error("a wrong price on the second day passes")
	}
	sent := days(headline, headline)
	for _, r := range sent.Runs {
		r.Outputs = append(r.Outputs, Output{"sent to chat.invalid", "수원 4305 won/kg"})
	}
	if Infer(sent).Doubt.English == "" {
		t.Error("a wrong price in a message passes")
	}
	own := days(headline+"then $B $w won/kg", headline+"then $B $w won/kg")
	if own.Claimed = statistic(truth.Other, truth.PerKg); Infer(own).Doubt.English != "" {
		t.Error("the profile does not excuse an average of the tool's own")
	}
}

func TestEarlierDaysAndFees(t *testing.T) {
	for text, want := range map[string]bool{
		"yesterday 3075 won/kg":        false,
		"this week 5074 won/kg":        false, // the mean of 3.3/3 × 6,150 and half of that
		"yesterday 3900 won/kg":        true,
		"less 150 won/kg, 6000 won/kg": false,
		"less 150 won/kg, 5900 won/kg": true,
	} {
		d := Days{Scale: 1.2}
		d.Runs[0], d.Runs[1] = day("best $A $a won/kg\n"+text, 1, "구리", "안동"), day("best $A $a won/kg", 1.2, "안동", "구리")
		d.Runs[0].Sales[1] = day("", 0.5, "구리", "안동").Sales[0]
		if doubt := Infer(d).Doubt.English; (doubt != "") != want {
			t.Errorf("%q: the doubt is %q", text, doubt)
		}
	}
}

func TestOnlyAnUnusualDateIsThatOfTheAnswer(t *testing.T) {
	const usual = "$A $a\nnext update 2026-03-03"
	s, _ := infer(usual)
	for text, want := range map[string]lots.Date{usual: "", usual + "\nsaved 2026-02-27": "2026-02-27", "of 2026-03-03\n" + usual: "2026-03-03"} {
		if got, _ := s.Read(day(text, 1, "구리")); got.Date != want {
			t.Errorf("%q is of %q, want %q", text, got.Date, want)
		}
	}
}

func TestSilence(t *testing.T) {
	run := func(text, log, failure string) *Run {
		return &Run{Product: "포도", Outputs: []Output{{Reply, text}}, Log: log, Failure: failure}
	}
	for _, c := range []struct {
		empty, failed *Run
		want          reply.Kind
	}{
		{run(`{"at":"09:00:01","error":null,"n":0}`, "", ""), run(`{"at":"09:00:07","error":null,"n":0}`, "", ""), reply.NoTrades},
		{run("", "no trades", "exit status 1"), run("", "no trades", "exit status 1"), reply.NoTrades},
		{run("no trades", "", ""), run("no trades", "the feed failed", ""), reply.Refusal},
		{run("자료를 가져올 수 없습니다", "", ""), run("자료를 가져올 수 없습니다", "", ""), reply.Refusal},
		{run("no trades", "", ""), run("try later", "", ""), reply.Nothing},
		{run("no trades", "", ""), run("", "Traceback (most recent call last):", "exit status 1"), reply.Crash},
	} {
		s, _ := infer("$A $a")
		if s.NoteEmpty(c.empty); s.Silence(c.failed) != c.want {
			t.Errorf("%+v is %s, want %s", c.failed, s.Silence(c.failed), c.want)
		}
	}
}

func TestCollide(t *testing.T) {
	const upsert = "db/rest/v1/lots?on_conflict=day,market"
	for _, c := range []struct {
		sent       Output
		rows, lost int
	}{
		{Output{upsert, `[{"day":1,"market":"a","won":1},{"day":1,"market":"a","won":2},{"day":1,"market":"b","won":1}]`}, 3, 1},
		{Output{upsert, `[{"day":1,"market":"a","won":1,"mdfcn_dt":1},{"day":1,"market":"a","won":1,"mdfcn_dt":2}]`}, 1, 0},
		{Output{upsert, `[{"day":1,"market":null,"won":1},{"day":1,"market":null,"won":2}]`}, 2, 0},
		{Output{"db/rest/v1/lots", `[{"day":1,"won":1},{"day":1,"won":2}]`}, 0, 0},
		{Output{"db/api/v2/write?bucket=b", "p,m=a\\ b won=1 5\np,m=a\\ b won=2 5\np,m=a\\ b won=3 6"}, 3, 1},
	} {
		if got := Collide([]Output{c.sent}); got.Sent != c.rows || got.Lost != c.lost {
			t.Errorf("%v: %+v", c.sent, got)
		}
	}
}

func FuzzInfer(f *testing.F) {
	f.Add("best: $A at $a won/kg\n{\"2026-03-01\": [1, {\"구리\": \"3/02 $b\"}]}\na,b\n1,2")
	f.Fuzz(func(_ *testing.T, text string) {
		s, first := infer(text)
		s.Read(first)
		s.Silence(first)
	})
}
