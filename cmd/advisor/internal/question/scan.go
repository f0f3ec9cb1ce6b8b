package question

import (
	"slices"
	"unicode/utf8"
)

// Korean attaches particles to a name and often drops the spaces, so a name
// counts only if the text on both sides of it is a known word. That keeps 배 out
// of 배송 and 포도 out of 포도즙 without a list of every such word.
const (
	particles = `(?:이랑|랑|하고|이나|나|과|와|은|는|이|가|을|를|도|만|의|에서|에다|에|으로|로|이요|요|이에요|예요|입니다|인데|인가|이면|라면|이고|보다|부터|까지|쪽|들|중|이?라도|이?라고|만큼|이?야|에?선|엔|밭|철|류|이?냐|이?든지?|인지|이?죠|이?지|서|다|별)`
	// tradeWords begin the words that follow a name in a question about selling.
	tradeWords = `어디|어데|어느|어떤|어때|어땠|어떻|어떠|얼마|시세|시가|가격|값|단가|경매|경락|낙찰|도매|공판|청과|시장|농산물|농수산|출하|판매|판로|거래|비교|추천|순위|` +
		`농사|농가|농장|재배|수확|품종|기준|요즘|지금|현재|최근|최고|제일|젤|가장|전국|좀|잘|많이|낼|내[려면야는고지요도다]|팔[까면아려고지았 ]|파[는나려]|보[내낼]|` +
		`넘[길기겨]|사[려고]|받|나[은아오와왔]|알아|부탁|확인|검색|결과|현황|알려|봐|궁금|비[싸싼쌌]|좋|높|있|키[우운워]|따[서고]|땄|박스|상자|한 ?(?:박스|상자)|몇|말고|빼고|제외|특품|상품|정보|조회|kg|물량|반입|법인|전망`
	// leadWords end the words that come before a name.
	leadWords = `은|는|을|를|어디[가로다서]?|으로|까|에|에서|의|랑|하고|[과와]|이나|든|냐|데|면|요|자|날|기준|우리|저희|집|밭|내|제|요즘|지금|현재|최근|그럼|혹시|올해|안녕|좀|시세|가격|시장|전국|` +
		`햇|꿀|생|국산|국내산|수입|노지|하우스|유기농|친환경|무농약|저장|특|키운|수확한|딴|캔|짜리|박스|상자|포기|키로|킬로|톤|` +
		`상주|김천|영천|영동|경산|성주|청송|영주|문경|의성|나주|해남|무안|제주|논산|부여|밀양|창녕|거창|고창|함안|평창|횡성|청도|음성|예산|남해|진도|고흥|이천`
)

var (
	fitsAfter  = pattern(`^` + particles + `{0,3}($|[^가-힣]|` + tradeWords + `)`)
	particle   = pattern(`^` + particles + `?`)
	fitsBefore = pattern(`(^|[^가-힣]|` + leadWords + `)$`)
	// A name of one syllable is part of too many words to follow just any of
	// those: 택배, 재배, 제조.
	fitsBeforeSyllable = pattern(`(^|[^가-힣]|랑|하고|우리|저희|요즘|햇|꿀|나주|짜리|박스|상자|키로|\x01[자에날의]|[\x02\x03][과와])$`)

	// idioms hold a name and do not mean it.
	idioms = pattern(`(?:\d|(?:^| )(?:두|세|네|몇|열)) ?배(?:$|[ 가나는로도를의씩쯤이?.,])|(?:\d|여러|몇|(?:^| )(?:한|두|세)) ?가지|가지(?:고|러|는 ?않| ?[마말않못])|` +
		`(?:\x01 ?|지난 ?)밤(?:에|$)|밤(?:에|새|늦|사이)|갓 ?(?:딴|따|수확|캔|캐|나온)|파는|파[나냐]|어디서? 파|감[이을도]? ?(?:(?:잘 ?)?[안못]|없|잡|오)|배(?:가 고|로 보[내낼]|편)|(?:시장|시세|경매) ?상황|사과(?:드|합니)`)

	// Goods made from a product, or for growing it, are not the product.
	derivedAfter = pattern(`^ ?(즙|주스|쥬스|잼|식초|와인|김치|가루|말랭이|칩|종자|씨앗|묘목|모종|나무|줄기|(씨|잎|순)($|[ 은는이가을를])|` +
		`(juice|jam|wine|vinegar|cider|pie|chips?|powder|sauce|paste|oil|seeds?|seedlings?|trees?|leaf|leaves|sprouts?|stems?)\b)`)
	derivedBefore = pattern(`((^| )(절임|절인|말린|건조|냉동|돼지|씨)|\b(dried|frozen|pickled|salted|canned|seed|wild|water|star|passion|bitter|winter)) $`)
)

