package draft

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"

	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
)

// An answer is where a reply seems to name a market or a price.
type answer struct {
	File          string // empty if it was printed
	Shown         string // the part of the reply
	Market, Price string // selectors, in YAML
	Markets       int    // how many the reply names
	Statistic     *statistic
}

// Sure reports whether the run bears the selectors out: the reply names one
// market, or else none and a price that is a statistic of the lots.
func (a *answer) Sure() bool { return a.Markets == 1 || a.Markets == 0 && a.Statistic != nil }

// A place is a part of a reply that may be the answer: a line, or an object.
type place struct {
	shown            string
	market, selector string // if it names a market
	prices           []price
}

type price struct {
	won      float64
	selector string
}

// leastPrice keeps counts and ranks from being taken for prices.
const leastPrice = 100

// findAnswer looks in what the tool printed, and then in the files that it wrote.
func findAnswer(r Run) *answer {
	for _, f := range append([]File{{Text: r.Output}}, r.Files...) {
		places := linesOf(f.Text, r.Product)
		if document, ok := parseJSON(f.Text); ok {
			places = objectsOf(document, "")
		}
		if a := choose(places, r, f.Text); a != nil {
			a.File = f.Name
			return a
		}
	}
	return nil
}

// choose takes the first place that names a market or, if none does, the first
// whose price is a statistic of the lots.
func choose(places []place, r Run, text string) *answer {
	const mostTried = 20
	priceName := regexp.MustCompile(`(?i)price|prc|won|avg|평균|가"`)
	var markets []string
	for _, p := range places {
		markets = append(markets, p.market)
	}
	markets = set(markets)
	places = slices.DeleteFunc(places, func(p place) bool { return len(markets) > 0 && p.market == "" })
	ranks := len(distinct(r.Rows, feed.Market)) > 1 // a tool of one market names it, and ranks nothing
	if len(places) == 0 {
		return nil
	}
	candidates := statistics(r, strings.ReplaceAll(strings.Join(r.Command, " "), "{product", r.Product)+" "+text)
	for _, p := range places[:min(len(places), mostTried)] {
		a := &answer{Shown: p.shown}
		if ranks {
			a.Market, a.Markets = p.selector, len(markets)
		}
		for _, price := range p.prices {
			if i := slices.IndexFunc(candidates, func(s statistic) bool { return s.answer.Allows(p.market, price.won) }); i >= 0 {
				a.Price, a.Statistic = price.selector, &candidates[i]
				return a
			}
			if a.Price == "" || priceName.MatchString(price.selector) && !priceName.MatchString(a.Price) {
				a.Price = price.selector
			}
		}
		if a.Market != "" {
			return a
		}
	}
	return nil
}

// linesOf finds markets and prices in text. A selector is the line up to its
// value, with whatever would change from run to run left open.
func linesOf(text, product string) []place {
	const word, number = `[가-힣]+`, `\d(?:[\d,.:/-]*\d)?`
	tokens := regexp.MustCompile(word + `|` + number + `|\s+|.`)
	var places []place
	for shown := range strings.Lines(text[:min(len(text), 1<<16)]) {
		p, before := place{shown: shown}, "^"
		for _, token := range tokens.FindAllString(strings.TrimRight(shown, "\r\n"), 60) {
			won, _ := strconv.ParseFloat(strings.ReplaceAll(token, ",", ""), 64)
			market, isMarket := naming.FindMarket(token)
			switch {
			case isMarket && !unicode.IsDigit(rune(token[0])):
				if p.market == "" {
					p.market, p.selector = market.Name, quote(before+"("+word+")")
				}
				before += word
			case unicode.IsDigit(rune(token[0])):
				if won >= leastPrice {
					p.prices = append(p.prices, price{won, quote(before + `([\d,.]+)`)})
				}
				before += `[\d,.:/-]+`
			case token == product:
				before += "{product}"
			case strings.TrimSpace(token) == "":
				before += " +"
			default:
				before += regexp.QuoteMeta(token)
			}
		}
		if p.market != "" || len(p.prices) > 0 {
			places = append(places, p)
		}
	}
	return places
}

// parseJSON reads an object or an array, whose shape is the tool's own.
func parseJSON(text string) (document any, ok bool) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF"))
	return document, strings.IndexAny(text, "{[") == 0 && json.Unmarshal([]byte(text), &document) == nil
}

// objectsOf finds markets and prices in the JSON value at a jq path.
func objectsOf(value any, path string) []place {
	var inner []place
	p := place{shown: cmp.Or(path, ".")}
	switch value := value.(type) {
	case []any:
		for i, item := range value[:min(len(value), 100)] {
			inner = append(inner, objectsOf(item, fmt.Sprintf("%s[%d]", cmp.Or(path, "."), i))...)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			at := member(path, name)
			text := fmt.Sprint(value[name])
			if market, ok := naming.FindMarket(text); ok && p.market == "" {
				p.market, p.selector = market.Name, "{jq: "+quote(at)+"}"
			} else if won, _ := strconv.ParseFloat(text, 64); won >= leastPrice && !ok {
				p.prices = append(p.prices, price{won, "{jq: " + quote(at) + "}"})
			}
			inner = append(inner, objectsOf(value[name], at)...)
		}
	}
	if p.market == "" && len(p.prices) == 0 {
		return inner
	}
	return append([]place{p}, inner...)
}

// member extends a jq path by a name.
func member(path, name string) string {
	if name != "" && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz_0123456789") == "" && name[0] > '9' {
		return path + "." + name
	}
	quoted, _ := json.Marshal(name) // it came from JSON
	return path + "." + string(quoted)
}

// A statistic is one way to sum up the lots of a product that the tool was sent.
type statistic struct {
	truth.Statistic
	Product string
	answer  truth.Answer
}

// statistics returns every statistic of each product that the tool may have been speaking of.
func statistics(r Run, about string) []statistic {
	products := distinct(r.Rows, feed.Product)
	if len(products) > 1 {
		products = slices.DeleteFunc(products, func(p string) bool { return !strings.Contains(about, p) })
	}
	var all []statistic
	for _, product := range products[:min(len(products), 10)] {
		sales := truth.Statistic{}.Lots(r.Feed, slices.DeleteFunc(slices.Clone(r.Rows), func(row feed.Row) bool { return row.Get(feed.Product) != product }))
		for _, rules := range []lots.Rules{lots.Clean, lots.Published} {
			for _, per := range []string{truth.PerKg, truth.PerPackage} {
				for _, average := range []string{truth.Median, truth.Mean, truth.WeightedMean} {
					s := truth.Statistic{Average: average, Per: per, Rules: rules}
					all = append(all, statistic{s, product, s.Answer(truth.Scope{}, sales)})
				}
			}
		}
	}
	return all
}
