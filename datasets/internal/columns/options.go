package columns

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Options are what the user says of the tables of one import.
type Options struct {
	Map           []string // entries such as "금액=price"
	Notation      cells.Notation
	Date          lots.Date // it stands in for a missing column, as Market does
	Market        string
	Feed          lots.Feed // if it is named
	EncodingGiven bool

	used []string // the entries of Map that have named a column
}

// Check reports the first entry of Map that is malformed.
func (o *Options) Check() error {
	for _, entry := range o.Map {
		if header, target := cutMapping(entry); header == "" || target != string(ignoredRole) && meaningOf(target).role == "" {
			return hint.Add(fmt.Errorf("%q maps no column to a field", entry), "%s must be COLUMN=FIELD, with the file's header on the left. "+
				"The usual fields are date, market, product, variety, price, quantity, unit_size, unit and spec", hint.Map)
		}
	}
	return nil
}

// Unused returns an entry of Map that has named no column so far and its header, or "".
func (o *Options) Unused() (entry, header string) {
	for _, entry := range o.Map {
		if header, _ := cutMapping(entry); !slices.Contains(o.used, entry) {
			return entry, header
		}
	}
	return "", ""
}

// Role returns what a column with this header is read as, or "" if it is not known.
func (o *Options) Role(header string) lots.Column { return o.meaningOf(header).role }

// meaningOf reads a header as the options say, or else by its name.
func (o *Options) meaningOf(header string) meaning {
	for _, entry := range o.Map {
		if name, target := cutMapping(entry); sameHeader(name, header) {
			m := meaningOf(target)
			if target == string(ignoredRole) {
				m.role = ignoredRole
			}
			return meaning{role: m.role, rank: -1, mapping: entry, given: m.unit != "", unit: cmp.Or(m.unit, meaningOf(header).unit)}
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
	return name == header || Fold(name) != "" && (Fold(name) == Fold(header) || Fold(name) == Fold(bare))
}

// HeaderScore counts the different roles that a row names.
func (o *Options) HeaderScore(names []string) int { return len(o.rolesOf(names)) }

func (o *Options) rolesOf(names []string) map[role]bool {
	roles := map[role]bool{}
	for _, name := range names {
		if len(name) < 200 {
			roles[o.meaningOf(name).role] = true
		}
	}
	delete(roles, "")
	return roles
}

// dayIn returns the day that a cell of an unread column names, or "" if it holds
// anything else, such as a moment or a serial number.
func dayIn(c cells.Cell) lots.Date {
	if len(c.Text) < len("2026.8.1") || len(c.Text) > 40 {
		return ""
	}
	at, err := cells.Notation{}.Time(c)
	if date := lots.DateOf(at); err == nil && at.Equal(date.Time()) {
		return date
	}
	return ""
}

// CheckDay refuses a cell of an unread column that names another day than the options do.
func (o *Options) CheckDay(header string, c cells.Cell) error {
	if day := dayIn(c); day != "" && o.Date != "" && day != o.Date {
		return hint.Add(fmt.Errorf("the column %s holds the day %s, and the date given is %s", header, day, o.Date),
			"if it has the settlement dates, give %s in place of %s; if not, drop it with %s", hint.Map.To("%s=date", header), hint.Date, hint.Map.To("%s=-", header))
	}
	return nil
}

// HasFeedNames reports whether no field of a row that a figure needs has to be translated.
func (o *Options) HasFeedNames(row *feed.Row) bool {
	has := func(f feed.Field) bool { return row.Value(f) != nil }
	roles := o.RolesIn(row)
	for _, r := range []role{dateRole, unitRole, lots.Quantity} {
		if roles[r] && !has(fieldOf(r)) {
			return false
		}
	}
	switch {
	case o.Feed == lots.Totals:
		return has(feed.TotalPrice) && has(feed.TotalSize) && has(feed.Product) && has(feed.Market) && has(feed.House)
	case !has(feed.Price):
		return len(row.Unknown()) == 0 && !has(feed.TotalPrice)
	}
	return has(feed.Product) && has(feed.Market) && has(feed.UnitSize) || len(row.Unknown()) == 0
}

// RolesIn returns the roles that a row's names have.
func (o *Options) RolesIn(row *feed.Row) map[lots.Column]bool {
	var names []string
	for field := range row.All() {
		names = append(names, string(field))
	}
	return o.rolesOf(names)
}