// A mention is a name in the question.
type mention struct {
	entry
	key string
	span
	// wholeWord is false when the name may be part of a word that the lexicon lacks.
	wholeWord bool
}

// takeNames marks the names of goods and places, and returns them in order. At
// each position the longest name that fits its surroundings wins.
func (t *text) takeNames(l *Lexicon) []mention {
	t.take(idioms, otherMark, func(m match) bool { return !t.insideName(l, len(m.before)) })
	var found []mention
	for at := 0; at < len(t.s); {
		m, ok := t.nameAt(l, at)
		if !ok {
			_, size := utf8.DecodeRuneInString(t.s[at:])
			at += size
			continue
		}
		found, at = append(found, m), m.to
		if m.wholeWord && m.isPlace() {
			t.mark(m.from, m.to, placeMark)
		} else if m.wholeWord {
			t.mark(m.from, m.to, goodsMark)
		}
	}
	return found
}

// insideName reports whether a longer name runs across a position, as 양파 does
// across the start of 파는 in 양파는.
func (t *text) insideName(l *Lexicon, at int) bool {
	for from := max(0, at-l.longest); from < at; from++ {
		if slices.ContainsFunc(t.candidates(l, from), func(m mention) bool { return m.to > at && m.to-m.from == len(m.key) }) {
			return true
		}
	}
	return false
}

// nameAt returns the name that starts at a position, if one does.
func (t *text) nameAt(l *Lexicon, at int) (mention, bool) {
	candidates := t.candidates(l, at)
	for _, m := range candidates {
		if t.endsWord(l, m) {
			before := fitsBefore
			if m.isOneSyllable() {
				before = fitsBeforeSyllable
			}
			m.wholeWord = before.matches(t.s[:at]) && (!m.isGoods() || !derivedBefore.matches(t.s[:at]) && !derivedAfter.matches(t.s[m.to:]))
			return m, m.wholeWord || !m.isOneSyllable()
		}
	}
	for _, m := range candidates {
		if !m.isOneSyllable() && m.to-m.from == len(m.key) {
			return m, true
		}
	}
	return mention{}, false
}

func (m mention) isOneSyllable() bool { return utf8.RuneCountInString(m.key) == 1 }

// candidates returns the names that start at a position, longest first. A name
// may be typed with spaces or hyphens in it, and an English one is whole words.
func (t *text) candidates(l *Lexicon, at int) []mention {
	latinAt := func(i int) bool { return i >= 0 && i < len(t.s) && isLatin(rune(t.s[i])) }
	if t.s[at] <= ' ' || t.s[at] == '-' || !utf8.RuneStart(t.s[at]) || latinAt(at-1) && latinAt(at) {
		return nil
	}
	var found []mention
	var k []byte
	for i := at; i < len(t.s) && len(k) < l.longest+len("es"); i++ {
		if t.s[i] == ' ' || t.s[i] == '-' {
			continue
		}
		k = append(k, t.s[i])
		if e, ok := l.lookup(string(k)); ok && (!latinAt(i) || !latinAt(i+1)) {
			found = append(found, mention{entry: e, key: string(k), span: span{at, i + 1}})
		}
	}
	slices.Reverse(found)
	return found
}

// endsWord reports whether a name is followed by nothing, by words that are
// known, or by another name.
func (t *text) endsWord(l *Lexicon, m mention) bool {
	if fitsAfter.matches(t.s[m.to:]) {
		return true
	}
	for _, at := range appendNew([]int{m.to}, m.to+len(particle().FindString(t.s[m.to:]))) {
		for _, next := range t.candidates(l, at) {
			// Two short names in a row are more likely a word: 무배, 파마.
			if (!m.isOneSyllable() || !next.isOneSyllable() || at > m.to) && (!next.isOneSyllable() || fitsAfter.matches(t.s[next.to:])) {
				return true
			}
		}
	}
	return false
}
