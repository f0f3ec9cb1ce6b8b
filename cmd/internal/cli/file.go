package cli

import (
	"io"

	"example.org/assay/internal/userfile"
)

// WriteStream gives write the file at path, or standard output for "-". A file
// is replaced only when write has succeeded, so it is never left half written.
func WriteStream(env Env, path string, write func(io.Writer) error) error {
	if path == "-" {
		return write(outsideWriter{env.Stdout})
	}
	var writeErr error
	err := userfile.Write(path, func(w io.Writer) error {
		writeErr = write(outsideWriter{w})
		return writeErr
	})
	if err != nil && writeErr == nil {
		return Exit(Outside, err)
	}
	return err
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
