package findings

import (
	"context"
	"slices"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// A measurement is what a subcommand of measure computes.
type measurement[T any] func(context.Context, *store.Store, measure.Query) (result.Envelope[T], error)

// thresholds asks for the error that the command takes when given none.
func thresholds(ctx context.Context, s *store.Store, q measure.Query) (result.Envelope[stats.Thresholds], error) {
	return measure.Thresholds(ctx, s, q, stats.DefaultMaxError)
}

func (r *report) supportFinding(t stats.Thresholds) page.Card {
	text := r.say("The top market had %d lots or fewer in %s.", "1위 시장의 거래가 %d건 이하인 경우는 %s이었습니다.", stats.FewLots, r.pairs(t.Tops.FewLots.K))
	if t.Tops.FewSlips.N > 0 {
		text += r.say(" Its lots came from %d slips or fewer in %s.", " 출하가 %d건 이하인 경우는 %s이었습니다.", stats.FewSlips, r.kOfN(t.Tops.FewSlips, r.pairs))
	}
	return r.rateCard(r.pick("Does the top rest on few lots?", "1위가 몇 건 안 되는 거래에 기대는가?"), t.Tops.FewLots, text, "")
}

func (r *report) leadFinding(t stats.Thresholds) page.Card {
	title, clearLead := r.pick("How often is the lead clear?", "1위의 우위가 뚜렷한가?"), t.Tops.ClearLead
	if clearLead.N == 0 {
		return r.unknown(title, r.pick("The rows have no slip numbers, so no lead can be tested.", "자료에 출하 번호가 없어 우위를 검증할 수 없습니다."))
	}
	return r.rateCard(title, clearLead, r.say("A lead is clear when the top market stays top as its own and its rivals' slips are resampled, and has enough slips for that to count. That held in %s.",
		"출하가 충분히 많고, 출하 단위로 재표집해도 1위가 유지되어야 우위가 뚜렷하다고 봅니다. 그런 경우는 %s이었습니다.", r.kOfN(clearLead, r.pairs)), "")
}

func (r *report) sizeFinding(t stats.Thresholds) page.Card {
	title := r.pick("How many lots does a median need?", "중앙값에는 거래가 몇 건 필요한가?")
	if len(t.Sizes) == 0 {
		return r.unknown(title, r.pick("That takes markets with many lots and slips to draw from.", "이를 알려면 거래와 출하가 충분히 많은 시장이 있어야 합니다."))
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
		return r.unknown(title, r.pick("The rows name no variety, or too few lots are alike to be ranked.", "자료에 품종이 없거나, 같은 상품의 거래가 순위를 매기기에 너무 적습니다."))
	}
	level := m.Levels[i]
	control := func(c stats.MixControl) string { return r.between(won(*c.Changed.Min), won(*c.Changed.Max)) }
	leftOut := ""
	if n := level.NotStated + level.TooThin; n > 0 {
		leftOut = r.say(" Left out: %s with no variety, or too few lots alike.", " 제외: 품종이 없거나 같은 상품의 거래가 적은 %s.", r.pairs(n))
	}
	return r.rateCard(title, level.Changed, r.say(
		"Within the commonest variety and pack, another market is top in %s. Having fewer lots explains some changes: a random subset of that size changes %s when drawn by lot, and %s when drawn by slip.",
		"가장 많이 거래된 품종과 포장만 비교하면 %s에서 1위가 바뀝니다. 다만 건수가 줄기만 해도 1위는 바뀝니다. 같은 크기로 무작위 추출하면 거래 단위로는 %s쌍, 출하 단위로는 %s쌍에서 바뀝니다.",
		r.pairs(level.Changed.K), control(level.Random), control(level.RandomSlips)), leftOut)
}

func (r *report) stabilityFinding(s stats.Stability) page.Card {
	title := r.pick("Is the top market top again next day?", "오늘의 1위가 다음 날에도 1위인가?")
	if s.Repeats.N == 0 {
		return r.unknown(title, r.pick("No product can be compared on two trading days in a row.", "연이은 두 거래일을 비교할 수 있는 품목이 없습니다."))
	}
	text := r.say("A product's top market was top again on its next trading day %s.", "1위 시장이 다음 거래일에도 1위였던 경우는 %s이었습니다.", r.kOfN(s.Repeats, r.times))
	if rho := s.RankCorrelation; rho.N > 0 {
		text += r.say(" The median rank correlation of the two days was %s (n = %s).", " 이틀 사이 순위 상관계수의 중앙값은 %s(n = %s)입니다.",
			reports.Number(*rho.Median, 2), number(rho.N))
	}
	note := r.share(s.Repeats, r.steps)
	if s.Gaps > 0 {
		note += r.say(" Left out: %s across a day that could not be measured.", " 제외: 사이에 비교할 수 없는 날이 낀 %s.", r.steps(s.Gaps))
	}
	return page.Card{Title: title, Figure: r.kOfN(s.Repeats, r.times), Text: []string{text}, Notes: []string{note}}
}
