package command

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Options are the values of a command line's flags. The zero value is ready to
// use, and must not be copied after that.
type Options struct {
	Dataset  string
	Products []string
	Method   stats.Method

	date     lots.Date
	filter   store.Filter
	since    time.Time
	question evidence.Question
	measure  measure.Options
	flags    map[string]*Flag
}

// Flag returns the flag that sets an option, or nil if there is none of that name.
func (o *Options) Flag(name string) *Flag {
	if o.flags == nil {
		o.Method, o.question.Language = stats.DefaultMethod, result.English
		o.measure = measure.Options{Against: map[string]stats.Rate{}, First: feed.MaxPageRows, MaxError: stats.DefaultMaxError, Measurement: "flips"}
		o.flags = o.declare()
		for name, f := range o.flags {
			f.name = name
		}
	}
	return o.flags[name]
}

func (o *Options) declare() map[string]*Flag {
	q, m := &o.question, &o.measure
	text := func(typed string) (string, error) { return typed, nil }
	name := func(typed string) (string, error) { return naming.Name(typed), nil }
	return map[string]*Flag{
		"dataset": valueFlag(&o.Dataset, "use only the snapshots of this `DATASET`: a name, or a dataset file", "", text),
		"feed":    valueFlag(&o.filter.Feed, "the `FEED`: realtime, origin or totals", "", lots.ParseFeed, string(lots.Realtime), string(lots.Settled), string(lots.Totals)),
		"as-of":   valueFlag(&o.filter.AsOf, "use only what was measured by `TIME`, such as 2026-08-14T18:30 (KST)", "", lots.ParseTime),
		"since":   valueFlag(&o.since, "start from the snapshot that stood at `TIME`, not from the oldest", "", lots.ParseTime),
		"date":    valueFlag(&o.date, "one settlement `DATE`", "", lots.ParseDate),
		"from":    valueFlag(&o.filter.From, "the first settlement `DATE`", "", lots.ParseDate),
		"to":      valueFlag(&o.filter.To, "the last settlement `DATE`", "", lots.ParseDate),

		"products": listFlag("only these products, by their whole `NAMES`, such as 포도,수박 or grape", o.addProduct),
		"markets":  listFlag("only these `MARKETS`", o.addMarket, marketNames()...),
		"houses":   listFlag("only these auction `HOUSES`, such as 동화청과 or '서울가락 중앙청과'", o.addHouse),
		"between": choiceFlag("compare `WHAT`: markets or houses", "markets",
			func(s string) { m.Gaps.Between = lots.Column(strings.TrimSuffix(s, "s")) }, "markets", "houses"),
		"variety": valueFlag(&q.Variety, "only this `VARIETY`, by its whole name", "", name),
		"pack":    positiveFlag(&q.PackKg, "only packages of this many `KG`", math.Inf(1), "--pack takes a weight in kg, above 0"),
		"origin":  valueFlag(&q.Origin, "only lots from this `PLACE`, such as 경북 or 김천", "", name),
		"grade":   valueFlag(&q.Grade, "only this `GRADE` (the origin feed has grades)", "", name),

		"rules": valueFlag(&o.Method.Rules, "the `RULES` for which rows count: clean, or the write-up's published",
			string(o.Method.Rules), lots.ParseRules, string(lots.Clean), string(lots.Published)),
		"min-lots":    countFlag(&o.Method.MinLots, "a market is ranked with at least `N` lots"),
		"min-markets": countFlag(&o.Method.MinMarkets, "a pair is compared with at least `N` ranked markets"),

		"quick":     boolFlag(&q.Quick, "do not resample: no intervals, and the lead is untested"),
		"lang":      valueFlag(&q.Language, "the `LANGUAGE`: en or ko", string(q.Language), lang.Parse, "en", "ko"),
		"against":   listFlag("test against someone else's `COUNTS`, such as unit=9/16,combined=10/16", o.addCount),
		"reference": valueFlag(&m.Gaps.Reference, "set each against this market or house `NAME`, and not the one with the most lots", "", name, marketNames()...),
		"backtest":  boolFlag(&m.Gaps.Backtest, "show how often the gaps of the selected days and lots have held"),
		"first":     countFlag(&m.First, "the first `N` rows in served order"),
		"error":     positiveFlag(&m.MaxError, "the relative error to stay within, as a `FRACTION`", 1, "--error takes a fraction between 0 and 1, such as 0.1"),
		"period": choiceFlag("the `PERIOD`: day, week (Monday to Sunday) or month", "day",
			func(s string) { m.Prices.Period = measure.Period(s) }, "day", "week", "month"),
		"by": listFlag("split each product by these `GROUPS`: "+strings.Join(groupNames, ", "), o.addGroup, groupNames...),
	}
}

func (o *Options) addProduct(typed string) error {
	o.Products = append(o.Products, naming.Name(typed))
	return nil
}

// groupNames are the names of the columns that prices can be grouped by, with "pack" for [lots.PackKg].
var groupNames = []string{"market", "house", "variety", "pack", "origin", "grade", "method"}

func (o *Options) addGroup(typed string) error {
	column := lots.Column(strings.TrimSpace(typed))
	if column == "pack" {
		column = lots.PackKg
	}
	by, err := stats.GroupBy(append(o.measure.Prices.Grouping.Columns(), column)...)
	if err != nil {
		return errors.New("choose among " + strings.Join(groupNames, ", "))
	}
	o.measure.Prices.Grouping = by
	return nil
}

func (o *Options) addMarket(typed string) error {
	name, err := findMarket(typed)
	if err == nil {
		o.question.Markets = append(o.question.Markets, name)
	}
	return err
}

func (o *Options) addHouse(typed string) error {
	o.question.Houses = append(o.question.Houses, naming.Name(typed))
	return nil
}

func findMarket(typed string) (string, error) {
	m, ok := naming.FindMarket(typed)
	if !ok {
		return "", &UnknownError{What: "public market", Name: naming.Name(typed), Known: marketNames()}
	}
	return m.Name, nil
}

func marketNames() (names []string) {
	for _, m := range naming.Roster() {
		names = append(names, m.Name)
	}
	return names
}

// addCount reads a count such as unit=9/16.
func (o *Options) addCount(typed string) error {
	const most = 1_000_000
	kind, fraction, _ := strings.Cut(typed, "=")
	above, below, _ := strings.Cut(fraction, "/")
	k, errK := strconv.Atoi(above)
	n, errN := strconv.Atoi(below)
	if !slices.Contains([]string{"unit", "outlier", "combined"}, kind) || errK != nil || errN != nil || k < 0 || k > n || n < 1 || n > most {
		return errors.New("that is not a count; write unit, outlier or combined, as in unit=9/16")
	}
	o.measure.Against[kind] = stats.NewRate(k, n)
	return nil
}
