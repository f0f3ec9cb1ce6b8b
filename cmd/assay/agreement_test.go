package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/cmd/internal/daytest"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/textfmt"
	"example.org/assay/stats/result"
)

// Every command gets the same random sets of snapshots, in random orders and by
// random routes, and must use the snapshot that package daytest says should answer.
func TestEveryCommandTakesTheStoresJudgement(t *testing.T) {
	sets := 8
	if os.Getenv("ASSAY_LONG") != "" {
		sets = 200
	}
	for seed := range sets {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(uint64(seed), 0))
			set := daytest.Random(r)
			t.Logf("%+v", set)
			for range 2 {
				s := newSession(t)
				for _, i := range r.Perm(len(set)) {
					routes[r.IntN(len(routes))](s, set[i])
				}
				s.checkStatus(set)
				s.checkWholeDay(set)
				copies := []session{newSession(t), newSession(t)}
				copies[0].fetchFrom(s)
				export, _ := s.run("export")
				copies[1].run("import", s.write("export.csv", []byte(export)))
				for _, product := range daytest.Products {
					want, answers := daytest.Answer(set, product)
					for _, c := range append(copies, s) {
						c.checkCompare(product, want, answers)
						c.checkPrices(product, want, answers)
					}
					s.checkList(product, want, answers)
					s.checkExtract(product, want, answers)
					s.checkDiff(product, set)
					s.checkClaims(product, want, answers && !daytest.Short(set, want, product))
					s.checkReport(product, want, answers)
				}
			}
		})
	}
}

func resultOf[T any](s session, args ...string) (e result.Envelope[T]) {
	out, _ := s.run(append(args, "--format=json")...)
	if err := json.Unmarshal([]byte(out), &e); err != nil {
		s.Fatalf("assay %s: %v\n%s", args, err, out)
	}
	return e
}

func (s session) checkCompare(product string, want daytest.Snapshot, answers bool) {
	v := resultOf[struct {
		Markets []struct {
			Market string  `json:"market"`
			Median float64 `json:"median"`
		} `json:"markets"`
		Reason string `json:"reason"`
	}](s, "compare", product, "--date", string(daytest.Date), "--quick").Result
	if top, of := want.Top(product); !answers {
		if v.Reason != "incomplete" && v.Reason != "not_in_extract" {
			s.Errorf("compare %s gives %+v, though no snapshot answers", product, v)
		}
	} else if len(v.Markets) != of || v.Markets[0].Market != top || v.Markets[0].Median != want.Median(top) {
		s.Errorf("compare %s gives %+v, want snapshot %d", product, v, want.N)
	}
}

func (s session) checkPrices(product string, want daytest.Snapshot, answers bool) {
	market := daytest.Markets[0]
	prices := resultOf[struct {
		Prices []struct {
			Median float64  `json:"median"`
			Tonnes *float64 `json:"tonnes"`
		} `json:"prices"`
	}](s, "measure", "prices", "--products", product, "--markets", market).Result.Prices
	if (len(prices) == 1) != answers || answers && (prices[0].Median != want.Median(market) || (prices[0].Tonnes == nil) != want.Doubled) {
		s.Errorf("prices of %s are %+v, want snapshot %d (%t)", product, prices, want.N, answers)
	}
}

func (s session) checkList(product string, want daytest.Snapshot, answers bool) {
	var got time.Time
	for _, l := range resultOf[measure.Listing](s, "list").Result.Snapshots {
		if slices.Contains(l.AnswersFor, product) || l.AnswersRest && got.IsZero() {
			got = l.MeasuredAt
		}
	}
	if got.IsZero() == answers || answers && !got.Equal(want.MeasuredAt()) {
		s.Errorf("list says that %v answers for %s, want snapshot %d (%t)", got, product, want.N, answers)
	}
}

// An extract answers as its store does. Only a product without an answer may have nothing to extract.
func (s session) checkExtract(product string, want daytest.Snapshot, answers bool) {
	if extract, code := s.run("extract", "--products", product); code == 0 || answers {
		other := newSession(s.T)
		other.run("import", s.write("extract.json", []byte(extract)))
		other.checkCompare(product, want, answers)
		other.checkPrices(product, want, answers)
	}
}

