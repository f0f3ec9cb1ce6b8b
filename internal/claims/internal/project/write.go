package project

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"example.org/assay/internal/userfile"
)

// A Writer holds the right to rewrite, until it is closed.
type Writer struct {
	lock    *flock.Flock
	staging string
}

// Begin waits for other writers. The lock and the unfinished files are kept in
// dir, and are gone after Close.
func Begin(ctx context.Context, dir string) (*Writer, error) {
	for {
		lock := flock.New(filepath.Join(dir, ".lock"), flock.SetPermissions(0o666))
		if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
			return nil, err
		}
		// The writer before may have removed the file that we waited on.
		locked, err := lock.Stat()
		if err != nil {
			return nil, errors.Join(err, lock.Unlock())
		}
		if current, err := os.Stat(lock.Path()); err == nil && os.SameFile(locked, current) {
			w := &Writer{lock: lock, staging: filepath.Join(dir, ".staging")}
			if err := os.RemoveAll(w.staging); err != nil {
				return nil, errors.Join(err, w.Close())
			}
			return w, nil
		}
		if err := lock.Unlock(); err != nil {
			return nil, err
		}
	}
}

// A File is new content for a path, and the content that it was made from.
type File struct {
	Path     string
	Old, New []byte
}

// Write replaces the files, in order. It replaces none if one of them was
// edited since it was read.
func (w *Writer) Write(files []File) error {
	if err := os.MkdirAll(w.staging, 0o700); err != nil {
		return err
	}
	staged := func(i int) string { return filepath.Join(w.staging, strconv.Itoa(i)) }
	for i, f := range files {
		if err := userfile.WriteFile(staged(i), f.New); err != nil {
			return err
		}
	}
	for _, f := range files {
		now, err := os.ReadFile(f.Path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if !bytes.Equal(now, f.Old) {
			return fmt.Errorf("%s was edited meanwhile, so nothing was written; run the command again", f.Path)
		}
	}
	for _, f := range files {
		if err := os.MkdirAll(filepath.Dir(f.Path), 0o777); err != nil {
			return err
		}
	}
	for i, f := range files {
		if err := userfile.Replace(f.Path, staged(i)); err != nil {
			return err
		}
	}
	return nil
}

// Close lets the next writer in.
func (w *Writer) Close() error {
	err := os.RemoveAll(w.staging)
	removed := os.Remove(w.lock.Path()) == nil
	err = errors.Join(err, w.lock.Unlock())
	if !removed && runtime.GOOS == "windows" { // it removes no file that anyone has open
		_ = os.Remove(w.lock.Path())
	}
	return err
}
