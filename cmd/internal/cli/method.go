package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
)

// NewMethod adds --rules, --min-lots and --min-markets to cmd.
func NewMethod(cmd *cobra.Command) *stats.Method {
	m := stats.DefaultMethod
	Var(cmd, &m.Rules, "rules", "the `RULES` for which rows count: clean, or the write-up's published", lots.ParseRules,
		string(lots.Clean), string(lots.Published))
	CountVar(cmd, &m.MinLots, "min-lots", "a market is ranked with at least `N` lots")
	CountVar(cmd, &m.MinMarkets, "min-markets", "a pair is compared with at least `N` ranked markets")
	return &m
}

// CountVar adds a flag that holds a whole number of at least 1.
func CountVar(cmd *cobra.Command, target *int, name, usage string) {
	cmd.Flags().Var(&parsed[int]{target: target, text: strconv.Itoa(*target), parse: func(s string) (int, error) {
		n, err := strconv.Atoi(s)
		if err != nil || n < 1 {
			return 0, errors.New("give a whole number of at least 1")
		}
		return n, nil
	}}, name, usage)
}
