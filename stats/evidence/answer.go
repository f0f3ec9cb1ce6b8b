package evidence

import (
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

const maxKinds = 12

func (d *decision) answer() result.Envelope[Verdict] {
	v := d.begin("answer")
	contest := stats.Contest{Lead: stats.Untested}
	if !d.q.Quick {
		contest = d.pair.Contest()
	}
	onlyForNow := contest.Lead == stats.Clear && !AllSeen(d.doubts, d.q.Narrowing)
	if onlyForNow {
		contest.Lead = stats.Unclear
	}
	kinds := d.pair.Kinds()
	a := &Answer{Top: d.pair.Top(stats.ByMedian), Lead: contest.Lead, Kinds: kinds[:min(len(kinds), maxKinds)]}
	v.Answer = a
	if a.Lead == stats.Unclear {
		a.Contenders = contest.Contenders
	}
	for _, m := range d.pair.Ranking(stats.ByMedian) {
		line := Market{
			Market: m.Name, Lots: m.Lots, Repeated: m.Repeated, Slips: m.Slips(), Median: m.Median, Mean: m.Mean,
			MeanPackage: m.MeanPackage, PackKg: m.PackKg(), Skewed: m.Skewed(),
		}
		if standing, tested := contest.Markets[m.Name]; tested {
			line.Interval, line.Wins = standing.Interval, &standing.Wins
		}
		a.Markets = append(a.Markets, line)
	}
	a.Compared = len(a.Markets)
	for _, m := range d.pair.Markets {
		if !slices.ContainsFunc(a.Markets, func(ranked Market) bool { return ranked.Market == m.Name }) {
			a.Thin = append(a.Thin, Count{m.Name, m.Lots - m.Repeated})
			d.out.Sample.Repeated -= m.Repeated
			d.out.Sample.N -= m.Lots
			d.out.Sample.Exclude("thin_market", m.Lots)
		}
	}
	a.Seen = d.seen(v)
	v.Headline += d.winner(a) + " " + d.lead(a, onlyForNow)
	if len(v.Awaited) > 0 {
		v.Headline += d.say(" Still awaited, and might pay more: %s.", " 아직 자료가 들어오지 않았고 값이 더 높을 수도 있는 곳: %s.", lots.VenueNames(v.Awaited))
	}
	v.Headline += d.tradedUnseen() + d.lacking()
	if w, differs := d.likeForLike(a); differs {
		v.Headline += " " + w.In(d.q.Language).Message
		d.warn(w)
	}
	d.warnOfMarkets(a)
	d.warn(append(Caveats(d.Manifest), DoubtWarnings(d.Date, d.doubts)...)...)
	return d.out
}

// tradedUnseen is what a headline adds if the totals show trade in markets that have no lot.
func (d *decision) tradedUnseen() string {
	var names []string
	for _, s := range d.out.Result.NotInFeed {
		names = append(names, s.Market)
	}
	if names == nil {
		return ""
	}
	return d.say(" It also traded, with no lot in the feed, in: %s.", " 정산 자료에는 거래가 있지만 경매 자료에 없는 시장: %s.", list(names))
}

// lacking is what a headline adds if the snapshot may lack rows that the store has seen.
func (d *decision) lacking() string {
	switch v := d.out.Result; {
	case v.RowsLost > 0:
		return d.say(" An earlier snapshot of the day has rows that this one lacks, so lots may be missing.", " 같은 날의 이전 자료에 있던 행이 없어, 빠진 거래가 있을 수 있습니다.")
	case len(v.Unseen) > 0 && v.Answer != nil:
		return d.say(" Another snapshot of the day has more lots from %s, which might pay more.", " 같은 날의 다른 자료에 거래가 더 많고 값이 더 높을 수도 있는 곳: %s.", list(v.Unseen))
	case d.doubts.Orphaned || d.doubts.Unchecked:
		return d.say(" Some rows of the day could not be compared, so lots may be missing.", " 그날의 자료 가운데 대조하지 못한 것이 있어, 빠진 거래가 있을 수 있습니다.")
	}
	return ""
}

func (d *decision) winner(a *Answer) string {
	var top []string
	for _, m := range a.Markets {
		if slices.Contains(a.Top, m.Market) {
			top = append(top, m.Market+" ("+count(m.Lots, "lot").In(d.q.Language)+")")
		}
	}
	return d.say("On %[1]s, %[3]s paid most for %[2]s among %[5]d markets: a median of %[4]s won/kg.",
		"%[1]s %[2]s: 시장 %[5]d곳 가운데 %[3]s의 값이 가장 높았습니다. 중앙값은 kg당 %[4]s원입니다.",
		d.q.Date, d.goods(), list(top), grouped(a.Markets[0].Median), a.Compared)
}

func (d *decision) lead(a *Answer, onlyForNow bool) string {
	switch {
	case onlyForNow && len(d.out.Result.Awaited) == 0:
		return d.say("The lead is unclear.", "1위를 단정할 수 없습니다.")
	case onlyForNow:
		return d.say("The lead is unclear until the rest of the day arrives.", "나머지 자료가 들어오기 전에는 1위를 단정할 수 없습니다.")
	case a.Lead == stats.Clear:
		return d.say("The lead is clear.", "다른 시장과의 차이는 뚜렷합니다.")
	case a.Lead == stats.Untested:
		return d.say("The lead is untested.", "이 차이가 우연인지는 검증하지 않았습니다.")
	case len(a.Contenders) == 1:
		return d.say("The lead is unclear: %s is the one contender, but the slips are too few or too varied to be sure.",
			"차이는 뚜렷하지 않습니다. 1위 후보는 %s 한 곳이지만, 출하 건이 적거나 값이 고르지 않아 단정할 수 없습니다.", a.Contenders[0])
	}
	return d.say("The lead is unclear; the contenders are %s.", "차이는 뚜렷하지 않습니다. 1위 후보는 %s입니다.", list(a.Contenders))
}

// likeForLike reports whether another market is top within the commonest variety
// and pack.
func (d *decision) likeForLike(a *Answer) (result.Warning, bool) {
	kind := a.Kinds[0]
	like := d.pair.Narrow(stats.Narrowing{Variety: kind.Variety, PackKg: kind.PackKg})
	top := like.Top(stats.ByMedian)
	if !like.Measurable() || !stats.Flipped(a.Top, top) {
		return result.Warning{}, false
	}
	name := kind.Variety
	if kind.PackKg > 0 {
		name = strings.TrimSpace(name + " " + kilos(kind.PackKg))
	}
	return warn.MixChangesTop.With(name, count(like.Lots(), "lot"), list(top)), true
}

func (d *decision) seen(v *Verdict) string {
	others := 0
	for _, m := range d.pair.Markets {
		if listed, _ := naming.FindMarket(m.Name); listed.Name != m.Name {
			others++
		}
	}
	s := d.say("Seen in %[1]d of the %[2]d markets.", "전국 %[2]d개 시장 가운데 %[1]d곳의 거래를 보았습니다.", v.MarketsSeen-others, v.MarketsListed)
	if others == v.MarketsSeen {
		s = d.say("Seen in none of the %d markets.", "전국 %d개 시장에서는 거래를 보지 못했습니다.", v.MarketsListed)
	}
	if others > 0 {
		s += d.say(" Other markets seen: %d.", " 그 밖의 시장 %d곳의 거래를 보았습니다.", others)
	}
	if len(d.q.Markets) > 0 {
		s += d.say(" Only these were asked about: %s.", " 물어보신 시장만 비교했습니다: %s.", list(d.q.Markets))
	}
	if len(d.q.Houses) > 0 {
		s += d.say(" Only these auction houses were asked about: %s.", " 물어보신 법인만 비교했습니다: %s.", list(d.q.Houses))
	}
	if len(v.Absent) > 0 {
		s += d.say(" No such lot in the data from: %s.", " 자료에 해당 거래가 없는 시장: %s.", list(v.Absent))
	}
	return s
}
