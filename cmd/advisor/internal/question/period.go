package question

import "strings"

var (
	// lately finds the words that ask about the last two weeks.
	lately = pattern(`(?:최근|지난|요즘|요) ?(?:[2두이] ?주일?|보름)(?:간| ?동안)?|최근 ?14 ?일(?:간| ?동안)?|\b2 ?주일?(?:간| ?동안)|` +
		`요즘|요새|요사이|근래|\b(?:(?:last|past|recent) (?:(?:2|two) weeks|14 days|fortnight)|lately|recently|these days|nowadays)\b`)
	// 최근 alone does too, but not as "the latest" or before another period.
	recent       = pattern(`최근|\brecent\b`)
	latestBefore = pattern(`(가장|제일|젤|most) ?$`)
	latestAfter  = pattern(`^ ?(\d+ ?[일주달개년]|[한두세일] ?[주달년]|거래일|날|하루|day)`)

	// forecast finds a question about a time to come that is not one day.
	forecast = pattern(`(다음|담|오는) ?(주말?|달)|차주|내년|앞으로|향후|전망|예[상측]|(오를|내릴|떨어질|올라갈|내려갈)[까지것거 ]|오르겠|떨어지겠|` +
		`\b(next (week\w*|month|year)|coming (days|week\w*)|forecast\w*|predict\w*|outlook|future|will)\b`)
)

// takeRecent marks the words for "lately", and reports whether there were any.
func (t *text) takeRecent() bool {
	found := t.takeAll(lately, dateMark)
	t.take(recent, dateMark, func(m match) bool {
		taken := !latestBefore.matches(m.before) && !latestAfter.matches(m.after)
		found = found || taken
		return taken
	})
	return found
}

// dateLike finds what speaks of a time and was not read as one day: a period,
// a holiday, a date in words, or a word that moves a date that was read.
var dateLike = pattern(strings.Join([]string{
	`지난|저번|다음 ?[주달날]|담[주달날]|이번 ?[주달]|금주|이달|전달|작년|내년|전년|예년|주말|주초|주중|주간|평일|휴일|연휴|요일|월초|월말|연초|연말|말일|[초상중하]순`,
	`며칠|몇 ?[일주달]|하루 ?[전뒤]|이틀|사흘|나흘|닷새|열흘|보름|[일이삼]주일|[한두세] ?[달주]($|[ 전간동치])|개월|초하루|그믐|음력|엊|어젯|어재|그적|그저[게깨께]|그제|그날|그때|전날|전일|익일|이튿날|간밤|얼마 ?전|예전|옛날`,
	`추석|한가위|명절|설날|구정|신정|대목|[초중말]복|복날|광복절|삼일절|개천절|한글날|현충일|어린이날|어버이날|성탄|크리스마스|김장철`,
	`[일이삼사오육유칠팔구시십정]월|십[일이삼사오육칠팔구]? ?일|(^| )[일이삼사오육칠팔구]일($|[ 에날자전후뒤])|(^| )(설|봄|여름|가을|겨울)(에|철| ?때)|[年月日]`,
	`\x01의 ?\x01|\x01[ )]*(부터|까지|이후|이전|직전|전후|무렵|즈음|쯤|경($|[ 에])|~|[전후뒤]($|[ 에엔의?]))`,
	`\b(` + monthNames + `|(in|of|during|early|mid|late) may|sat|sun|tues|thurs?|weds)\b`,
	`\b(last|next|previous|past|ago|days|other day|week\w*|fortnight|months?|years|tonight|yest\w+|yday|tom+or\w+|tmrw?|christmas|chuseok|seollal|new year|holiday|lunar)\b`,
	`\b(in|this) (spring|summer|autumn|fall|winter)($|[^ ]| [^\x02])|\b(\w+teenth|\w+tieth|(twenty|thirty)[ -]\w+|tenth|eleventh|twelfth)\b`,
	`\b(on|for) the (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)\b`,
	`\b(since|before|after|until|till|through|around|between|than|compared (to|with)) (the )?\x01`,
	// A day that is set against another, or against the present.
	`\x01 ?(보다|(이?랑|하고|[과와]|에) ?비[교해])|\x01(이?랑|하고|[과와]|에서) ?(지금|현재)|(지금|현재)(이?랑|하고|[과와]|보다)|\b(to|vs|versus|than|with) now\b|\x01 and now\b`,
}, "|"))

var anyNumber = pattern(`\p{Nd}+[일월주]?`)

// takeUnreadDate marks what the passes left that could be a date, or part of one,
// and reports whether there was any. A number that nothing explains always could.
func (t *text) takeUnreadDate() bool {
	found := t.takeAll(dateLike, otherMark)
	return t.takeAll(anyNumber, otherMark) || found
}
