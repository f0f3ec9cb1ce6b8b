package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

const (
	gapProducts = 6 // the most that get a table of their own
	fewGaps     = 6 // of four markets: so few are all shown
)

var gapColumns = []string{"gap", "95% low", "95% high", "clear", "days", "matches", "plain gap"}

// clearWord is what a table that lacks the track record says of a clear gap.
func clearWord(l result.Language, r gaps.TrackRecord) string {
	switch r.Verdict {
	case gaps.Held:
		return term(l, "clear")
	case gaps.NotHeld:
		return l.Pick("clear, but not held", "뚜렷하나 유지 안 됨")
	}
	return l.Pick("clear, but untested", "뚜렷하나 검증 전")
}

func gapCells(g gaps.Gap, ifClear string) []reports.Cell {
	return []reports.Cell{
		reports.Percent(g.Gap), reports.Percent(g.Interval[0]), reports.Percent(g.Interval[1]), textIf(g.Clear, ifClear),
		reports.Int(g.Days), reports.Int(g.Matches), reports.Percent(g.PlainGap),
	}
}

func marketGaps(l result.Language, r gaps.Result) reports.Document {
	products := slices.Clone(r.Products)
	slices.SortStableFunc(products, func(a, b gaps.Product) int { return cmp.Compare(b.Lots, a.Lots) })
	if r.Backtest {
		return backtest(l, products)
	}
	venues := l.Pick(string(r.Venues)+"s", korean[string(r.Venues)])
	d := reports.Document{
		Title: l.Say("Gaps: what %s paid for the same variety, pack and origin on the same day",
			"가격 차이: 같은 날 같은 품종·포장·산지에 %s별로 치른 값", venues),
		Lead: []string{
			l.Say("Pairs of %s with a gap: %s, of which %s clear. With a match on fewer than %d days, and so with no gap: %s.",
				"차이를 구한 %s 쌍: %s, 그중 뚜렷한 것 %s. 같은 상품을 거래한 날이 %d일 미만이어서 구하지 못한 쌍: %s.",
				venues, reports.Int(r.Clear.N), reports.Int(r.Clear.K), gaps.MinDays, reports.Int(r.Unmeasured)),
			l.Say("%s lots (%s) found a match elsewhere. %s have no origin, and are left out.",
				"다른 곳에 같은 상품이 있는 거래: %s(%s). 산지가 없는 %s건은 뺐습니다.",
				countOf(l, gaps.Count{K: r.Matched, N: r.Lots}), matchedShare(r.Matched, r.Lots), reports.Int(r.NoOrigin)),
		},
		Flat: new(everyGap(l, r, r.Gaps)),
	}
	for _, p := range products[:min(len(products), gapProducts)] {
		d.Tables = append(d.Tables, againstReference(l, r.Venues, p))
		if p.Clear.N > len(p.AgainstReference) && p.Clear.N <= fewGaps {
			all := slices.DeleteFunc(slices.Clone(r.Gaps), func(g gaps.Gap) bool { return g.Product != p.Product })
			d.Tables = append(d.Tables, pairsOfMarkets(l.Say("%s: a against b", "%s: 기준 대비 대상", p.Product), all, clearWord(l, p.TrackRecord)))
		}
		d.Notes = append(d.Notes, tooFewDays(l, p)...)
	}
	d.Tables = append(d.Tables, gapsByProduct(l, products))
	var againstReferences []gaps.Gap
	for _, p := range products {
		againstReferences = append(againstReferences, p.AgainstReference...)
	}
	every := *d.Flat
	every.Name = l.Pick("every gap", "전체 쌍")
	d.Sheets = []reports.Table{everyGap(l, r, againstReferences), every}
	copy(d.Sheets[0].Columns[1:], []string{string(r.Venues), "against"})
	if len(products) > gapProducts {
		d.Notes = append(d.Notes, l.Say("The tables show the %d products with the most lots. The other formats have every gap of all %d.",
			"표에는 거래가 많은 %d개 품목만 있습니다. 다른 형식에는 %d개 품목이 모두 있습니다.", gapProducts, len(products)))
	}
	if len(r.Gaps) > 0 {
		d.Notes = append(d.Notes, trackedDays(l, products),
			l.Pick("A gap of -19% means 19% less. The plain gap compares the medians of all lots on the same days, whatever the goods.",
				"차이 -19%는 19% 낮다는 뜻입니다. 단순 차이는 상품을 가리지 않고 같은 날들의 중앙값을 비교한 것입니다."),
			l.Pick("About one in twenty pairs with no true gap is clear by chance. Gaps are what was paid, before freight and fees, and no forecast.",
				"실제 차이가 없어도 스무 쌍에 하나쯤은 우연히 뚜렷하게 나옵니다. 운임과 수수료를 빼기 전의 값이며 예측이 아닙니다."))
	}
	return d
}

// tooFewDays names the markets with no gap against the reference and, if they
// are few, all the pairs of markets with none.
func tooFewDays(l result.Language, p gaps.Product) (notes []string) {
	var markets, pairs []string
	for _, m := range p.TooFewDays {
		markets = append(markets, fmt.Sprintf("%s (%d)", m.Market, m.Days))
	}
	if len(markets) > 0 {
		notes = append(notes, l.Say("%s: too few days with a match against %s: %s.",
			"%s: %s 대비 같은 상품을 거래한 날이 부족한 곳: %s.", p.Product, p.Reference, strings.Join(markets, ", ")))
	}
	if p.Unmeasured > len(markets) && p.Unmeasured <= fewGaps {
		for _, a := range slices.Sorted(maps.Keys(p.UnmeasuredPairs)) {
			for _, b := range p.UnmeasuredPairs[a] {
				pairs = append(pairs, l.Say("%s and %s", "%s·%s", a, b))
			}
		}
		notes = append(notes, l.Say("%s: no gap between %s.", "%s: 차이를 구하지 못한 쌍: %s.", p.Product, strings.Join(pairs, "; ")))
	}
	return notes
}

