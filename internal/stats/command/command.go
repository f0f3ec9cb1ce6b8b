// Package command reads and runs the commands of assay that only read a store:
// compare, measure, diff and list. They are the words in the "command" field of
// a result, and in a claim, so any published number can be computed again.
//
// [Parse] checks the words, and [Command.Run] gives the result that the program
// would print as JSON. The program itself runs these commands the same way.
package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats/measure"
)

// A Command is a command line that has been checked.
type Command struct {
	Name string   // such as "compare" or "measure flips"
	Args []string // what is neither the name nor a flag
	Options
}

// FlagNames returns the flags that a command takes, or nil if there is no such command.
func FlagNames(command string) []string {
	source, days := []string{"dataset", "feed", "as-of"}, []string{"date", "from", "to"}
	method := []string{"rules", "min-lots", "min-markets"}
	switch command {
	case "compare":
		return slices.Concat(source, method, []string{"date", "variety", "pack", "origin", "grade", "markets", "houses", "quick", "lang"})
	case "diff":
		return slices.Concat(source, method, []string{"products", "since", "lang"})
	case "list":
		return slices.Concat(source, days)
	}
	if m, ok := measurement(command); ok {
		return slices.Concat(source, days, method, []string{"products", "lang"}, m.Options)
	}
	return nil
}

func measurement(command string) (measure.Measurement, bool) {
	name, isMeasure := strings.CutPrefix(command, "measure ")
	m, ok := measure.Find(name)
	return m, isMeasure && ok
}

// Parse reads a command line without the program's name. A relative date, such
// as "yesterday", is counted from today and kept as a date.
func Parse(words []string, today lots.Date) (*Command, error) {
	c, rest, err := find(words)
	if err != nil {
		return nil, err
	}
	flags := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, name := range FlagNames(c.Name) {
		f := c.Flag(name)
		flags.VarPF(f, name, "", "").NoOptDefVal = f.Bare
	}
	if err := flags.Parse(rest); err != nil {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && slices.Contains([]string{"store", "format", "out"}, unknown.GetSpecifiedName()) {
			return nil, fmt.Errorf(`--%s is no part of a claim's command; "assay claims" takes its own --store and --format`, unknown.GetSpecifiedName())
		}
		if errors.Is(err, pflag.ErrHelp) { // which would be taken for a wish to see the caller's help
			return nil, fmt.Errorf(`--help gives no result; run "assay %s --help" by itself`, c.Name)
		}
		return nil, fmt.Errorf(`%w; see "assay %s --help"`, err, c.Name)
	}
	c.Args = flags.Args()
	if err := c.check(today); err != nil {
		return nil, err
	}
	return c, nil
}

// find returns the command that the first words name, and the words after them.
func find(words []string) (*Command, []string, error) {
	if len(words) == 0 || !slices.Contains([]string{"compare", "measure", "diff", "list"}, words[0]) {
		return nil, nil, errors.New("a claim's command must be one that only reads: compare, measure, diff, list")
	}
	if words[0] != "measure" {
		return &Command{Name: words[0]}, words[1:], nil
	}
	for i := 1; i < len(words) && words[i] != "--"; i++ {
		if _, ok := measure.Find(words[i]); ok {
			return &Command{Name: "measure " + words[i]}, slices.Concat(words[1:i], words[i+1:]), nil
		} else if !strings.HasPrefix(words[i], "--") {
			break
		} else if !strings.Contains(words[i], "=") {
			i++ // the value of a flag that stands before the measurement
		}
	}
	var names []string
	for _, m := range measure.Measurements() {
		names = append(names, m.Name)
	}
	return nil, nil, fmt.Errorf("measure needs one of %s", strings.Join(slices.Sorted(slices.Values(names)), ", "))
}

