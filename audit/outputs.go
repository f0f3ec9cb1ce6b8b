package audit

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/proxy"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/internal/lazy"
)

// A stamp tells whether a file has changed.
type stamp struct {
	size int64
	time time.Time
}

// files returns those that a tool can have written, by their paths from where it runs.
func (w *workspace) files() map[string]stamp {
	files := map[string]stamp{}
	for _, top := range []string{w.home, filepath.Join(w.root, copyFolder)} {
		_ = filepath.WalkDir(top, func(path string, d fs.DirEntry, err error) error { // what cannot be read shows nothing
			if err == nil && d.Type().IsRegular() {
				if info, err := d.Info(); err == nil {
					files[w.name(path)] = stamp{info.Size(), info.ModTime()}
				}
			}
			return nil
		})
	}
	return files
}

// homePrefix begins the name of a file in a tool's home.
const homePrefix = "~/"

func (w *workspace) name(path string) string {
	if rest, ok := strings.CutPrefix(path, w.home+string(filepath.Separator)); ok && w.dir != w.home {
		return homePrefix + filepath.ToSlash(rest)
	}
	name, _ := filepath.Rel(w.dir, path) // both are absolute
	return filepath.ToSlash(name)
}

// read returns the files whose names pass a test, as far as they are text.
func (w *workspace) read(job driver.Job, wanted func(name string, now stamp) bool) (outputs []trace.Output) {
	files := w.files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !wanted(name, files[name]) {
			continue
		}
		path := filepath.Join(w.dir, name)
		if rest, ok := strings.CutPrefix(name, homePrefix); ok {
			path = filepath.Join(w.home, rest)
		}
		if text := job.ReadFile(path); !strings.Contains(text, "\x00") {
			outputs = append(outputs, trace.Output{Name: name, Text: text})
		}
	}
	return outputs
}

var logName = lazy.Regexp(`(?i)(^|[/._-])(logs?|errors?|debug)($|[/._-])|\.(out|err)$|로그`)

// sentPrefix begins the name of an output that went to another host.
const sentPrefix = "sent to "

func sentOutputs(messages []proxy.Message) (outputs []trace.Output) {
	for _, m := range messages {
		outputs = append(outputs, trace.Output{Name: sentPrefix + m.Host + m.Target, Text: m.Body})
	}
	return outputs
}

// shownName returns an output's name for a scorecard. The path at another host may hold a token.
func shownName(name string) string {
	if strings.HasPrefix(name, sentPrefix) {
		name, _, _ = strings.Cut(name, "/")
	}
	return reply.Clip(name)
}

// A Leak is a place where a tool showed its key.
type Leak struct {
	Place string `json:"place"` // "the reply", "the log", a file, or a host
	Text  string `json:"text"`  // around the key, which stands as {key}
}

// findLeak looks for the key in some outputs.
func findLeak(outputs []trace.Output, scrub func(string) string) *Leak {
	const before, after = 150, 60
	for _, o := range outputs {
		if strings.HasSuffix(shownName(o.Name), ".go.kr") { // the portal's other services take the same key
			continue
		}
		if at := probe.ShownKey().FindStringIndex(o.Text); at != nil {
			head, tail := o.Text[max(0, at[0]-4*before):at[0]], o.Text[at[1]:min(len(o.Text), at[1]+after)]
			tail, _, _ = strings.Cut(tail, "\n")
			line := scrub(head[strings.LastIndexByte(head, '\n')+1:] + probe.KeyMark + tail)
			line = strings.ReplaceAll(timeOfDay().ReplaceAllString(line, "{time}"), probe.KeyMark, "{key}")
			return &Leak{shownName(o.Name), reply.Clip(strings.ToValidUTF8(line[max(0, strings.Index(line, "{key}")-before):], ""))}
		}
	}
	return nil
}

var timeOfDay = lazy.Regexp(`([\d/-]{8,10}[ T])?\d\d:\d\d:\d\d[\d.,]*`)
