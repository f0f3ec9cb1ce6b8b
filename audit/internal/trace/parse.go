package trace

import (
	"html"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/audit/internal/archive"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lazy"
	"example.org/assay/internal/naming"
)

// A place is a line of text, a row of CSV or an object of JSON. What it does not
// name itself, it takes from the lines above it or the objects around it.
type place struct {
	family  string
	line    string // for text
	markets []string
	beside  bool // it names the markets itself
	date    lots.Date
	timed   bool // the date came with a time of day
	product string
	heading string // the product that a line above names
	dated   bool   // it names the date itself
	numbers []number
}

type number struct {
	slot  string
	value float64
}

// A hit is a number in a slot, or a market's name in one.
type hit struct {
	*place
	value  float64
	market string
	label  string // the number's key, or the text around it, which stands as #
}

// below returns an empty place within or under p.
func (p *place) below() *place {
	return &place{family: p.family, markets: p.markets, date: p.date, timed: p.timed, product: p.product, heading: p.heading}
}

// A word is what a piece of text names, if anything.
type word struct {
	market, product string
	date            lots.Date
	timed, name     bool // name is set for all that varies with the rows
}

func (p *place) note(w word) {
	switch {
	case w.market != "" && !p.beside:
		p.markets, p.beside = []string{w.market}, true
	case w.market != "" && !slices.Contains(p.markets, w.market):
		p.markets = append(p.markets, w.market)
	case w.product != "":
		p.product, p.heading = w.product, w.product
	case w.date != "" && (p.date == "" || !w.timed && (p.timed || !p.dated) || p.timed && !p.dated):
		p.date, p.timed, p.dated = w.date, w.timed, true
	}
}

type parser struct {
	*Run
	family string
	words  map[string]word
}

const datePattern = `(?:20\d\d(?:[-/]|\. ?|년 ?)\d\d?(?:[-/]|\. ?|월 ?)\d\d?|20\d\d[01]\d[0-3]\d\b|\d\d?월 ?\d\d?일|\b[01]?\d/[0-3]?\d\b|\b[01]\d-[0-3]\d\b)` +
	`(?:[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:\d\d)?)?`

var (
	dates       = lazy.Regexp(datePattern)
	tokens      = lazy.Regexp(datePattern + `|[가-힣]+|(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?|[A-Za-z_]+|\S`)
	assignment  = lazy.Regexp(`^\s*(?:(?:export|const|var|let|window\.)[\w .]*=\s*)?[{\[]`)
	notAHeader  = lazy.Regexp(`[{\[:]|(^|,)"?\d`)
	webPage     = lazy.Regexp(`(?i)</(html|body|table)>`)
	lineBreaks  = lazy.Regexp(`(?i)</(tr|p|li|div|h\d)>|<br\b[^>]*>`)
	otherMarkup = lazy.Regexp(`(?s)<[^>]*>|\n`)
)

func (p *parser) word(text string) word {
	w, known := p.words[text]
	if known || len(text) > 100 {
		return w
	}
	if m, ok := naming.FindMarket(text); ok {
		w.market = m.Name
	} else if at := dates().FindStringIndex(text); at != nil && at[0] == 0 && len(text)-at[1] < 10 {
		w.date, _ = reply.ParseDate(text, p.Date)
		w.timed = strings.Contains(text, ":")
	} else if p.names[text] == feed.Product {
		w.product = text
	}
	w.name = w != word{} || p.names[text] != ""
	p.words[text] = w
	return w
}

func (p *parser) add(slot string, h hit) {
	if slot = p.family + "\x00" + slot; p.slots[slot] == nil {
		p.order = append(p.order, slot)
	}
	if p.slots[slot] = append(p.slots[slot], h); h.market == "" {
		h.numbers = append(h.numbers, number{slot, h.value})
	}
}

func (p *parser) output(o Output) {
	top := &place{family: p.family}
	for _, token := range tokens().FindAllString(strings.ReplaceAll(o.Name, "_", " "), -1) {
		top.note(p.word(token))
	}
	text := strings.TrimPrefix(o.Text, "\uFEFF")
	if webPage().MatchString(text) && !assignment().MatchString(text) {
		text = html.UnescapeString(strings.ReplaceAll(otherMarkup().ReplaceAllString(lineBreaks().ReplaceAllString(text, "\x00"), " "), "\x00", "\n"))
	}
	if hasHeader(text) {
		if table, err := archive.ParseCSV([]byte(text)); err == nil {
			p.value(table[0], "", top)
			return
		}
	}
	p.text(text, "", top)
}