// Diff steps through every snapshot of a product, also those that do not answer. No two have a row in common.
func (s session) checkDiff(product string, set []daytest.Snapshot) {
	var rows, got, want []int
	for _, snap := range set {
		if n := snap.Rows(product); n > 0 {
			rows = append(rows, n)
		}
	}
	for i := 1; i < len(rows); i++ {
		want = append(want, rows[i-1], rows[i])
	}
	for _, step := range resultOf[measure.History](s, "diff", string(daytest.Date), "--products", product).Result.Steps {
		got = append(got, step.Removed, step.Added)
	}
	if !slices.Equal(got, want) {
		s.Errorf("diff of %s removes and adds %v rows, want %v", product, got, want)
	}
}

// A claim pins the snapshot that answers, and holds unless that is short. One with --lots also needs rows that are not doubled.
func (s session) checkClaims(product string, want daytest.Snapshot, whole bool) {
	selection := "--date " + string(daytest.Date) + " --products " + product
	for _, c := range []struct {
		holds bool
		args  []string
	}{
		{whole && !want.Doubled, append([]string{"--at=v=result.prices[0].median", "--", "measure", "prices"}, strings.Fields(selection)...)},
		{whole && !want.Doubled, []string{"--at=v=v", "--n=v", "--unit=rows", "--allow-exec", "--lots", selection, "--", "echo", `{"v":7}`}},
	} {
		project := "--project=" + s.TempDir()
		_, added := s.run(append([]string{"claims", "add", "c", project, "--says=It is {v}."}, c.args...)...)
		_, checked := s.run("claims", "check", project, "--allow-exec")
		shown, _ := s.run("claims", "show", "c", project, "--format=json")
		if (added+checked == 0) != c.holds || c.holds && !strings.Contains(shown, want.MeasuredAt().Format(time.RFC3339)) {
			s.Errorf("claim %s: exits %d and %d, want it to hold on snapshot %d: %t\n%s", c.args, added, checked, want.N, c.holds, shown)
		}
	}
}

func (s session) checkReport(product string, want daytest.Snapshot, answers bool) {
	path := filepath.Join(s.TempDir(), "medians.svg")
	_, code := s.run("report", "--products", product, "--chart=medians", "--out", path)
	chart, _ := os.ReadFile(path) // there is none without an answer
	if top, _ := want.Top(product); (code == 0) != answers || answers && !strings.Contains(string(chart), textfmt.Number(want.Median(top), 0)) {
		s.Errorf("the report on %s (exit %d) is not of snapshot %d (%t)", product, code, want.N, answers)
	}
}

// Status calls for action if a snapshot after the last sound whole day has lost rows, or there is no such day.
func (s session) checkStatus(set []daytest.Snapshot) {
	mustAct := true
	for _, snap := range set {
		if daytest.Lost(set, snap) {
			mustAct = true
		} else if snap.Only == "" {
			mustAct = false
		}
	}
	if out, code := s.run("status", "--date", string(daytest.Date)); (code != 0) != mustAct {
		s.Errorf("status: exit %d, want it to call for action: %t\n%s", code, mustAct, out)
	}
}

// The widest spread is that of one product's answer, by assay and by the shipped SQL.
func (s session) checkWholeDay(set []daytest.Snapshot) {
	pairs, widest := 0, 0.0
	for _, product := range daytest.Products {
		if want, answers := daytest.Answer(set, product); answers {
			top, _ := want.Top(product)
			pairs, widest = pairs+1, max(widest, want.Median(top)/want.Median(daytest.Markets[0])-1)
		}
	}
	e := resultOf[struct {
		Max float64 `json:"max"`
	}](s, "measure", "spreads")
	if e.Sample.N != pairs || math.Abs(e.Result.Max-widest) > 1e-9 {
		s.Errorf("spreads: %v of %d pairs, want %v of %d", e.Result.Max, e.Sample.N, widest, pairs)
	}
	s.Run("sql", func(t *testing.T) {
		got := runSQL[map[string]float64](t, store.At(s.store), "duckdb.sql", "figures.sql")[0]
		if got["pairs"] != float64(pairs) || math.Abs(got["max_spread"]-widest) > 1e-9 {
			t.Errorf("SQL gives %v, want a spread of %v in %d pairs", got, widest, pairs)
		}
	})
}
