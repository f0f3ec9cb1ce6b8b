package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/stats/gaps"
	"example.org/assay/reports"
)

const (
	gapProducts = 6 // the most that get a table of their own
	fewGaps     = 6 // of four markets: so few are all shown
)

var gapColumns = []string{"gap", "95% low", "95% high", "clear", "days", "matches", "plain gap"}

func gapCells(g gaps.Gap) []reports.Cell {
	return []reports.Cell{
		reports.Percent(g.Gap), reports.Percent(g.Interval[0]), reports.Percent(g.Interval[1]), textIf(g.Clear, "clear"),
		reports.Int(g.Days), reports.Int(g.Matches), reports.Percent(g.PlainGap),
	}
}

func marketGaps(r gaps.Result) reports.Document {
	products := slices.Clone(r.Products)
	slices.SortStableFunc(products, func(a, b gaps.Product) int { return cmp.Compare(b.Lots, a.Lots) })
	if r.Backtest {
		return backtest(products)
	}
	d := reports.Document{
		Title: "Gaps: what markets paid for the same variety, pack and origin on the same day",
		Lead: []string{
			fmt.Sprintf("Pairs of markets with a gap: %s, of which %s clear. With a match on fewer than %d days, and so with no gap: %s.",
				reports.Int(r.Clear.N), reports.Int(r.Clear.K), gaps.MinDays, reports.Int(r.Unmeasured)),
			fmt.Sprintf("%s lots (%s) found a match in another market. %s have no origin, and are left out.",
				countOf(gaps.Count{K: r.Matched, N: r.Lots}), matchedShare(r.Matched, r.Lots), reports.Int(r.NoOrigin)),
		},
		Flat: new(everyGap(r)),
	}
	for _, p := range products[:min(len(products), gapProducts)] {
		d.Tables = append(d.Tables, againstReference(p))
		if p.Clear.N > len(p.AgainstReference) && p.Clear.N <= fewGaps {
			all := slices.DeleteFunc(slices.Clone(r.Gaps), func(g gaps.Gap) bool { return g.Product != p.Product })
			d.Tables = append(d.Tables, pairsOfMarkets(p.Product+": a against b", all))
		}
		d.Notes = append(d.Notes, tooFewDays(p)...)
	}
	d.Tables = append(d.Tables, gapsByProduct(products))
	if len(products) > gapProducts {
		d.Notes = append(d.Notes, fmt.Sprintf("Markets are shown for the %d products with the most lots. JSON and CSV have every gap of all %d.", gapProducts, len(products)))
	}
	if len(r.Gaps) > 0 {
		d.Notes = append(d.Notes, trackedDays(products),
			"A gap of -19% means 19% less. The plain gap compares the medians of all lots on the same days, whatever the goods.",
			"About one in twenty pairs of markets with no true gap is clear by chance. Gaps are what was paid, before freight and fees, and no forecast.")
	}
	return d
}

// tooFewDays names the markets with no gap against the reference and, if they
// are few, all the pairs of markets with none.
func tooFewDays(p gaps.Product) (notes []string) {
	var markets, pairs []string
	for _, m := range p.TooFewDays {
		markets = append(markets, fmt.Sprintf("%s (%d)", m.Market, m.Days))
	}
	if len(markets) > 0 {
		notes = append(notes, fmt.Sprintf("%s: too few days with a match against %s: %s.", p.Product, p.Reference, strings.Join(markets, ", ")))
	}
	if p.Unmeasured > len(markets) && p.Unmeasured <= fewGaps {
		for _, a := range slices.Sorted(maps.Keys(p.UnmeasuredPairs)) {
			for _, b := range p.UnmeasuredPairs[a] {
				pairs = append(pairs, a+" and "+b)
			}
		}
		notes = append(notes, fmt.Sprintf("%s: no gap between %s.", p.Product, strings.Join(pairs, "; ")))
	}
	return notes
}

