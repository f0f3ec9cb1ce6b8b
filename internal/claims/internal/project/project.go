// Package project finds, reads, pins and replaces the files of a project, and runs its programs.
package project

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const (
	// Dir is the folder of claim files, under a project's root.
	Dir = "claims"
	// PageName is the generated page, beside that folder.
	PageName = "CLAIMS.md"

	// MaxClaimFile is the size up to which a claim file is read.
	MaxClaimFile = 4 << 20
	// MaxFile is the same for any other file.
	MaxFile = 64 << 20
)

// IsClaimFile reports whether a file in [Dir] holds claims.
func IsClaimFile(name string) bool {
	return !strings.HasPrefix(name, ".") && (path.Ext(name) == ".yaml" || path.Ext(name) == ".yml")
}

// Spelling returns a file's name as a folder has it. macOS and its archives decompose Korean letters, and other systems do not.
func Spelling(dir fs.FS, name string) string {
	for _, form := range []string{name, norm.NFC.String(name), norm.NFD.String(name)} {
		if _, err := fs.Stat(dir, form); err == nil {
			return form
		}
	}
	return name
}

// Read returns a file of the project. No name or link leads out of the project.
func Read(root, name string, limit int64) ([]byte, error) {
	f, err := os.OpenInRoot(root, filepath.FromSlash(Spelling(os.DirFS(root), name)))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		err = fmt.Errorf("%s is larger than the limit of %d MB", name, limit>>20)
	}
	return data, errors.Join(err, f.Close())
}

// Find returns the root of the project that a folder is in, or else that folder.
func Find(dir string) string {
	abs, err := filepath.Abs(dir)
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(abs, name))
		return err == nil
	}
	for root := dir; err == nil; root, abs = filepath.Join(root, ".."), filepath.Dir(abs) {
		entries, _ := os.ReadDir(filepath.Join(abs, Dir)) // most folders have none
		// The page tells a parent's claims from a folder that only has that name.
		if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return IsClaimFile(e.Name()) }) && (root == dir || has(PageName)) {
			return root
		}
		if has(".git") || abs == filepath.Dir(abs) {
			break
		}
	}
	return dir
}
