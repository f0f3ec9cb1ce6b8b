package compat

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// corrections holds the right value for each path where a release printed a wrong one.
type corrections map[string]string

func readCorrections(t *testing.T, r release) corrections {
	type entry struct {
		Reason string
		Values corrections
	}
	var entries []entry
	files, err := filepath.Glob(r.path("corrections", "*.yaml"))
	check(t, err)
	for _, name := range files {
		var more []entry
		data, err := os.ReadFile(name)
		check(t, err)
		check(t, yaml.Unmarshal(data, &more))
		entries = append(entries, more...)
	}
	all := corrections{}
	for _, entry := range entries {
		for path := range entry.Values {
			step, _, _ := strings.Cut(path, " ")
			if _, err := os.Stat(r.path("printed", step+".json")); err != nil || entry.Reason == "" {
				t.Errorf("the correction %q needs a reason and a recorded step", path)
			}
		}
		maps.Copy(all, entry.Values)
	}
	return all
}

// unexplained lists the differences of a step that are not corrections, each as
// the line that would make it one, and the step's corrections that match nothing.
func (c corrections) unexplained(step string, differences []difference) (lines []string) {
	for _, d := range differences {
		if c[d.path] != d.now {
			lines = append(lines, fmt.Sprintf("    %q: '%s' # was %.200s", d.path, strings.ReplaceAll(d.now, "'", "''"), d.was))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(c)) {
		if strings.HasPrefix(path, step+" ") && !slices.ContainsFunc(differences, func(d difference) bool { return d.path == path }) {
			lines = append(lines, fmt.Sprintf("    # %q is listed as corrected, and is as released", path))
		}
	}
	return lines
}

func TestCorrections(t *testing.T) {
	c := corrections{"a/b .n": "2", "a/other .n": "9"}
	for _, test := range []struct {
		differences []difference
		want        string
	}{
		{[]difference{{"a/b .n", "1", "2"}}, ""},
		{[]difference{{"a/b .n", "1", "3"}}, `    "a/b .n": '3' # was 1`},
		{nil, `    # "a/b .n" is listed as corrected, and is as released`},
	} {
		if got := strings.Join(c.unexplained("a/b", test.differences), "\n"); got != test.want {
			t.Errorf("%v: got %q, want %q", test.differences, got, test.want)
		}
	}
}
