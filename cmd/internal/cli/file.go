package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteStream gives write the file at path, or standard output for "-". A file
// is replaced only when write has succeeded, so it is never left half written.
func WriteStream(env Env, path string, write func(io.Writer) error) error {
	if path == "-" {
		return write(outsideWriter{env.Stdout})
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary, flags := filepath.Join(filepath.Dir(path), ".assay-"+rand.Text()+".tmp"), os.O_CREATE|os.O_EXCL
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a device or a pipe cannot be replaced
		temporary, flags = path, 0
	}
	f, err := os.OpenFile(temporary, os.O_WRONLY|flags, 0o666)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return Exit(Outside, fmt.Errorf("cannot write %s: %w", path, pathErr.Err))
	}
	if err = write(outsideWriter{f}); temporary == path {
		return errors.Join(err, f.Close())
	}
	defer func() { _ = os.Remove(temporary) }() // it is gone if all went well
	if err != nil {
		return errors.Join(err, f.Close())
	}
	if err = errors.Join(f.Sync(), f.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		return Exit(Outside, err)
	}
	return nil
}

// An outsideWriter gives its errors the exit code of a failed disk.
type outsideWriter struct{ io.Writer }

func (w outsideWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		err = Exit(Outside, err)
	}
	return n, err
}
