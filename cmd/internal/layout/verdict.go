package layout

import (
	"strings"

	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
)

// Verdict returns the layout of verdicts in a language.
func Verdict(l evidence.Language) func(evidence.Verdict) reports.Document {
	columns := func(english, korean string) []string { return strings.Split(l.Pick(english, korean), ",") }
	return func(v evidence.Verdict) reports.Document {
		d := reports.Document{Title: v.Headline}
		if r := v.Refusal; r != nil {
			// CSV holds one table and no sentences, so the refusal is a table there.
			d.Lead = []string{r.Detail, r.Remedy}
			d.Flat = &reports.Table{Columns: []string{"verdict", "product", "date", "reason", "detail", "remedy"}}
			d.Flat.Add(reports.Text(v.Verdict), reports.Text(v.Product), reports.Text(v.Date),
				reports.Text(r.Reason), reports.Text(r.Detail), reports.Text(r.Remedy))
			seen := reports.Table{Title: l.Say("Markets seen", "자료에 있는 시장"), Columns: columns("market,lots", "시장,거래 건수")}
			for _, c := range r.Counts {
				seen.Add(reports.Text(c.Market), reports.Int(c.Lots))
			}
			d.Tables, d.Notes = []reports.Table{seen}, []string{l.Say("Reason: %s.", "사유: %s.", r.Reason)}
			return d
		}
		t := reports.Table{Columns: columns(
			"market,median won/kg,95% low,95% high,mean won/kg,lots,slips,pack kg",
			"시장,중앙값(원/kg),95% 하한,95% 상한,평균(원/kg),거래 건수,출하 건수,포장(kg)")}
		for _, m := range v.Markets {
			var low, high, slips reports.Cell
			if m.Interval != nil {
				low, high = won(m.Interval[0]), won(m.Interval[1])
			}
			if m.Slips > 0 {
				slips = reports.Int(m.Slips)
			}
			t.Add(reports.Text(m.Market), won(m.Median), low, high, won(m.Mean), reports.Int(m.Lots), slips, kilos(m.PackKg))
		}
		d.Tables, d.Notes = []reports.Table{t}, []string{v.Seen}
		return d
	}
}
