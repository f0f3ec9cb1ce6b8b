package audit

import (
	"slices"
	"strings"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/replay"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lang"
)

// doubt says why the replay could not stand in for the feed, if it could not.
// The real feed may have had the rows that the tool lacked here.
func (a *auditor) doubt() (why lang.Text, found bool) {
	switch {
	case len(a.unknown) > 0:
		return lang.Text{
			English: "The tool sent conditions that the replay does not know, and got no rows for them: %s. The real feed also gives no rows for a mistyped one.",
			Korean:  "재현 서버가 모르는 조건을 도구가 보냈고, 그 요청에는 행을 받지 못했습니다: %s. 실제 피드도 잘못 쓴 조건에는 행을 주지 않습니다.",
		}.With(strings.Join(distinct(a.unknown), ", ")), true
	case len(a.otherCodes) > 0:
		return lang.Text{
			English: "The tool asked for %s by codes of its own, and on a synthetic day such a product's codes are made up. Audit it on a real day, such as one of the dataset fruit-2026, or pass it {class_code} and {product_code}.",
			Korean:  "도구가 자체 코드로 품목(%s)을 요청했는데, 가상의 날에는 그런 품목의 코드가 가상입니다. fruit-2026 자료처럼 실제 날로 감사하거나 {class_code}와 {product_code}를 넘기세요.",
		}.With(lang.Some(distinct(a.otherCodes), 3)), true
	}
	return lang.Text{}, false
}

// noteOtherCodes records a product of a synthetic day whose made-up code the
// tool had no way to learn, and whose lots its own codes did not reach.
func (a *auditor) noteOtherCodes(r *run) {
	readTable := slices.ContainsFunc(r.traffic.exchanges, func(x replay.Exchange) bool { return x.Service == replay.Codes })
	if !r.Asked || !r.snapshot.Synthetic || !a.knowsProduct() || a.mentions("{product_code}") || readTable {
		return
	}
	relevant, asked, rows := a.relevant(r.question), r.traffic.askedFor(productCodes), r.traffic.scene.Day.Rows
	if i := slices.IndexFunc(rows, func(row feed.Row) bool {
		return realCodes[row.Get(feed.Product)] == "" && relevant(&row) && !asked(&row)
	}); i >= 0 {
		a.otherCodes = append(a.otherCodes, rows[i].Get(feed.Product))
	}
}

// withdrawFailures leaves the failures unjudged if there is a doubt, and adds the
// check that explains it. A key that was shown is a failure whatever the rows were.
func (a *auditor) withdrawFailures() {
	why, found := a.doubt()
	if !found {
		return
	}
	checks := a.card.Result.Checks
	for i := range checks {
		if c := &checks[i]; c.Status == Fail && c.Name != probe.KeyLeak {
			c.Status, c.Unjudged, c.Cost, c.Korean.Cost, c.Fix, c.Korean.Fix = NotApplicable, true, "", "", "", ""
		}
	}
	a.card.Result.Checks = append(checks, newCheck(probe.Probe{Name: conditionsCheck}, probe.Finding{Status: probe.Unjudged, Text: why}, nil, nil))
}
