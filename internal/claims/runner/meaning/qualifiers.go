package meaning

import (
	"slices"
	"strings"
	"time"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/lazy"
)

// supposes matches words that may make a number something else than what was measured: a limit, a sum of several, or a conversion.
var supposes = lazy.Regexp(`\b(?:would|could|if|mark|threshold|together|combined|cleared|each|daily)\b|환산|합치|합쳐|합계`)

// alters matches words that surely do: another year, a forecast, a daily mean, other prices, a negation or an exception.
var alters = lazy.Regexp(`\b(?:years?|(?:a|per) day|daily average|expect\w*|forecast|retail|supermarkets?|not|never|outside|except|excluding|grown in|(?:highest|lowest|maximum|minimum) (?:price|bid) (?:of|for|was)|an? (?:water)?melon (?:cost|fetched|sold))\b|n['’]t\b|` +
	`하루 ?평균|일평균|전망|예상|평년|지난해|작년|전년|소매|소비자|제외|빼고|아니|최고가|최저가|한 ?통|한 ?송이`)

// namesPlace matches a place by its capital letter.
var namesPlace = lazy.Regexp(`\b(?:in|at) ([A-Z][a-z]+)`)

// unlessAltered returns meanings that cannot be bound if the number's clause has words that no meaning accounts for.
func (n number) unlessAltered(all []claims.Meaning) []claims.Meaning {
	clause := n.sentence.Text[n.start:n.clauseEnd()]
	isAltered := alters().MatchString(strings.ToLower(clause)) || len(n.dates) == 0 && len(n.Dates) > 0 && n.Dates[0].To <= n.From // a month or a year
	for _, at := range namesPlace().FindAllStringSubmatchIndex(clause, -1) {
		from := n.start + at[2]
		isRead := slices.ContainsFunc(n.found, func(m mention) bool { return m.from <= from+len("Seoul's ") && from < m.to && m.isGroup() }) ||
			slices.ContainsFunc(n.Dates, func(d document.Date) bool { return d.From <= from && from < d.To })
		isAltered = isAltered || !isRead && !slices.Contains([]string{"Korea", "Korean", "South"}, clause[at[2]:at[3]]) && !monthName(clause[at[2]:at[3]])
	}
	if isAltered {
		for i := range all {
			all[i].Cost = max(all[i].Cost, contrary)
		}
	}
	return all
}

func monthName(word string) bool {
	_, err := time.Parse("January", word)
	return err == nil
}

// namesPack matches a pack, which narrows the goods further than any meaning does.
var namesPack = lazy.Regexp(`\d ?-?(?:kg|㎏|킬로|kilo)[ -]?(?:상자|박스|들이|짜리|포장|box|pack|carton|crate)`)
