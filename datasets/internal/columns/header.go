package columns

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// A column is a column of a table, and how it is read.
type column struct {
	meaning
	index  int
	header string
	note   string

	set   func(*feed.Row, *feed.Value) // nil unless its cells become a field one for one
	scale float64                      // of a number: 1000 for 천원
	byKg  bool                         // a price per kg, or a quantity in kg
	from  string                       // where the unit is stated, if not in the header

	example string
	remarks Remarker // of an unread column

	// The values of the cells read so far. Neighbouring rows repeat most of their cells.
	last      cells.Cell
	lastValue *feed.Value
	texts     map[string]*feed.Value
	typed     map[cells.Cell]*feed.Value
}

// of returns the column's cell of a row. It is null if the column is nil or the row too short.
func (c *column) of(row []cells.Cell) cells.Cell {
	if c == nil || c.index >= len(row) {
		return cells.Cell{}
	}
	return row[c.index]
}

// forget empties the column's cache.
func (c *column) forget() {
	c.last, c.texts, c.typed = cells.Cell{}, map[string]*feed.Value{}, map[cells.Cell]*feed.Value{}
}

// ErrNoHeader is the error for a table that does not look like one of lots at all.
var ErrNoHeader = hint.New("found no header row with columns such as 품목, 경락가 and 도매시장",
	"name the columns, as in %s. If its Korean looks garbled, give %s, or save it again from its source as UTF-8", hint.Map.To("Won=price"), hint.Encoding)

// ErrNoDate is the error for rows with no settlement date.
var ErrNoDate = hint.New("it has no settlement date",
	"give %s. An award time cannot stand in for it, since an evening's lots settle on the next trading day", hint.Date)

var errTwoTables = errors.New("it holds two tables with different headers; save each as a file or a sheet of its own")

// headsLots reports whether a line above the header is itself the header of a table of lots.
func (t *Table) headsLots(title string) bool {
	roles := t.options.rolesOf(strings.Split(title, "\t"))
	return roles[lots.Price] && roles[lots.Product] && (roles[lots.UnitSize] || roles[specRole] || roles[unitRole])
}

// checkRepeatedHeader makes sure that a header among the rows is the table's own, as on each page of a printout.
func (t *Table) checkRepeatedHeader(row []cells.Cell) error {
	for _, c := range t.columns[t.source.Added:] {
		if cell := c.of(row); cell.HasText() && c.role != "" && Fold(cell.Text) != Fold(c.header) {
			return errTwoTables
		}
	}
	return nil
}

// noHeader returns ErrNoHeader, with the likeliest cause if there is one.
func (t *Table) noHeader() error {
	if t.source.Encoding == "cp949" && !t.options.EncodingGiven {
		return t.withEncodingHint(ErrNoHeader)
	}
	return ErrNoHeader
}

// withEncodingHint adds to an error of unreadable text the encoding to try instead.
func (t *Table) withEncodingHint(err error) error {
	switch {
	case t.source.Encoding == "cp949" && !t.options.EncodingGiven:
		return hint.Add(err, "It was read as cp949, because it has bytes that are not UTF-8. If only a title or a few cells have those, give %s", hint.Encoding.To("utf-8"))
	case t.source.Encoding == "utf-8":
		return hint.Add(err, "if Korean Windows saved the file, give %s", hint.Encoding.To("cp949"))
	}
	return hint.Add(err, "give the file's encoding with %s", hint.Encoding)
}

// noDate returns the error for a table with no known column of dates.
func (t *Table) noDate() error {
	for _, c := range t.columns {
		if c.role == "" && dayIn(cells.Of(c.example)) != "" {
			return hint.New("no column is known to give the settlement date", "if %s does, give %s; if not, give %s", c.header, hint.Map.To("%s=date", c.header), hint.Date)
		}
	}
	return ErrNoDate
}

