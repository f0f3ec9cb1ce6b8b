package userfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Write replaces the file at path with what write gives. It writes a hidden file
// in the same folder, syncs it, renames it and syncs the folder. If write fails,
// its error is returned and the file stays as it was.
//
// A file keeps its permissions, and a link to a file stays a link. A device or
// a pipe cannot be replaced, so it is written directly.
func Write(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return cannotWrite(path, err)
		}
		return cmp.Or(write(f), f.Close())
	}
	f, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".assay-"+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer func() { _, _ = f.Close(), os.Remove(f.Name()) }() // both are done already if all went well
	if exists {
		_ = f.Chmod(old.Mode().Perm()) // at once, so that what is private is never open to others
	}
	if err := write(f); err != nil {
		return err
	}
	if err := cmp.Or(f.Sync(), f.Close()); err != nil {
		return cannotWrite(path, err)
	}
	return Replace(path, f.Name())
}

// Replace moves a file that is written and synced into the place of path, and syncs
// the folder. As with [Write], a file keeps its permissions and a link stays a link.
func Replace(path, with string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		_ = os.Chmod(with, old.Mode().Perm()) // some file systems have no permissions
	}
	if err := os.Rename(with, path); err != nil {
		return err
	}
	return SyncDir(filepath.Dir(path))
}

// WriteFile is [Write] for content that is in memory.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		if _, err := w.Write(data); err != nil {
			return cannotWrite(path, err)
		}
		return nil
	})
}

// cannotWrite names the user's file in an error, in place of the hidden one.
func cannotWrite(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// SyncDir makes the renames into a folder survive a power cut. It does nothing
// where a folder cannot be synced: on Windows, on some network file systems,
// and in a folder that may be written but not read.
func SyncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	dir, err := os.Open(path)
	if err == nil {
		err = cmp.Or(dir.Sync(), dir.Close())
	}
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return err
}
