package agent

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/internal/textfmt"
	"example.org/assay/stats/result"
)

// Volume is how much was traded, as "assay measure prices" gives it.
type Volume struct {
	Summary string                 `json:"summary"`
	Total   *stats.Price           `json:"total"`            // of the day; nil if the data has no such lot
	Markets []stats.Price          `json:"markets"`          // that state a quantity, heaviest first
	Houses  []stats.Price          `json:"houses,omitempty"` // the same, if they were asked for
	Days    []*measure.PeriodPrice `json:"days,omitempty"`   // that state a quantity, if a run of days was asked for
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
		return measure.Prices(ctx, r.options.Store, r.query(r.Product, narrowing(r.Question), from, to), measure.PriceOptions{Grouping: grouping})
	})
}

// dayPrices returns the prices of a reply's day, and makes the reply rest on them.
func (r *request) dayPrices(ctx context.Context, reply *Reply, by lots.Column) (prices []stats.Price, err error) {
	e, err := r.prices(ctx, reply.Result.Date, reply.Result.Date, by)
	if restOn(reply, e.Header); !ranksMarkets(r.Question) {
		reply.Sample = e.Sample
	}
	for _, p := range e.Result.Prices {
		prices = append(prices, p.Price)
	}
	return prices, err
}

// heaviestFirst returns the day's groups that state a quantity.
func (r *request) heaviestFirst(ctx context.Context, reply *Reply, by lots.Column) ([]stats.Price, error) {
	groups, err := r.dayPrices(ctx, reply, by)
	groups = slices.DeleteFunc(groups, func(p stats.Price) bool { return p.Tonnes == nil })
	slices.SortStableFunc(groups, func(a, b stats.Price) int { return cmp.Compare(*b.Tonnes, *a.Tonnes) })
	return groups, err
}

func (r *request) addVolume(ctx context.Context, reply *Reply) (string, error) {
	advice, v := &reply.Result, &Volume{}
	total, err := r.dayPrices(ctx, reply, "")
	if err == nil {
		v.Markets, err = r.heaviestFirst(ctx, reply, lots.MarketName)
	}
	if err == nil && r.ByHouse {
		v.Houses, err = r.heaviestFirst(ctx, reply, lots.House)
	}
	if err != nil {
		return "", err
	}
	if advice.Volume = v; len(total) > 0 {
		v.Total = &total[0]
	}
	v.Summary = r.volumeSummary(advice)
	if r.Recent && r.From != advice.Date {
		span, err := r.addVolumeOfDays(ctx, reply)
		if v.Summary = span + " " + v.Summary; err != nil {
			return "", err
		}
	}
	return v.Summary, nil
}

// volumeSummary words the day's volume. Only settled totals say what was sold.
func (r *request) volumeSummary(a *Advice) string {
	v, scope := a.Volume, a.scope(false)
	switch {
	case v.Total == nil:
		return r.say("%s: the data has no such lot.", "%s: 자료에 해당 거래가 없습니다.", scope)
	case v.Total.Doubled > 0:
		return r.say("%s: the volume is not known, because %s of its %s rows are from auction houses whose rows seem to stand twice.",
			"%[1]s: %[3]s건 가운데 %[2]s건이 같은 행이 되풀이되는 법인의 것이어서, 물량은 알 수 없습니다.", scope, whole(v.Total.Doubled), whole(v.Total.Lots))
	case v.Total.Tonnes == nil && v.Total.Lots == 0:
		return r.say("%s: it traded, but the feed shows no lot of it.", "%s: 거래는 있었지만 경매 자료에는 나오지 않습니다.", scope)
	case v.Total.Tonnes == nil:
		return r.say("%s: the feed shows %s lots, and not how much they weighed.", "%s: 경매 자료에 %s건이 있지만, 수량이 없어 물량은 알 수 없습니다.", scope, whole(v.Total.Lots))
	}
	text := r.say("%s: the feed shows %s, in %s lots.", "%s: 경매 자료에 잡힌 물량은 %s(%s건)입니다.", scope, a.Weight(*v.Total.Tonnes), whole(v.Total.Lots))
	settled := v.Total.VolumeSource == stats.FromTotals
	if settled {
		text = r.say("%s: %s were sold, by the settled totals.", "%s: 정산 기준으로 %s이 팔렸습니다.", scope, a.Weight(*v.Total.Tonnes))
	}
	groups := v.Markets
	if r.ByHouse {
		groups = v.Houses
	}
	byGroup := map[string]float64{}
	for _, p := range groups {
		byGroup[p.Series()] = *p.Tonnes
	}
	text += r.sayMost(a, byGroup)
	if n := v.Total.Unweighed; n > 0 {
		text += r.say(" That leaves out %s lots with no quantity.", " 수량이 없는 %s건은 물량에서 빠졌습니다.", whole(n))
	}
	if !settled {
		text += r.say(" The feed leaves out some sales, so the true volume may be larger.", " 경매 자료에 빠지는 거래가 있어, 실제 물량은 더 많을 수 있습니다.")
	}
	return text
}

