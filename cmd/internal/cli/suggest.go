package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.org/assay/internal/stats/command"
)

// DidYouMean returns "; did you mean X?" for the name nearest to a mistyped
// one, or "" if none is near.
func DidYouMean(typed string, names []string) string {
	best, least := "", max(1, (utf8.RuneCountInString(typed)+1)/3)+1
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed, name)
		if len(typed) > 2 && strings.Contains(name, typed) {
			distance = min(distance, 1)
		}
		if slices.Equal(slices.Sorted(slices.Values([]rune(typed))), slices.Sorted(slices.Values([]rune(name)))) {
			distance = min(distance, 1) // swapped letters are one slip of the hand
		}
		if distance < least {
			best, least = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// hint returns what to add to an error about a name that means nothing.
func hint(err error) string {
	if unknown, ok := errors.AsType[*command.UnknownError](err); ok {
		return DidYouMean(unknown.Name, unknown.Known) + "\nThe known ones are " + strings.Join(unknown.Known, ", ")
	}
	return ""
}

func suggestFlag(cmd *cobra.Command, err error) error {
	if is[*command.UnknownError](err) {
		return err
	}
	hint := ""
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		hint = DidYouMean("--"+unknown.GetSpecifiedName(), names)
	}
	return fmt.Errorf("%w%s\nRun '%s --help' for usage", err, hint, cmd.CommandPath())
}

// Group makes cmd a command that only holds others. Without one of them it
// fails, where cobra would print help and exit 0.
func Group(cmd *cobra.Command, children ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(children...)
	cmd.Args = cobra.ArbitraryArgs
	cmd.FParseErrWhitelist.UnknownFlags = true // they belong to the mistyped command
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var names []string
		for _, child := range cmd.Commands() {
			if child.IsAvailableCommand() {
				names = append(names, child.Name())
			}
		}
		if !cmd.HasParent() {
			names = append(names, "--version")
		}
		if len(args) == 0 {
			cmd.SetOut(cmd.ErrOrStderr())
			return Exit(BadInput, cmd.Help())
		}
		return fmt.Errorf("there is no command %q%s\nRun '%s --help' for the list", args[0], DidYouMean(args[0], names), cmd.CommandPath())
	}
	return cmd
}
