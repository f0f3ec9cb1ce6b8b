package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/datasets/lots"
)

// Var adds a flag that parse checks as it is given. The choices, if any, are
// offered by shell completion. A word of the usage in back quotes names the value.
func Var[T ~string](cmd *cobra.Command, target *T, name, usage string, parse func(string) (T, error), choices ...string) {
	cmd.Flags().Var(&parsed[T]{target: target, text: string(*target), parse: parse}, name, usage)
	Complete(cmd, name, choices...)
}

// ChoiceVar adds a flag that holds one of the choices.
func ChoiceVar[T ~string](cmd *cobra.Command, target *T, name, usage string, choices ...string) {
	Var(cmd, target, name, usage, func(s string) (T, error) {
		if !slices.Contains(choices, s) {
			return "", errors.New("choose " + strings.Join(choices, " or "))
		}
		return T(s), nil
	}, choices...)
}

// TimeVar adds a flag that holds a moment.
func TimeVar(cmd *cobra.Command, target *time.Time, name, usage string) {
	cmd.Flags().Var(&parsed[time.Time]{target: target, parse: lots.ParseTime}, name, usage)
	Complete(cmd, name)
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

// Complete makes shell completion offer the choices for a flag, and no files.
func Complete(cmd *cobra.Command, flag string, choices ...string) {
	complete(cmd, flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func complete(cmd *cobra.Command, flag string, f cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, f); err != nil {
		panic(err) // the flag is missing, or was given twice
	}
}

type parsed[T any] struct {
	target *T
	text   string
	parse  func(string) (T, error)
}

func (p *parsed[T]) String() string { return p.text }
func (p *parsed[T]) Type() string   { return "string" }

func (p *parsed[T]) Set(s string) error {
	v, err := p.parse(s)
	if err == nil {
		*p.target, p.text = v, s
	}
	return err
}
