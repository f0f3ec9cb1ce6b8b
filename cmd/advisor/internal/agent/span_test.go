package agent_test

import (
	"strings"
	"testing"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// The figures are those that advisortest.Season plants. 가락 sells 480 kg of grapes on each working day.
func TestRunsOfDaysTodayAndTheLowest(t *testing.T) {
	a := advisor(advisortest.Season(t, "2026-07-27"))
	for text, parts := range map[string][]string{
		"지난주 가락 포도 물량":                                      {"2026-08-10~2026-08-15 포도 (서울가락): 경매 자료에 잡힌 물량은 2.9톤(6일 합계)입니다. 하루"},
		"grape volume at Garak from Jul 25 to 28":           {"the feed shows 960kg over 2 days. Days left out, since their volume is not known: 1."},
		"가락 포도 물량 늘었나":                                      {"마지막 한 주가 480kg(6일), 그 전 주가 480kg(6일)"},
		"이번주 포도 제일 많이 나온 시장":                                {"2026-08-17~2026-08-19", "가장 많은 곳은 구미(2.2톤)"},
		"last week, Garak or Gumi for Shine Muscat":         {"From 2026-08-10 to 2026-08-15", "서울가락 paid 25% more than 구미", "over 6 days"},
		"이번주 샤인 가락 구미 비교":                                   {"2026-08-06~2026-08-19", "12일 비교"},
		"지난주 가락 포도 법인 순위":                                   {"2026-08-10~", "6일 비교"},
		"가락 포도 어제보다 올랐나":                                    {"] 포도 (서울가락): 중앙값은 2026-08-18에 kg당 5,500원(18건), 2026-08-19에 kg당 5,500원"},
		"have grapes at Garak risen since Aug 9":            {"] 2026-08-06 to 2026-08-19 포도 (서울가락): the price hardly moved", "on 2026-08-08 and"},
		"샤인 제일 싼 시장":                                        {"전주의 중앙값이 kg당 2,750원(12건)으로 가장 낮았습니다"},
		"샤인 구미 구리 가락 중에 어디가 제일 싸":                           {"2곳의 중앙값이 kg당 4,400원으로 똑같이 가장 낮았습니다"},
		"which house at Garak pays least for grapes":        {"첫째청과 (서울가락, 9 lots) paid least"},
		"샤인 제일 적게 나온 시장":                                    {"가장 적은 곳은"},
		"which market is usually cheapest for Shine Muscat": {"2 paid more, 3 level, 2 not known. 안산 and 구리 were level"},
		"오늘 가락 포도 시세":                                       {"[오늘은 아직 마감 전이라 2026-08-19 기준] ", "kg당 5,500원"},
		"8월 20일 가락 포도 시세":                                   {"아직 마감되지 않은"},
	} {
		got := ask(t, a, text).Result
		if wantIn(t, got.Headline, parts...); got.Refusal != nil || strings.Contains(text, "오늘") {
			continue
		}
		// A shared link asks the same.
		link := a.Restate(t.Context(), agent.Chosen{}, text)
		if again := ask(t, a, link).Result; again.Headline != got.Headline {
			t.Errorf("%q is restated as %q, which gives %q", text, link, again.Headline)
		}
	}
}

func TestAVolumeLacksNoSunday(t *testing.T) {
	day := func(date lots.Date) store.Draft { return advisortest.Day(date, advisortest.Fruit...) }
	a := advisor(advisortest.Store(t, day("2026-08-15"), day("2026-08-17"), day("2026-08-19")))
	for text, want := range map[string]string{
		"8/15~8/17 포도 물량": "(2일 합계)입니다. 가장",
		"8/15~8/19 포도 물량": "알 수 없는 1일은",
		"8/9~8/17 포도 물량":  "알 수 없는 5일은",
	} {
		wantIn(t, ask(t, a, text).Result.Headline, want)
	}
}
