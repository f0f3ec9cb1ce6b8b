package question

import (
	"strings"
	"unicode"
)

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
	`\b(since|before|after|until|till|through|around|between) (the )?\x01`,
}, "|"))

// hasUnreadDate reports whether what the passes left could be a date, or part
// of one. A number that nothing explains always could.
func (t *text) hasUnreadDate() bool {
	return t.has(dateLike) || strings.ContainsFunc(t.s, unicode.IsDigit)
}
