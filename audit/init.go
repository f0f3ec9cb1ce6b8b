package audit

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"example.org/assay/audit/internal/draft"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/replay"
)

// A Draft is a first profile of a tool, for a person to check and complete.
type Draft struct {
	Profile string // commented YAML, which [ReadProfile] accepts
	Asked   bool   // the tool reached the feed; if not, the comments say what to try
}

// Init runs a tool once, and drafts a profile from its requests, its output and
// the files that it wrote. It does not use the Profile, Pairs or Probes of o.
func Init(ctx context.Context, o Options) (Draft, error) {
	o.Profile, o.Pairs, o.Probes = nil, 0, nil
	a, err := newAuditor(o)
	if err != nil {
		return Draft{}, err
	}
	seen := draft.Run{Name: filepath.Base(o.Command[0]), Command: o.Command}
	a.spec.Env = map[string]string{}
	for _, arg := range o.Command[1:] {
		if source := readSmallFile(arg); source != "" {
			seen.Name = filepath.Base(arg)
			for _, name := range keyVariablesIn(source) {
				a.spec.Env[name], seen.KeyVars = "{key}", append(seen.KeyVars, name)
			}
			break
		}
	}

	qs, err := a.questions(ctx)
	if err != nil {
		return Draft{}, err
	}
	q := qs[0]
	day, err := a.open(&q)
	if err != nil {
		return Draft{}, err
	}
	w, err := a.newWorkspace()
	if err != nil {
		return Draft{}, err
	}
	defer w.remove()
	before := modified(w.dir)
	r, err := a.askIn(ctx, w, nil, q, probe.Scene{Day: day})
	if err != nil {
		return Draft{}, err
	}

	seen.Product, seen.Feed, seen.Exchanges, seen.Refused = q.product, a.source.feed, r.traffic.exchanges, distinct(a.refused)
	seen.Output, seen.Failure, seen.Excerpt, seen.Hung = r.text, r.Failure, r.Excerpt, r.Kind == reply.Hang
	sent := replay.Day{Manifest: day.Manifest}
	for i, got := range r.traffic.received() {
		if got {
			sent.Rows = append(sent.Rows, day.Rows[i])
		}
	}
	seen.Rows = a.source.rows(*moved(&sent, cmp.Or(r.Day, day.Date)))
	after := modified(w.dir)
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if !after[name].Equal(before[name]) {
			seen.Files = append(seen.Files, draft.File{Name: name, Text: r.job.ReadFile(filepath.Join(w.dir, name))})
		}
	}
	profile, err := draft.Profile(seen)
	return Draft{Profile: profile, Asked: r.traffic.asked()}, err
}

// keyVariablesIn returns the variables in which a script looks for keys, apart
// from those that every run sets.
func keyVariablesIn(source string) []string {
	var names []string
	for _, m := range regexp.MustCompile(`(?i:env(?:iron)?(?:\.get)?)[.(\['"]+([A-Z][A-Z0-9_]*KEY[A-Z0-9_]*)`).FindAllStringSubmatch(source, -1) {
		if !slices.Contains(keyVariables, m[1]) && !slices.Contains(names, m[1]) {
			names = append(names, m[1])
		}
	}
	return names
}

// readSmallFile returns a file's text, or "" if it is no ordinary file of a size to keep in memory.
func readSmallFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 256<<20 {
		return ""
	}
	text, _ := os.ReadFile(path) // a file that cannot be read tells nothing
	return string(text)
}

// modified returns when each file in a folder was last changed.
func modified(dir string) map[string]time.Time {
	times := map[string]time.Time{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.Type().IsRegular() {
			if info, err := d.Info(); err == nil {
				times[name] = info.ModTime()
			}
		}
		return nil // what cannot be read is left out
	})
	return times
}
