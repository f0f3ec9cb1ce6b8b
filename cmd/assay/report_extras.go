package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.org/assay/audit"
	"example.org/assay/claims"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/reports/findings"
)

// publishedAudits is where a project keeps its scorecards.
const publishedAudits = "reports/published/audits"

// reportExtras holds the flags that say where a report finds claims and scorecards.
type reportExtras struct {
	project            *project
	scorecards         []string
	noClaims, noAudits bool
}

func newReportExtras(cmd *cobra.Command) *reportExtras {
	x := &reportExtras{project: newProject(cmd)}
	cmd.Flags().StringArrayVar(&x.scorecards, "scorecard", nil,
		"show this saved audit `FILE`, or the .json files of a folder; may be repeated (default: the project's "+publishedAudits+")")
	cmd.Flags().BoolVar(&x.noAudits, "no-audits", false, "leave out the scorecards")
	cmd.Flags().BoolVar(&x.noClaims, "no-claims", false, "do not check or show the project's claims")
	cmd.MarkFlagsMutuallyExclusive("scorecard", "no-audits")
	return x
}

func (x *reportExtras) gather(cmd *cobra.Command, env cli.Env) (extras findings.Extras, err error) {
	if _, err := os.Stat(x.project.root); err != nil {
		return extras, err
	}
	if !x.noAudits {
		if extras.Scorecards, err = x.readScorecards(); err != nil {
			return extras, err
		}
	}
	if x.noClaims {
		return extras, nil
	}
	registry, err := claims.Load(x.project.root)
	if err != nil || len(registry.Claims()) == 0 {
		return extras, err
	}
	checked, err := registry.Check(cmd.Context(), x.project.running(env, nil))
	if err != nil {
		return extras, x.project.exit(err)
	}
	if err := checked.Err(); errors.Is(err, claims.ErrDrift) {
		env.Logf("warning: claims: %v", err)
	}
	extras.Claims = &findings.Claims{Report: checked, Command: append([]string{"claims", "check"}, givenFlags(cmd, "project")...)}
	return extras, nil
}

func (x *reportExtras) readScorecards() (cards []findings.Scorecard, err error) {
	paths := x.scorecards
	if usual := filepath.Join(x.project.root, publishedAudits); len(paths) == 0 {
		if _, err := os.Stat(usual); !errors.Is(err, fs.ErrNotExist) {
			paths = []string{usual}
		}
	}
	for _, path := range paths {
		for _, file := range jsonFiles(path) {
			card, err := readFile(file, audit.ReadScorecard)
			if err != nil {
				return nil, err
			}
			cards = append(cards, findings.Scorecard{File: filepath.ToSlash(file), Envelope: card})
		}
	}
	return cards, nil
}

// jsonFiles returns the .json files of a folder, or else the path itself.
func jsonFiles(path string) (files []string) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return []string{path}
	}
	for _, e := range entries {
		if filepath.Ext(e.Name()) == ".json" {
			files = append(files, filepath.Join(path, e.Name()))
		}
	}
	return files
}
