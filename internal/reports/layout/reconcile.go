package layout

import (
	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func reconciliation(l result.Language, r stats.Reconciliation) reports.Document {
	houses := reports.Table{
		Title: l.Pick("By auction house", "법인별"), Name: l.Pick("by house", "법인별"),
		Columns: []string{"date", "product", "market", "house", "settled kg", "lots kg", "covered", "lots", "outcome", "note"},
	}
	houses.Generate(len(r.Houses), func(i int) []reports.Cell {
		h := &r.Houses[i]
		return []reports.Cell{
			reports.Day(h.Date), reports.Text(h.Product), reports.Text(h.Market), reports.Text(h.House), orUnknown(h.SettledKg, wholeKilos),
			orUnknown(h.LotsKg, wholeKilos), orEmpty(h.Covered, reports.Percent), reports.Int(h.Lots), word(l, h.Outcome), weightsNote(l, h.Weights),
		}
	})
	by := func(column string, sums []stats.WeightSum) reports.Table {
		t := reports.Table{Title: l.Say("By %s", "%s별", term(l, column)), Name: l.Say("by %s", "%s별", term(l, column))}
		t.Columns = []string{column, "settled kg", "lots kg", "covered", "house days", "lots", "note"}
		for _, s := range sums {
			t.Add(reports.Text(s.Product+s.Market+s.Method), orUnknown(s.SettledKg, wholeKilos), orUnknown(s.LotsKg, wholeKilos),
				orEmpty(s.Covered, reports.Percent), reports.Int(s.HouseDays), reports.Int(s.Lots), weightsNote(l, s.Weights))
		}
		return t
	}
	o := r.Outcomes
	d := reports.Document{
		Title: l.Pick("Reconcile: how much of the settled trade the lots cover", "정산 대조: 경매 자료가 정산 물량을 얼마나 담고 있는가"),
		Lead: []string{l.Say("A product at a house on a day: %s agree within %s, %s are short, %s over, %s not in the lots, and %s have no totals.",
			"법인·품목·일 기준: 일치(%[2]s 이내) %[1]s, 부족 %[3]s, 초과 %[4]s, 경매 자료에 없음 %[5]s, 정산 자료 없음 %[6]s.",
			reports.Int(o.Agrees), reports.Percent(stats.AgreesWithin), reports.Int(o.Short), reports.Int(o.Over), reports.Int(o.NotInLots), reports.Int(o.NoTotals))},
		Tables: []reports.Table{by("product", r.Products), by("method", r.Methods), by("market", r.Markets), houses},
		Notes: []string{l.Pick("The sums are over the houses that have totals. One that has none may not have settled yet, which says nothing.",
			"합계는 정산 자료가 있는 법인만 더한 것입니다. 정산 자료가 없는 법인은 아직 정산하지 않았을 수 있습니다.")},
		Flat: &houses,
	}
	d.Sheets = append([]reports.Table{houses}, d.Tables[:3]...)
	if o.NotWeighed > 0 {
		d.Notes = append(d.Notes, l.Say("%s more are in no sum, because their rows seem to stand twice, lack a quantity or name no house.",
			"행이 되풀이되거나 수량 또는 법인 이름이 없는 %s개는 합계에서 뺐습니다.", reports.Int(o.NotWeighed)))
	}
	return d
}

func wholeKilos(kg float64) reports.Cell { return reports.Number(kg, 0) }

func weightsNote(l result.Language, w stats.Weights) reports.Cell {
	var notes rowNotes
	notes.add(w.TotalsNotWhole, l.Pick("totals not whole", "정산 자료 일부"))
	notes.add(w.LotsNotWhole, l.Pick("lots not whole", "경매 자료 일부"))
	return notes.cell()
}
