package rowfile

import "example.org/assay/datasets/lots"

// Outdated reports whether the file was written under an earlier [Derivation].
// It then lacks the columns repeated and doubled, and its resent misses some rows.
func (f *File) Outdated() bool { return f.Footer("assay.derivation") == "1" }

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
