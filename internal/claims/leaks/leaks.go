// Package leaks looks through the files that git would publish for service keys
// and for private terms.
//
// [Search] makes a [Report], and [Report.Err] says whether it is clean.
//
// The search exempts nothing: there is no allow list and no comment that silences it.
// A finding names the place and the rule, and never repeats the text, since the
// report may itself be published in a build log.
package leaks

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Leak is one place where a rule matched.
type Leak struct {
	File string `json:"file"`
	Line int    `json:"line"` // 0 if it is in the file's name
	Rule string `json:"rule"`
}

// A Report is the result of a search.
type Report struct {
	Files int    `json:"files"`
	Leaks []Leak `json:"leaks"`
	// Unread names the files that could be searched only in part, and why.
	Unread []string `json:"unread"`
}

// The ways in which a search fails.
var (
	ErrFound      = errors.New("remove what was found, and replace any key that was ever pushed")
	ErrIncomplete = errors.New("the search is incomplete")
)

// Err returns nil if there are files, all were searched in full, and nothing was
// found. Otherwise it is [ErrFound], or else wraps [ErrIncomplete].
func (r *Report) Err() error {
	switch {
	case len(r.Leaks) > 0:
		return ErrFound
	case len(r.Unread) > 0 || r.Files == 0:
		return fmt.Errorf("%w: %d files, of which %d were not searched in full", ErrIncomplete, r.Files, len(r.Unread))
	}
	return nil
}

// Options say what to look for, besides the known forms of keys.
type Options struct {
	Key       string // the user's own service key, if any
	TermsFile string // one private term on each line; it must lie outside the repository
}

// A GitError says that git could not be started.
type GitError struct{ Err error }

func (e *GitError) Error() string { return "git is needed to list the files: " + e.Err.Error() }
func (e *GitError) Unwrap() error { return e.Err }

// Search reads the repository around dir: its tracked files, the untracked ones
// that are not ignored, and staged content that differs from the working copy.
func Search(ctx context.Context, dir string, o Options) (*Report, error) {
	top, err := git(ctx, dir, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, err
	}
	root := strings.TrimRight(string(top), "\r\n")
	terms, err := readTerms(o.TermsFile, root)
	if err != nil {
		return nil, err
	}
	names, errAll := list(ctx, root, "--cached", "--others", "--exclude-standard")
	changed, errChanged := list(ctx, root, "--modified")
	if err := errors.Join(errAll, errChanged); err != nil {
		return nil, err
	}
	s := search{rules: slices.Concat(keyRules(o.Key), terms)}
	for _, name := range names {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		shown := s.name(name)
		data, err := readFile(filepath.Join(root, name))
		if err != nil {
			return nil, err
		}
		s.Files++
		s.content(shown, data, 0)
		if _, ok := slices.BinarySearch(changed, name); !ok {
			continue
		}
		if staged, err := git(ctx, root, "cat-file", "blob", ":0:"+name); err == nil { // a submodule or a conflict has none
			s.content(shown+" (staged)", staged, 0)
		}
	}
	return &s.Report, nil
}

func git(ctx context.Context, dir string, args ...string) ([]byte, error) {
	out, err := exec.CommandContext(ctx, "git", append([]string{"-C", dir}, args...)...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("git: %s", bytes.TrimSpace(exit.Stderr))
	} else if err != nil {
		return nil, &GitError{err}
	}
	return out, nil
}

func list(ctx context.Context, root string, flags ...string) ([]string, error) {
	out, err := git(ctx, root, append([]string{"ls-files", "-z"}, flags...)...)
	names := strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 })
	slices.Sort(names)
	return slices.Compact(names), err
}

// readFile returns what git would publish for a path: a file's bytes, or where a
// link points. A deleted file and a submodule have none.
func readFile(path string) ([]byte, error) {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := os.Readlink(path)
		return []byte(target), err
	case !info.Mode().IsRegular():
		return nil, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	return data, errors.Join(err, f.Close())
}
