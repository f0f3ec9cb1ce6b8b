package main

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner/meaning"
	"example.org/assay/internal/reports/layout"
)

func claimsBindCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bind FILE [-- COMMAND...]",
		Short: "Check the numbers of a text that has no markers, and tie them to claims",
		Long: `Bind looks for each number of a text among the project's claims and the usual
measurements of the selected days. It goes by the product, market, variety and period
that are named in or before the sentence, in Korean or English, and by the unit and
the direction. Equal digits alone never bind, and a number beside a word that is not
understood, such as "organic", is neither bound nor said to differ.

  bound      the words mean a value, and the digits are that value's
  differs    the words clearly mean a value, and the data says otherwise
  ambiguous  the digits fit several values, or one that the words hardly suggest
  unmatched  nothing was found, which does not mean that it is wrong

Without --write it changes nothing. A command after --, or --recorded, adds a result
to look in, which need have nothing to do with auctions.

Exit codes: 0 nothing differs; 1 something does; 2 wrong usage; 3 nothing was bound, or
a new claim has a doubt; 4 the disk or a program failed.`,
		Example: `  assay claims bind article.md --from 2026-08-03 --to 2026-08-15
  assay claims bind article.md --from 2026-08-03 --to 2026-08-15 --write --choose 7=2
  assay claims bind paper.tex --recorded results.json --n 20 --unit runs`,
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	selecting := []string{"dataset", "feed", "as-of", "date", "from", "to", "products"}
	p.selection.Add(cmd, selecting...)
	var o claims.BindOptions
	var sample claims.Sample
	flags := cmd.Flags()
	flags.BoolVar(&o.Write, "write", false, "add a claim and a marker for each number that is bound")
	flags.StringArrayVar(&o.Despite, "despite", nil, "let the new claims name the doubt with this `CODE`; repeat for more")
	flags.StringSliceVar(&o.Plain, "plain", nil, "say that these `WORDS`, which are not understood, do not narrow or alter any number")
	choices := flags.StringToInt("choose", nil, "settle ambiguous numbers, as `NUMBER=CANDIDATE,...`")
	recorded := flags.StringArray("recorded", nil, "also look in this saved `FILE` of JSON or CSV; repeat for more")
	commands := flags.StringArray("command", nil, "also look in the result of this `COMMAND`, which is split at its spaces; repeat for more")
	size := flags.String("n", "", "the sample size of those results, as a `NUMBER` or a path, if they have no sample.n")
	flags.StringVar(&sample.Unit, "unit", "", "their sample's `UNIT`, if they have no sample.unit")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if dash := cmd.ArgsLenAtDash(); len(args) == 0 || dash != 1 && len(args) > 1 || dash == 0 {
			return errors.New("give one FILE, and any command after --")
		}
		text, err := os.ReadFile(args[0])
		if err != nil {
			return err
		}
		err = setSampleSize(&sample, *size)
		source := func(file string, words []string) {
			c := claims.Claim{Recorded: file, Sample: sample}
			err = errors.Join(err, setSource(&c, p, env, words))
			o.Sources = append(o.Sources, c)
		}
		for _, file := range *recorded {
			source(file, nil)
		}
		for _, line := range *commands {
			source("", strings.Fields(line))
		}
		if len(args) > 1 {
			source("", args[1:])
		}
		o.Choices = map[int]int{}
		for number, candidate := range *choices {
			n, errNumber := strconv.Atoi(number)
			o.Choices[n], err = candidate, errors.Join(err, errNumber)
		}
		if err != nil {
			return err
		}
		var selection []string
		for _, name := range selecting {
			if flags.Changed(name) {
				selection = append(selection, "--"+name, flags.Lookup(name).Value.String())
			}
		}
		o.Options, o.Reader = p.running(env, nil), meaning.New(selection, lots.DateOf(env.Now()))
		o.Covered = meaning.Covers
		o.Clone = nil // the bundle is yet to be written
		bound, err := claims.Bind(cmd.Context(), p.root, p.nameOfFile(args[0]), text, o)
		if err != nil {
			return p.exit(err)
		}
		if err := cli.Show(env, out, layout.Bound(bound)); err != nil {
			return err
		}
		return p.exit(bound.Err())
	}
	return cmd
}

// nameOfFile returns a path from the current directory as one from the project's root.
func (p *project) nameOfFile(path string) string {
	root, errRoot := filepath.Abs(p.root)
	abs, errPath := filepath.Abs(path)
	if rel, err := filepath.Rel(root, abs); errors.Join(errRoot, errPath, err) == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}
