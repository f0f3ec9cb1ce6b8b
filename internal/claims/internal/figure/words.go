package figure

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A word is a spelling that may stand beside a figure.
type word struct {
	role    role
	side    int  // +1 for a rise or "more than", and -1 for the opposite
	orEqual bool // of a comparison
}

type role int

const (
	unknown     role = iota
	neutral          // it ends the phrase, and changes nothing
	filler           // it changes nothing, and a direction may lie beyond it
	rough            // a filler that makes the figure's last zeros a rounding
	band             // it makes the figure the lower end of a band: "20%대"
	percent          // part of the figure
	points           // the same, for a difference of percentages
	verb             // a direction: "fell 3%", "3% 내렸다"
	noun             // "a fall of 3%", "a 3% fall"
	comparative      // "3% lower"
	comparison       // "more than 3%"
	preposition      // a comparison before an amount, and a direction after it: "over 3%", "3% above"
	altering         // it changes the figure in a way that is not worked out
	particle         // like neutral, where it touches the figure
	caseMark         // like filler, where it touches the figure
)

// words is every spelling that is understood, in lower case, besides units and scales.
// A Korean one is the start of a word, or before a figure its end.
var words = sync.OnceValue(func() map[string]word {
	all := map[string]word{}
	add := func(w word, spellings string) {
		for spelling := range strings.FieldsSeq(spellings) {
			all[strings.ReplaceAll(spelling, "_", " ")] = w
		}
	}
	regular := func(stems string) (forms string) {
		for stem := range strings.FieldsSeq(stems) {
			root := strings.TrimSuffix(stem, "e")
			forms += fmt.Sprintf(" %[1]s %[1]ss %[2]sed %[2]sing", stem, root)
		}
		return forms
	}
	add(word{role: percent}, "% ％ percent per_cent pct 퍼센트 프로")
	add(word{role: points}, "%p %pt %포인트 %_포인트 %_point %_points 퍼센트포인트 퍼센트_포인트 percentage_point percentage_points percent_points pp")

	add(word{role: verb, side: +1}, regular("increase gain climb jump soar rebound surge widen raise advance swell firm spike")+
		" up rise rises rising rose risen grow grows growing grew grown"+
		" 올랐 올라 오른 오르 오름 올렸 상승 증가 급등 폭등 급증 반등 인상 상향 늘었 늘어 늘고 늘며 늘자 늘면 늘린 불어 는_것 뛰었 뛰어 뛰며 뛴 치솟 강세")
	add(word{role: verb, side: -1}, regular("decrease decline plunge tumble slump plummet narrow ease reduce soften weaken retreat")+
		" down fall falls falling fell fallen drop drops dropping dropped slip slips slipping slipped dip dips dipping dipped"+
		" shrink shrinks shrank shrunk sink sinks sank sunk slide slides slid lose loses lost lowered cut"+
		" 내렸 내려 내린 내리 내림 하락 감소 급락 폭락 급감 인하 하향 줄었 줄어 줄고 줄며 줄자 줄면 준_것 떨어 빠졌 빠진 빠지 빠져 밀렸 밀려 밀린 약세")
	add(word{role: noun, side: +1}, "growth premium 상승률 상승폭 상승_폭 증가율 증가폭 증가_폭 오름폭")
	add(word{role: noun, side: -1}, "reduction loss discount 하락률 하락폭 하락_폭 감소율 감소폭 감소_폭 낙폭 내림폭")
	add(word{role: comparative, side: +1}, "higher more ahead dearer larger greater bigger more_expensive 웃도 웃돌 높 비싸 비쌌 비싼 많다 많았 많은 많고 많이")
	add(word{role: comparative, side: -1}, "lower less behind fewer cheaper smaller 밑도 밑돌 낮 싸다 싸고 싸게 쌌 싼 저렴 적다 적었 적은 적고 적게 덜")

	add(word{role: comparison, side: +1}, "> ＞ more_than greater_than higher_than exceed exceeds exceeded exceeding in_excess_of upwards_of topped topping "+
		"surpassed surpassing breached broke_through 초과 돌파 상회 넘게 넘는 넘었 넘어 넘긴 넘겼 을_웃돌 를_웃돌 을_웃도 를_웃도")
	add(word{role: comparison, side: -1}, "< ＜ less_than fewer_than lower_than short_of shy_of 미만 하회 아래 을_밑돌 를_밑돌 을_밑도 를_밑도 에_못_미 에는_못_미")
	add(word{comparison, +1, true}, "≥ ≧ >= at_least no_less_than no_fewer_than or_more 이상")
	add(word{comparison, -1, true}, "≤ ≦ <= at_most no_more_than or_less or_fewer 이하 이내")
	add(word{role: preposition, side: +1}, "over above")
	add(word{role: preposition, side: -1}, "under below")

	add(word{role: altering}, "not never n't n’t half twice double triple dozen dozens hundred hundreds thousands millions billions lakh crore mil "+
		"squared cubed permille per_mille basis_points percentile minus negative 백 십 퍼밀 제곱 분의 마이너스 이상하지 초과하지")
	add(word{role: rough}, "about around roughly approximately some ~ ∼ ≈ 약 대략 가량 정도 안팎 내외 수준 선을 선이 선에 선으로 선까지")
	add(word{role: rough, side: -1}, "nearly almost 거의 가까이 가까운 에_가까 에_가깝 에_육박")
	add(word{role: rough, side: +1}, "남짓")
	add(word{role: band}, "대")
	add(word{role: filler}, "by only just another fully back again further sharply slightly steeply 무려 더 소폭 대폭 크게 다시 추가")
	add(word{role: neutral}, "a an the is was were are be been being of to from at in on for with within without and or but nor as than that which who when where while "+
		"whereas if so then since until after before during across among between against versus vs compared this these those it its they their there here "+
		"last next now today yesterday overall respectively apart made_up makes_up make_up making_up up_to up_from down_from over_the lower_bound lower_limit "+
		"change changes changed move moved differ differs differed difference gap spread interval median mean average year-on-year week-on-week 사이 범위")
	add(word{role: particle}, "로 으로 에 까지 부터 보다 와 과 이다 다 였 이었 이고 고 이며 며 입니 인 이라 라 대비 선 임")
	add(word{role: caseMark}, "이 가 나 이나 의 만큼 씩 쯤 은 는 도 을 를")
	return all
})

