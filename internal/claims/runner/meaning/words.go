package meaning

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats/command"
)

// A kind is what a word names.
type kind string

// These are also the keys of a row of prices.
const (
	product kind = "product"
	market  kind = "market"
	variety kind = "variety"
	origin  kind = "origin"
	house   kind = "house"
)

// The kinds of other words.
const (
	measure  kind = "measure"  // its value is a topic
	everyone kind = "everyone" // all markets together
	earlier  kind = "earlier"  // the period before
	cue      kind = "cue"      // its value says what it suggests
)

// A topic is what is measured.
type topic string

const (
	price    topic = "price" // of either kind
	median   topic = "median"
	weighted topic = "weighted"
	volume   topic = "tonnes"
	turnover topic = "turnover"
	lotCount topic = "lots"
)

func (t topic) isPrice() bool { return t == price || t == median || t == weighted }

// A term is a spelling, in lower case, and what it names.
type term struct {
	spelling string
	kind     kind
	value    string
	product  string // of a variety
}

var commonWords = sync.OnceValue(func() (all []term) {
	for t, spellings := range map[term]string{
		{kind: measure, value: string(price)}:    "price priced paid pay paying fetched fetch cost dearer cheaper dearest cheapest 가격 값 시세 단가 경락가 경매가 도매가 비싸 비쌌 비싼 저렴",
		{kind: measure, value: string(median)}:   "median 중앙값 중간값 중위 중앙가 중간_가격",
		{kind: measure, value: string(weighted)}: "average averaged weighted mean 평균 가중",
		{kind: measure, value: string(volume)}:   "volume arrival supply supplies source supplier shipping shipped shipment tonnage tonnes throughput weight deliveries handled 물량 거래량 반입 출하 공급",
		{kind: measure, value: string(turnover)}: "turnover sales revenue worth value takings money 거래액 거래금액 거래_금액 금액 매출 판매액 거래대금",
		{kind: measure, value: string(lotCount)}: "lot transaction records rows 건수 거래_건",
		{kind: everyone}:                         "national nationally nationwide overall across_the_country all_markets all_varieties 전국 전체",
		{kind: earlier}: "earlier previous prior preceding week_before day_before last_week ago week-on-week on_the_week yesterday " +
			"전주 지난주 지난_주 전_주 직전 앞선_주 앞_주 전일 전날 일주일_전 1주_전 한_주_전 한주_전 하루_전",
		{kind: cue, value: "share"}:    "share accounted account made_up makes_up took supplied contributed 책임 비중 차지 점유 몫",
		{kind: cue, value: "same"}:     "same like-for-like like_for_like like_goods match matched matching identical comparable 같은 동일",
		{kind: cue, value: "plain"}:    "plain raw simple headline unadjusted unmatched 단순",
		{kind: cue, value: "gap"}:      "gap premium discount difference edge 격차 차이 벌어",
		{kind: cue, value: "interval"}: "interval confidence 신뢰구간 신뢰_구간 구간",
		{kind: cue, value: "spread"}:   "spread highest_and_lowest dearest_and_cheapest top_and_bottom best_and_worst above_the_lowest above_the_cheapest 최고와_최저 편차",
		{kind: cue, value: "flip"}:     "flip top_market changes_the_top changed_the_top winner 1위 으뜸 뒤바",
		{kind: cue, value: "clear"}:    "clear clearly 뚜렷 분명",
		{kind: cue, value: "level"}:    "unchanged flat steady 보합 같았 변동이_없",
		{kind: cue, value: "most"}:     "most highest dearest top best largest biggest led leader 가장_높 가장_비 가장_많 최고 최대 최다 1위",
		{kind: cue, value: "least"}:    "least lowest cheapest bottom smallest 가장_낮 가장_싸 가장_쌌 가장_싼 가장_저렴 가장_적 최저",
		{kind: cue, value: "among"}:    "among major big large second third next 중에서 가운데 주요 다음 번째",
	} {
		for spelling := range strings.FieldsSeq(spellings) {
			t.spelling = strings.ReplaceAll(spelling, "_", " ")
			all = append(all, t)
		}
	}
	slices.SortFunc(all, func(a, b term) int { return strings.Compare(a.spelling+a.value, b.spelling+b.value) })
	return all
})

// Spellings returns the ways in which a text may write the name of a market, a product or a group, the fullest first in each script.
func Spellings(name string) []string {
	latin := naming.Latin(name)
	all := []string{name, latin}
	if m, ok := naming.FindMarket(name); ok && m.Name == name {
		letters := []rune(name)
		korean := []string{string(letters[:2]), string(letters[2:])}
		for i, word := range strings.Fields(latin)[:min(2, len(strings.Fields(latin)))] {
			if found, ok := naming.FindMarket(korean[i]); len(letters) == 4 && ok && found == m && !strings.HasSuffix(korean[i], "부") {
				all = append(all, korean[i], word)
			}
		}
		if len(letters) == 4 {
			all = append(all, korean[0]+" "+korean[1], strings.Replace(latin, " ", "'s ", 1))
		}
	}
	if _, town, ok := strings.Cut(name, " "); ok && (strings.HasSuffix(town, "시") || strings.HasSuffix(town, "군")) {
		short := town[:len(town)-len("시")]
		all = append(all, town, short, naming.Latin(short))
	}
	return all
}

