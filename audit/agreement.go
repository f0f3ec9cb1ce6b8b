package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/evidence"
)

// Agreement is how often a tool's top market and price were right, out of all the pairs
// that it was asked about.
type Agreement struct {
	Served    string `json:"served"`    // as in [Coverage]
	Statistic string `json:"statistic"` // what the profile says that the tool gives
	// Own compares the tool's top market with its own statistic on the full data.
	// It is nil if assay cannot compute that, or the tool names no market.
	Own *stats.Rate `json:"own"`
	// Median compares it with the median won/kg under the clean rules. To differ
	// from that is no fault. It counts no pairs if the tool names no market.
	Median stats.Rate `json:"median"`
	// Price compares the price that the tool gave with its own statistic, in the
	// market that it named or over all. It is nil if there is none to compare.
	Price *stats.Rate `json:"price,omitzero"`

	Answers     int `json:"answers"`
	Wrong       int `json:"wrong"`        // answers that are not top by its own statistic
	WrongPrices int `json:"wrong_prices"` // the other answers whose price is wrong
	Refusals    int `json:"refusals"`     // it said that it could not answer
	NoTrades    int `json:"no_trades"`    // it said that nothing traded, which was false
	Crashes     int `json:"crashes"`
	Unreadable  int `json:"unreadable"` // no answer, or only part of one, could be read in time

	Pairs []Pair `json:"pairs"`
}

// A Pair is one question of an [Agreement], and the reply to it.
type Pair struct {
	stats.Key
	Reply      string   `json:"reply"` // as in [Trial]
	Market     string   `json:"market,omitzero"`
	OwnTop     []string `json:"own_top,omitempty"`
	MedianTop  []string `json:"median_top"`
	Price      float64  `json:"price,omitzero"`
	OwnPrice   float64  `json:"own_price,omitzero"` // by the tool's own statistic
	WrongPrice bool     `json:"wrong_price,omitzero"`
	Seen       int      `json:"seen"`             // rows of the product that the tool received
	Relevant   int      `json:"relevant"`         // and that there were
	Excerpt    string   `json:"excerpt,omitzero"` // of a reply that was no answer
}

// answered reports whether the tool said anything about the pair's trades.
func (p Pair) answered() bool {
	return p.Reply == string(reply.Answer) || p.Reply == string(reply.NoTrades)
}

// agreement asks about the pairs. The first has been asked already.
func (a *auditor) agreement(ctx context.Context, qs []question, first *run) (*Agreement, error) {
	ranked := slices.DeleteFunc(slices.Clone(qs), func(q question) bool { return q.thin })
	asked := ranked[:min(len(ranked), a.Pairs)]
	a.card.Sample.N, a.card.Sample.Unit = len(asked), "pairs"
	a.card.Sample.Exclude(string(evidence.TooThin), len(qs)-len(ranked))
	a.card.Sample.Exclude("not_asked", len(ranked)-len(asked))
	slices.SortStableFunc(asked, func(p, q question) int { return cmp.Compare(q.date, p.date) })

	g := &Agreement{Served: served(first.snapshot.Manifest), Statistic: a.spec.Statistic.String()}
	var count tally
	for i, q := range asked {
		a.Progress(fmt.Sprintf("pair %d of %d: %s on %s", i+1, len(asked), q.product, q.date))
		r := first
		if q.date != first.date || q.product != first.product {
			var err error
			if r, err = a.askAbout(ctx, q); err != nil {
				return nil, err
			}
		}
		if !q.snapshot.WholeDay() {
			g.Served = served(q.snapshot.Manifest)
		}
		if a.traced {
			a.fitRules(r)
		}
		if !a.answerable(r.Truth[0]) { // its lots make too few of katSale's totals
			a.card.Sample.N--
			a.card.Sample.Exclude(string(evidence.TooThin), 1)
			continue
		}
		g.add(a.pair(r), r, a.claim(), &count)
	}
	n, claim, exact := len(g.Pairs), a.claim(), a.spec.Statistic.Average != truth.Other
	if g.Median = stats.NewRate(0, 0); claim.Ranks {
		g.Median = stats.NewRate(count.likeMedian, n)
	}
	if claim.Ranks && exact {
		g.Own = new(stats.NewRate(count.markets, n))
	}
	if claim.GivesPrice() && exact {
		g.Price = new(stats.NewRate(count.prices, n))
	}
	return g, nil
}

// fitRules holds a traced tool to the rules that explain its answer, since no
// plain day shows how many lots it wants of a market or whether it drops re-sent ones.
func (a *auditor) fitRules(r *run) {
	s := a.spec.Statistic
	for _, s.Rules = range []lots.Rules{s.Rules, lots.Published} {
		for s.MinLots = max(1, a.spec.Statistic.MinLots); s.MinLots <= max(12, a.spec.Statistic.MinLots); s.MinLots++ {
			right := a.answer(s, r.seen.Sales[0])
			if (!a.claim().Ranks || slices.Contains(right.Top, r.Market)) && (!r.HasPrice || right.Allows(r.Market, r.Price)) {
				r.Truth[0] = right
				return
			}
		}
	}
}

