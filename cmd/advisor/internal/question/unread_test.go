package question_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.org/assay/cmd/advisor/internal/advisortest"
)

// meaningful words each ask for something other than the question that they join.
var meaningful = strings.Fields(`
	블랙사파이어 루비로망 씨없는 레드 흑 수입 국산 햇 꿀 노지 하우스 유기농 무농약 저장 냉동 못난이 흠과 가정용 선물용 세척 깐
	특품 상품 중품 하품 특 상 하 소 대과 중과 소과 왕 2등급 등외 15브릭스 12과 3송이 7kg 30000원
	김천 김천산 영천 나주 해남 예산 장수 경북 제주 칠레산 중국산 안동산 김천공판장 서울청과 중앙청과 농협 마트 온라인 소매 수출
	순천 정읍 엄궁 물량 법인 현지 최저가 최고치 싼 낮은 운송비 수수료 정가수의 요즘 내일 다음주 작년 추석 전망
	안 품종별 포장별 날짜별
	organic imported seedless premium small large cheapest lowest retail freight Gimcheon Suncheon volume lately tomorrow`)

func answerable() []advisortest.Case {
	return slices.DeleteFunc(advisortest.Cases(), func(c advisortest.Case) bool { return c.Doubt != "" })
}

func TestNoMeaningfulWordIsDropped(t *testing.T) {
	for i, c := range answerable() {
		text := c.Text
		before, _ := read(text, advisortest.Today, lexicon)
		words := strings.Fields(text)
		at := i % (len(words) + 1)
		if at > 0 && strings.Trim(words[at-1], "0123456789") == "" {
			at-- // after a bare number, a word could be its unit
		}
		for _, word := range meaningful {
			// A question that has the word's meaning already cannot gain it, and what goods cost lately is their latest price.
			isOneOf := func(words ...string) bool { return slices.Contains(words, word) }
			if strings.Contains(text, strings.TrimSuffix(word, "산")) || before.Intent == "houses" && isOneOf("법인") || before.Home == "김천" && isOneOf("Gimcheon") ||
				(before.Recent || before.Level) && isOneOf("요즘", "lately", "날짜별") || before.Intent == "trend" && isOneOf("싼", "낮은", "cheapest", "lowest") {
				continue
			}
			longer := strings.Join(slices.Insert(slices.Clone(words), at, word), " ")
			after, doubt := read(longer, advisortest.Today, lexicon)
			if after.English = before.English; doubt == nil && reflect.DeepEqual(after, before) {
				t.Errorf("%q is read as if it lacked %q", longer, word)
			}
		}
	}
}

func TestOrdinaryQuestionsAreReadWhole(t *testing.T) {
	cases, whole := answerable(), 0
	for _, c := range cases {
		if q, doubt := read(c.Text, advisortest.Today, lexicon); doubt == nil && q.Unread == nil {
			whole++
		}
	}
	t.Logf("%d of %d have nothing unread", whole, len(cases))
	if 10*whole < 9*len(cases) {
		t.Error("want at least 90%")
	}
}
