package evidence

import (
	"slices"

	"example.org/assay/stats"
	"example.org/assay/stats/result"
)

const maxKinds = 12

func (h *hearing) answer() result.Envelope[Verdict] {
	v := h.open("answer")
	contest := stats.Contest{Lead: stats.Untested}
	if !h.q.Quick {
		contest = h.pair.Contest()
	}
	kinds := h.pair.Kinds()
	a := &Answer{Top: h.pair.Top(stats.ByMedian), Lead: contest.Lead, Kinds: kinds[:min(len(kinds), maxKinds)]}
	v.Answer = a
	if a.Lead == stats.Unclear {
		a.Contenders = contest.Contenders
	}
	for _, m := range h.pair.Ranking(stats.ByMedian) {
		line := Market{
			Market: m.Name, Lots: m.Lots, Slips: m.Slips(), Median: m.Median, Mean: m.Mean,
			MeanPackage: m.MeanPackage, PackKg: m.PackKg(), Skewed: m.Skewed(),
		}
		if standing, tested := contest.Markets[m.Name]; tested {
			line.Interval, line.Wins = standing.Interval, &standing.Wins
		}
		a.Markets = append(a.Markets, line)
	}
	a.Compared = len(a.Markets)
	for _, m := range h.pair.Markets {
		if m.Lots < h.q.Method.MinLots {
			a.Thin = append(a.Thin, Count{m.Name, m.Lots})
			h.out.Sample.N -= m.Lots
			h.out.Sample.Exclude("thin_market", m.Lots)
		}
	}
	a.Seen = h.seen(v)
	v.Headline += h.winner(a) + " " + h.lead(a)
	if other := h.likeForLike(a); other != "" {
		v.Headline += " " + other
		h.out.Warn("mix_changes_top", "%s", other)
	}
	h.doubtMarkets(a)
	h.doubtData()
	return h.out
}

func (h *hearing) winner(a *Answer) string {
	var top []string
	for _, m := range a.Markets {
		if slices.Contains(a.Top, m.Market) {
			top = append(top, m.Market+" ("+h.count(m.Lots, "lot")+")")
		}
	}
	return h.say("On %[1]s, %[3]s paid most for %[2]s among %[5]d markets: a median of %[4]s won/kg.",
		"%[1]s %[2]s: 시장 %[5]d곳 가운데 %[3]s의 값이 가장 높았습니다. 중앙값은 kg당 %[4]s원입니다.",
		h.q.Date, h.goods(), list(top), grouped(a.Markets[0].Median), a.Compared)
}

func (h *hearing) lead(a *Answer) string {
	switch {
	case a.Lead == stats.Clear:
		return h.say("The lead is clear.", "다른 시장과의 차이는 뚜렷합니다.")
	case a.Lead == stats.Untested:
		return h.say("The lead is untested.", "이 차이가 우연인지는 검증하지 않았습니다.")
	case len(a.Contenders) == 1:
		return h.say("The lead is unclear: %s is the one contender, but the slips are too few or too varied to be sure.",
			"차이는 뚜렷하지 않습니다. 1위 후보는 %s 한 곳이지만, 출하 건이 적거나 값이 고르지 않아 단정할 수 없습니다.", a.Contenders[0])
	}
	return h.say("The lead is unclear; the contenders are %s.", "차이는 뚜렷하지 않습니다. 1위 후보는 %s입니다.", list(a.Contenders))
}

// likeForLike says so if another market is top within the commonest variety
// and pack.
func (h *hearing) likeForLike(a *Answer) string {
	kind := a.Kinds[0]
	like := h.pair.Narrow(stats.Narrowing{Variety: kind.Variety, PackKg: kind.PackKg})
	top := like.Top(stats.ByMedian)
	if !like.Measurable() || !stats.Flipped(a.Top, top) {
		return ""
	}
	name := kilos(kind.PackKg)
	if kind.Variety != "" {
		name = kind.Variety + " " + name
	}
	return h.say("Within the commonest variety and pack (%s, %s), the top is %s.",
		"가장 많이 거래된 품종과 포장(%s, %s)만 비교하면 1위는 %s입니다.", name, h.count(like.Lots(), "lot"), list(top))
}

func (h *hearing) seen(v *Verdict) string {
	s := h.say("Seen in %[1]d of the %[2]d markets.", "전국 %[2]d개 시장 가운데 %[1]d곳의 거래를 보았습니다.", v.MarketsSeen, v.MarketsListed)
	if len(h.q.Markets) > 0 {
		s += h.say(" Only these were asked about: %s.", " 물어보신 시장만 비교했습니다: %s.", list(h.q.Markets))
	}
	if len(v.Absent) > 0 {
		s += h.say(" No such lot in the data from: %s.", " 자료에 해당 거래가 없는 시장: %s.", list(v.Absent))
	}
	return s
}
