package audit

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/stats/result"
)

// A workspace is a fresh copy of the tool's folder, and an empty home. Runs
// that share one see each other's files, and no others do.
type workspace struct {
	root, home string
	original   string         // the folder in which the audit was started
	mention    *regexp.Regexp // of the original
	copied     string         // its copy, or "" if the tool needs none of its files
	dir        string         // where the tool runs: the copy, or else home
}

func (a *auditor) newWorkspace() (w *workspace, err error) {
	w = &workspace{}
	if w.original, err = os.Getwd(); err != nil {
		return nil, a.cannotStart(err)
	}
	w.mention = mentionOf(w.original)
	needsCopy := !a.spec.inEmptyFolder() || slices.ContainsFunc(absolute(a.Command), w.mention.MatchString)
	if needsCopy && a.folder == nil {
		if a.folder, err = driver.ScanFolder(w.original); err != nil {
			return nil, a.cannotStart(err)
		}
	}
	if w.root, err = os.MkdirTemp("", "assay-audit-"); err != nil {
		return nil, a.cannotStart(err)
	}
	w.home = filepath.Join(w.root, "home")
	if needsCopy {
		if w.copied, err = a.folder.Copy(filepath.Join(w.root, "copy")); err != nil {
			w.remove()
			return nil, a.cannotStart(err)
		}
	}
	if w.dir = w.copied; a.spec.inEmptyFolder() {
		w.dir = w.home
	}
	a.warnOfUnprotected(w)
	return w, nil
}

// remove deletes the workspace. What a tool made undeletable holds no key of ours.
func (w *workspace) remove() { _ = os.RemoveAll(w.root) }

// mentionOf matches a folder's path wherever it stands in a script, a URL or a
// list. Its groups are what comes before and after.
func mentionOf(folder string) *regexp.Regexp {
	resolved, _ := filepath.EvalSymlinks(folder)
	return regexp.MustCompile(`(^|[\s"'=:;,/])(?:` + regexp.QuoteMeta(folder) + `|` + regexp.QuoteMeta(cmp.Or(resolved, folder)) + `)($|[\s"':;/\\])`)
}

// splitOption parts "--out=PATH" after its sign. Other text is all path.
func splitOption(text string) (option, path string) {
	if i := strings.IndexByte(text, '='); i > 0 && text[0] == '-' {
		return text[:i+1], text[i+1:]
	}
	return "", text
}

// path turns the absolute paths into the tool's folder toward the copy, and a
// relative one that leaves the folder toward what it names. Other text stays.
func (w *workspace) path(text string) string {
	if w.copied != "" && w.mention.MatchString(text) {
		return w.mention.ReplaceAllString(text, "${1}"+strings.ReplaceAll(w.copied, "$", "$$")+"${2}")
	}
	option, path := splitOption(text)
	if _, err := os.Stat(path); err == nil && strings.HasPrefix(filepath.ToSlash(path), "../") {
		return option + filepath.Join(w.original, path)
	}
	return text
}

// warnOfUnprotected names the paths at which the tool can be seen to reach the
// user's own files. Its interpreter is not among them.
func (a *auditor) warnOfUnprotected(w *workspace) {
	var paths []string
	if a.folder != nil {
		paths = slices.Clone(a.folder.Escapes)
	}
	named := slices.Clone(a.Command[1:])
	if c := a.spec.Command; c != nil {
		named = append(append(named, c.Args...), c.Output)
	}
	for _, value := range a.spec.Env {
		named = append(named, value)
	}
	for _, text := range named {
		_, path := splitOption(w.path(text))
		if !filepath.IsAbs(path) || strings.HasPrefix(path, w.root) || path == os.DevNull {
			continue
		}
		if _, err := os.Stat(filepath.Dir(path)); err == nil && filepath.Dir(path) != "/" { // "/health" is no file
			paths = append(paths, "…/"+filepath.Base(path)) // a scorecard holds no path of this machine
		}
	}
	if slices.Sort(paths); len(paths) > 0 {
		a.card.Add(result.WarnOutsideCopy.With(strings.Join(slices.Compact(paths), ", ")))
	}
}

// absolute makes a command line work from another folder.
func absolute(command []string) []string {
	command = slices.Clone(command)
	for i, arg := range command {
		info, err := os.Stat(arg)
		if isPath := strings.ContainsAny(arg, `/\`) || arg == "."; err == nil && (isPath || i > 0 && !info.IsDir()) {
			if abs, err := filepath.Abs(arg); err == nil {
				command[i] = abs
			}
		}
	}
	return command
}