// check takes in the arguments, and finds what no single flag shows to be wrong.
func (c *Command) check(today lots.Date) (err error) {
	if c.filter.Feed == lots.Totals && !slices.Contains([]string{"list", "diff", "measure revisions"}, c.Name) {
		return measure.ErrNotLots
	}
	most := 0
	switch first := append(slices.Clone(c.Args), "")[0]; c.Name {
	case "compare":
		most, c.question.Product = 1, naming.Name(first)
		if c.question.Product == "" {
			return errors.New("name a product, such as 포도")
		} else if c.date == "" {
			return errors.New("give the settlement day with --date; 'assay list' shows the days held")
		}
	case "diff":
		if c.date, err = lots.ParseRelativeDate(first, today); err != nil {
			return err
		}
		most, c.Args[0] = 1, string(c.date)
	case "measure sensitivity":
		if most = 1; first != "" {
			c.measure.Measurement = first
		}
		if !slices.Contains(measure.Variable(), c.measure.Measurement) {
			return fmt.Errorf("cannot vary %q; choose one of %s", first, strings.Join(measure.Variable(), ", "))
		}
	case "measure gaps":
		if err := c.checkGaps(); err != nil {
			return err
		}
	case "measure coverage":
		if len(c.Products) > 0 {
			return errors.New("a first page holds every product, so coverage takes no --products")
		}
	}
	if len(c.Args) > most {
		return fmt.Errorf("%s does not expect %q", c.Name, c.Args[most])
	}
	return nil
}

// checkGaps makes sure that two markets, or two houses, are left to compare. The reference is among them.
func (c *Command) checkGaps() (err error) {
	named, kind, reference := &c.question.Markets, "markets", &c.measure.Gaps.Reference
	if c.measure.Gaps.Between == lots.House {
		named, kind = &c.question.Houses, "houses"
	} else if *reference != "" {
		if *reference, err = findMarket(*reference); err != nil {
			return err
		}
	}
	if len(*named) > 0 && *reference != "" && !slices.Contains(*named, *reference) {
		*named = append(*named, *reference)
	} else if len(*named) == 1 {
		return fmt.Errorf("a gap lies between two %[1]s; give --%[1]s another, or name it with --reference", kind)
	}
	return nil
}

// Words returns the command line in one order, however it was typed.
func (c *Command) Words() []string { return c.With("", "") }

// With returns the words of the command with one flag set to another value.
func (c *Command) With(flag, value string) []string {
	var flags []string
	for _, name := range slices.Sorted(slices.Values(FlagNames(c.Name))) {
		switch f := c.Flag(name); {
		case name == flag:
			flags = append(flags, f.words(value)...)
		case f.given && c.Takes(name):
			flags = append(flags, f.words(f.text)...)
		}
	}
	if slices.ContainsFunc(c.Args, func(arg string) bool { return strings.HasPrefix(arg, "-") }) {
		return slices.Concat(strings.Fields(c.Name), flags, []string{"--"}, c.Args)
	}
	return slices.Concat(strings.Fields(c.Name), c.Args, flags)
}

// Takes reports whether the command has a flag, and heeds it.
func (c *Command) Takes(flag string) bool {
	m, _ := measurement(c.Name)
	return slices.Contains(FlagNames(c.Name), flag) && !slices.Contains(m.Ignores, flag)
}

// RowUnit returns the key under which a row of the command's result states its own sample.
func (c *Command) RowUnit() string {
	m, _ := measurement(c.Name)
	return cmp.Or(m.RowUnit, "lots")
}

// Charted reports whether the result of the command with a name can be drawn.
func Charted(name string) bool {
	m, ok := measurement(name)
	return ok && m.Charted
}

// NameProducts makes the command name its products as the selected rows do. Its words stay as they were typed.
func (c *Command) NameProducts(s *store.Store, f store.Filter) {
	if meant := measure.ProductsMeant(s, f, c.Reads()); c.question.Product != "" {
		c.question.Product = meant[0]
	} else {
		c.Products = meant
	}
}

// Reads returns the only products whose rows the command reads, or nil if it may read any.
func (c *Command) Reads() []string {
	if c.question.Product != "" {
		return []string{c.question.Product}
	}
	return c.Products
}
