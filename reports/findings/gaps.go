package findings

import (
	"context"
	"slices"
	"strings"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/reports/page"
)

func (r *report) askGaps(ctx context.Context) (answer[gaps.Result], error) {
	q := r.request("measure gaps")
	q.json = len(r.products) > mostProducts
	return ask[gaps.Result](ctx, r, q)
}

func gapsOf(a answer[gaps.Result], product string) gaps.Product {
	return find(a.Result.Products, func(p gaps.Product) bool { return p.Product == product })
}

// whoPaidMore compares the same goods. With too few days for that, it compares the last day's medians.
func (r *report) whoPaidMore(ctx context.Context) ([]page.Card, error) {
	a, err := r.askGaps(ctx)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(a.Result.Products, func(p gaps.Product) bool { return len(p.AgainstReference) > 0 }) {
		return r.topsOfTheDay(ctx)
	}
	note := r.pick("The widest clear gap each way, on the same variety, pack, origin and day. It is what was paid, before freight and fees, and no forecast. ",
		"같은 날, 품종·포장·산지가 같은 상품끼리 비교해 위아래로 가장 크게 벌어진 뚜렷한 차이입니다. 운송비와 수수료를 빼기 전의 지난 가격이며, 예측이 아닙니다. ")
	if a.Result.NoGrade > 0 {
		note += r.pick("The data has no grades, so a gap may be one of quality.", "자료에 등급이 없어, 품질 차이일 수도 있습니다.")
	}
	return pointCard(r, a, r.pick("Which markets paid more for the same goods?", "같은 상품에 값을 더 쳐 준 시장은?"), note,
		func(product string) page.Point { return r.gapPoint(gapsOf(a, product)) }), nil
}

// gapPoint names a product's widest clear gap each way, unless such gaps have not held.
func (r *report) gapPoint(p gaps.Product) page.Point {
	point, sample, named := r.trackRecord(p.TrackRecord), r.dayCount(p.Days), widestEachWay(p.AgainstReference)
	switch {
	case len(p.AgainstReference) == 0:
		point = page.Point{Verdict: r.pick("Unclear", "불확실"), Text: r.pick("Too few days have the same goods in two markets.", "두 시장이 같은 상품을 거래한 날이 너무 적습니다.")}
	case point.Trust == page.Failed:
		point.Text = r.pick("No market can be named: its gaps did not last.", "가격 차이가 이어지지 않아, 어느 시장도 꼽을 수 없습니다.")
	case len(named) == 0:
		point = page.Point{Verdict: r.pick("Unclear", "불확실"), Text: r.say("No market clearly paid more or less than %s.", "%s보다 뚜렷하게 높거나 낮은 시장이 없습니다.", p.Reference)}
	default:
		high, low := named[0], named[len(named)-1]
		paid := func(g gaps.Gap) string { return r.change(g.Gap, "more", "less", "높았", "낮았") }
		point.Text = r.say("%s paid %s than %s", "%[1]s 시장은 %[3]s보다 %[2]s", high.A, paid(high), p.Reference)
		if len(named) > 1 {
			point.Text += r.say(", and %s %s", "고, %s 시장은 %s", low.A, paid(low))
		}
		if point.Text += r.pick(".", "습니다."); point.Trust != page.Firm {
			point.Text += r.pick(" That may not last.", " 이 차이는 이어지지 않을 수 있습니다.")
		}
		sample = r.between(number(min(high.Days, low.Days)), number(max(high.Days, low.Days))) + r.pick(" days", "일")
	}
	point.Sample = strings.TrimSpace("n = " + sample + ". " + point.Sample)
	return point
}

// widestEachWay takes gaps with the dearest first. It returns the widest clear one
// above the reference and the widest below it, where there is one.
func widestEachWay(all []gaps.Gap) (widest []gaps.Gap) {
	all = slices.DeleteFunc(slices.Clone(all), func(g gaps.Gap) bool { return !g.Clear })
	for i, g := range all {
		if i == 0 && g.Gap > 0 || i == len(all)-1 && g.Gap < 0 {
			widest = append(widest, g)
		}
	}
	return widest
}

// trackRecord says how far a product's gaps can be trusted.
func (r *report) trackRecord(t gaps.TrackRecord) page.Point {
	held := r.say("Clear gaps held over the next five days %[1]s of %[2]s times.", "뚜렷한 차이는 %[2]s번 중 %[1]s번 다음 닷새에도 유지되었습니다.", number(t.Clear.K), number(t.Clear.N))
	switch t.Verdict {
	case gaps.Held:
		return page.Point{Trust: page.Firm, Verdict: r.pick("Has held", "유지됨"), Sample: held}
	case gaps.NotHeld:
		return page.Point{Trust: page.Failed, Verdict: r.pick("Has not held", "유지되지 않음"), Sample: held}
	}
	return page.Point{Verdict: r.pick("Untested", "검증 전"),
		Sample: r.pick("There is too little history to tell whether such gaps hold.", "이런 차이가 유지되는지 알기에는 자료가 부족합니다.")}
}

// gaps sets each market against the product's largest. Only gaps that have held are in colour.
func (r *report) gaps(ctx context.Context) (page.Section, error) {
	a, err := r.askGaps(ctx)
	if err != nil {
		return page.Section{}, err
	}
	return r.byProduct(r.pick("Every market, on the same goods", "같은 상품의 시장별 가격 차이"), r.pick(
		"Each market against the product's largest. A gap is clear if its interval leaves out zero, which happens by chance to about one in twenty. Only clear gaps are in colour, and only if such gaps have held on later days.",
		"품목마다 거래가 가장 많은 시장과 비교했습니다. 구간이 0을 포함하지 않으면 뚜렷하다고 보지만, 스무 번에 한 번쯤은 우연입니다. 뚜렷한 차이가 그 뒤에도 유지된 품목만 색으로 표시했습니다."),
		func(of product) (page.Card, error) {
			p := gapsOf(a, of.name)
			if len(p.AgainstReference) == 0 {
				return page.Card{}, nil
			}
			c := layout.GapChart(r.Language, p)
			doubt := c.Stamp
			c.Frame = r.frame(c.Title, c.Subtitle, a.command)
			c.Stamp = strings.TrimSpace(doubt + " " + c.Stamp)
			for i, row := range c.Rows {
				c.Rows[i].Label = r.name(row.Label)
			}
			return page.Card{Chart: c, Command: a.command}, nil
		})
}
