package command

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A Flag is one option of a command line. It is a flag.Value, and a pflag.Value.
type Flag struct {
	Usage   string   // a word in back quotes names the value
	Choices []string // for shell completion
	Bare    string   // the value of a flag that may be given without one

	name, kind, text string
	given            bool
	// set stores a typed value, and returns how the flag is written from now on.
	set func(typed string) (string, error)
}

// String returns the flag's value, as it is typed.
func (f *Flag) String() string { return f.text }

// Type names the kind of the value.
func (f *Flag) Type() string { return f.kind }

// Set checks a value and stores it. A list grows with each call.
func (f *Flag) Set(typed string) error {
	text, err := f.set(typed)
	if err == nil {
		f.text, f.given = text, true
	}
	return err
}

func (f *Flag) words(value string) []string {
	switch {
	case f.Bare == "":
		return []string{"--" + f.name, value}
	case value == f.Bare:
		return []string{"--" + f.name}
	}
	return []string{"--" + f.name + "=" + value}
}

// valueFlag returns a flag whose value parse reads.
func valueFlag[T any](target *T, usage, initial string, parse func(string) (T, error), choices ...string) *Flag {
	return &Flag{Usage: usage, Choices: choices, kind: "string", text: initial, set: func(typed string) (string, error) {
		v, err := parse(typed)
		if err == nil {
			*target = v
		}
		return typed, err
	}}
}

func choiceFlag(usage, initial string, choose func(string), choices ...string) *Flag {
	return valueFlag(new(string), usage, initial, func(typed string) (string, error) {
		if !slices.Contains(choices, typed) {
			return "", errors.New("choose " + strings.Join(choices, " or "))
		}
		choose(typed)
		return typed, nil
	}, choices...)
}

func countFlag(target *int, usage string) *Flag {
	return valueFlag(target, usage, strconv.Itoa(*target), func(typed string) (int, error) {
		n, err := strconv.Atoi(typed)
		if err != nil || n < 1 {
			return 0, errors.New("give a whole number of at least 1")
		}
		return n, nil
	})
}

// positiveFlag returns a flag whose value lies between 0 and limit, both excluded.
func positiveFlag(target *float64, usage string, limit float64, expected string) *Flag {
	format := func() string { return strconv.FormatFloat(*target, 'g', -1, 64) }
	return &Flag{Usage: usage, kind: "float64", text: format(), set: func(typed string) (string, error) {
		x, err := strconv.ParseFloat(typed, 64)
		if within := x > 0 && x < limit; err != nil || !within {
			return "", errors.New(expected)
		}
		*target = x
		return format(), nil
	}}
}

func boolFlag(target *bool, usage string) *Flag {
	return &Flag{Usage: usage, Bare: "true", kind: "bool", text: "false", set: func(typed string) (_ string, err error) {
		*target, err = strconv.ParseBool(typed)
		return strconv.FormatBool(*target), err
	}}
}

// listFlag returns a flag that takes items with commas between them, and may be
// repeated. It calls add with each item that is not blank.
func listFlag(usage string, add func(item string) error, choices ...string) *Flag {
	var all []string
	return &Flag{Usage: usage, Choices: choices, kind: "stringSlice", set: func(typed string) (string, error) {
		items, err := csv.NewReader(strings.NewReader(typed)).Read()
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		for _, item := range items {
			if strings.TrimSpace(item) == "" {
				continue
			}
			if err := add(item); err != nil {
				return "", err
			}
		}
		all = append(all, items...)
		return List(all), nil
	}}
}

// List writes items as the value of a flag that takes several.
func List(items []string) string {
	var b strings.Builder
	_ = csv.NewWriter(&b).WriteAll([][]string{items}) // a Builder cannot fail
	return strings.TrimSuffix(b.String(), "\n")
}