// sayMost names the market or the house with the most tonnes, or the fewest if that was asked, if there are several.
func (r *request) sayMost(a *Advice, tonnes map[string]float64) string {
	names := slices.SortedFunc(maps.Keys(tonnes), func(a, b string) int { return cmp.Or(cmp.Compare(tonnes[b], tonnes[a]), cmp.Compare(a, b)) })
	if len(names) < 2 {
		return ""
	} else if least := names[len(names)-1]; r.Lowest {
		return r.say(" Of those that had any, the least was at %s: %s.", " 물량이 잡힌 곳 가운데 가장 적은 곳은 %s(%s)입니다.", least, a.Weight(tonnes[least]))
	}
	return r.say(" The most was at %s: %s.", " 가장 많은 곳은 %s(%s)입니다.", names[0], a.Weight(tonnes[names[0]]))
}

// Weight words a volume in tonnes, or in kilograms if it is under one.
func (a Advice) Weight(tonnes float64) string {
	if tonnes < 1 {
		return whole(1000*tonnes) + "kg"
	}
	return a.Language.Say("%s t", "%s톤", textfmt.Number(tonnes, 1))
}

func (r *request) addHouses(ctx context.Context, reply *Reply) (string, error) {
	prices, err := r.dayPrices(ctx, reply, lots.House)
	if err != nil {
		return "", err
	}
	h, scope := &Houses{Prices: slices.DeleteFunc(prices, func(p stats.Price) bool { return p.Rank == nil })}, reply.Result.scope(false)
	slices.SortStableFunc(h.Prices, func(a, b stats.Price) int { return cmp.Compare(*a.Rank, *b.Rank) })
	reply.Result.Houses = h
	if len(h.Prices) < 2 {
		h.Summary = r.say("%s: the data names too few auction houses with enough lots to compare.", "%s: 비교할 만큼 거래한 법인이 자료에 두 곳 이상 없습니다.", scope)
		return h.Summary, nil
	}
	if i := slices.IndexFunc(h.Prices, func(p stats.Price) bool { return p.Market+" "+p.House == r.focusHouse() }); i >= 0 {
		p := h.Prices[i]
		h.Summary = r.say("%[1]s: %[2]s paid a median of %[3]s. That is number %[4]d of %[5]d auction houses, and may be only a difference in goods.",
			"%[1]s: %[2]s의 중앙값은 %[3]s입니다. 법인 %[5]d곳 가운데 %[4]d위이며, 들어온 물건이 달라서일 수 있습니다.", scope, p.House, r.perKg(*p.Median, p.Lots), *p.Rank, len(h.Prices))
		return h.Summary, nil
	} else if r.focusHouse() != "" {
		h.Summary = r.say("%s: the data has too few such lots from %s to give a price.", "%s: 자료에 %s의 해당 거래가 없거나 적어 값을 알려 드릴 수 없습니다.", scope, r.focusHouse())
		return h.Summary, nil
	}
	var top []string
	end, paid := h.Prices[0], r.say("most", "높았습니다")
	if r.Lowest {
		end, paid = h.Prices[len(h.Prices)-1], r.say("least", "낮았습니다")
	}
	for _, p := range h.Prices {
		if *p.Rank == *end.Rank {
			top = append(top, r.say("%s (%s, %s lots)", "%s(%s, %s건)", p.House, p.Market, whole(p.Lots)))
		}
	}
	if len(top) > 2 {
		top = []string{r.say("%d that tied", "값이 같은 %d곳", len(top))}
	}
	h.Summary = r.say("%[1]s: of %[2]d auction houses, %[3]s paid %[5]s, a median of %[4]s won/kg. That is untested, and may be only a difference in goods.",
		"%[1]s: 법인 %[2]d곳 가운데 %[3]s의 중앙값이 kg당 %[4]s원으로 가장 %[5]s. 우연인지는 검증하지 않았고, 들어온 물건이 달라서일 수 있습니다.",
		scope, len(h.Prices), strings.Join(top, ", "), whole(*end.Median), paid)
	return h.Summary, nil
}

// focusHouse returns the one auction house that the question names, if it names just one.
func (r *request) focusHouse() string {
	if len(r.Houses) != 1 {
		return ""
	}
	return r.Houses[0]
}
