package project

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// A Input is a file of the project, and the digest of its bytes.
type Input struct {
	Name   string `yaml:"name" json:"name"`
	SHA256 string `yaml:"sha256" json:"sha256"`
}

// CheckPattern refuses a pattern that cannot name files of the project.
func CheckPattern(pattern string) error {
	if _, err := path.Match(pattern, ""); err != nil || !fs.ValidPath(pattern) || pattern == "." {
		return fmt.Errorf("%q must be a file, a folder or a glob from the project's root, such as data/*.csv", pattern)
	}
	if strings.Contains(pattern, "**") {
		return fmt.Errorf("%q would match one level only; name a folder to pin all that is in it", pattern)
	}
	return nil
}

// find returns the files that the patterns match, by name, and the patterns that match
// none. A folder stands for all the files in it. Hidden files count only if named so.
func find(root string, patterns []string) (files []Input, unmatched []string, err error) {
	dir, err := os.OpenRoot(root)
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, dir.Close()) }()
	for _, pattern := range patterns {
		matches, before := []string{Spelling(dir.FS(), pattern)}, len(files)
		if _, err := dir.Lstat(matches[0]); err != nil {
			composed, _ := fs.Glob(dir.FS(), norm.NFC.String(pattern)) // CheckPattern has seen it
			decomposed, _ := fs.Glob(dir.FS(), norm.NFD.String(pattern))
			matches = slices.Concat(composed, decomposed)
		}
		for _, match := range matches {
			err := fs.WalkDir(dir.FS(), match, func(name string, d fs.DirEntry, err error) error {
				isHidden := strings.HasPrefix(path.Base(name), ".") && (name != match || !strings.HasPrefix(path.Base(pattern), "."))
				switch {
				case err != nil:
					return err
				case d.IsDir() && (isHidden || d.Name() == "__pycache__"):
					return fs.SkipDir
				case d.IsDir() || isHidden:
					return nil
				}
				sum, err := digest(dir, name)
				files = append(files, Input{name, sum})
				return err
			})
			if err != nil {
				return nil, nil, err
			}
		}
		if len(files) == before {
			unmatched = append(unmatched, pattern)
		}
	}
	slices.SortFunc(files, func(a, b Input) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(files), unmatched, nil
}

func digest(dir *os.Root, name string) (string, error) {
	if info, err := dir.Stat(name); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is no ordinary file, and cannot be pinned", name)
	}
	f, err := dir.Open(name)
	if err != nil {
		return "", err
	}
	h := sha256.New()
	_, err = io.Copy(h, f)
	return hex.EncodeToString(h.Sum(nil)), errors.Join(err, f.Close())
}

// asPinned returns the files with the name and the digest of their pins, where they differ from those
// only as a clone on another system does: in the form of their names' letters, and in their line ends.
func asPinned(root string, files, pins []Input) []Input {
	pinned := map[string]Input{}
	for _, pin := range pins {
		pinned[norm.NFC.String(pin.Name)] = pin
	}
	files = slices.Clone(files)
	for i, f := range files {
		pin, ok := pinned[norm.NFC.String(f.Name)]
		if !ok {
			continue
		}
		if files[i].Name = pin.Name; f.SHA256 == pin.SHA256 {
			continue
		}
		data, _ := Read(root, f.Name, MaxFile) // what is too large for that was not converted
		unix := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		for _, text := range [][]byte{unix, bytes.ReplaceAll(unix, []byte("\n"), []byte("\r\n"))} {
			if sum := sha256.Sum256(text); hex.EncodeToString(sum[:]) == pin.SHA256 && len(data) <= MaxFile && !bytes.Contains(data, []byte{0}) {
				files[i] = pin
			}
		}
	}
	slices.SortFunc(files, func(a, b Input) int { return strings.Compare(a.Name, b.Name) })
	return files
}

// NoFile stands in a [Change] for the digest of a file that is not there.
const NoFile = "no file"

// A Change is a file with the start of its digest before and after.
type Change struct{ Name, Old, New string }

// CompareInputs returns the files that were changed, added or removed.
func CompareInputs(pinned, found []Input) (changes []Change) {
	var names []string
	sums := [2]map[string]string{{}, {}}
	for i, files := range [][]Input{pinned, found} {
		for _, f := range files {
			names, sums[i][f.Name] = append(names, f.Name), f.SHA256
		}
	}
	short := func(sum string) string {
		if sum == "" {
			return NoFile
		}
		return sum[:min(len(sum), 12)]
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if sums[0][name] != sums[1][name] {
			changes = append(changes, Change{name, short(sums[0][name]), short(sums[1][name])})
		}
	}
	return changes
}

// checkFresh refuses a saved result that was not made after the inputs that changed.
// A checkout writes all files at about the same time, so a result whose bytes are
// the same must be newer by a margin. It must also be newer than the file that pins
// it, since an input that is moved or unpacked into place keeps an earlier time.
func checkFresh(root, result, pinnedIn string, changes []Change) error {
	dir := os.DirFS(root)
	saved, err := fs.Stat(dir, Spelling(dir, result))
	if err != nil {
		return err
	}
	var margin time.Duration
	isSame := !slices.ContainsFunc(changes, func(c Change) bool { return c.Name == result })
	if isSame {
		margin = 2 * time.Second
	}
	savedBefore := func(name string) bool {
		info, err := fs.Stat(dir, Spelling(dir, name))
		if err != nil { // its folder shows when it was removed
			info, err = fs.Stat(dir, path.Dir(name))
		}
		return err == nil && saved.ModTime().Before(info.ModTime().Add(margin))
	}
	for _, c := range changes {
		if c.Name != result && (savedBefore(c.Name) || isSame && savedBefore(pinnedIn)) {
			return fmt.Errorf("%s is stale: it was not saved after %s changed; make it again", result, c.Name)
		}
	}
	return nil
}
