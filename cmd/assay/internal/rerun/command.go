package rerun

import (
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.org/assay/cmd/internal/cli"
)

// readers are the commands that a claim may run. Anything else could fetch,
// write or start a program.
var readers = []string{"compare", "measure", "diff", "list"}

// A command is a claim's command line, taken apart.
type command struct {
	cmd   *cobra.Command
	flags map[string]string
}

func (h Host) parse(args []string) (command, error) {
	if len(args) == 0 || !slices.Contains(readers, args[0]) {
		return command{}, fmt.Errorf("a claim's command must be one that only reads: %s", strings.Join(readers, ", "))
	}
	cmd, rest, err := h.Root(h.Env).Find(args)
	if err != nil {
		return command{}, err
	}
	if cmd.HasSubCommands() {
		var names []string
		for _, child := range cmd.Commands() {
			names = append(names, child.Name())
		}
		return command{}, fmt.Errorf("%s needs one of %s", args[0], strings.Join(names, ", "))
	}
	if err := cmd.ParseFlags(rest); err != nil {
		return command{}, fmt.Errorf(`%w; see "%s --help"`, err, cmd.CommandPath())
	}
	c := command{cmd, map[string]string{}}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		c.flags[f.Name] = f.Value.String()
		if list, ok := f.Value.(pflag.SliceValue); ok {
			c.flags[f.Name] = joinList(list.GetSlice())
		}
	})
	for _, name := range []string{"store", "format", "out"} {
		if cmd.Flags().Changed(name) {
			return command{}, fmt.Errorf(`--%s is no part of a claim's command; "assay claims" takes its own --store and --format`, name)
		}
	}
	return c, nil
}

// Canonical checks that a claim may run a command, and returns it in the one
// form that lets claims share a run.
func (h Host) Canonical(args []string) ([]string, error) {
	c, err := h.parse(args)
	if err != nil {
		return nil, err
	}
	return cli.Command(c.cmd), nil
}

func (c command) takes(flag string) bool { return c.cmd.Flags().Lookup(flag) != nil }

// value returns a flag's value, given or default.
func (c command) value(flag string) string { return c.cmd.Flags().Lookup(flag).Value.String() }

// with returns the command with a flag set, or without it if the value is empty.
func (c command) with(flag, value string) command {
	c.flags = maps.Clone(c.flags)
	if c.flags[flag] = value; value == "" {
		delete(c.flags, flag)
	}
	return c
}

func (c command) args() []string {
	args := strings.Fields(c.cmd.CommandPath())[1:]
	for _, name := range slices.Sorted(maps.Keys(c.flags)) {
		args = append(args, "--"+name+"="+c.flags[name])
	}
	return slices.Concat(args, []string{"--"}, c.cmd.Flags().Args())
}

// products returns the only products whose rows the command reads, or nil if it
// may read any.
func (c command) products() []string {
	if c.cmd.Name() == "compare" {
		return cli.Names(c.cmd.Flags().Args())
	}
	listed, _ := csv.NewReader(strings.NewReader(c.flags["products"])).Read() // none, if it is empty
	return cli.Names(listed)
}

// joinList writes a list as a flag takes it.
func joinList(items []string) string {
	var b strings.Builder
	_ = csv.NewWriter(&b).WriteAll([][]string{items}) // a Builder cannot fail
	return strings.TrimSuffix(b.String(), "\n")
}
