package meaning

import (
	"slices"
	"strings"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/lazy"
)

var (
	clauseGap = lazy.Regexp(`[,;] | (?:and|but|while) |(?:[했었았됐렸졌였]고|며|지만|으나|는데|면서) `)
	aWord     = lazy.Regexp(`\p{Hangul}+|\p{Latin}+|\pL+`)
	// alters matches words that are plain by themselves or beside a figure, and here mean something else:
	// a daily mean, one lot's price, one fruit's, another kind of price, a supposition or a kind of buyer.
	alters = lazy.Regexp(`(?i)\b(?:(?:a|per) day|daily average|(?:highest|lowest|top) price (?:of|for|was)|an? (?:water)?melon (?:cost|fetched|sold)|` +
		`(?:floor|base|reference|list) price|if|without|other than|next week)\b|하루 ?평균|일평균|최[고저]가|(?:산지|농가) ?가격|것으로 보[인입]|도매[인상]|\([대중소상하특]\)`)
	// namesPack matches a pack, which narrows the goods further than any meaning does.
	// It is any small weight but one kilo, unless a price is given per that weight.
	namesPack = lazy.Regexp(`(per )?\b(?:[2-9]|[1-9]\d) ?-?(?:kg|㎏|킬로|kilo)( ?당)?`)
	// endsBefore and endsAfter match the words that make a day one end of a period whose other is not given.
	endsBefore = lazy.Regexp(`(?i)\b(by|before|after|until|till|through|up to|prior to)(?: [a-z]+day,?)? $`)
	endsAfter  = lazy.Regexp(`^(?: ?\(.\))? ?(까지|부터|이[후전래])`)
	// sameGoods matches what goods are matched by.
	sameGoods = lazy.Regexp(`pack(?:s|aging)?(?: size)?|포장|규격`)
)

// findUnread returns where the sentence has words that no meaning accounts for. Any such word
// may narrow or alter what a number measures, as "organic", "retail" and "not" do.
func (s *sentence) findUnread() [][]int {
	all := alters().FindAllStringIndex(s.Text, -1)
	for _, at := range namesPack().FindAllStringSubmatchIndex(s.Text, -1) {
		if isPer := at[2] >= 0 || at[4] >= 0; !isPer {
			all = append(all, at[:2])
		}
	}
	rest := []byte(s.Text)
	read := func(from, to int) { clear(rest[from:to]) }
	for _, m := range s.found {
		if m.kind == cue && s.describesGoods(m) {
			all = append(all, []int{m.from, m.to})
		}
		province, _, _ := strings.Cut(m.value, " ")
		read(len(strings.TrimSuffix(s.Text[:m.from], province+" ")), m.to)
	}
	for _, at := range sameGoods().FindAllStringIndex(s.Text, -1) {
		if s.suggests(s.said, "same") {
			read(at[0], at[1])
		}
	}
	for _, d := range s.dates {
		read(d.from, d.to)
		if at := s.openEnd(d); at != nil {
			all = append(all, at)
		}
	}
	for _, d := range s.Dates {
		if read(d.From, d.To); len(s.dates) == 0 { // a month or a year
			all = append(all, []int{d.From, d.To})
		}
	}
	for _, n := range s.Numbers {
		read(n.From, n.To)
	}
	for _, at := range aWord().FindAllIndex(rest, -1) {
		if !isPlain(strings.ToLower(s.Text[at[0]:at[1]]), at[0] > 0 && rest[at[0]-1] != ' ') {
			all = append(all, at)
		}
	}
	return all
}

// openEnd returns where a word makes a day the end of a period, as in "before 14 August". A price
// "by" a day is that day's, but a sum by then may be a running one.
func (s *sentence) openEnd(d dated) []int {
	if d.unit != "day" || d.isBase {
		return nil
	}
	if at := endsAfter().FindStringSubmatchIndex(s.Text[d.to:]); at != nil {
		return []int{d.to + at[2], d.to + at[3]}
	}
	at := endsBefore().FindStringSubmatchIndex(s.Text[:d.from])
	if at == nil {
		return nil
	}
	for i := range s.Numbers {
		if t := s.number(i).topicOf(); t != "" && !t.isPrice() || !strings.EqualFold(s.Text[at[2]:at[3]], "by") {
			return at[2:]
		}
	}
	return nil
}

// unreadWords returns those that may speak of the number. A clause with a number of its own
// speaks only of that, unless it comes first and has a name, which may be the subject of both.
func (n number) unreadWords() (words []string) {
	for _, at := range n.unread {
		word := n.sentence.Text[at[0]:at[1]]
		from, to := n.clauseAround(at[0])
		isAnothers := slices.ContainsFunc(n.Numbers, func(other document.Number) bool { return from <= other.From && other.From < to })
		hasName := word != strings.ToLower(word) || len(n.between(from, to, product, market, variety, origin, house)) > 0
		if !isAnothers || from <= n.From && (n.From < to || hasName) {
			words = append(words, word)
		}
	}
	if n.IsCell {
		return append(words, n.lead...)
	}
	return words
}

// clauseAround returns where the clause at an offset starts and ends.
func (s *sentence) clauseAround(at int) (from, to int) {
	for _, gap := range clauseGap().FindAllStringIndex(s.Text, -1) {
		if gap[1] > at {
			return from, gap[1]
		}
		from = gap[1]
	}
	return from, len(s.Text)
}

// unreadOfGoods returns the unread words that stand next to the name of some goods.
func (s *sentence) unreadOfGoods() (words []string) {
	for _, at := range s.unread {
		if slices.ContainsFunc(s.between(0, len(s.Text), product, variety), func(m mention) bool { return max(m.from-at[1], at[0]-m.to) <= len(" 10kg ") }) {
			words = append(words, s.Text[at[0]:at[1]])
		}
	}
	return words
}

// describesGoods reports whether a cue picks some of the goods that follow it, as in "premium grapes".
func (s *sentence) describesGoods(cue mention) bool {
	return cue.value != "same" && cue.value != "share" && slices.ContainsFunc(s.found, func(m mention) bool {
		return m.from == cue.to+1 && s.Text[cue.to] == ' ' && (m.kind == product || m.kind == variety) && !s.isKorean()
	})
}
