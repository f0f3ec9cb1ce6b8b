package project

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/gofrs/flock"

	"example.org/assay/internal/userfile"
)

// A Writer replaces files that people also edit, and loses nothing. It holds the right to do so until it is closed.
//
// Every new file is written and synced before any is renamed into place, so a full disk changes
// nothing. If it is killed between two renames, the next writer puts back what it replaced.
// No name or link leads it out of the project.
type Writer struct {
	root *os.Root
	lock *flock.Flock
}

const (
	lockName = Dir + "/.lock"
	staging  = Dir + "/.staging"
	// journal lists the files that are being replaced, with what they held.
	journal = staging + "/journal"
)

// Begin waits for other writers, and undoes the work of one that was killed.
func Begin(ctx context.Context, dir string) (_ *Writer, err error) {
	w := &Writer{}
	if w.root, err = os.OpenRoot(dir); err != nil {
		return nil, err
	}
	for w.lock == nil && err == nil {
		err = w.tryLock(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, w.root.Close())
	}
	if err := w.undo(); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

func (w *Writer) tryLock(ctx context.Context) error {
	if info, err := w.root.Lstat(lockName); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	} else if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is no ordinary file; remove it", lockName)
	}
	lock := flock.New(filepath.Join(w.root.Name(), lockName), flock.SetPermissions(0o666))
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return err
	}
	// The writer before may have removed the file that we waited on.
	locked, err := lock.Stat()
	if current, errCurrent := w.root.Stat(lockName); err == nil && errCurrent == nil && os.SameFile(locked, current) {
		w.lock = lock
		return nil
	}
	return errors.Join(err, lock.Unlock())
}

// A File is new content for a path from the project's root, and the content that it was made from. That is nil if there was no file.
type File struct {
	Path     string
	Old, New []byte
}

// Interrupted reports whether the project's files may be half way through an edit.
func Interrupted(root string) bool {
	_, err := os.Lstat(filepath.Join(root, journal))
	return err == nil
}

// Write replaces the files. It replaces none if one of them was edited since it was read.
func (w *Writer) Write(files []File) error {
	if len(files) == 0 {
		return nil
	}
	if err := w.stage(files); err != nil {
		return err
	}
	for _, f := range files {
		now, err := w.root.ReadFile(f.Path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if !bytes.Equal(now, f.Old) {
			return fmt.Errorf("%s was edited meanwhile, so nothing was written; run the command again", f.Path)
		}
	}
	record, err := json.Marshal(files)
	if err == nil {
		err = userfile.WriteFile(filepath.Join(w.root.Name(), journal), record)
	}
	if err != nil {
		return err
	}
	if err := w.install(files); err != nil {
		return errors.Join(err, w.undo())
	}
	return w.root.Remove(journal)
}

func staged(i int) string { return staging + "/" + strconv.Itoa(i) }

// stage writes the new content aside, and gives each file the path at which it really lies.
func (w *Writer) stage(files []File) (err error) {
	if err := w.root.MkdirAll(staging, 0o700); err != nil {
		return err
	}
	for i, f := range files {
		if files[i].Path, err = w.resolve(f.Path); err != nil {
			return err
		}
		if err := userfile.WriteFile(filepath.Join(w.root.Name(), staged(i)), f.New); err != nil {
			return err
		}
	}
	return nil
}

// resolve follows a link, so that it stays one, and refuses a path that is not among the project's own files.
func (w *Writer) resolve(name string) (string, error) {
	name = Spelling(w.root.FS(), name)
	top, errTop := filepath.EvalSymlinks(w.root.Name())
	if target, err := filepath.EvalSymlinks(filepath.Join(w.root.Name(), name)); err == nil {
		top, _ = filepath.Abs(top) // Rel fails if these do
		target, _ = filepath.Abs(target)
		if name, err = filepath.Rel(top, target); err != nil {
			return "", err
		}
	}
	if name = filepath.ToSlash(name); !fs.ValidPath(name) || slices.Contains(strings.Split(strings.ToLower(name), "/"), ".git") {
		return "", fmt.Errorf("%s lies outside the project, and is not written", name)
	}
	return name, errTop
}

// install renames the staged files into place.
func (w *Writer) install(files []File) error {
	folders := map[string]bool{}
	for i, f := range files {
		if old, err := w.root.Stat(f.Path); err == nil {
			_ = w.root.Chmod(staged(i), old.Mode().Perm()) // some file systems have no permissions
		}
		folders[path.Dir(f.Path)] = true
		if err := cmp.Or(w.root.MkdirAll(path.Dir(f.Path), 0o777), w.root.Rename(staged(i), f.Path)); err != nil {
			return err
		}
	}
	for folder := range folders {
		if err := userfile.SyncDir(filepath.Join(w.root.Name(), folder)); err != nil {
			return err
		}
	}
	return nil
}

// undo puts back the files of the journal that still hold what was written to them, and clears the staging folder.
func (w *Writer) undo() error {
	var written, back []File
	record, err := w.root.ReadFile(journal)
	if err == nil {
		err = json.Unmarshal(record, &written)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, f := range written {
		if now, err := w.root.ReadFile(f.Path); err != nil || !bytes.Equal(now, f.New) {
			continue
		}
		if len(f.Old) > 0 {
			back = append(back, File{Path: f.Path, New: f.Old})
		} else if name, err := w.resolve(f.Path); err != nil || w.root.Remove(name) != nil {
			return fmt.Errorf("%s was left by a command that was stopped, and cannot be removed", f.Path)
		}
	}
	if len(back) > 0 {
		if err := w.stage(back); err != nil {
			return err
		}
	}
	if err := w.install(back); err != nil {
		return err
	}
	return w.root.RemoveAll(staging)
}

// Close lets the next writer in.
func (w *Writer) Close() (err error) {
	if !Interrupted(w.root.Name()) {
		err = w.root.RemoveAll(staging)
	}
	removed := w.root.Remove(lockName) == nil
	err = errors.Join(err, w.lock.Unlock())
	if !removed && runtime.GOOS == "windows" { // it removes no file that anyone has open
		_ = w.root.Remove(lockName)
	}
	return errors.Join(err, w.root.Close())
}
