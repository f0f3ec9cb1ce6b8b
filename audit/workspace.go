package audit

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.org/assay/audit/internal/confine"
	"example.org/assay/audit/internal/driver"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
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

// copyFolder is where in a workspace the copy lies, as deep as the original does.
const copyFolder = "copy"

func (a *auditor) newWorkspace() (w *workspace, err error) {
	w = new(workspace)
	if w.original, err = os.Getwd(); err != nil {
		return nil, a.cannotStart(err)
	}
	w.mention = mentionOf(w.original)
	needsCopy := !a.spec.inEmptyFolder() || slices.ContainsFunc(slices.Concat(absolute(w.command(a.Command)), a.spec.texts()), w.leadsIn)
	if needsCopy && a.folder == nil {
		if confine.Holds(w.original, a.Getenv("HOME")) {
			return nil, a.cannotStart(errors.New("this folder holds your home, and the tool would get a copy of it. Start the audit in the tool's own folder"))
		}
		if a.folder, err = driver.ScanFolder(w.original, a.wanted(w)); err != nil {
			return nil, a.cannotStart(err)
		}
		if withheld := a.folder.Withheld; len(withheld) > 0 {
			a.Progress("the copy lacks what is private, untracked or holds a secret, unless a profile allows it: " + lang.Some(withheld, 5).English)
		}
	}
	if w.root, err = os.MkdirTemp("", "assay-audit-"); err != nil {
		return nil, a.cannotStart(err)
	}
	w.home = filepath.Join(w.root, "home")
	if needsCopy {
		if w.copied, err = a.folder.Copy(filepath.Join(w.root, copyFolder)); err != nil {
			w.remove()
			return nil, a.cannotStart(err)
		}
	}
	if w.dir = w.copied; a.spec.inEmptyFolder() {
		w.dir = w.home
	}
	if a.Unconfined {
		a.warnOfUnprotected(w)
	}
	return w, nil
}

// wanted returns the paths that the user hands the tool: the files on its command line, and what the profile allows.
func (a *auditor) wanted(w *workspace) []string {
	args := slices.Concat(w.command(a.Command), a.spec.texts())
	for i := range args {
		_, args[i] = splitOption(args[i])
	}
	named := slices.DeleteFunc(absolute(args), func(path string) bool { return !filepath.IsAbs(path) || confine.Holds(path, w.original) })
	return append(named, a.locate(w, a.spec.Allow.Read)...)
}

// missesFile reports whether a tool's log names a file that its copy lacks.
func (a *auditor) missesFile(log string) bool {
	return a.folder != nil && slices.ContainsFunc(a.folder.Withheld, func(name string) bool { return strings.Contains(log, filepath.Base(name)) })
}

// remove deletes the workspace. What a tool made undeletable holds no key of ours.
func (w *workspace) remove() { _ = os.RemoveAll(w.root) }

// mentionOf matches a folder's path where a path can begin in a script, a URL, a
// list or an option such as -o. Its group is the path.
func mentionOf(folder string) *regexp.Regexp {
	resolved, _ := filepath.EvalSymlinks(folder)
	mention := regexp.MustCompile(`(?:^|[\s"'=:;,/<>(\[|&@]|(?:^|\s)-\w)(` + regexp.QuoteMeta(folder) + `|` + regexp.QuoteMeta(cmp.Or(resolved, folder)) + `)`)
	mention.Longest()
	return mention
}

// around returns the parts of a text between its mentions of the tool's folder.
func (w *workspace) around(text string) []string {
	var parts []string
	from := 0
	for _, m := range w.mention.FindAllStringSubmatchIndex(text, -1) {
		if start, end := m[2], m[3]; end == len(text) || strings.IndexByte(" \t\r\n\"':;,/\\<>)]|&?", text[end]) >= 0 {
			parts, from = append(parts, text[from:start]), end
		}
	}
	return append(parts, text[from:])
}

// leadsIn reports whether a text holds a path that reaches the tool's folder from anywhere.
func (w *workspace) leadsIn(text string) bool { return len(w.around(w.anchored(text))) > 1 }

// command writes out the program's path if PATH or a link finds it in the tool's folder.
func (w *workspace) command(command []string) []string {
	found, _ := exec.LookPath(command[0])
	target, _ := filepath.EvalSymlinks(found)
	for _, path := range []string{found, target} {
		if filepath.IsAbs(path) && w.leadsIn(path) {
			return append([]string{path}, command[1:]...)
		}
	}
	return command
}

// splitOption parts "--out=PATH" after its sign. Other text is all path.
func splitOption(text string) (option, path string) {
	if i := strings.IndexByte(text, '='); i > 0 && text[0] == '-' {
		return text[:i+1], text[i+1:]
	}
	return "", text
}

// path turns the paths into the tool's folder toward the copy. Other text stays.
func (w *workspace) path(text string) string {
	if text = w.anchored(text); w.copied == "" {
		return text
	}
	return strings.Join(w.around(text), w.copied)
}

// anchored makes absolute a relative path that leaves the tool's folder for something that exists.
func (w *workspace) anchored(text string) string {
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
	for _, text := range slices.Concat(a.Command[1:], a.spec.texts()) {
		_, path := splitOption(w.path(text))
		if !filepath.IsAbs(path) || strings.HasPrefix(path, w.root) || path == os.DevNull {
			continue
		}
		if _, err := os.Stat(filepath.Dir(path)); err == nil && filepath.Dir(path) != "/" { // "/health" is no file
			paths = append(paths, "…/"+filepath.Base(path)) // a scorecard holds no path of this machine
		}
	}
	if slices.Sort(paths); len(paths) > 0 {
		a.card.Add(warn.OutsideCopy.With(strings.Join(slices.Compact(paths), ", ")))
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
