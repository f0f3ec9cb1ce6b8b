package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// A Selection holds the flags that choose a store and snapshots in it. Each
// command adds the groups of flags that apply to it.
type Selection struct {
	dir      string
	dataset  string
	date     lots.Date
	filter   store.Filter
	products []string
}

// AddStore adds --store.
func (s *Selection) AddStore(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.dir, "store", "", "the `DIR` of snapshots (default $ASSAY_STORE, or ./data)")
}

// AddSource adds --store, --dataset, --feed and --as-of.
func (s *Selection) AddSource(cmd *cobra.Command) {
	s.AddStore(cmd)
	addDataset(cmd, &s.dataset)
	Var(cmd, &s.filter.Feed, "feed", "the `FEED`: realtime or origin", lots.ParseFeed, string(lots.Realtime), string(lots.Settled))
	TimeVar(cmd, &s.filter.AsOf, "as-of", "use only what was measured by `TIME`, such as 2026-08-14T18:30 (KST)")
}

// AddDate adds --date.
func (s *Selection) AddDate(cmd *cobra.Command) {
	Var(cmd, &s.date, "date", "one settlement `DATE`", lots.ParseDate)
}

// AddDays adds the flags of AddSource, and --date, --from and --to.
func (s *Selection) AddDays(cmd *cobra.Command) {
	s.AddSource(cmd)
	s.AddDate(cmd)
	Var(cmd, &s.filter.From, "from", "the first settlement `DATE`", lots.ParseDate)
	Var(cmd, &s.filter.To, "to", "the last settlement `DATE`", lots.ParseDate)
}

// AddProducts adds --products.
func (s *Selection) AddProducts(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&s.products, "products", nil, "only these products, by their whole `NAMES`, such as 포도,수박")
}

// Store returns the chosen store.
func (s *Selection) Store(env Env) *store.Store {
	return store.At(cmp.Or(s.dir, env.Getenv("ASSAY_STORE"), "data"))
}

// Date returns the value of --date.
func (s *Selection) Date() lots.Date { return s.date }

// Products returns the chosen products, or nil for all.
func (s *Selection) Products() []string { return Names(s.products) }

// Filter returns the chosen snapshots.
func (s *Selection) Filter(env Env) (store.Filter, error) {
	f := s.filter
	f.Pins = env.Pins
	if s.date != "" {
		if f.From != "" || f.To != "" {
			return f, errors.New("give --date, or --from and --to, but not both")
		}
		f.From, f.To = s.date, s.date
	}
	if f.To != "" && f.From > f.To {
		return f, fmt.Errorf("--from %s is after --to %s", f.From, f.To)
	}
	if s.dataset == "" {
		return f, nil
	}
	return selectDataset(s.Store(env), f, s.dataset)
}

// Name returns a typed name as the feed would write it: trimmed, and with its
// Hangul composed, which some systems do not do.
func Name(typed string) string { return norm.NFC.String(strings.TrimSpace(typed)) }

// Names applies Name to each, and drops the empty ones.
func Names(typed []string) []string {
	var names []string
	for _, t := range typed {
		if name := Name(t); name != "" {
			names = append(names, name)
		}
	}
	return names
}
