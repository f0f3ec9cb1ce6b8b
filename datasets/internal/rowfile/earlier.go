package rowfile

import "example.org/assay/datasets/lots"

// Outdated reports whether the file was written under an earlier [Derivation].
// It then lacks the columns repeated and doubled, and its resent misses some rows.
func (f *File) Outdated() bool { return f.Footer("assay.derivation") == "1" }

// Keyed reports whether every row has a house, a slip, a line and a load time. It reads only the footer.
func (f *File) Keyed() bool {
	for _, name := range []lots.Column{lots.House, lots.Slip, "line", lots.LoadedAt} {
		column := f.file.Root().Column(string(name))
		for _, group := range f.file.Metadata().RowGroups {
			if column == nil || group.Columns[column.Index()].MetaData.Statistics.NullCount > 0 {
				return false
			}
		}
	}
	return true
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

// Differ reports whether an outdated file's own columns miss any of the copies.
func (c *Copies) Differ() bool { return len(c.Repeated) > 0 || len(c.Resent) > len(c.resentByFullKey) }