// hasHeader reports whether a text's first line is several names, and more lines follow.
func hasHeader(text string) bool {
	header, rest, _ := strings.Cut(text, "\n")
	return strings.Contains(header, ",") && strings.TrimSpace(rest) != "" && !notAHeader().MatchString(header)
}

// text reads lines, and the JSON values that begin on any.
func (p *parser) text(text, path string, above *place) {
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		if start := assignment().FindStringIndex(line); start != nil {
			var document any
			in := jsontext.NewDecoder(strings.NewReader(text[start[1]-1:]), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
			if json.UnmarshalDecode(in, &document) == nil {
				if tail, after, _ := strings.Cut(text[start[1]-1+int(in.InputOffset()):], "\n"); strings.Trim(tail, "; \r") == "" {
					p.value(document, path, &place{family: p.family, markets: above.markets, date: above.date, timed: above.timed, product: above.product})
					text = after
					continue
				}
			}
		}
		here := above.below()
		p.line(line, path, here)
		product := above.product
		above, text = here.below(), rest
		above.product = product
	}
}

func (p *parser) line(line, path string, here *place) {
	const mostTokens, labelBytes = 200, 12
	here.line = line
	slot := path + "^"
	for _, at := range tokens().FindAllStringIndex(line, mostTokens) {
		token := line[at[0]:at[1]]
		w := p.word(token)
		here.note(w)
		switch value, isNumber := parseNumber(token); {
		case w.market != "":
			p.add(slot+"@", hit{place: here, market: w.market})
			token = "*"
		case w.name:
			token = "*"
		case isNumber:
			p.add(slot, hit{place: here, value: value, label: line[max(0, at[0]-labelBytes):at[0]] + "#" + line[at[1]:min(len(line), at[1]+labelBytes)]})
			token = "#"
		case token[0] > 0x7f && !hangul().MatchString(token), token == "+", token == "-": // a medal, a bar or a sign varies too
			continue
		}
		if token != "*" || !strings.HasSuffix(slot, "*") {
			slot += token
		}
	}
}

func parseNumber(text string) (float64, bool) {
	if text == "" || text[0] > '9' {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return x, err == nil && !math.IsInf(x, 0)
}

// value reads a JSON value, whose shape is the tool's own.
func (p *parser) value(value any, path string, around *place) {
	const longestTuple = 7
	switch value := value.(type) {
	case map[string]any:
		p.object(value, path, around)
	case []any:
		if len(value) <= longestTuple && !slices.ContainsFunc(value, isContainer) {
			tuple := map[string]any{}
			for i, item := range value {
				tuple[strconv.Itoa(i)] = item
			}
			p.object(tuple, path, around)
			return
		}
		for _, item := range value {
			p.value(item, path+"[]", around)
		}
	default:
		p.object(map[string]any{"": value}, path, around)
	}
}

func isContainer(value any) bool {
	_, isObject := value.(map[string]any)
	_, isArray := value.([]any)
	return isObject || isArray
}

func (p *parser) object(members map[string]any, path string, around *place) {
	here, keys := around.below(), slices.Sorted(maps.Keys(members))
	here.beside = around.beside && strings.HasSuffix(path, "*") // as in {"구리": 4400}
	const deepest = 50                                          // for text within JSON within text
	var later []func()
	for _, key := range keys {
		member, slot := members[key], path+"."+key
		if w := p.word(key); w.name && key != "" {
			later = append(later, func() {
				under := here.below()
				under.note(w)
				p.value(member, path+".*", under)
			})
			continue
		} else if isContainer(member) {
			later = append(later, func() { p.value(member, slot, here) })
			continue
		}
		text := strings.TrimSpace(reply.Text(member))
		w := p.word(text)
		here.note(w)
		switch value, isNumber := parseNumber(text); {
		case w.market != "":
			p.add(slot+"@", hit{place: here, market: w.market})
		case w.name:
		case isNumber:
			p.add(slot, hit{place: here, value: value, label: key + " #"})
		case digits().MatchString(text) && strings.Count(path, ".") < deepest:
			later = append(later, func() { p.text(text, slot, here) })
		}
	}
	for _, read := range later { // when all that this object names is known
		read()
	}
}