// bind decides what each column is read as.
func (t *Table) bind() error {
	earlier := t.columns
	if t.header, t.columns, t.byRole = t.source.Header, nil, map[role]*column{}; t.header == nil {
		return t.noHeader()
	}
	if slices.ContainsFunc(t.source.Titles[:max(0, len(t.source.Titles)-1)], t.headsLots) { // the last may be the header's upper half
		return errTwoTables
	}
	clear(t.packs)
	t.lastPack = nil
	for i, header := range t.header {
		if len(header) > feed.MaxFieldBytes {
			return fmt.Errorf("the header of column %d is longer than the limit of %d bytes", i+1, feed.MaxFieldBytes)
		}
		c := &column{meaning: t.options.meaningOf(header), index: i, header: cells.Plain(header), scale: 1}
		c.remarks = NewRemarker(header)
		if c.forget(); i < len(earlier) {
			c.example = earlier[i].example
		} else if earlier == nil && len(t.sample) > 0 {
			c.example = cells.Plain(c.of(t.sample[0].Cells).Text)
		}
		if i < t.source.Added {
			c.rank += 20 // a column of the file's own wins over the name of its folder
		}
		if t.columns = append(t.columns, c); !slices.Contains(t.options.used, c.mapping) {
			t.options.used = append(t.options.used, c.mapping)
		}
	}
	named := func(name role) bool { return slices.Contains(t.header, string(name)) }
	t.exact = named(rowfile.VerbatimColumn) && named(rowfile.DateColumn) && named(dateRole)
	t.findWeight()
	for _, c := range t.columns {
		if t.exact && c.header == string(rowfile.DateColumn) {
			c.role = rowfile.DateColumn // the snapshot's day, which a row need not name
		}
		if err := t.readOwnUnit(c); err != nil {
			return err
		}
	}
	if err := t.chooseColumns(); err != nil {
		return err
	}
	t.packColumns = [...]*column{t.byRole[lots.UnitSize], t.byRole[unitRole], t.byRole[specRole]}
	if err := t.readTitles(); err != nil {
		return err
	}
	t.findUsualColumns()
	taken := map[feed.Field]bool{}
	for _, c := range t.columns {
		field := fieldOf(c.role)
		if c.role == "" && c.header != "" && !t.exact { // it is kept under its header
			for field = feed.Field(c.header); taken[field] || slices.Contains(feed.Fields(), field); {
				field += "_"
			}
			taken[field] = true
		}
		if field != "" && (t.exact || !slices.Contains(t.packColumns[:], c)) {
			c.set = feed.Setter(field)
		}
	}
	return t.checkColumns()
}

// chooseColumns leaves each role to one column.
func (t *Table) chooseColumns() error {
	ranked := slices.SortedStableFunc(slices.Values(t.columns), func(a, b *column) int { return cmp.Compare(a.rank, b.rank) })
	for _, c := range ranked {
		switch first := t.byRole[c.role]; {
		case c.role == "" || c.role == ignoredRole:
		case first == nil:
			t.byRole[c.role] = c
		case first.rank == c.rank && c.role != averageRole:
			return hint.Add(fmt.Errorf("columns %s and %s could both be the %s", first.header, c.header, c.role),
				"say which with %s, or drop one from the file", hint.Map.To("COLUMN=%s", c.role))
		case c.index < t.source.Added:
			c.role = ignoredRole
		default:
			if first.mapping != "" && meaningOf(first.header).role != c.role {
				t.log.Warn(warn.ColumnOverridden.With(t.log.Name, c.header, c.role, first.mapping))
			}
			c.role, c.note = "", first.header+" is used instead"
		}
	}
	return nil
}

// checkColumns makes sure that the table has what a won/kg figure needs.
func (t *Table) checkColumns() error {
	has := func(roles ...role) bool {
		return slices.ContainsFunc(roles, func(r role) bool { return t.byRole[r] != nil })
	}
	headers := strings.Join(t.header, ", ")
	missing := func(what string, r role) error {
		return hint.New("no column gives the "+what, "name it with %s. The columns are %.400s", hint.Map.To("COLUMN=%s", r), headers)
	}
	if !has(lots.Price) {
		if err := t.checkSums(missing); err != nil {
			return err
		}
	}
	switch {
	case has(lots.Price) && t.options.Feed == lots.Totals && !t.exact:
		return hint.Add(ErrLots, "If %s is something else, drop it with %s", t.price.header, hint.Map.To("%s=-", t.price.header))
	case !has(lots.Product):
		return missing("product", lots.Product)
	case !has(lots.UnitSize, specRole, unitRole) && t.weight == nil:
		return missing("weight of a package", lots.UnitSize)
	case !has(lots.MarketName, codeRole) && t.options.Market == "":
		return hint.New("no column gives the market", "give %s, or name it with %s. The columns are %.400s", hint.Market.To("NAME"), hint.Map.To("COLUMN=market"), headers)
	case !has(dateRole) && t.options.Date == "" && !t.dated:
		return t.noDate()
	case !has(lots.Quantity):
		t.log.Warn(warn.NoQuantity.With(t.log.Name))
	}
	return nil
}

// A Description says what one column was read as.
type Description struct{ Header, ReadAs, Example, Note string }

// KeptNote describes a column that has no role.
const KeptNote = "kept, and used in no figure"

// Describe says how the columns were read, each with its first cell.
func (t *Table) Describe() (described []Description) {
	for _, c := range t.columns {
		d := Description{Header: c.header, ReadAs: string(c.role), Example: c.example, Note: c.note}
		switch {
		case c.role == ignoredRole || c.role == "" && c.set == nil:
			d.ReadAs, d.Note = "", "dropped"
		case c.role == "":
			d.Note = cmp.Or(d.Note, KeptNote)
		case c.role == lots.UnitSize && c.unit != "":
			d.Note = "in " + c.unit
		case c.index < t.source.Added:
			d.Note = "from the name of a folder"
		}
		if c.from != "" && c.role != "" {
			d.Note = strings.TrimSuffix(fmt.Sprintf("%s, says %s; %s", c.unit, c.from, c.note), "; ")
		}
		if d.Header != "" || d.Example != "" {
			described = append(described, d)
		}
	}
	return described
}
