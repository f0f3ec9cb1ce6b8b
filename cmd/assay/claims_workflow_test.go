package main

import (
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"example.org/assay/datasets/lots"
)

func TestTheManualsClaimsWorkflow(t *testing.T) {
	t.Parallel()
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Name, Run string } }
	}
	if err := yaml.Unmarshal([]byte(manualBlock(t, "claims.md", "name: claims")), &workflow); err != nil {
		t.Fatal(err)
	}
	// The replay reaches further, in case midnight passes.
	feed, author, project, today := t.TempDir(), t.TempDir(), t.TempDir(), lots.DateOf(time.Now())
	expectAssay(t, feed, 0, "", "sample", "--from="+string(today.AddDays(-15)), "--days=18", "--rows=100")
	steps, server := map[string]string{}, startReplay(t, feed)
	for _, step := range workflow.Jobs["check"].Steps {
		steps[step.Name] = strings.Replace(step.Run, "assay fetch", "assay fetch --rate=0 "+server, 1)
	}
	claim := func(id string, day lots.Date) {
		expectAssay(t, author, 0, "", "sample", "--from="+string(day), "--days=1", "--rows=60")
		expectAssay(t, author, 0, "", "claims", "add", id, "--project", project, "--says=It has {v} rows.", "--at=v=result.rows", "--", "measure", "markets", "--date="+string(day))
		expectAssay(t, author, 0, "", "claims", "bundle", "--project", project)
	}
	env := []string{feedKeyVariable + "=any", "GITHUB_STEP_SUMMARY="}

	claim("old", "2026-03-02")
	expectShell(t, project, 0, "", steps["Pinned data"], env...)
	expectShell(t, project, 0, "", steps["Newest data"], env...)
	expectShell(t, project, 3, "", "assay claims check --latest", env...)

	// The feed has other rows for this day than its author saw.
	recent := today.AddDays(-5)
	if recent.IsDayOff() {
		recent = recent.AddDays(-1)
	}
	claim("recent", recent)
	expectShell(t, project, 1, "recent drifted", "rm -r data\n"+steps["Newest data"], env...)
}