func againstReference(p gaps.Product) reports.Table {
	t := reports.Table{
		Title:   fmt.Sprintf("%s: each market against %s, %s to %s", p.Product, p.Reference, p.From, p.To),
		Columns: append([]string{"market"}, gapColumns...),
	}
	for _, g := range p.AgainstReference {
		t.Add(append([]reports.Cell{reports.Text(g.A)}, gapCells(g)...)...)
	}
	return t
}

func pairsOfMarkets(title string, all []gaps.Gap) reports.Table {
	t := reports.Table{Title: title, Columns: append([]string{"product", "a", "b"}, gapColumns...)}
	for _, g := range all {
		t.Add(append([]reports.Cell{reports.Text(g.Product), reports.Text(g.A), reports.Text(g.B)}, gapCells(g)...)...)
	}
	return t
}

// everyGap sets each gap beside its product's track record, since a CSV has no other table.
func everyGap(r gaps.Result) reports.Table {
	records := map[string]gaps.TrackRecord{}
	for _, p := range r.Products {
		records[p.Product] = p.TrackRecord
	}
	t := pairsOfMarkets("", r.Gaps)
	t.Columns = append(t.Columns, trackColumns...)
	for i, g := range r.Gaps {
		t.Rows[i] = append(t.Rows[i], trackCells(records[g.Product])...)
	}
	return t
}

// trackedDays says what the track records rest on, which may be more than the gaps do.
func trackedDays(products []gaps.Product) string {
	from, to := products[0].TrackRecord.From, products[0].TrackRecord.To
	for _, p := range products {
		from, to = min(from, p.TrackRecord.From), max(to, p.TrackRecord.To)
	}
	return fmt.Sprintf("A track record is that of all of a product's lots and markets, from %s to %s. The backtest gives that of a selection.", from, to)
}

var trackColumns = []string{"track record", "clear gaps that held"}

func trackCells(r gaps.TrackRecord) []reports.Cell {
	return []reports.Cell{trackVerdict(r), textIf(r.Clear.N > 0, countOf(r.Clear).String())}
}

func gapsByProduct(products []gaps.Product) reports.Table {
	t := reports.Table{Title: "By product", Columns: append([]string{"product", "days", "lots", "matched", "clear gaps", "too few days"}, trackColumns...)}
	for _, p := range products {
		row := []reports.Cell{
			reports.Text(p.Product), reports.Int(p.Days), reports.Int(p.Lots), matchedShare(p.Matched, p.Lots), countOf(p.Clear), reports.Int(p.Unmeasured),
		}
		t.Add(append(row, trackCells(p.TrackRecord)...)...)
	}
	return t
}

func backtest(products []gaps.Product) reports.Document {
	t := reports.Table{Columns: []string{
		"product", "days", "steps", "clear held", "of clear", "unclear held", "of unclear", "ours held", "baseline held", "of both", "track record",
	}}
	for _, p := range products {
		r := p.TrackRecord
		row := []reports.Cell{reports.Text(p.Product)}
		for _, n := range []int{r.Days, r.Steps, r.Clear.K, r.Clear.N, r.Unclear.K, r.Unclear.N, r.Ours.K, r.Baseline.K, r.Baseline.N} {
			row = append(row, reports.Int(n))
		}
		t.Add(append(row, trackVerdict(r))...)
	}
	return reports.Document{
		Title:  "Backtest: how often a gap over ten days had the same sign over the next five",
		Tables: []reports.Table{t},
		Notes: []string{
			"The baseline is the order of the two markets' plain medians on the tenth day. It is set beside ours on the clear gaps where it has a view.",
			"Pairs that share a market are not independent, so these counts have no interval.",
		},
	}
}

func trackVerdict(r gaps.TrackRecord) reports.Cell {
	return reports.Text(strings.ReplaceAll(string(r.Verdict), "_", " "))
}

func countOf(c gaps.Count) reports.Cell {
	return reports.Text(fmt.Sprintf("%s of %s", reports.Int(c.K), reports.Int(c.N)))
}

func matchedShare(matched, lots int) reports.Cell {
	return percent(gaps.Count{K: matched, N: lots}.Share())
}
