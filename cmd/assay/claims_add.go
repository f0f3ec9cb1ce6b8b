package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats/command"
)

func claimsAddCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add ID --says TEXT --at PATH -- COMMAND...",
		Short: "Run a command, and record its value, sample and snapshots as a claim",
		Long: `Add runs the command and writes a new claim. A value keeps the precision that it
has in the sentence; {NAME} there stands for a value, and {n} for the sample size.
A sentence with a number that the result does not back is refused.

The command is one of assay's that only read. With --allow-exec it may be any
program that prints JSON, and with --recorded there is none. In place of values,
or beside them, a claim may make a --table or a --chart.

Exit codes: 0 done; 2 wrong usage; 3 the command found no data; 4 the disk or the
program failed.`,
		Example: `  assay claims add grapes --says 'The best market for grapes paid {median} won/kg.' \
    --at 'result.markets[0].median' -- compare 포도 --date 2026-08-14
  assay claims add most --says 'The top changes in more than half of the pairs.' \
    --at 'result.combined.flips / sample.n' --above 50% --min 30 -- measure flips
  assay claims add speed --says 'It takes {ms} ms.' --at 'ms=seconds * 1000' \
    --recorded bench.json --n 20 --unit runs`,
	}
	p, out := newProject(cmd), cli.NewOutput(cmd)
	p.addRunning(cmd)
	var c claims.Claim
	var limits claims.Value
	flags := cmd.Flags()
	flags.StringVar(&c.Says, "says", "", "the sentence, as `TEXT`")
	paths := flags.StringArray("at", nil, "a value's `[NAME=]PATH` in the JSON, which may end in a precision such as ' as 0.0%'; repeat for more values")
	types := flags.StringArray("type", nil, "what a value is, as `[NAME=]TYPE`, where neither its source nor the sentence says: change, fall, count, text, or a unit such as ms")
	flags.StringArrayVar(&c.Despite, "despite", nil, "publish it with the doubt that has this `CODE`; repeat for more")
	flags.StringArrayVar(&c.Given, "given", nil, "a `NUMBER` in the sentence that is no measurement; repeat for more")
	flags.StringVar(&limits.Within, "within", "", "the `TOLERANCE` of the first value, in place of its printed precision")
	flags.StringVar(&limits.Above, "above", "", "the first value is above this `BOUND`")
	flags.StringVar(&limits.AtLeast, "at-least", "", "the first value is at least this `BOUND`")
	flags.StringVar(&limits.AtMost, "at-most", "", "the first value is at most this `BOUND`")
	flags.StringVar(&limits.Below, "below", "", "the first value is below this `BOUND`")
	flags.IntVar(&c.Sample.Min, "min", 0, "the smallest sample, `N`, that can carry the claim (default 1)")
	size := flags.String("n", "", "the sample size, as a `NUMBER` or a path, if the JSON has no sample.n")
	flags.StringVar(&c.Sample.Unit, "unit", "", "the sample's `UNIT`, if the JSON has no sample.unit")
	flags.StringVar(&c.Recorded, "recorded", "", "read the values from this saved JSON `FILE`")
	flags.StringVar(&c.Measured, "measured", "", "the `DATE` of a saved result that names no snapshot (default today)")
	flags.StringArrayVar(&c.Inputs, "input", nil, "pin a `FILE`, folder or glob that the program or saved result rests on; repeat for more")
	selection := flags.String("lots", "", "give the program the lots that these `FLAGS` select, as a Parquet file in $ASSAY_LOTS")
	flags.StringVar(&c.Read, "read", "", "the `FORMAT` of the output or saved result: csv, tsv, jsonl or gobench (default JSON, or by its ending)")
	flags.StringVar(&c.Match, "match", "", "read it with this `REGEXP`: each match is a row, and each named group a field")
	var table claims.Table
	var chart claims.Chart
	flags.StringVar(&table.At, "table", "", "make a table of the list at this `PATH`")
	flags.StringArrayVar(&table.Columns, "column", nil, "a column of the table, as `'HEADING=PATH as STYLE'`; repeat for more")
	flags.StringVar(&chart.File, "chart", "", "write the command's chart, or the SVG that the program prints, to this `FILE`")
	flags.StringVar(&chart.Language, "lang", "", "the `LANGUAGE` of a command's chart: en or ko")
	flags.BoolVar(&c.Frozen, "frozen", false, "keep the claim as published when its data is revised")
	flags.StringVar(&c.File, "file", "", "the claim file's `NAME` (default claims/claims.yaml)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if dash := cmd.ArgsLenAtDash(); len(args) == 0 || dash != 1 && len(args) > 1 || dash == 0 {
			return errors.New("give one ID, and the command after --")
		}
		if table.At != "" || table.Columns != nil {
			c.Table = &table
		}
		if chart != (claims.Chart{}) {
			chart.File, c.Chart = p.name(chart.File), &chart
		}
		for i, pattern := range c.Inputs {
			c.Inputs[i] = p.name(pattern)
		}
		if flags.Changed("lots") {
			c.Lots = append(claims.Args{}, strings.Fields(*selection)...)
		}
		if len(*paths) == 0 && limits != (claims.Value{}) || c.Says == "" || len(*paths) == 0 && c.Table == nil && c.Chart == nil {
			return errors.New("give the sentence with --says, and the path of its value with --at")
		}
		c.ID, c.Values = naming.Name(args[0]), valuesAt(*paths, limits)
		if limits.Within != "" && c.Values[0].Is != "" {
			return errors.New(`--within takes the place of a precision; leave out "as", or write the figure in the sentence`)
		}
		if err := errors.Join(setTypes(c.Values, *types), setSource(&c, p, env, args[1:]), setSampleSize(&c.Sample, *size)); err != nil {
			return err
		}
		edit, err := claims.Add(cmd.Context(), p.root, c, p.running(env, nil))
		if err != nil {
			return p.exit(err)
		}
		return cli.Show(env, out, layout.Edited(edit))
	}
	return cmd
}

