package lotfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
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

	values map[cells.Cell]*feed.Value // of the cells read so far
}

// of returns the column's cell of a row. It is null if the column is nil or the row too short.
func (c *column) of(row []cells.Cell) cells.Cell {
	if c == nil || c.index >= len(row) {
		return cells.Cell{}
	}
	return row[c.index]
}

// errNoHeader is the error for a table that does not look like one of lots at all.
var errNoHeader = errors.New("found no header row with columns such as 품목, 경락가 and 도매시장; name the columns with --map, as in --map 'Won=price'. " +
	"If its Korean looks garbled, give --encoding, or save it again from its source as UTF-8")

// meaningOf reads a header as the options say, or else by its name.
func (o *Options) meaningOf(header string) meaning {
	for _, entry := range o.Map {
		if name, target := cutMapping(entry); sameHeader(name, header) {
			m := meaningOf(target)
			if target == string(ignoredRole) {
				m.role = ignoredRole
			}
			return meaning{role: m.role, rank: -1, mapping: entry, unit: cmp.Or(m.unit, meaningOf(header).unit)}
		}
	}
	return meaningOf(header)
}

func cutMapping(entry string) (header, target string) {
	i := strings.LastIndex(entry, "=")
	return entry[:max(i, 0)], strings.TrimSpace(entry[i+1:])
}

// sameHeader reports whether name is the header, with or without its brackets.
func sameHeader(name, header string) bool {
	bare, _, _ := strings.Cut(header, "(")
	return name == header || fold(name) != "" && (fold(name) == fold(header) || fold(name) == fold(bare))
}

// headerScore counts the different roles that a row names.
func (o *Options) headerScore(names []string) int {
	roles := map[role]bool{}
	for _, name := range names {
		if len(name) < 200 {
			roles[o.meaningOf(name).role] = true
		}
	}
	delete(roles, "")
	return len(roles)
}

