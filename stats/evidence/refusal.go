package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

func (h *hearing) refuse(reason Reason) result.Envelope[Verdict] {
	v := h.open("refusal")
	r := &Refusal{Reason: reason}
	v.Refusal = r
	if h.Evidence != nil {
		r.RowsSeen, r.RowsTotal = max(h.Rows, h.Table.Len()), cmp.Or(h.DayTotal, h.Announced)
		r.Near = h.nearNames(reason)
	}
	for _, m := range h.pair.Markets {
		r.Counts = append(r.Counts, Count{m.Name, m.Lots})
	}
	slices.SortStableFunc(r.Counts, func(a, b Count) int { return cmp.Compare(b.Lots, a.Lots) })

	// A headline holds no digit but the date's, so nothing in it can pass for a price.
	product := h.q.Product
	if strings.ContainsFunc(product, unicode.IsNumber) {
		product = h.say("that product", "해당 품목")
	}
	var why string
	why, r.Detail, r.Remedy = h.explain(r)
	v.Headline += h.say("No answer for %[2]s on %[1]s: %[3]s", "%[1]s %[2]s: 답할 수 없습니다. %[3]s", h.q.Date, product, why)
	if len(r.Near) > 0 {
		r.Remedy = h.say("Did you mean %s? ", "혹시 찾으시는 이름이 있나요: %s. ", list(r.Near)) + r.Remedy
	}
	return h.out
}

func (h *hearing) nearNames(reason Reason) []string {
	switch {
	case reason != NoneTraded && reason != NotInExtract:
		return nil
	case h.whole.Rows == 0:
		return Suggest(h.q.Product, h.Table.Text(lots.Product).Names)
	case reason == NotInExtract || h.q.Variety == "":
		return nil
	}
	var varieties []string
	for _, k := range h.whole.Kinds() {
		varieties = append(varieties, k.Variety)
	}
	if slices.Contains(varieties, h.q.Variety) {
		return nil
	}
	return Suggest(h.q.Variety, varieties)
}

// explain words a refusal: briefly, in full with its figures, and what to do.
func (h *hearing) explain(r *Refusal) (why, detail, remedy string) {
	switch r.Reason {
	case NotLooked:
		return h.say("that day was not looked at.", "그날의 자료가 없습니다."),
			h.say("No snapshot of the day is held. That does not mean that nothing traded.",
				"그날의 경매 자료를 수집하지 않았습니다. 거래가 없었다는 뜻은 아닙니다."),
			h.say("Ask about a day that is held, or have this day collected.", "자료가 있는 날짜로 물어보시거나, 운영자에게 이 날짜의 수집을 요청하세요.")
	case NotInExtract:
		return h.say("the data of that day covers other products only.", "그날의 자료는 다른 품목만 담고 있습니다."),
			h.say("The snapshot is complete for %s only. That does not mean that none of this product traded.",
				"이 자료에 빠짐없이 담긴 품목은 %s뿐입니다. 이 품목의 거래가 없었다는 뜻은 아닙니다.", list(h.Products)),
			h.say("Ask about one of those products, or have the whole day collected.", "자료에 있는 품목으로 물어보시거나, 운영자에게 그날 전체의 수집을 요청하세요.")
	case Incomplete:
		return h.say("the data of that day is not known to be complete.", "그날의 자료가 온전한지 확인되지 않았습니다."),
			h.shortfall(r) + h.say(" A market that was not seen might pay more.", " 보지 못한 시장의 값이 더 높을 수 있습니다."),
			h.say("Have the whole day collected, or ask about another day.", "운영자에게 그날 전체의 수집을 요청하시거나, 다른 날짜로 물어보세요.")
	case DayOpen:
		const layout = "2006-01-02 15:04"
		return h.say("the day was still open when it was measured.", "경매가 끝나기 전에 수집한 자료입니다."),
			h.say("It was measured at %s KST, and rows keep arriving until %s.", "수집 시각은 %s이고, 거래 내역은 %s까지 계속 들어옵니다.",
				h.MeasuredAt.In(lots.KST).Format(layout), h.Feed.Closes(h.Date).Format(layout)),
			h.say("Ask again once the closed day has been collected, or ask about an earlier day.", "마감된 자료가 수집된 뒤에 다시 물어보시거나, 이전 날짜로 물어보세요.")
	case NoneTraded:
		if r.RowsSeen == 0 && h.WholeDay() {
			return h.say("nothing traded that day.", "그날은 거래가 없었습니다."),
				h.say("The day was looked at, is complete, and has no rows at all.", "그날의 자료는 온전하며, 어느 시장에도 거래가 없습니다."),
				h.say("Ask about another day.", "다른 날짜로 물어보세요.")
		}
		if h.whole.Rows > 0 {
			return h.say("no such lot traded.", "조건에 맞는 거래가 없었습니다."),
				h.say("The day is complete. It has %s of the product, and none that fits the narrowing.",
					"그날의 자료는 온전합니다. 이 품목의 거래 %s 가운데 조건에 맞는 것이 없습니다.", h.count(h.whole.Rows, "row")),
				h.say("Ask more widely.", "조건을 넓혀서 물어보세요.")
		}
		return h.say("no such lot traded.", "그날은 거래가 없었습니다."),
			h.say("The day is complete, and none of its %s has that name.", "그날의 자료는 온전하며, 거래 %s 가운데 이 이름의 품목은 없습니다.",
				h.count(r.RowsSeen, "row")),
			h.say("Check the name, or ask about another day.", "품목 이름을 확인하시거나, 다른 날짜로 물어보세요.")
	case TooThin:
		return h.say("too few markets traded enough of it to compare.", "비교할 만큼 거래된 시장이 부족합니다."),
			h.say("A comparison needs %d markets with at least %d usable lots each. Seen: %s.",
				"비교하려면 시장 %d곳에서 각각 %d건 이상 거래되어야 합니다. 확인된 거래: %s.", h.q.Method.MinMarkets, h.q.Method.MinLots, h.counts(r.Counts)),
			h.say("Ask more widely, or about another day.", "조건을 넓히시거나, 다른 날짜로 물어보세요.")
	}
	return h.say("something went wrong on the way.", "처리하는 중에 문제가 생겼습니다."),
		h.say("The data could not be read or compared, so nothing is known about the day.", "자료를 읽거나 비교하지 못해, 그날에 대해 알 수 있는 것이 없습니다."),
		h.say("Try again, and if it fails again have the stored data checked.", "다시 시도해 보시고, 계속되면 운영자에게 자료 점검을 요청하세요.")
}

// shortfall says how much of the day an incomplete snapshot is known to hold.
func (h *hearing) shortfall(r *Refusal) string {
	if r.RowsTotal > r.RowsSeen {
		return h.say("The snapshot holds %[1]s of %[2]s rows.", "전체 %[2]s건 가운데 %[1]s건만 수집되었습니다.", grouped(r.RowsSeen), grouped(r.RowsTotal))
	}
	return h.say("The snapshot holds %s, and how many are missing is not known.", "%s이 수집되었고, 빠진 것이 얼마인지 알 수 없습니다.", h.count(r.RowsSeen, "row"))
}

func (h *hearing) counts(counts []Count) string {
	if len(counts) == 0 {
		return h.say("none", "없음")
	}
	var parts []string
	for _, c := range counts {
		parts = append(parts, c.Market+" "+h.count(c.Lots, "lot"))
	}
	return list(parts)
}