// valuesAt returns a value for each [NAME=]PATH[ as STYLE]. The first has the limits.
func valuesAt(paths []string, limits claims.Value) []claims.Value {
	values := make([]claims.Value, len(paths))
	for i, path := range paths {
		if i == 0 {
			values[i] = limits
		}
		if rest, style, ok := strings.Cut(path, " as "); ok && strings.ContainsAny(style, "0123456789") && !strings.Contains(style, "]") {
			path, values[i].Is = rest, style
		}
		values[i].At = path
		if name, at, ok := strings.Cut(path, "="); ok && !strings.Contains(name, "[") {
			values[i].Name, values[i].At = name, at
		}
	}
	return values
}

// setTypes gives each [NAME=]TYPE to the value with that name or path, or else to the first.
func setTypes(values []claims.Value, types []string) error {
	for _, typ := range types {
		name, rest, named := strings.Cut(typ, "=")
		i := slices.IndexFunc(values, func(v claims.Value) bool { return !named || cmp.Or(v.Name, v.At) == name })
		if i < 0 {
			return fmt.Errorf("--type %s names no value; name one as in --at NAME=PATH", typ)
		}
		values[i].Type = cmp.Or(rest, name)
	}
	return nil
}

// name returns a typed path as a claim file has it.
func (p *project) name(path string) string { return filepath.ToSlash(filepath.Clean(p.fromRoot(path))) }

func setSource(c *claims.Claim, p *project, env cli.Env, words []string) error {
	switch {
	case (c.Recorded == "") == (len(words) == 0):
		return errors.New("give a command after --, or a saved result with --recorded")
	case c.Recorded != "":
		if c.Recorded = p.name(c.Recorded); c.Read+c.Match == "" {
			c.Read = map[string]string{".csv": "csv", ".tsv": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}[strings.ToLower(filepath.Ext(c.Recorded))]
		}
		return nil
	case words[0] == "assay":
		words = words[1:]
	default:
		if cmd, _, _ := rootCommand(env).Find(words[:1]); !cmd.HasParent() {
			if c.Exec = words; !p.options.AllowExec {
				return fmt.Errorf("%q is not one of assay's commands; to run another program, give --allow-exec", words[0])
			}
			return nil
		}
	}
	parsed, err := command.Parse(words, lots.DateOf(env.Now()))
	if err == nil {
		c.Command = parsed.Words()
	}
	return err
}

func setSampleSize(s *claims.Sample, size string) (err error) {
	switch {
	case size == "" && s.Unit != "":
		s.At = "sample.n"
	case strings.Trim(size, "0123456789") != "":
		s.At = size
	case size != "":
		s.N, err = strconv.Atoi(size)
	}
	return err
}
