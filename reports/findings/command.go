package findings

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/command"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// A request is a command of assay that only reads. The report adds its own source and method.
type request struct {
	name     string // such as "measure gaps"
	products []string
	from, to lots.Date
	flags    []string
	json     bool // the card shows figures that the command's table lacks
}

// An answer is what a command gave.
type answer[T any] struct {
	result.Envelope[T]
	found   bool // it had something to measure
	command string
}

// request returns a command on all of the report's products and days.
func (r *report) request(name string) request {
	return request{name: name, products: r.chosen, from: r.from, to: r.to}
}

// ask runs a command from the very words that are printed under its card, so the two cannot differ.
func ask[T any](ctx context.Context, r *report, q request) (a answer[T], err error) {
	words, operands := r.words(q)
	key := strings.Join(slices.Concat(words, operands), "\x00")
	e, known := r.results[key]
	if !known {
		c, err := command.Parse(slices.Concat(words, operands), r.to)
		if err != nil {
			return a, err
		}
		if e, err = c.Run(ctx, r.Store); err != nil {
			return a, err
		}
		r.results[key] = e
	}
	if q.json {
		words = append(words, "--format", "json")
	}
	a.Header, a.command = e.Header, commandLine(slices.Concat(words, operands)...)
	// A command that looks back from made-up days may find real ones, and then measures only those.
	if e.Synthetic == r.synthetic() {
		a.Result, a.found = e.Result.(T)
	}
	return a, nil
}

// words spells a request. It names its days and the time of its newest snapshot, so that
// neither later days nor later revisions change its result. The operands come last.
func (r *report) words(q request) (words, operands []string) {
	words = strings.Fields(q.name)
	flag := func(name, value, usual string) {
		if value != "" && value != usual && (&command.Command{Name: q.name}).Takes(name) {
			words = append(words, "--"+name, value)
		}
	}
	switch {
	case q.name != "compare":
		flag("products", command.List(q.products), "")
	case strings.HasPrefix(q.products[0], "-"):
		operands = []string{"--", q.products[0]}
	default:
		words = append(words, q.products[0])
	}
	words = append(words, q.flags...)
	if q.from == q.to {
		flag("date", string(q.to), "")
	} else {
		flag("from", string(q.from), "")
		flag("to", string(q.to), "")
	}
	m, usual := r.Query.Method.WithDefaults(), stats.DefaultMethod
	flag("as-of", r.asOf, "")
	flag("dataset", cmp.Or(r.Dataset, r.Query.Dataset), "")
	flag("feed", string(r.Query.Feed), string(lots.Realtime))
	flag("rules", string(m.Rules), string(usual.Rules))
	flag("min-lots", strconv.Itoa(m.MinLots), strconv.Itoa(usual.MinLots))
	flag("min-markets", strconv.Itoa(m.MinMarkets), strconv.Itoa(usual.MinMarkets))
	flag("lang", string(r.Language), string(result.English))
	return words, operands
}

// sign puts under a card the command that gave it, and the warnings that could change its answer.
func (a answer[T]) sign(r *report, c page.Card) page.Card {
	c.Notes, c.Command = append(c.Notes, r.warnings(a.Header, c)...), a.command
	return c
}

// again returns the command that writes the page again, dated as those of its cards are.
func (r *report) again() string {
	words := slices.Clone(r.Command)
	for _, flag := range [][]string{{"--from", string(r.from)}, {"--to", string(r.to)}, {"--as-of", r.asOf}} {
		dated := flag[0] != "--as-of" && slices.Contains(words, "--date")
		if len(words) > 0 && !dated && !slices.Contains(words, flag[0]) {
			words = append(words, flag...)
		}
	}
	return commandLine(words...)
}

// commandLine returns a command of assay as one would type it.
func commandLine(args ...string) string {
	args = slices.Clone(args)
	for i := 1; i < len(args); i++ {
		if slices.Contains([]string{"--project", "--scorecard", "--dataset"}, args[i-1]) {
			args[i] = shownPath(args[i])
		}
	}
	return prefixed("assay ", claims.Args(args).String())
}

// shownPath cuts an absolute path to its last element. A page is forwarded, and
// should not tell how its writer's machine is laid out.
func shownPath(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Base(path)
	}
	return path
}
