package evidence

import (
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

// doubtMarkets warns of what makes the ranking say less than it seems to.
func (h *hearing) doubtMarkets(a *Answer) {
	if s := h.pair.Spread(); s.UnlikePacks {
		h.warn("unlike_packs", "The dearest and the cheapest market sell unlike packs: %s in %s, and %s in %s.",
			"값이 가장 높은 시장과 낮은 시장은 포장이 크게 다릅니다: %s(%s), %s(%s).",
			kilos(s.High.PackKg), s.High.Market, kilos(s.Low.PackKg), s.Low.Market)
	}
	var skewed []string
	for _, m := range a.Markets {
		if m.Skewed {
			skewed = append(skewed, m.Market)
		}
	}
	if len(skewed) > 0 {
		h.warn("skewed", "The mean is far from the median in: %s.", "평균이 중앙값과 크게 다른 시장: %s.", list(skewed))
	}
	if len(a.Thin) > 0 {
		h.warn("thin_markets", "Too few lots to be ranked: %s.", "거래가 적어 순위에서 뺀 시장: %s.", h.counts(a.Thin))
	}
	if n := h.pair.LeftOut.Total(); n > 0 {
		h.warn("rows_left_out", "%[1]s of %[2]s rows were left out as re-sent or unusable.",
			"%[2]s건 가운데 중복 전송되었거나 쓸 수 없는 %[1]s건은 뺐습니다.", grouped(n), grouped(h.pair.Rows))
	}
	if near := nearest(h.q.Product, h.Table.Text(lots.Product).Names, related); len(near) > 0 {
		h.warn("near_products", "Products with similar names were not counted: %s.", "이름이 비슷한 다른 품목은 포함하지 않았습니다: %s.", list(near))
	}
}

// doubtData warns of what is not known about the snapshot.
func (h *hearing) doubtData() {
	for _, w := range Doubts(h.Manifest, h.q.Language) {
		h.out.Warn(w.Code, "%s", w.Message)
	}
}

// Doubts returns the warnings that go with any figure from a snapshot.
func Doubts(m lots.Manifest, l Language) []result.Warning {
	var warnings []result.Warning
	warn := func(applies bool, code, english, korean string) {
		if applies {
			warnings = append(warnings, result.Warning{Code: code, Message: l.Pick(english, korean)})
		}
	}
	warn(m.Completeness == lots.Declared, "declared_complete",
		"The data is declared complete by whoever imported it; it was not counted against the feed's total.",
		"자료가 온전하다는 것은 가져온 사람의 말에 따른 것이며, 원자료의 전체 건수와 대조하지는 않았습니다.")
	warn(m.Revisable(), "may_be_revised",
		"Measured within a week of trading: late rows may still change the top.",
		"거래 후 일주일이 지나기 전에 수집한 자료입니다. 늦게 들어오는 거래로 1위가 바뀔 수 있습니다.")
	warn(m.TimeAssumed, "time_assumed",
		"When the data was measured is not known; the time shown is that of its import.",
		"자료를 수집한 시각을 알 수 없어, 가져온 시각을 대신 표시했습니다.")
	return warnings
}
