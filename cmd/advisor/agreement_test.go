package main

import (
	"math/rand/v2"
	"testing"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/internal/daytest"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// The advisor gets the sets of snapshots that assay's commands do, and must answer from the same one.
func TestTheAdvisorTakesTheStoresJudgement(t *testing.T) {
	for seed := range 24 {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		set, s := daytest.Random(r), store.At(t.TempDir())
		for _, i := range r.Perm(len(set)) {
			if _, err := s.Put(t.Context(), set[i].Draft()); err != nil {
				t.Fatal(err)
			}
		}
		l := launch{flags: []string{"--store", s.Dir()}, now: daytest.Date.AddDays(12).Time}
		for _, product := range daytest.Products {
			out, _, _ := l.run(t, "ask", string(daytest.Date)+" "+product+" 거래 물량", "--format", "json")
			got := unmarshal[result.Envelope[struct {
				Markets []evidence.Market `json:"markets"`
				Volume  *agent.Volume     `json:"volume"`
			}]](t, out).Result
			want, answers := daytest.Answer(set, product)
			if top, of := want.Top(product); !answers && len(got.Markets) > 0 ||
				answers && (len(got.Markets) != of || got.Markets[0].Median != want.Median(top) || (got.Volume.Total.Tonnes == nil) != want.Doubled) {
				t.Errorf("seed %d: %s is not answered from snapshot %d (%t) of %+v:\n%s", seed, product, want.N, answers, set, out)
			}
		}
	}
}
