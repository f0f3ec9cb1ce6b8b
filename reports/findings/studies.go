package findings

import (
	"slices"

	"example.org/assay/internal/stats"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
)

func (r *report) leadFinding(t stats.Thresholds) page.Card {
	few := r.say("The top market had %d lots or fewer in %s.", "1위 시장의 거래가 %d건 이하인 경우는 %s이었습니다.", stats.FewLots, r.kOfN(t.Tops.FewLots, r.pairs))
	if t.Tops.ClearLead.N == 0 { // the rows have no slip numbers
		return page.Card{Title: r.pick("Does the top rest on few lots?", "1위가 몇 건 안 되는 거래에 기대는가?"), Figure: r.kOfN(t.Tops.FewLots, r.pairs), Text: []string{few}}
	}
	return page.Card{
		Title: r.pick("How often is the lead clear?", "1위의 우위가 뚜렷한가?"), Figure: r.kOfN(t.Tops.ClearLead, r.pairs),
		Text: []string{r.pick("A lead is clear when the top market has enough slips, and stays top as they and its rivals' are resampled. ",
			"출하가 충분히 많고, 출하 단위로 재표집해도 1위가 유지되어야 우위가 뚜렷하다고 봅니다. ") + few},
	}
}

func (r *report) sizeFinding(t stats.Thresholds) page.Card {
	title := r.pick("How many lots does a median need?", "중앙값에는 거래가 몇 건 필요한가?")
	if len(t.Sizes) == 0 {
		return page.Card{}
	}
	least, needed := t.Sizes[0], t.Sizes[len(t.Sizes)-1]
	figure := r.say("more than %s", "%s 초과", r.lots(needed.Lots))
	if t.LotsNeeded != nil {
		needed = t.Sizes[slices.IndexFunc(t.Sizes, func(s stats.SampleSize) bool { return s.Lots == *t.LotsNeeded })]
		figure = r.lots(needed.Lots)
	}
	return page.Card{
		Title:  title,
		Figure: figure,
		Text: []string{r.say(
			"The aim is a median within %[1]s of the whole market's in nine draws of ten. Draws of %[2]s came that close %[3]s of the time, and draws of %[4]s %[5]s of the time.",
			"기준은 열 번 중 아홉 번, 시장 전체 중앙값과의 오차가 %[1]s 이내인 것입니다. %[2]s씩 뽑으면 %[3]s, %[4]s씩 뽑으면 %[5]s가 그 안에 들었습니다.",
			percent(t.Error), r.lots(least.Lots), percent(least.Within), r.lots(needed.Lots), percent(needed.Within))},
		Notes: []string{r.say("n = %s, counted once for each pair, and %s draws of each size. Slips are drawn whole, so a draw may hold more lots.",
			"n = 거래가 많은 시장 %s(쌍마다 따로 셈), 크기별 추출 %s회. 출하 단위로 뽑으므로 실제 건수는 더 많을 수 있습니다.",
			r.count(t.Markets, "well-filled market", "곳"), number(least.Draws))},
	}
}

func (r *report) mixFinding(m stats.Mix) page.Card {
	title := r.pick("Does like for like change the top?", "같은 상품끼리 비교하면 1위가 바뀌는가?")
	i := slices.IndexFunc(m.Levels, func(l stats.MixLevel) bool { return l.Level == "variety_pack" && l.Changed.N > 0 })
	if i < 0 {
		return page.Card{}
	}
	level := m.Levels[i]
	control := func(c stats.MixControl) string { return r.between(won(*c.Changed.Min), won(*c.Changed.Max)) }
	return r.rateCard(title, level.Changed, r.say(
		"Within the commonest variety and pack, another market is top in %s. Having fewer lots explains some changes: a random subset of that size changes %s when drawn by lot, and %s when drawn by slip.",
		"가장 많이 거래된 품종과 포장만 비교하면 %s에서 1위가 바뀝니다. 다만 건수가 줄기만 해도 1위는 바뀝니다. 같은 크기로 무작위 추출하면 거래 단위로는 %s쌍, 출하 단위로는 %s쌍에서 바뀝니다.",
		r.pairs(level.Changed.K), control(level.Random), control(level.RandomSlips)))
}

func (r *report) stabilityFinding(s stats.Stability) page.Card {
	title := r.pick("Is the top market top again next day?", "오늘의 1위가 다음 날에도 1위인가?")
	if s.Repeats.N == 0 {
		return page.Card{}
	}
	text := r.say("A product's top market was top again on its next trading day %s.", "1위 시장이 다음 거래일에도 1위였던 경우는 %s이었습니다.", r.kOfN(s.Repeats, r.times))
	if rho := s.RankCorrelation; rho.N > 0 {
		text += r.say(" The median rank correlation of the two days was %s (n = %s).", " 이틀 사이 순위 상관계수의 중앙값은 %s(n = %s)입니다.",
			reports.Number(*rho.Median, 2), number(rho.N))
	}
	note := r.share(s.Repeats, r.times)
	if s.Gaps > 0 {
		note += r.say(" Left out: %s across a day that could not be measured.", " 제외: 사이에 비교할 수 없는 날이 낀 %s.", r.times(s.Gaps))
	}
	return page.Card{Title: title, Figure: r.kOfN(s.Repeats, r.times), Text: []string{text}, Notes: []string{note}}
}
