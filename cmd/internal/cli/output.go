package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// An Output is a command's --format flag, and writes its result.
type Output struct {
	Format reports.Format
	cmd    *cobra.Command
}

// NewOutput adds --format to cmd.
func NewOutput(cmd *cobra.Command) *Output {
	o := &Output{Format: reports.Terminal, cmd: cmd}
	Var(cmd, &o.Format, "format", "the `FORMAT`: table, json, csv or markdown", reports.ParseFormat, "table", "json", "csv", "markdown")
	return o
}

// Show writes the result of the running command, in English.
func Show[T any](env Env, o *Output, e result.Envelope[T]) error {
	e.Command = Command(o.cmd)
	return Write(env, o.Format, result.English, e)
}

// Write writes a result to standard output, and to standard error the warnings that it does not hold.
func Write[T any](env Env, f reports.Format, l result.Language, e result.Envelope[T]) error {
	if err := layout.Write(env.Stdout, f, l, e); err != nil {
		return Exit(Outside, err)
	}
	Warn(env, f, l, e)
	return nil
}

// Warn writes to standard error what a result that was written in a format has not said of its warnings.
func Warn[T any](env Env, f reports.Format, l result.Language, e result.Envelope[T]) {
	for _, w := range layout.Unsaid(f, l, e) {
		env.Logf("%s: %s", l.Pick("warning", "주의"), w.Message)
	}
	if asides := e.Asides(l); f == reports.CSV && asides != "" { // it has no line about the data
		env.Logf("%s: %s", l.Pick("data", "자료"), asides)
	}
}

// Command returns the arguments that give a running command's result again, in
// one order however they were typed. Where the data lies and how the result is
// shown are no part of it, and nor are the flags named.
func Command(cmd *cobra.Command, without ...string) []string {
	args, afterDash := cmd.Flags().Args(), []string(nil)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, afterDash = args[:dash], append([]string{"--"}, args[dash:]...)
	}
	words := append(strings.Fields(cmd.CommandPath())[1:], args...)
	cmd.Flags().Visit(func(f *pflag.Flag) {
		list, isList := f.Value.(pflag.SliceValue)
		switch flag, value := "--"+f.Name, f.Value.String(); {
		case f.Name == "store" || f.Name == "format" || f.Name == "mirror" || slices.Contains(without, f.Name):
		case f.Value.Type() == "stringArray":
			for _, item := range list.GetSlice() {
				words = append(words, flag, item)
			}
		case isList:
			words = append(words, flag, value[1:len(value)-1]) // less its brackets
		case f.NoOptDefVal == "":
			words = append(words, flag, value)
		case value == f.NoOptDefVal:
			words = append(words, flag)
		default:
			words = append(words, flag+"="+value)
		}
	})
	return append(words, afterDash...)
}