// Vocabulary returns the words and the units that are understood beside a figure.
func Vocabulary() []string {
	all := slices.Collect(maps.Keys(measures()))
	for spelling, w := range words() {
		if !slices.Contains([]role{altering, band, particle, caseMark}, w.role) {
			all = append(all, spelling)
		}
	}
	return all
}

// longestWord is no shorter than any spelling, in bytes.
const longestWord = 24

// first returns the spelling that starts a text, or else its first word or character.
func first(text string) (string, word) {
	for end := min(len(text), longestWord); end > 0; end-- {
		if w, ok := words()[strings.ToLower(text[:end])]; ok && !splitsWord(text, end) {
			return text[:end], w
		}
	}
	_, size := utf8.DecodeRuneInString(text)
	return text[:max(size, len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter)))], word{}
}

// last is like [first], for the end of a text.
func last(text string) (string, word) {
	for start := max(0, len(text)-longestWord); start < len(text); start++ {
		if w, ok := words()[strings.ToLower(text[start:])]; ok && (!splitsWord(text, start) || strings.HasPrefix(text[start+1:], "'")) {
			return text[start:], w
		}
	}
	_, size := utf8.DecodeLastRuneInString(text)
	return text[min(len(text)-size, len(strings.TrimRightFunc(text, unicode.IsLetter))):], word{}
}

// splitsWord reports whether an offset lies between two Latin letters.
func splitsWord(text string, at int) bool {
	isLatin := func(i int) bool { return 0 <= i && i < len(text) && 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z' }
	return isLatin(at-1) && isLatin(at)
}

// Directions returns +1 or -1 for each word of a text such as "rose" or "낮다".
func Directions(text string) (all []int) {
	end := 0 // of the last such word, so that 비싼 is not also 싼
	for at := range text {
		spelling, w := first(text[at:])
		if at < end || splitsWord(text, at) || w.role != verb && w.role != noun && w.role != comparative {
			continue
		}
		end = at + len(spelling)
		isSuperlative := strings.HasSuffix(text[:at], "가장 ") || strings.HasSuffix(text[:at], "제일 ")
		if w.role != comparative || !isSuperlative {
			all = append(all, w.side)
		}
	}
	return all
}
