package findings

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/page"
)

// coveredFinding says how much of the settled trade the lots cover, or that no totals tell.
func (r *report) coveredFinding(ctx context.Context) ([]page.Card, error) {
	title, q := r.pick("How much of the trade does the feed show?", "경매 자료는 실제 거래를 얼마나 담고 있는가?"), r.query()
	e, err := measure.Reconcile(ctx, r.Store, q)
	if err != nil || e.Result.Covered == nil {
		return []page.Card{r.unknown(title, r.pick("No settled totals of these days are held. The feed leaves out many private-treaty sales, so more may have been sold than the lots show.",
			"이 기간의 정산 자료가 없습니다. 정가·수의 거래는 경매 자료에서 빠지는 일이 많아, 실제 거래량은 더 많을 수 있습니다."))}, err
	}
	products := slices.SortedStableFunc(slices.Values(e.Result.Products), func(a, b stats.WeightSum) int { return cmp.Compare(*a.Covered, *b.Covered) })
	var shares []string
	for _, p := range products[:min(len(products), namesInSentence)] {
		shares = append(shares, p.Product+" "+percent(*p.Covered))
	}
	houses := e.Result.Houses
	return []page.Card{{
		Title: title, Figure: percent(*e.Result.Covered), Command: r.measureCommand("reconcile", q),
		Text: []string{r.say("That is the lots' weight against what the auction houses settled. The least covered first: %s.",
			"법인이 정산한 물량에 대한 경매 자료의 물량입니다. 낮은 순: %s.", strings.Join(shares, ", "))},
		Notes: append([]string{r.say("%s; n = %s cases of a product at a house on a day, of which %s have no lot at all. Houses with no totals are left out.",
			"%s. 법인·품목·일 n = %s개 가운데 %s개는 경매 자료에 거래가 하나도 없습니다. 정산 자료가 없는 법인은 뺐습니다.",
			r.between(string(houses[0].Date), string(houses[len(houses)-1].Date)), number(e.Result.HouseDays), number(e.Result.Outcomes.NotInLots))}, r.notes(e.Header)...),
	}}, nil
}
