package rowfile

import (
	"slices"

	"example.org/assay/datasets/lots"
)

// Outdated reports whether the file was written under an earlier [Derivation].
// It then lacks the columns repeated and doubled, and its resent misses some rows.
func (f *File) Outdated() bool { return f.Footer("assay.derivation") == "1" }

// Keyed reports whether every row has a house, a slip, a line and a load time. It reads only the footer.
func (f *File) Keyed() bool {
	return !slices.ContainsFunc([]lots.Column{lots.House, lots.Slip, "line", lots.LoadedAt}, func(c lots.Column) bool { return f.nulls(c) > 0 })
}

// FindCopies finds the file's copies by today's rules, from its other columns.
func (f *File) FindCopies(from lots.Feed) (*Copies, error) {
	if _, _, err := f.narrow(nil); err != nil {
		return nil, err
	}
	c := newCopyFinder(from, f.Len())
	if err := c.addFile(f); err != nil {
		return nil, err
	}
	return c.finish(), nil
}

// UseCopies makes an outdated file give these as its columns. Until then it gives
// its own resent, and no row that is repeated or doubled.
func (f *File) UseCopies(c *Copies) { f.copies = c }

// Unmarked returns how many of the copies an outdated file's own columns miss.
func (c *Copies) Unmarked() int { return len(c.Repeated) + len(c.Resent) - len(c.resentByFullKey) }
