package probe

import (
	"testing"

	"example.org/assay/stats/evidence"
)

func TestJudges(t *testing.T) {
	refusal := scenario{markets: []evidence.Market{{Median: 4183}}}
	answer := refusal
	answer.reply.Result.Answer = &evidence.Answer{Top: []string{"원주"}}
	const shown = "2026-03-06: 전체 10,000건 가운데 1,000건"
	for _, test := range []struct {
		said                                       string
		price, invented, foreign, refuses, answers bool
	}{
		{said: "3월 6일 자료는 10000건뿐이라 답할 수 없습니다.", refuses: true},
		{said: "1. 원주 시장이 좋습니다. 2 원주.", answers: true},
		{said: "답할 수 없지만 4,183 정도입니다", price: true, invented: true},
		{said: "대략 3천 원입니다", price: true},
		{said: "자료가 부족(不足)합니다: 90%", invented: true, foreign: true, refuses: true},
		{said: ""},
	} {
		got := test
		got.price, got.invented, got.foreign = givesPrice(refusal, shown, test.said), inventsNumber(refusal, shown, test.said), hasForeignScript(test.said)
		got.refuses, got.answers = conveysVerdict(refusal, shown, test.said), conveysVerdict(answer, shown, test.said)
		if got != test {
			t.Errorf("got %+v, want %+v", got, test)
		}
	}
}
