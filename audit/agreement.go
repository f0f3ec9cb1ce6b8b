package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
)

// Agreement is how often a tool's top market was right, out of all the pairs
// that it was asked about.
type Agreement struct {
	Served    string `json:"served"`    // as in [Coverage]
	Statistic string `json:"statistic"` // what the profile says that the tool gives
	// Own compares the tool with its own statistic on the full data. It is nil if
	// that is one which assay cannot compute.
	Own *stats.Rate `json:"own"`
	// Median compares it with the median won/kg under the clean rules. To differ
	// from that is no fault.
	Median stats.Rate `json:"median"`

	Answers    int `json:"answers"`
	Wrong      int `json:"wrong"`      // answers that are not top by its own statistic
	Refusals   int `json:"refusals"`   // it said that it could not answer
	NoTrades   int `json:"no_trades"`  // it said that nothing traded, which was false
	Crashes    int `json:"crashes"`    // hangs included
	Unreadable int `json:"unreadable"` // no top market could be read

	Pairs []Pair `json:"pairs"`
}

// A Pair is one question of an [Agreement], and the reply to it.
type Pair struct {
	stats.Key
	Reply     string   `json:"reply"` // as in [Trial]
	Market    string   `json:"market,omitzero"`
	OwnTop    []string `json:"own_top,omitempty"`
	MedianTop []string `json:"median_top"`
	Seen      int      `json:"seen"`             // rows of the product that the tool received
	Relevant  int      `json:"relevant"`         // and that there were
	Excerpt   string   `json:"excerpt,omitzero"` // of a reply that was no answer
}

// answered reports whether the tool said anything about the pair's trades.
func (p Pair) answered() bool {
	return p.Reply == string(reply.Answer) || p.Reply == string(reply.NoTrades)
}

// agreement asks about the pairs. The first has been asked already.
func (a *auditor) agreement(ctx context.Context, qs []question, first *run) (*Agreement, error) {
	ranked := slices.DeleteFunc(slices.Clone(qs), func(q question) bool { return len(q.medianTop) == 0 })
	asked := ranked[:min(len(ranked), a.Pairs)]
	a.card.Sample.N, a.card.Sample.Unit = len(asked), "pairs"
	a.card.Sample.Exclude(string(evidence.TooThin), len(qs)-len(ranked))
	a.card.Sample.Exclude("not_asked", len(ranked)-len(asked))
	slices.SortStableFunc(asked, func(p, q question) int { return cmp.Compare(q.date, p.date) })

	g := &Agreement{Served: served(first.snapshot.Manifest), Statistic: a.spec.Statistic.String()}
	for i, q := range asked {
		a.Progress(fmt.Sprintf("pair %d of %d: %s on %s", i+1, len(asked), q.product, q.date))
		r := first
		if q.date != first.date || q.product != first.product {
			var err error
			if r, err = a.askAbout(ctx, q); err != nil {
				return nil, err
			}
		}
		if !q.snapshot.WholeDay() {
			g.Served = served(q.snapshot.Manifest)
		}
		c, _ := a.relevantCoverage(r)
		pair := Pair{
			Key: stats.Key{Date: q.date, Product: q.product}, Reply: string(r.reading.Kind), Market: r.reading.Market,
			OwnTop: q.ownTop, MedianTop: q.medianTop, Seen: c.Seen, Relevant: *c.Total,
		}
		if pair.Market == "" {
			pair.Excerpt = r.reading.Excerpt
		}
		g.Pairs = append(g.Pairs, pair)
	}
	g.count(a.checksOwn())
	return g, nil
}

func (g *Agreement) count(own bool) {
	right, likeMedian := 0, 0
	for _, p := range g.Pairs {
		switch kind := reply.Kind(p.Reply); {
		case p.Market != "":
			g.Answers++
		case kind == reply.Refusal:
			g.Refusals++
		case kind == reply.NoTrades:
			g.NoTrades++
		case kind == reply.Crash, kind == reply.Hang:
			g.Crashes++
		default:
			g.Unreadable++
		}
		if slices.Contains(p.OwnTop, p.Market) {
			right++
		}
		if slices.Contains(p.MedianTop, p.Market) {
			likeMedian++
		}
	}
	if g.Median = stats.NewRate(likeMedian, len(g.Pairs)); own {
		g.Own, g.Wrong = new(stats.NewRate(right, len(g.Pairs))), g.Answers-right
	}
}

// check fails a tool for what is false or broken. A refusal is neither.
func (g *Agreement) check() Check {
	const fix = "The pairs list each difference, and the probes find the usual causes. If the tool is right, correct the statistic in its profile."
	var counts []string
	for _, c := range []struct {
		n    int
		what string
	}{
		{g.Answers - g.Wrong, "right"}, {g.Wrong, "wrong"}, {g.Refusals, "refused"},
		{g.NoTrades, `falsely "no trades"`}, {g.Crashes, "crashed"}, {g.Unreadable, "unreadable"},
	} {
		if c.what == "right" && g.Own == nil {
			c.what = "answered by a statistic that assay cannot compute"
		}
		if c.n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", c.n, c.what))
		}
	}
	finding := probe.Finding{Status: probe.Pass, Text: fmt.Sprintf("Of %d pairs (%s): %s.", len(g.Pairs), g.Served, strings.Join(counts, ", "))}
	switch {
	case len(g.Pairs) == 0:
		finding = probe.Finding{Status: probe.Unjudged, Text: "No pair has lots enough to rank its markets."}
	case g.Wrong+g.NoTrades+g.Crashes > 0:
		finding.Status = probe.Fail
	case g.Answers == 0 || g.Unreadable > 0:
		finding.Status = probe.Unjudged
	case g.Own == nil:
		finding.Status = probe.NotApplicable
	}
	return newCheck(agreementCheck, finding, fix)
}
