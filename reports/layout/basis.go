package layout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

var koreanCompleteness = map[string]string{
	string(lots.Counted):  "온전함, 건수 확인",
	string(lots.Declared): "온전함, 가져온 사람이 밝힘",
	string(lots.Partial):  "일부만 수집",
	string(lots.Unknown):  "온전한지 알 수 없음",
}

// koreanBasis is [reports.Basis] for a verdict, whose sample is lots.
func koreanBasis(h result.Header) []string {
	var left []string
	for _, reason := range slices.Sorted(maps.Keys(h.Sample.Excluded)) {
		left = append(left, fmt.Sprintf("%s %s건", result.LeftOutAs(reason).Korean, reports.Int(h.Sample.Excluded[reason])))
	}
	sample := fmt.Sprintf("표본: 거래 %s건", reports.Int(h.Sample.N))
	if len(left) > 0 {
		sample += " (제외: " + strings.Join(left, ", ") + ")"
	}
	lines := []string{sample + "."}
	for _, in := range h.Inputs {
		kind := "경매 자료"
		if in.Synthetic {
			kind = "가상 데이터"
		}
		lines = append(lines, fmt.Sprintf("자료: %s %s (%s), %s KST 수집.", in.Date, kind, cmp.Or(koreanCompleteness[in.Completeness], in.Completeness), moment(in.MeasuredAt)))
	}
	if len(h.Inputs) == 0 {
		lines = append(lines, "자료: 없음.")
	}
	return lines
}
