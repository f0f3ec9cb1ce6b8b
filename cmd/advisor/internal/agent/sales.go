package agent

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/textfmt"
	"example.org/assay/stats/result"
)

// Volume is how much was sold on the day, as "assay measure prices" gives it.
type Volume struct {
	Summary string        `json:"summary"`
	Total   *stats.Price  `json:"total"`   // nil if no such lot was sold
	Markets []stats.Price `json:"markets"` // that state a quantity, heaviest first
}

// Houses is what the auction houses paid on the day, as "assay measure prices" gives it.
type Houses struct {
	Summary string        `json:"summary"`
	Prices  []stats.Price `json:"prices"` // of those with enough lots to be ranked, dearest first
}

func (r *request) prices(ctx context.Context, from, to lots.Date, by lots.Column) (result.Envelope[measure.PriceList], error) {
	return measuring(ctx, func(ctx context.Context) (result.Envelope[measure.PriceList], error) {
		grouping, err := stats.GroupBy(by)
		if err != nil {
			return result.Envelope[measure.PriceList]{}, err
		}
		return measure.Prices(ctx, r.options.Store, r.query(r.Product, r.Narrowing(), from, to), measure.PriceOptions{Grouping: grouping})
	})
}

// dayPrices returns the prices of a reply's day, and makes the reply rest on them.
func (r *request) dayPrices(ctx context.Context, reply *Reply, by lots.Column) (prices []stats.Price, err error) {
	e, err := r.prices(ctx, reply.Result.Date, reply.Result.Date, by)
	restOn(reply, e.Header)
	for _, p := range e.Result.Prices {
		prices = append(prices, p.Price)
	}
	return prices, err
}

// scope names a reply's day, goods and markets, to begin a sentence.
func (a *Advice) scope() string {
	if n := len(a.Asked.Markets); n > FewMarkets {
		return a.Language.Say("%s (%d markets)", "%s (시장 %d곳)", a.Asked.Subject(), n)
	} else if n > 0 {
		return a.Asked.Subject() + " (" + strings.Join(a.Asked.Markets, ", ") + ")"
	}
	return a.Asked.Subject()
}

func (r *request) addVolume(ctx context.Context, reply *Reply) error {
	total, err := r.dayPrices(ctx, reply, "")
	if err != nil {
		return err
	}
	markets, err := r.dayPrices(ctx, reply, lots.MarketName)
	if err != nil {
		return err
	}
	v, scope := &Volume{Markets: slices.DeleteFunc(markets, func(p stats.Price) bool { return p.Tonnes == nil })}, reply.Result.scope()
	slices.SortStableFunc(v.Markets, func(a, b stats.Price) int { return cmp.Compare(*b.Tonnes, *a.Tonnes) })
	reply.Result.Volume = v
	if len(total) == 0 {
		v.Summary = r.say("%s: the data has no such lot.", "%s: 자료에 해당 거래가 없습니다.", scope)
		return nil
	}
	v.Total = &total[0]
	if v.Total.Doubled > 0 {
		v.Summary = r.say("%s: how much was sold is not known, because %s of its %s rows are from auction houses whose rows seem to stand twice.",
			"%[1]s: %[3]s건 가운데 %[2]s건이 같은 행이 되풀이되는 법인의 것이어서, 물량은 알 수 없습니다.", scope, whole(v.Total.Doubled), whole(v.Total.Lots))
		return nil
	}
	if v.Total.Tonnes == nil {
		v.Summary = r.say("%s: %s lots were sold, and the data does not say how much they weighed.",
			"%s: %s건이 거래되었지만, 자료에 수량이 없어 물량은 알 수 없습니다.", scope, whole(v.Total.Lots))
		return nil
	}
	v.Summary = r.say("%s: %s were sold, in %s lots.", "%s: 거래 물량은 %s(%s건)입니다.", scope, reply.Result.Weight(*v.Total.Tonnes), whole(v.Total.Lots))
	if n := v.Total.Unweighed; n > 0 {
		v.Summary += r.say(" That leaves out %s lots with no quantity.", " 수량이 없는 %s건은 물량에서 빠졌습니다.", whole(n))
	}
	return nil
}

// Weight words a volume in tonnes, or in kilograms if it is under one.
func (a Advice) Weight(tonnes float64) string {
	if tonnes < 1 {
		return whole(1000*tonnes) + "kg"
	}
	return a.Language.Say("%s t", "%s톤", textfmt.Number(tonnes, 1))
}

func (r *request) addHouses(ctx context.Context, reply *Reply) error {
	prices, err := r.dayPrices(ctx, reply, lots.House)
	if err != nil {
		return err
	}
	h, scope := &Houses{Prices: slices.DeleteFunc(prices, func(p stats.Price) bool { return p.Rank == nil })}, reply.Result.scope()
	slices.SortStableFunc(h.Prices, func(a, b stats.Price) int { return cmp.Compare(*a.Rank, *b.Rank) })
	reply.Result.Houses = h
	if len(h.Prices) < 2 {
		h.Summary = r.say("%s: the data names too few auction houses with enough lots to compare.", "%s: 비교할 만큼 거래한 법인이 자료에 두 곳 이상 없습니다.", scope)
		return nil
	}
	var top []string
	for _, p := range h.Prices {
		if *p.Rank == 1 {
			top = append(top, r.say("%s (%s, %s lots)", "%s(%s, %s건)", p.House, p.Market, whole(p.Lots)))
		}
	}
	h.Summary = r.say("%[1]s: of %[2]d auction houses, %[3]s paid most, a median of %[4]s won/kg. The lead is untested, and may be only a difference in goods.",
		"%[1]s: 법인 %[2]d곳 가운데 %[3]s의 중앙값이 kg당 %[4]s원으로 가장 높았습니다. 우연인지는 검증하지 않았고, 들어온 물건이 달라서일 수 있습니다.",
		scope, len(h.Prices), strings.Join(top, ", "), whole(*h.Prices[0].Median))
	return nil
}