func (a *auditor) pair(r *run) Pair {
	c, _ := a.relevantCoverage(r)
	p := Pair{
		Key: stats.Key{Date: r.date, Product: r.product}, Reply: string(r.Kind), Market: r.Market, Price: r.Price,
		MedianTop: r.medianTop, Seen: c.Seen, Relevant: *c.Total,
	}
	right := r.Truth[0]
	if right.Exact() && a.claim().Ranks {
		p.OwnTop = right.Top
	}
	if r.HasPrice {
		if p.WrongPrice = !right.Allows(r.Market, r.Price); right.Exact() {
			p.OwnPrice = right.Price(r.Market)
		}
	}
	if r.Kind != reply.Answer {
		p.Excerpt = r.Excerpt
	}
	return p
}

// A tally counts the pairs in which the tool was right.
type tally struct{ markets, likeMedian, prices int }

func (g *Agreement) add(p Pair, r *run, claim probe.Claim, right *tally) {
	g.Pairs = append(g.Pairs, p)
	ownTop := slices.Contains(p.OwnTop, p.Market)
	switch {
	case r.Kind == reply.Refusal, claim.Traced && r.Kind != reply.Answer: // it may not know the product
		g.Refusals++
	case r.Kind == reply.NoTrades:
		g.NoTrades++
	case r.Kind == reply.Crash && !r.Hindered:
		g.Crashes++
	case p.Market != "" && p.OwnTop != nil && !ownTop:
		g.Answers, g.Wrong = g.Answers+1, g.Wrong+1
	case r.Kind != reply.Answer, claim.Ranks && p.Market == "", claim.GivesPrice() && !r.HasPrice:
		g.Unreadable++
	case p.WrongPrice:
		g.Answers, g.WrongPrices = g.Answers+1, g.WrongPrices+1
	default:
		g.Answers++
	}
	if ownTop {
		right.markets++
	}
	if slices.Contains(p.MedianTop, p.Market) {
		right.likeMedian++
	}
	if r.HasPrice && !p.WrongPrice {
		right.prices++
	}
}

// check fails a tool for what is false or broken. A refusal is neither.
// If its statistic was inferred, a wrong answer counts only where the tool lacked rows.
func (g *Agreement) check(inferred bool) Check {
	var english, korean []string
	count := func(n int, en, ko string) {
		if n > 0 {
			english, korean = append(english, fmt.Sprint(n, " ", en)), append(korean, fmt.Sprint(ko, " ", n))
		}
	}
	computed := g.Own != nil || g.Price != nil
	if rest := g.Answers - g.Wrong - g.WrongPrices; computed {
		count(rest, "right", "맞음")
	} else {
		count(rest, "answered by a statistic that assay cannot compute", "assay가 계산할 수 없는 통계로 답함")
	}
	count(g.Wrong, "wrong", "틀림")
	count(g.WrongPrices, "with a wrong price", "가격 틀림")
	count(g.Refusals, "refused", "답하지 않음")
	count(g.NoTrades, `falsely "no trades"`, "거래가 없다고 잘못 답함")
	count(g.Crashes, "crashed", "비정상 종료")
	count(g.Unreadable, "unreadable", "읽을 수 없음")
	finding := probe.Found(probe.Pass, "Of %d pairs (%s): %s.", "질문 %d개(%s): %s.", len(g.Pairs), ServedText(g.Served),
		lang.Text{English: strings.Join(english, ", "), Korean: strings.Join(korean, ", ")})
	switch {
	case len(g.Pairs) == 0:
		finding = probe.Found(probe.Unjudged, "No pair has lots enough for an answer.", "답을 낼 만큼 거래가 있는 품목이 없습니다.")
	case g.Wrong+g.WrongPrices+g.NoTrades+g.Crashes > 0:
		finding.Status = probe.Fail
		if inferred && !slices.ContainsFunc(g.Pairs, func(p Pair) bool { return p.Seen < p.Relevant && p.answered() }) {
			finding = finding.MayBeAFilter()
		}
	case g.Answers == 0 || g.Unreadable > 0:
		finding.Status = probe.Unjudged
	case !computed:
		finding.Status = probe.NotApplicable
	}
	return newCheck(probe.Probe{Name: agreementCheck, Change: lang.Text{English: "Ordinary days, and their most traded products.", Korean: "평범한 날들의 거래가 많은 품목들을 물었습니다."}, Fix: lang.Text{
		English: "The pairs list each difference, and the probes find the usual causes. If the tool is right, correct the statistic or the scope in its profile.",
		Korean:  "어긋난 답은 질문 목록에 있고, 흔한 원인은 다른 검사가 찾아 줍니다. 도구가 맞다면 프로필의 statistic이나 scope를 고치세요.",
	}}, finding, nil, nil)
}