// bind decides what each column is read as.
func (t *table) bind() error {
	if t.header, t.columns, t.byRole = t.source.Header, nil, map[role]*column{}; t.header == nil {
		return errNoHeader
	}
	clear(t.packs)
	for i, header := range t.header {
		if len(header) > feed.MaxFieldBytes {
			return fmt.Errorf("the header of column %d is longer than the limit of %d bytes", i+1, feed.MaxFieldBytes)
		}
		c := &column{meaning: t.file.options.meaningOf(header), index: i, header: cells.Plain(header), scale: 1, values: map[cells.Cell]*feed.Value{}}
		t.columns, t.file.mapped[c.mapping] = append(t.columns, c), true
	}
	named := func(name role) bool { return slices.Contains(t.header, string(name)) }
	t.exact = named(rowfile.VerbatimColumn) && named(rowfile.DateColumn) && named(dateRole)
	for _, c := range t.columns {
		if t.exact && c.header == string(rowfile.DateColumn) {
			c.role = rowfile.DateColumn // the snapshot's day, which a row need not name
		}
		if err := c.readUnit(); err != nil {
			return fmt.Errorf("column %s: %w", c.header, err)
		}
	}
	if err := t.chooseColumns(); err != nil {
		return err
	}
	t.packColumns = [...]*column{t.byRole[lots.UnitSize], t.byRole[unitRole], t.byRole[specRole]}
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

// wonIn holds the won in each unit of money.
var wonIn = map[string]float64{"원": 1, "₩": 1, "krw": 1, "won": 1, "천원": 1e3, "만원": 1e4}

// readUnit applies what the brackets of a header say.
func (c *column) readUnit() error {
	amount, per, _ := strings.Cut(c.unit, "/")
	switch unit := cells.Measure(c.unit); {
	case c.unit == "":
	case c.role == lots.Price || c.role == "total_price":
		if c.unit == "kg" || c.unit == "kg당" {
			amount, per = "원", "kg"
		}
		c.scale = wonIn[amount]
		c.byKg = cells.Measure(strings.TrimPrefix(per, "1")) == "kg"
		if c.scale == 0 || per != "" && !c.byKg && !cells.IsCounter(per) {
			return fmt.Errorf("the unit %q is not known; if these are won for one package, give --map '%s=price(원)'", c.unit, c.header)
		}
	case c.role == lots.Quantity && !cells.IsCounter(c.unit):
		if c.scale, c.byKg = lots.Kilograms(1, unit); !c.byKg {
			return fmt.Errorf("the unit %q is not known; if these are packages, give --map '%s=quantity(개)'", c.unit, c.header)
		}
	case c.role == lots.UnitSize || c.role == specRole:
		c.unit = cmp.Or(cells.Measure(amount), c.unit)
	}
	if c.byKg {
		c.note = "by weight; converted with the package's weight"
		if c.rank >= 0 {
			c.rank += 10
		}
	} else if c.scale != 1 {
		c.note = fmt.Sprintf("multiplied by %g", c.scale)
	}
	return nil
}

// chooseColumns leaves each role to one column.
func (t *table) chooseColumns() error {
	ranked := slices.SortedStableFunc(slices.Values(t.columns), func(a, b *column) int { return cmp.Compare(a.rank, b.rank) })
	for _, c := range ranked {
		switch first := t.byRole[c.role]; {
		case c.role == "" || c.role == ignoredRole:
		case first == nil:
			t.byRole[c.role] = c
		case first.rank == c.rank && c.role != averageRole:
			return fmt.Errorf("columns %s and %s could both be the %s; say which with --map COLUMN=%[3]s, or drop one from the file", first.header, c.header, c.role)
		default:
			c.role, c.note = "", first.header+" is used instead"
		}
	}
	return nil
}

// checkColumns makes sure that the table has what a won/kg figure needs.
func (t *table) checkColumns() error {
	has := func(roles ...role) bool {
		return slices.ContainsFunc(roles, func(r role) bool { return t.byRole[r] != nil })
	}
	missing := func(what, remedy string) error {
		return fmt.Errorf("no column gives the %s; %s. The columns are %.400s", what, remedy, strings.Join(t.header, ", "))
	}
	switch {
	case has(averageRole) && !has(lots.Price):
		return errTotals
	case has("total_price") && !has(lots.Price):
		return fmt.Errorf("%w. If %s is in fact the price of one package, give --map '%[2]s=price'", errTotals, t.byRole["total_price"].header)
	case !has(lots.Price):
		return missing("price of a package", "name it with --map COLUMN=price")
	case !has(lots.Product):
		return missing("product", "name it with --map COLUMN=product")
	case !has(lots.UnitSize, specRole, unitRole):
		return missing("weight of a package", "name it with --map COLUMN=unit_size")
	case !has(lots.MarketName, codeRole) && t.file.options.Market == "":
		return missing("market", "give --market NAME, or name it with --map COLUMN=market")
	case !has(dateRole) && t.file.options.Date == "" && t.section.onlyDate == "":
		return errNoDate
	case !has(lots.Quantity):
		t.file.warn(result.WarnNoQuantity.With(t.file.name))
	}
	return nil
}

// describeColumns says how the columns are read, with the cells of the first row.
func (t *table) describeColumns(sample []tabular.Row) (described []Column) {
	for _, c := range t.columns {
		d := Column{Header: c.header, ReadAs: string(c.role), Note: c.note}
		if len(sample) > 0 {
			d.Example = cells.Plain(c.of(sample[0].Cells).Text)
		}
		switch {
		case c.role == ignoredRole || c.role == "" && c.set == nil:
			d.ReadAs, d.Note = "", "dropped"
		case c.role == "":
			d.Note = cmp.Or(d.Note, "kept, and used in no figure")
		case c.role == lots.UnitSize && c.unit != "":
			d.Note = "in " + c.unit
		}
		if d.Header != "" || d.Example != "" {
			described = append(described, d)
		}
	}
	return described
}
