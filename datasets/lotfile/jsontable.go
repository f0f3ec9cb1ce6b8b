package lotfile

import (
	"slices"

	"example.org/assay/datasets/feed"
)

// addJSONRow takes a row of a JSON file. If the file's first row has the feed's
// own names, all are kept as served. Otherwise it is a spreadsheet that was
// saved as JSON, and is read as one.
func (r *reader) addJSONRow(row *feed.Row) error {
	if r.section.isCopy() || r.loose == nil && (r.Columns != nil || len(r.Map) == 0 && hasFeedNames(row)) {
		return r.atRow(r.addServed(row))
	}
	if r.loose == nil {
		r.loose = &table{reader: r, header: []string{}}
	}
	t := r.loose
	cells := make([]string, len(t.header))
	for field, v := range row.All() {
		i := slices.Index(t.header, string(field))
		if i < 0 {
			i, t.header, cells = len(cells), append(t.header, string(field)), append(cells, "")
		}
		cells[i] = v.Text()
	}
	if len(t.header) > maxColumns {
		return r.atRow(errManyColumns)
	}
	if t.columns != nil && len(t.columns) < len(t.header) {
		if err := t.bind(); err != nil {
			return r.atRow(err)
		}
	}
	r.ragged = true // a row before this one may lack its last names
	r.looseRows++
	return t.push(r.looseRows, cells)
}

// hasFeedNames reports whether no field of a row needs translating.
func hasFeedNames(row *feed.Row) bool {
	has := func(f feed.Field) bool { return row.Value(f) != nil }
	return has(feed.Price) && has(feed.Product) && has(feed.Market) && has(feed.UnitSize) || len(row.Unknown()) == 0
}

// finishJSON reads the rows that a spreadsheet saved as JSON still holds back.
func (r *reader) finishJSON() error {
	if r.loose == nil {
		return nil
	}
	return r.loose.flush()
}
