package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.org/assay/internal/userfile"
)

// A transaction adds files to the store, all or none. They are written under
// stagingDir; renaming that to committedDir is the commit; then they are moved
// into place, rows before manifests. Whoever takes the lock next deletes a
// staging folder and finishes a committed one.
type transaction struct {
	dir    string
	lock   *flock.Flock
	staged map[string]bool
}

const (
	lockFile     = ".lock"
	stagingDir   = ".staging"
	committedDir = ".committed"
)

func (s *Store) begin(ctx context.Context) (*transaction, error) {
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return nil, &DiskError{err}
	}
	lock := flock.New(filepath.Join(s.dir, lockFile), flock.SetPermissions(0o666))
	if err := s.acquire(ctx, lock); err != nil {
		return nil, &DiskError{err}
	}
	tx := &transaction{dir: s.dir, lock: lock, staged: map[string]bool{}}
	if err := errors.Join(os.RemoveAll(filepath.Join(s.dir, stagingDir)), tx.finish()); err != nil {
		return nil, errors.Join(&DiskError{err}, tx.close())
	}
	return tx, nil
}

// acquire waits for the lock, and says so if that takes long.
func (s *Store) acquire(ctx context.Context, lock *flock.Flock) error {
	const poll = 20 * time.Millisecond
	brief, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_, err := lock.TryLockContext(brief, poll)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		if s.waiting != nil {
			(*s.waiting)()
		}
		_, err = lock.TryLockContext(ctx, poll)
	}
	return err
}

func (tx *transaction) write(name string, data []byte) error {
	tx.staged[name] = true
	path := filepath.Join(tx.dir, stagingDir, name)
	return diskError(cmp.Or(makeParent(path), userfile.WriteFile(path, data), tx.syncParents(filepath.Dir(path))))
}

func (tx *transaction) commit() error {
	if len(tx.staged) == 0 {
		return nil
	}
	// The final folders come first, so that a full disk fails before the commit.
	for name := range tx.staged {
		if err := makeParent(filepath.Join(tx.dir, name)); err != nil {
			return &DiskError{err}
		}
	}
	committed := filepath.Join(tx.dir, committedDir)
	if err := os.Rename(filepath.Join(tx.dir, stagingDir), committed); err != nil {
		return &DiskError{err}
	}
	return diskError(errors.Join(tx.syncParents(committed), tx.finish()))
}

// finish moves committed files into place. It can be cut off and run again.
func (tx *transaction) finish() error {
	committed := filepath.Join(tx.dir, committedDir)
	for _, tree := range []string{rowsTree, manifestTree} {
		names, err := fs.Glob(os.DirFS(committed), tree+"/*/*/*")
		if err != nil {
			return err
		}
		for _, name := range names {
			path := filepath.Join(tx.dir, name)
			if err := cmp.Or(makeParent(path), os.Rename(filepath.Join(committed, name), path), tx.syncParents(path)); err != nil {
				return err
			}
		}
	}
	return os.RemoveAll(committed)
}

// close drops whatever was not committed, and lets the next writer in.
func (tx *transaction) close() error {
	return diskError(errors.Join(os.RemoveAll(filepath.Join(tx.dir, stagingDir)), tx.lock.Unlock()))
}

// syncParents makes a file's name durable, in every folder up to the store's.
func (tx *transaction) syncParents(path string) error {
	for root := filepath.Clean(tx.dir); path != root; {
		path = filepath.Dir(path)
		if err := userfile.SyncDir(path); err != nil {
			return err
		}
	}
	return nil
}

func makeParent(path string) error { return os.MkdirAll(filepath.Dir(path), 0o777) }

func diskError(err error) error {
	if err == nil {
		return nil
	}
	return &DiskError{err}
}
