package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/refuse"
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Verdict lays out a verdict, and what it rests on, in a language.
func Verdict(l result.Language, h result.Header, v evidence.Verdict) reports.Document {
	lay := answer
	if v.Refusal != nil {
		lay = refusal
	}
	d := lay(l, v)
	if d.Language = l; l == result.Korean {
		d.Basis = koreanBasis(h, "거래 %s건")
	}
	return d
}

func refusal(l result.Language, v evidence.Verdict) reports.Document {
	r := v.Refusal
	// CSV holds one table and no sentences, so the refusal is a table there.
	flat := &reports.Table{Columns: []string{"verdict", "product", "date", "reason", "detail", "remedy"}}
	flat.Add(reports.Text(v.Verdict), reports.Text(v.Product), reports.Text(v.Date),
		reports.Text(r.Reason), reports.Text(r.Detail), reports.Text(r.Remedy))
	seen := reports.Table{Title: l.Pick("Markets seen", "자료에 있는 시장"), Columns: strings.Split(l.Pick("market,lots", "시장,거래 건수"), ",")}
	for _, c := range r.Counts {
		seen.Add(reports.Text(c.Market), reports.Int(c.Lots))
	}
	return reports.Document{
		Title: v.Headline, Lead: []string{r.Detail, r.Remedy}, Tables: []reports.Table{seen}, Flat: flat,
		Notes: []string{l.Say("Reason: %s.", "사유: %s.", r.Reason)},
	}
}

func answer(l result.Language, v evidence.Verdict) reports.Document {
	t := reports.Table{Columns: strings.Split(l.Pick(
		"market,median won/kg,95% low,95% high,mean won/kg,lots,slips,pack kg",
		"시장,중앙값(원/kg),95% 하한,95% 상한,평균(원/kg),거래 건수,출하 건수,포장(kg)"), ",")}
	for _, m := range v.Markets {
		var low, high, slips reports.Cell
		if m.Interval != nil {
			low, high = won(m.Interval[0]), won(m.Interval[1])
		}
		if m.Slips > 0 {
			slips = reports.Int(m.Slips)
		}
		t.Add(reports.Text(m.Market), won(m.Median), low, high, won(m.Mean), reports.Int(m.Lots), slips, ofPack(m.PackKg, kilos))
	}
	d := reports.Document{Title: v.Headline, Tables: []reports.Table{t}, Notes: []string{v.Seen}}
	if v.Lead != stats.Untested && slices.ContainsFunc(v.Markets, func(m evidence.Market) bool { return m.Interval == nil }) {
		d.Notes = append(d.Notes, l.Pick("A slip is one consignment. A market with too few of them has no interval.",
			"출하 건이 적은 시장에는 95% 구간이 없습니다."))
	}
	return d
}

var koreanCompleteness = map[string]string{
	string(lots.Counted):  "온전함, 건수 확인",
	string(lots.Declared): "온전함, 가져온 사람이 밝힘",
	string(lots.Partial):  "일부만 수집",
	string(lots.Unknown):  "온전한지 알 수 없음",
}

// koreanBasis is [reports.Basis] in Korean, given the form of the sample's size.
func koreanBasis(h result.Header, size string) []string {
	var left []string
	for _, reason := range slices.Sorted(maps.Keys(h.Sample.Excluded)) {
		left = append(left, fmt.Sprintf("%s %s건", refuse.LeftOutAs(reason).Korean, reports.Int(h.Sample.Excluded[reason])))
	}
	sample := "표본: " + fmt.Sprintf(size, reports.Int(h.Sample.N))
	if len(left) > 0 {
		sample += " (제외: " + strings.Join(left, ", ") + ")"
	}
	lines := []string{sample + "."}
	for _, in := range h.Inputs {
		kind := "경매 자료"
		if in.Synthetic {
			kind = "가상 데이터"
		}
		lines = append(lines, fmt.Sprintf("자료: %s %s (%s), %s KST 수집.", in.Date, kind, cmp.Or(koreanCompleteness[in.Completeness], in.Completeness), moment(in.MeasuredAt)))
	}
	if len(h.Inputs) == 0 {
		lines = append(lines, "자료: 없음.")
	}
	return lines
}
