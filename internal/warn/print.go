package warn

import (
	"cmp"
	"slices"
	"strings"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/lazy"
)

// asides are the codes of the warnings that go with an ordinary answer, and the few
// words that the line about the data has for each. Printed as warnings, they would
// teach people to skip the others. Any code that is not here could change an answer.
var asides = map[string]*lang.Text{
	DeclaredComplete.Code: {English: "Its rows were not counted against the feed's total.", Korean: "원자료의 전체 건수와 대조하지는 않았습니다."},
	MayBeRevised.Code:     {English: "Late rows may still come.", Korean: "늦게 들어오는 거래가 있을 수 있습니다."},
	TimeAssumed.Code:      {English: "That time is the import's.", Korean: "수집 시각을 몰라 가져온 시각을 적었습니다."},
	RepeatedRows.Code:     {English: "Identical rows count once toward a minimum.", Korean: "똑같은 행은 최소 거래 건수에 한 번만 셉니다."},
	GapsUngraded.Code:     {English: "It has no grades, so a gap may be one of quality.", Korean: "등급이 없어 가격 차이는 품질 차이일 수 있습니다."},
	VolumeFromLots.Code:   {English: "A volume from lots may be less than was sold: the feed totals has that.", Korean: "경매 자료의 물량은 실제보다 적을 수 있습니다(정산 물량은 totals 자료)."},

	// The sample or a table has these already.
	RowsLeftOut.Code: {}, ImpossibleLots.Code: {},
	// These are short as they are.
	ThinMarkets.Code: nil, Skewed.Code: nil, NearProducts.Code: nil, PairsLeftOut.Code: nil, SyntheticLeftOut.Code: nil, Holidays.Code: nil, StandIn.Code: nil,
}

// daily are the codes of the warnings that are given for each day, and name that day first.
var daily = []string{Awaited.Code, RowsLost.Code, LotsUnseen.Code, OrphanedRows.Code, Unchecked.Code, NewerIncomplete.Code, Copies.Code}

var day = lazy.Regexp(`\d{4}-\d\d-\d\d`)

// IsAside reports whether the warning belongs in the line about the data.
func (w Warning) IsAside() bool {
	_, ok := asides[w.Code]
	return ok
}

// Asides words, for the line about the data, the warnings that [Pressing] leaves out.
func Asides(l lang.Language, warnings []Warning) string {
	var said []string
	for _, w := range warnings {
		brief, ok := asides[w.Code]
		if text := cmp.Or(brief, &lang.Text{English: w.Message, Korean: w.In(l).Message}).In(l); ok && text != "" && !slices.Contains(said, text) {
			said = append(said, text)
		}
	}
	return strings.Join(said, " ")
}

// Pressing returns the warnings that could change an answer, in a language. Of those
// that are given day by day it keeps the last day's, which then names the other days.
func Pressing(l lang.Language, warnings []Warning) (pressing []Warning) {
	days := map[string][]string{}
	for _, w := range warnings {
		if slices.Contains(daily, w.Code) {
			days[w.Code] = append(days[w.Code], day().FindString(w.Message))
		}
	}
	for _, w := range warnings {
		w = Warning{Code: w.Code, Message: w.In(l).Message}
		if all := slices.Compact(slices.Sorted(slices.Values(days[w.Code]))); len(all) > 1 {
			if day().FindString(w.Message) != all[len(all)-1] {
				continue
			}
			w.Message += l.Say(" Earlier days with such a warning: %s.", " 같은 주의가 필요한 이전 날짜: %s.", lang.Some(all[:len(all)-1], 6))
		}
		if !w.IsAside() {
			pressing = append(pressing, w)
		}
	}
	return pressing
}
