package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/command"
)

// A Selection holds the flags that choose a store and snapshots in it. Each
// command adds those that apply to it.
type Selection struct {
	dir     string
	options command.Options
}

// Add adds flags of package command by name.
func (s *Selection) Add(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		f := s.options.Flag(name)
		cmd.Flags().VarPF(f, name, "", f.Usage).NoOptDefVal = f.Bare
		if name != "dataset" {
			Complete(cmd, name, f.Choices...)
			continue
		}
		complete(cmd, name, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return command.Datasets(s.Store(Env{Getenv: os.Getenv})), cobra.ShellCompDirectiveDefault
		})
	}
}

// AddStore adds --store.
func (s *Selection) AddStore(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.dir, "store", "", "the `DIR` of snapshots (default $ASSAY_STORE, or ./data)")
}

// AddSource adds --store, --dataset, --feed and --as-of.
func (s *Selection) AddSource(cmd *cobra.Command) {
	s.AddStore(cmd)
	s.Add(cmd, "dataset", "feed", "as-of")
}

// AddDays adds the flags of AddSource, and --date, --from and --to.
func (s *Selection) AddDays(cmd *cobra.Command) {
	s.AddSource(cmd)
	s.Add(cmd, "date", "from", "to")
}

// AddProducts adds --products.
func (s *Selection) AddProducts(cmd *cobra.Command) { s.Add(cmd, "products") }

// NewMethod adds --rules, --min-lots and --min-markets to cmd.
func NewMethod(cmd *cobra.Command) *stats.Method {
	var s Selection
	s.Add(cmd, "rules", "min-lots", "min-markets")
	return &s.options.Method
}

// Store returns the chosen store.
func (s *Selection) Store(env Env) *store.Store {
	dir := cmp.Or(s.dir, env.Getenv("ASSAY_STORE"), "data")
	return store.At(dir).OnWait(func() { env.Logf("waiting for another program that is writing to %s", dir) })
}

// Products returns the chosen products, or nil for all.
func (s *Selection) Products() []string { return s.options.Products }

// Filter returns the chosen snapshots.
func (s *Selection) Filter(env Env) (store.Filter, error) { return s.options.Filter(s.Store(env)) }
