package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/refuse"
	"example.org/assay/stats/result"
)

func (d *decision) refuse(reason Reason) result.Envelope[Verdict] {
	v := d.begin("refusal")
	r := &Refusal{Reason: reason}
	v.Refusal = r
	if d.Evidence != nil {
		r.RowsSeen, r.RowsTotal = max(d.Rows, d.Table.Len()), cmp.Or(d.DayTotal, d.Announced)
		if d.doubts.RowsLost > 0 {
			r.RowsTotal = 0 // the loss is only a floor
		}
		r.Near = d.nearNames(reason)
	}
	for _, m := range d.pair.Markets {
		r.Counts = append(r.Counts, Count{m.Name, m.Lots - m.Repeated})
	}
	slices.SortStableFunc(r.Counts, func(a, b Count) int { return cmp.Compare(b.Lots, a.Lots) })

	// A headline holds no digit but the date's, so nothing in it can pass for a price.
	product := d.q.Product
	if strings.ContainsFunc(product, unicode.IsNumber) {
		product = d.say("that product", "해당 품목")
	}
	words, l := d.explain(r), d.q.Language
	r.Detail, r.Remedy = words.Detail.In(l), words.Remedy.In(l)
	v.Headline += d.say("No answer for %[2]s on %[1]s: %[3]s", "%[1]s %[2]s: 답할 수 없습니다. %[3]s", d.q.Date, product, words.Why)
	if len(v.Awaited) > 0 { // a house's name may hold a digit, so the warning names them
		v.Headline += d.say(" Some markets or auction houses are still awaited.", " 아직 자료가 들어오지 않은 시장이나 법인이 있습니다.")
	}
	if reason != NotInFeed {
		v.Headline += d.tradedUnseen()
	}
	v.Headline += d.lacking()
	if d.Evidence != nil {
		d.warn(DoubtWarnings(d.Date, d.doubts)...)
	}
	if len(r.Near) > 0 {
		r.Remedy = d.say("Did you mean %s? ", "혹시 찾으시는 이름이 있나요: %s. ", list(r.Near)) + r.Remedy
	}
	if product, variety := d.asVariety(reason); product != "" {
		r.Remedy = d.say("%[1]s is a variety of %[2]s: ask about the product %[2]s, with the variety %[3]s. ",
			"%[1]s: %[2]s의 품종입니다. 품목을 %[2]s, 품종을 %[3]s(으)로 물어보세요. ", d.q.Product, product, variety) + r.Remedy
	}
	return d.out
}

// asVariety returns the product with the most rows of a variety that is called
// as the product asked for, and that variety as the data spells it.
func (d *decision) asVariety(reason Reason) (product, variety string) {
	if reason == NotLooked || reason == Failed || d.whole.Rows > 0 {
		return "", ""
	}
	products, varieties := d.Table.Text(lots.Product), d.Table.Text(lots.Variety)
	meant, english := make([]bool, len(varieties.Names)), naming.English(d.q.Product)
	for i, name := range varieties.Names {
		meant[i] = name == d.q.Product || english != "" && naming.English(name) == english
	}
	rows, most := map[[2]int32]int{}, 0
	for row, code := range varieties.Codes {
		if kind := [2]int32{products.Codes[row], code}; meant[code] {
			if rows[kind]++; rows[kind] > most {
				product, variety, most = products.At(row), varieties.At(row), rows[kind]
			}
		}
	}
	return product, variety
}

func (d *decision) nearNames(reason Reason) []string {
	switch {
	case reason != NoneTraded && reason != NotInExtract && reason != UnknownProduct:
		return nil
	case d.whole.Rows == 0:
		return Suggest(d.q.Product, d.Table.Text(lots.Product).Names)
	case reason == NotInExtract || d.q.Variety == "":
		return nil
	}
	var varieties []string
	for _, k := range d.whole.Kinds() {
		varieties = append(varieties, k.Variety)
	}
	if slices.Contains(varieties, d.q.Variety) {
		return nil
	}
	return Suggest(d.q.Variety, varieties)
}

// explain chooses the wording of a refusal, and fills in its figures.
func (d *decision) explain(r *Refusal) refuse.Refusal {
	switch r.Reason {
	case NotLooked:
		return refuse.NotLooked
	case NotInExtract:
		return refuse.NotInExtract.With(list(d.Products))
	case Incomplete:
		switch {
		case d.doubts.Incomplete == store.FewMarkets:
			return refuse.FewMarkets
		case d.doubts.RowsLost > 0:
			return refuse.RowsLost.With(count(d.doubts.RowsLost, "row"))
		case d.doubts.Whole():
			return refuse.SeenElsewhere
		case r.RowsTotal > r.RowsSeen:
			return refuse.RowsMissing.With(grouped(r.RowsSeen), grouped(r.RowsTotal))
		}
		return refuse.TotalUnknown.With(count(r.RowsSeen, "row"))
	case DayOpen:
		const layout = "2006-01-02 15:04"
		return refuse.MeasuredOpen.With(d.MeasuredAt.In(lots.KST).Format(layout), d.Feed.Closes(d.Date).Format(layout))
	case NotInFeed:
		return refuse.NotInFeed.With(settledWeights(d.Settled))
	case UnknownProduct:
		return refuse.UnknownProduct.With(count(r.RowsSeen, "row"))
	case NoneTraded:
		if d.SettledWhole {
			return refuse.NoneSettled
		}
		if len(d.out.Result.Awaited) > 0 {
			return refuse.NoneYet.With(count(r.RowsSeen, "row"))
		}
		if r.RowsSeen == 0 && d.WholeDay() {
			return refuse.EmptyDay
		}
		if d.whole.Rows > 0 {
			return refuse.NoneFits.With(count(d.whole.Rows, "row"))
		}
		return refuse.NoneNamed.With(count(r.RowsSeen, "row"))
	case TooThin:
		return refuse.TooThin.With(d.q.Method.MinMarkets, d.q.Method.MinLots, lotsByMarket(r.Counts))
	}
	return refuse.Failed
}
