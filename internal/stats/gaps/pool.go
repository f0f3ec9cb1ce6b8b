package gaps

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
)

// A Pool gathers days. The zero Pool has none.
type Pool struct {
	products map[string]*history
}

// A history is what is kept of one product's days.
type history struct {
	first, last lots.Date
	days        int
	counts      stats.LotCounts
	markets     map[string]*market
	links       map[[2]int32]*link // by the markets' ids, in the order of their names
	record      TrackRecord
}

type market struct {
	name string
	id   int32
	lots int
	// closes are its medians on the last days of the backtest's latest two
	// blocks, or 0 where it did not qualify.
	closes [2]float64
}

// A link is two markets that have had a match.
type link struct {
	a, b    *market
	all     moments
	blocks  [3]moments // of the backtest's step; the last is being filled
	matches int
	plain   float64 // the sum of the days' log ratios of the two medians
}

// Add adds a measurable pair. A product's pairs must come in the order of their dates.
func (p *Pool) Add(m stats.Matches) {
	h := p.products[m.Product]
	if h == nil {
		if p.products == nil {
			p.products = map[string]*history{}
		}
		h = &history{first: m.Date, markets: map[string]*market{}, links: map[[2]int32]*link{}}
		p.products[m.Product] = h
	}
	h.last, h.days = m.Date, h.days+1
	h.counts.Add(m.LotCounts)

	markets, logs := make([]*market, len(m.Markets)), make([]float64, len(m.Markets))
	for i, today := range m.Markets {
		markets[i], logs[i] = h.market(today.Name), math.Log(today.Median)
		markets[i].lots += today.Lots
	}
	for _, g := range m.Gaps {
		l, day := h.link(markets[g.A], markets[g.B]), moments{days: 1, mean: g.Log}
		l.all, l.blocks[2] = l.all.plus(day), l.blocks[2].plus(day)
		l.matches, l.plain = l.matches+int(g.Matches), l.plain+logs[g.A]-logs[g.B]
	}
	if h.days%blockDays == 0 {
		h.closeBlock(m.Markets)
	}
}

func (h *history) market(name string) *market {
	m := h.markets[name]
	if m == nil {
		m = &market{name: name, id: int32(len(h.markets))}
		h.markets[name] = m
	}
	return m
}

func (h *history) link(a, b *market) *link {
	l := h.links[[2]int32{a.id, b.id}]
	if l == nil {
		l = &link{a: a, b: b}
		h.links[[2]int32{a.id, b.id}] = l
	}
	return l
}

// Names returns the markets that have had a lot, sorted.
func (p *Pool) Names() (names []string) {
	for _, h := range p.products {
		names = slices.AppendSeq(names, maps.Keys(h.markets))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Options say which markets a result sets against each other.
type Options struct {
	// Reference is the market that the others are set against. If it is empty,
	// that is the one with the most lots of each product.
	Reference string
	// Markets are named in the result even if they have no lot.
	Markets []string
}

// Result sums up the days so far.
func (p *Pool) Result(o Options) Result {
	var r Result
	for _, name := range slices.Sorted(maps.Keys(p.products)) {
		product, gaps := p.products[name].sum(name, o)
		r.Add(product.LotCounts)
		r.Clear, r.Unmeasured = r.Clear.Plus(product.Clear), r.Unmeasured+product.Unmeasured
		r.Products, r.Gaps = append(r.Products, product), append(r.Gaps, gaps...)
	}
	return r
}

func (h *history) sum(name string, o Options) (p Product, gaps []Gap) {
	p = Product{
		Product: name, From: h.first, To: h.last, Days: h.days, LotCounts: h.counts,
		TrackRecord: h.trackRecord(), UnmeasuredPairs: map[string][]string{},
	}
	markets := h.listed(o.Markets)
	if len(markets) > 0 {
		p.Reference = cmp.Or(o.Reference, slices.MaxFunc(markets, func(a, b market) int { return cmp.Compare(a.lots, b.lots) }).name)
	}
	daysWithReference, unlinked := map[string]int{}, new(link)
	for i, a := range markets {
		for _, b := range markets[i+1:] {
			l := cmp.Or(h.links[[2]int32{a.id, b.id}], unlinked)
			if a.name == p.Reference || b.name == p.Reference {
				daysWithReference[a.name], daysWithReference[b.name] = l.all.days, l.all.days
			}
			if l.all.days < MinDays {
				p.Unmeasured++
				p.UnmeasuredPairs[a.name] = append(p.UnmeasuredPairs[a.name], b.name)
				continue
			}
			g := l.gap(name)
			p.add(g)
			gaps = append(gaps, g)
		}
	}
	for _, m := range markets {
		if days := daysWithReference[m.name]; m.name != p.Reference && days < MinDays {
			p.TooFewDays = append(p.TooFewDays, Shortfall{m.name, m.lots, days})
		}
	}
	slices.SortStableFunc(p.AgainstReference, func(a, b Gap) int { return cmp.Compare(b.Gap, a.Gap) })
	return p, gaps
}

// listed returns the markets that have a lot or are among those named, by name.
func (h *history) listed(named []string) []market {
	names := slices.AppendSeq(slices.Clone(named), maps.Keys(h.markets))
	slices.Sort(names)
	var markets []market
	for _, name := range slices.Compact(names) {
		if m := h.markets[name]; m != nil && m.lots > 0 {
			markets = append(markets, *m)
		} else if slices.Contains(named, name) {
			markets = append(markets, market{name: name, id: -1})
		}
	}
	return markets
}

func (l *link) gap(product string) Gap {
	low, high, isClear := l.all.interval()
	return Gap{
		Product: product, A: l.a.name, B: l.b.name, Days: l.all.days, Matches: l.matches, Clear: isClear,
		Gap: math.Expm1(l.all.mean), Interval: stats.Interval{math.Expm1(low), math.Expm1(high)},
		PlainGap: math.Expm1(l.plain / float64(l.all.days)),
	}
}
