package audit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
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

// ServedText words a [Coverage.Served] in both languages.
func ServedText(served string) lang.Text {
	korean := map[string]string{WholeDay: "하루 전체", "extract": "일부 품목", "synthetic day": "가상의 하루", "synthetic extract": "가상의 일부 품목"}
	return lang.Text{English: served, Korean: cmp.Or(korean[served], served)}
}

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
	c = r.traffic.cover(a.relevant(r.question))
	return c, c.Seen == *c.Total
}

// relevant returns a test for the rows in scope that a run is about.
func (a *auditor) relevant(q question) func(*feed.Row) bool {
	about := a.about(q)
	return func(row *feed.Row) bool { return about(row) && a.spec.Scope.Covers(row) }
}

// about returns a test for the rows of the products that a run is about.
func (a *auditor) about(q question) func(*feed.Row) bool {
	products := []string{q.product}
	switch {
	case !a.knowsProduct():
		return a.source.about
	case !a.claim().Answers() && !a.mentions("{product"):
		products = a.Products
	}
	return func(row *feed.Row) bool { return slices.Contains(products, row.Get(feed.Product)) }
}

// knowsProduct reports whether a run is about the product of its question.
func (a *auditor) knowsProduct() bool {
	return a.claim().Answers() || len(a.Products) > 0 || a.mentions("{product")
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

// missed reports whether the tool lacks a row that passes a test, of the day served under a date.
func (t *traffic) missed(date lots.Date, counts func(*feed.Row) bool) bool {
	day := t.days[date]
	if day == nil {
		return false
	}
	for i, got := range t.receivedOf(day, func(d lots.Date) bool { return d == date }) {
		if !got && counts(&day.Rows[i]) {
			return true
		}
	}
	return false
}

// The fields by which a request names a product. Markets are not among them:
// a condition on those is how a tool misses markets.
var (
	productCodes = []feed.Field{feed.ClassCode, feed.ProductCode, feed.VarietyCode}
	productNames = []feed.Field{feed.Class, feed.Product, feed.Variety}
)

// askedFor returns a test for the rows that meet some request's conditions on the fields.
func (t *traffic) askedFor(fields []feed.Field) func(*feed.Row) bool {
	filters := map[string][]string{}
	for _, x := range t.feedExchanges() {
		var values []string
		for _, f := range fields {
			values = append(values, x.Query.Get(f.Equals()))
		}
		filters[strings.Join(values, "\x00")] = values
	}
	return func(row *feed.Row) bool {
		for _, values := range filters {
			if slices.EqualFunc(fields, values, func(f feed.Field, value string) bool { return value == "" || row.Get(f) == value }) {
				return true
			}
		}
		return false
	}
}

// check judges the first run, and the agreement's runs in which the tool
// said something about the day's trades.
func (c *Coverage) check(first *run, agreement *Agreement) Check {
	seen, total := c.Relevant.Seen, *c.Relevant.Total
	finding := probe.Found(probe.Pass, "Received %[1]d of %[2]d relevant rows (%[3]s).", "관련된 %[2]d행 가운데 %[1]d행을 받았습니다(%[3]s).", seen, total, ServedText(c.Served))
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
		finding = probe.Found(probe.Fail, "%[1]s It lacked some in %[2]d of %[3]d pairs.", "%[1]s 질문 %[3]d개 가운데 %[2]d개에서는 받지 못한 행이 있습니다.", finding.Text, short, len(agreement.Pairs))
	case first.Kind == reply.Hang && !c.Full:
		finding = probe.Found(probe.Unjudged, "%s It was still working when it was stopped. Give it a longer timeout.", "%s 아직 동작하는 중에 중단되었습니다. timeout을 늘리세요.", finding.Text)
	case first.Failure != "" && !c.Full && !first.Priced:
		finding = probe.Found(probe.Unjudged, "%s Then it failed, and gave no answer.", "%s 그런 뒤 실패로 끝나 답을 내지 않았습니다.", finding.Text)
	case total == 0:
		finding = probe.Found(probe.Unjudged, "The day served has none of the products that the tool asked for.", "제공한 날에는 도구가 요청한 품목이 없습니다.")
	case !c.Full:
		finding.Status = probe.Fail
	}
	fix := probe.ReadEveryPage
	if !c.Full && first.traffic.pagedToTheEnd() {
		fix = lang.Text{
			English: "The tool's conditions leave those rows out. Ask for the day, the product and every market. If it covers only some lots, state its scope.",
			Korean:  "도구가 보낸 조건에서 그 행들이 빠집니다. 그날, 그 품목, 모든 시장을 조회하세요. 일부 거래만 다루는 도구라면 scope에 적으세요.",
		}
	}
	return newCheck(probe.Probe{Name: coverageCheck, Change: ordinaryDay, Fix: fix}, finding, nil, nil)
}

// pagedToTheEnd reports whether the tool received every row that met its conditions.
func (t *traffic) pagedToTheEnd() bool {
	sent, total, read := map[string]int{}, map[string]int{}, map[string]bool{}
	for _, x := range t.feedExchanges() {
		conditions := maps.Clone(x.Query)
		conditions.Del(feed.PageParam)
		conditions.Del(feed.SizeParam)
		if query, page := x.Path+conditions.Encode(), x.Path+x.Query.Encode(); !read[page] && x.Fault == "" {
			read[page], sent[query], total[query] = true, sent[query]+x.Sent, x.Total
		}
	}
	return maps.EqualFunc(sent, total, func(sent, total int) bool { return sent >= total })
}
