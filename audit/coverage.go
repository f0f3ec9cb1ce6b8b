package audit

import (
	"fmt"
	"slices"
	"strings"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
)

// Coverage is how much of the day served a tool received in one run, counted
// in distinct rows from the requests that it made.
type Coverage struct {
	// Served says what the shares are shares of: "whole day", "extract",
	// "synthetic day" or "synthetic extract".
	Served string `json:"served"`
	stats.Coverage
	// Relevant is the same for the rows that the question is about. With no
	// question they are the rows of the products that the tool asked the feed for.
	Relevant stats.Coverage `json:"relevant"`
	Full     bool           `json:"full"` // it received every relevant row
}

// WholeDay is the [Coverage.Served] of a real day with all of its products.
const WholeDay = "whole day"

func served(m lots.Manifest) string {
	switch {
	case m.Synthetic && m.WholeDay():
		return "synthetic day"
	case m.Synthetic:
		return "synthetic extract"
	case m.WholeDay():
		return WholeDay
	}
	return "extract"
}

func (a *auditor) coverage(r *run) *Coverage {
	relevant, full := a.relevantCoverage(r)
	return &Coverage{
		Served:   served(r.traffic.scene.Day.Manifest),
		Coverage: r.traffic.cover(func(*feed.Row) bool { return true }), Relevant: relevant, Full: full,
	}
}

// relevantCoverage covers the rows that bear on the run's question.
func (a *auditor) relevantCoverage(r *run) (c stats.Coverage, full bool) {
	about := func(row *feed.Row) bool { return row.Get(feed.Product) == r.product }
	if !a.knowsProduct() {
		about = r.traffic.askedFor()
	}
	c = r.traffic.cover(func(row *feed.Row) bool { return about(row) && a.spec.Statistic.compares(row.Get(feed.Market)) })
	return c, c.Seen == *c.Total
}

// knowsProduct reports whether a run is about the product of its question.
func (a *auditor) knowsProduct() bool {
	return a.spec.readsAnswers() || len(a.Products) > 0 || a.mentions("{product")
}

// cover compares the rows received with all that pass a test.
func (t *traffic) cover(counts func(*feed.Row) bool) stats.Coverage {
	seen, all := stats.RowCounts{}, stats.RowCounts{}
	for i, got := range t.received() {
		if row := &t.scene.Day.Rows[i]; counts(row) {
			market := row.Get(feed.Market)
			if all[market]++; got {
				seen[market]++
			}
		}
	}
	return stats.Cover(seen, all, 0)
}

// askedFor returns a test for the rows of the products that some request asked
// for. Conditions on markets are left out: they are how a tool misses markets.
func (t *traffic) askedFor() func(*feed.Row) bool {
	fields := [...]feed.Field{feed.ClassCode, feed.ProductCode, feed.VarietyCode}
	var filters [][len(fields)]string
	for _, x := range t.feedExchanges() {
		var codes [len(fields)]string
		for i, f := range fields {
			codes[i] = x.Query.Get(f.Equals())
		}
		if !slices.Contains(filters, codes) {
			filters = append(filters, codes)
		}
	}
	return func(row *feed.Row) bool {
		return slices.ContainsFunc(filters, func(codes [len(fields)]string) bool {
			return slices.EqualFunc(fields[:], codes[:], func(f feed.Field, code string) bool { return code == "" || row.Get(f) == code })
		})
	}
}

// check judges the first run, and the agreement's runs in which the tool
// said something about the day's trades.
func (c *Coverage) check(agreement *Agreement) Check {
	const fix = "Ask for pages until the rows received reach totalCount, and ask every market."
	seen, total := c.Relevant.Seen, *c.Relevant.Total
	finding := probe.Finding{Status: probe.Pass, Text: fmt.Sprintf("Received %d of %d relevant rows (%s).", seen, total, c.Served)}
	short := 0
	if agreement != nil {
		for _, pair := range agreement.Pairs {
			if pair.Seen < pair.Relevant && pair.answered() {
				short++
			}
		}
	}
	switch {
	case short > 0:
		finding.Status = probe.Fail
		finding.Text = fmt.Sprintf("%s, and lacked some in %d of %d pairs.", strings.TrimSuffix(finding.Text, "."), short, len(agreement.Pairs))
	case total == 0:
		finding = probe.Finding{Status: probe.Unjudged, Text: "The day served has none of the products that the tool asked for."}
	case !c.Full:
		finding.Status = probe.Fail
	}
	return newCheck(coverageCheck, finding, fix)
}
