package findings

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/command"
	"example.org/assay/internal/stats/measure"
)

// commandLine returns a command of assay as one would type it.
func commandLine(args ...string) string {
	args = slices.Clone(args)
	for i := 1; i < len(args); i++ {
		if slices.Contains([]string{"--project", "--scorecard", "--dataset"}, args[i-1]) {
			args[i] = shownPath(args[i])
		}
	}
	return prefixed("assay ", claims.Args(args).String())
}

// shownPath cuts an absolute path to its last element. A page is forwarded, and
// should not tell how its writer's machine is laid out.
func shownPath(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Base(path)
	}
	return path
}

// measureCommand returns the command that makes a measurement of a query.
func (r *report) measureCommand(name string, q measure.Query) string {
	args := slices.Concat([]string{"measure", name}, r.Source, dateFlags(q.From, q.To))
	if len(q.Products) > 0 {
		args = append(args, "--products", command.List(q.Products))
	}
	return commandLine(append(args, methodFlags(q.Method)...)...)
}

func (r *report) compareCommand(key stats.Key, more ...string) string {
	flags := slices.Concat(dateFlags(key.Date, key.Date), r.Source, methodFlags(r.Query.Method), more)
	if strings.HasPrefix(key.Product, "-") {
		return commandLine(slices.Concat([]string{"compare"}, flags, []string{"--", key.Product})...)
	}
	return commandLine(append([]string{"compare", key.Product}, flags...)...)
}

func dateFlags(from, to lots.Date) (flags []string) {
	if from != "" && from == to {
		return []string{"--date", string(from)}
	}
	if from != "" {
		flags = append(flags, "--from", string(from))
	}
	if to != "" {
		flags = append(flags, "--to", string(to))
	}
	return flags
}

func methodFlags(m stats.Method) (flags []string) {
	m = m.WithDefaults()
	if m.Rules != stats.DefaultMethod.Rules {
		flags = append(flags, "--rules", string(m.Rules))
	}
	if m.MinLots != stats.DefaultMethod.MinLots {
		flags = append(flags, "--min-lots", strconv.Itoa(m.MinLots))
	}
	if m.MinMarkets != stats.DefaultMethod.MinMarkets {
		flags = append(flags, "--min-markets", strconv.Itoa(m.MinMarkets))
	}
	return flags
}
