// Package reply reads what a tool said: an answer, "no trades", a refusal, or
// none of these.
package reply

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/secret"
)

// A Kind is a kind of reply.
type Kind string

// The kinds of reply.
const (
	Answer     Kind = "answer"     // a top market, or a price
	NoTrades   Kind = "no_trades"  // the tool says that nothing traded
	Refusal    Kind = "refusal"    // it says that it cannot answer
	Crash      Kind = "crash"      // it failed in a way that the profile does not know
	Hang       Kind = "hang"       // it was stopped at the timeout
	Unreadable Kind = "unreadable" // it succeeded, and no selector matched
	Nothing    Kind = "nothing"    // it succeeded, and showed or saved nothing
)

// A Reader holds a profile's selectors.
type Reader struct {
	Market   *Selector `yaml:"market"` // the market that pays most
	Price    *Selector `yaml:"price"`  // its price or, without Market, the price over all markets
	Series   *Selector `yaml:"series"` // a price over all markets for each of several days
	Date     *Selector `yaml:"date"`   // the day that the tool says that its answer is about
	NoTrades *Selector `yaml:"no_trades"`
	Refusal  *Selector `yaml:"refusal"`
}

// Check validates the selectors.
func (r Reader) Check() error {
	if r.Series != nil && r.Series.jq == nil && r.Series.pattern.NumSubexp() != 2 {
		return errors.New("series needs two groups: the date, and then the price")
	}
	return nil
}

// A Reading is a reply as it was understood.
type Reading struct {
	Kind     Kind
	Market   string
	Price    float64
	HasPrice bool // a price was found, which may be 0
	Points   []Point
	Date     lots.Date // empty unless the tool said which day it means
	Words    string    // what the selector of a refusal or of "no trades" matched
	Failure  string    // see [driver.Reply]
	Priced   bool      // it signalled failure, and gave a market or a price all the same
	Excerpt  string
}

const maxExcerpt = 240

// Read understands a reply. An answer comes first, so that no wording excuses
// the prices beside it; but a tool that signals failure has not answered, and a
// word that is no market yields to a refusal.
func (r Reader) Read(reply driver.Reply, vars driver.Vars) Reading {
	reading := Reading{Failure: reply.Failure}
	if reply.Hung {
		reading.Kind, reading.Excerpt = Hang, Clip(LastWords(reply))
		return reading
	}
	answer, firm := r.answer(reply.Text, vars)
	if firm && reply.Failure == "" {
		return answer
	}
	reading.Priced, reading.Points = firm, answer.Points
	selectors := map[Kind]*Selector{Refusal: r.Refusal, NoTrades: r.NoTrades}
	// The reply itself says more than the log does, and a server's log says nothing to its users.
	for _, text := range []string{reply.Text, reply.UsersLog()} {
		for _, kind := range []Kind{Refusal, NoTrades} {
			if m, ok := selectors[kind].find(text, vars); ok {
				reading.Kind, reading.Words, reading.Excerpt = kind, Clip(m.value), Clip(cmp.Or(m.line, text))
				return reading
			}
		}
	}
	switch {
	case reply.Failure != "":
		reading.Kind, reading.Excerpt = Crash, Clip(LastWords(reply))
	case answer.Market != "":
		return answer
	case answer.Kind == NoTrades:
		reading.Kind, reading.Excerpt = NoTrades, answer.Excerpt
	default:
		reading.Kind, reading.Excerpt = Unreadable, Clip(cmp.Or(strings.TrimSpace(reply.Text), LastWords(reply)))
	}
	return reading
}

// answer reads text as an answer, and reports whether it surely is one.
func (r Reader) answer(text string, vars driver.Vars) (Reading, bool) {
	market, _ := r.Market.find(text, vars)
	price, _ := r.Price.find(text, vars)
	name, listed := marketName(market.value)
	reading := Reading{Kind: Answer, Market: name}
	reading.Price, reading.HasPrice = parsePrice(price.value)
	if date, ok := r.Date.find(text, vars); ok {
		reading.Date, _ = ParseDate(date.value, lots.Date(vars["date"]))
	}
	// A jq program has no line to show. Its values stand in, which also keeps
	// the lots of a large document out of the scorecard.
	shown := []string{cmp.Or(market.line, market.value), cmp.Or(price.line, price.value)}
	reading.Excerpt = Clip(strings.Join(slices.Compact(shown), " "))
	if r.Series != nil {
		r.readSeries(&reading, text, vars)
	}
	return reading, listed || reading.Price > 0
}

// readSeries adds the points to a reading. If they are all that the tool gives,
// its answer is the point of the day asked about, and a series without one says
// that nothing traded then.
func (r Reader) readSeries(reading *Reading, text string, vars driver.Vars) {
	var isSeries bool
	if reading.Points, isSeries = r.Series.points(text, vars); !isSeries || r.Market != nil || r.Price != nil {
		return
	}
	reading.Kind, reading.Excerpt = NoTrades, fmt.Sprintf("%d points", len(reading.Points))
	for _, p := range reading.Points {
		if string(p.Date) == vars["date"] && p.Price > 0 {
			reading.Kind, reading.Price, reading.HasPrice = Answer, p.Price, true
		}
	}
}

// marketName returns the roster's name for a market given by its code or in
// the tool's own spelling. A tool may add words after the name, as in "안동 (경북)".
func marketName(said string) (name string, listed bool) {
	said = norm.NFC.String(strings.TrimSpace(said))
	if m, ok := naming.FindMarket(said); ok {
		return m.Name, true
	}
	compact := strings.Join(strings.Fields(said), "")
	for _, m := range naming.Roster() {
		if strings.HasPrefix(compact, m.Name) {
			return m.Name, true
		}
	}
	return Clip(said), false
}

func parsePrice(s string) (float64, bool) {
	price, err := strconv.ParseFloat(strings.TrimSpace(strings.NewReplacer(",", "", "원", "").Replace(s)), 64)
	if err != nil || math.IsNaN(price) || math.IsInf(price, 0) {
		return 0, false
	}
	return price, true
}

// LastWords returns the line that best says why a tool failed: the last that
// names an error, or else the last.
func LastWords(reply driver.Reply) string {
	var last, lastError string
	for line := range strings.Lines(reply.Log + "\n" + reply.Text) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		last = line
		if indented := line[0] == ' ' || line[0] == '\t'; !indented && (strings.Contains(line, "Error") || strings.HasPrefix(line, "panic:")) {
			lastError = line
		}
	}
	return cmp.Or(lastError, last)
}

// Clip makes a tool's text one short line, fit for a scorecard. That is the only way out
// for what a confined tool has read, so its secrets are masked.
func Clip(text string) string {
	text = secret.Mask(text[:min(len(text), 16*maxExcerpt)])
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > maxExcerpt {
		return string(runes[:maxExcerpt]) + "…"
	}
	return string(runes)
}