// shortNames returns what else a variety, a country or a house is called, such as 샤인 and Shine.
func shortNames(k kind, name string) []string {
	letters := []rune(name)
	switch words := strings.Fields(name); {
	case k == variety && len(letters) > 3 && !strings.Contains(name, "("):
		return []string{string(letters[:2]), strings.Fields(naming.Latin(name))[0]}
	case k == variety:
		bare, _, _ := strings.Cut(strings.NewReplacer("(일반)", "").Replace(name), "(")
		return []string{strings.ReplaceAll(strings.NewReplacer("(", " ", ")", "").Replace(name), "  ", " "), bare}
	case k == origin && len(words) > 1:
		return Spellings(name)[2:]
	case k == origin: // Philippine, Vietnamese, Ecuadorian, Mexican
		stem := strings.TrimRight(naming.Latin(name), "aeos")
		return []string{stem + "e", stem + "ese", stem + "ian", stem + "an", stem + "ean"}
	case k == house:
		bare := strings.TrimSuffix(naming.BareHouse(name), "(공)")
		return []string{bare, naming.Latin(bare)}
	}
	return nil
}

// learnNames finds the days and the products that are held, and the groups of the products that the text names.
func (r *reader) learnNames(text []document.Sentence) error {
	rows, err := r.rows(r.command("prices"))
	if err != nil {
		return err
	}
	add := func(k kind, name, of string, spellings ...string) {
		for _, spelling := range spellings {
			if t := (term{strings.ToLower(spelling), k, name, of}); spelling != "" && !slices.Contains(r.names, t) {
				r.names = append(r.names, t)
			}
		}
	}
	for _, row := range rows {
		r.days = append(r.days, lots.Date(row["period"]))
		add(product, row["product"], "", Spellings(row["product"])...)
	}
	if r.days = slices.Compact(slices.Sorted(slices.Values(r.days))); len(r.days) == 0 {
		return &claims.MissingError{Reason: "the selected days have no lots"}
	}
	for _, s := range text {
		for _, m := range r.mentions(s.Text) {
			if m.kind == product && !slices.Contains(r.products, m.value) {
				r.products = append(r.products, m.value)
			}
		}
	}
	if only := rows[0]["product"]; !slices.ContainsFunc(rows, func(row map[string]string) bool { return row["product"] != only }) {
		r.products = []string{only}
	}
	for _, name := range naming.Products() { // what is said of one that is not held is of no other
		if utf8.RuneCountInString(name) > 1 {
			add(product, name, "", name)
		}
		add(product, name, "", naming.Latin(name))
	}
	for _, m := range naming.Roster() {
		add(market, m.Name, "", Spellings(m.Name)...)
	}
	for _, k := range []kind{variety, origin, house} {
		if len(r.products) == 0 {
			break
		}
		if rows, err = r.rows(r.command("prices", "--products", command.List(r.products), "--period", "month", "--by", string(k))); err != nil {
			return err
		}
		for _, row := range rows {
			name, of := row[string(k)], map[kind]string{variety: row["product"]}[k]
			if name != "" && name != "기타" {
				spellings := append(Spellings(name)[:2], shortNames(k, name)...)
				add(k, name, of, slices.DeleteFunc(spellings, func(s string) bool {
					isAnother := s != name && slices.ContainsFunc(rows, func(other map[string]string) bool { return other[string(k)] == s })
					return s == row["product"] || utf8.RuneCountInString(s) < 2 || isAnother
				})...)
			}
		}
	}
	return nil
}

// rows returns the texts of each row of a command's prices.
func (r *reader) rows(c claims.Args) (rows []map[string]string, err error) {
	doc, err := r.look(c)
	if err != nil {
		return nil, err
	}
	items, _ := expr.List("result.prices", doc) // it may have none
	for _, item := range items {
		row := map[string]string{}
		for key, v := range item.(map[string]any) {
			row[key], _ = v.(string)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// A mention is a term at its place in a sentence.
type mention struct {
	term
	from, to int
}

// afterName matches what may follow a short Korean name within a word.
var afterName = lazy.Regexp(`^(?:\P{Hangul}|$|[은는이가을를의와과도만에로으보산값다였]|가격|시세|시장|도매|물량|거래|주간)`)

// mentions returns the terms of a text in order. A name hides the shorter terms inside it, and one spelling may name several things.
func (r *reader) mentions(text string) (all []mention) {
	lower := strings.Map(func(c rune) rune {
		if c < unicode.MaxASCII {
			return unicode.ToLower(c)
		}
		return c
	}, text)
	for _, t := range slices.Concat(r.names, commonWords()) {
		for at := 0; ; at++ {
			i := strings.Index(lower[at:], t.spelling)
			if i < 0 {
				break
			}
			at += i
			if end, ok := t.endsWord(lower, at); ok {
				all = append(all, mention{t, at, end})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b mention) int { return cmp.Or(a.from-b.from, b.to-a.to) })
	return slices.DeleteFunc(slices.Clone(all), func(m mention) bool {
		return slices.ContainsFunc(all, func(o mention) bool {
			return o.from <= m.from && m.to <= o.to && o.to-o.from > m.to-m.from && o.kind != cue
		})
	})
}

// endsWord returns where the term that starts at an offset ends, and whether it is a word there and no part of another.
func (t term) endsWord(text string, at int) (int, bool) {
	end := at + len(t.spelling)
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	if t.spelling[0] < unicode.MaxASCII {
		rest := text[end:]
		ending := rest[:len(rest)-len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz"))]
		return end + len(ending), !unicode.IsLetter(before) && (ending == "" || ending == "s" || ending == "es")
	}
	isName := !slices.Contains([]kind{measure, everyone, earlier, cue}, t.kind)
	if !isName {
		return end, true
	}
	return end, !unicode.IsLetter(before) && !unicode.IsDigit(before) && (t.kind == variety || utf8.RuneCountInString(t.spelling) > 2 || afterName().MatchString(text[end:]))
}