func againstReference(l result.Language, between lots.Column, p gaps.Product) reports.Table {
	t := reports.Table{
		Title:   l.Say("%s: each %s against %s, %s to %s", "%[1]s: %[3]s 대비 각 %[2]s, %[4]s ~ %[5]s", p.Product, term(l, between), p.Reference, p.From, p.To),
		Columns: append([]string{string(between)}, gapColumns...),
	}
	for _, g := range p.AgainstReference {
		t.Add(append([]reports.Cell{reports.Text(g.A)}, gapCells(g, clearWord(l, p.TrackRecord))...)...)
	}
	return t
}

func pairsOfMarkets(title string, all []gaps.Gap, ifClear string) reports.Table {
	t := reports.Table{Title: title, Columns: append([]string{"product", "a", "b"}, gapColumns...)}
	for _, g := range all {
		t.Add(append([]reports.Cell{reports.Text(g.Product), reports.Text(g.A), reports.Text(g.B)}, gapCells(g, ifClear)...)...)
	}
	return t
}

// everyGap sets each gap beside its product's track record, since a CSV has no other table.
func everyGap(l result.Language, r gaps.Result, all []gaps.Gap) reports.Table {
	records := map[string]gaps.TrackRecord{}
	for _, p := range r.Products {
		records[p.Product] = p.TrackRecord
	}
	t := pairsOfMarkets("", all, term(l, "clear"))
	t.Columns = append(t.Columns, trackColumns...)
	for i, g := range all {
		t.Rows[i] = append(t.Rows[i], trackCells(l, records[g.Product])...)
	}
	return t
}

// trackedDays says what the track records rest on, which may be more than the gaps do.
func trackedDays(l result.Language, products []gaps.Product) string {
	from, to := products[0].TrackRecord.From, products[0].TrackRecord.To
	for _, p := range products {
		from, to = min(from, p.TrackRecord.From), max(to, p.TrackRecord.To)
	}
	return l.Say("A track record is that of all of a product's lots and markets, from %s to %s. The backtest gives that of a selection.",
		"검증 결과는 %s ~ %s의 해당 품목 전체에 대한 것입니다. 선택한 범위의 결과는 --backtest로 봅니다.", from, to)
}

var trackColumns = []string{"track record", "clear gaps that held"}

func trackCells(l result.Language, r gaps.TrackRecord) []reports.Cell {
	return []reports.Cell{trackVerdict(l, r), textIf(r.Clear.N > 0, countOf(l, r.Clear).String())}
}

func gapsByProduct(l result.Language, products []gaps.Product) reports.Table {
	t := reports.Table{Title: l.Pick("By product", "품목별"), Columns: append([]string{"product", "days", "lots", "matched", "clear gaps", "too few days"}, trackColumns...)}
	for _, p := range products {
		row := []reports.Cell{
			reports.Text(p.Product), reports.Int(p.Days), reports.Int(p.Lots), matchedShare(p.Matched, p.Lots), countOf(l, p.Clear), reports.Int(p.Unmeasured),
		}
		t.Add(append(row, trackCells(l, p.TrackRecord)...)...)
	}
	return t
}

func backtest(l result.Language, products []gaps.Product) reports.Document {
	t := reports.Table{Columns: []string{
		"product", "days", "steps", "clear held", "of clear", "unclear held", "of unclear", "ours held", "baseline held", "of both", "track record",
	}}
	for _, p := range products {
		r := p.TrackRecord
		row := []reports.Cell{reports.Text(p.Product)}
		for _, n := range []int{r.Days, r.Steps, r.Clear.K, r.Clear.N, r.Unclear.K, r.Unclear.N, r.Ours.K, r.Baseline.K, r.Baseline.N} {
			row = append(row, reports.Int(n))
		}
		t.Add(append(row, trackVerdict(l, r))...)
	}
	return reports.Document{
		Title: l.Pick("Backtest: how often a gap over ten days had the same sign over the next five",
			"검증: 10일 동안의 차이가 다음 5일에도 같은 방향이었던 빈도"),
		Tables: []reports.Table{t},
		Notes: []string{
			l.Pick("The baseline is the order of the two markets' plain medians on the tenth day. It is set beside ours on the clear gaps where it has a view.",
				"단순 비교는 10일째 두 곳의 중앙값 순서입니다. 그 순서가 있는 뚜렷한 차이에서 이 방법과 견주었습니다."),
			l.Pick("Pairs that share a market are not independent, so these counts have no interval.",
				"한 곳을 공유하는 쌍은 독립이 아니어서 구간을 내지 않습니다."),
		},
	}
}

func trackVerdict(l result.Language, r gaps.TrackRecord) reports.Cell {
	return word(l, strings.ReplaceAll(string(r.Verdict), "_", " "))
}

func countOf(l result.Language, c gaps.Count) reports.Cell {
	return reports.Text(l.Say("%s of %s", "%[2]s개 중 %[1]s개", reports.Int(c.K), reports.Int(c.N)))
}

func matchedShare(matched, lots int) reports.Cell {
	return percent(gaps.Count{K: matched, N: lots}.Share())
}
