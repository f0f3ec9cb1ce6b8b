package rowfile

import "example.org/assay/datasets/feed"

// Verbatim returns a function that gives the fields of a row that its cells
// cannot reproduce, as a JSON object, or nil if there are none. A format that
// cannot hold every text says with holds which it can.
func Verbatim(holds func(Column, string) bool) func(*feed.Row) []byte {
	gets := make([]func(*feed.Row) *feed.Value, len(Columns))
	cells := make([]func(*feed.Value) Cell, len(Columns))
	for i, c := range Columns {
		gets[i], cells[i] = feed.Getter(c.Field), c.memoized()
	}
	exact := make([]*feed.Value, len(Columns)) // the last value found exact; neighbours repeat it
	return func(r *feed.Row) []byte {
		fields := r.Unknown()
		for i, get := range gets {
			switch v := get(r); {
			case v == exact[i] || v == nil:
			case cells[i](v).Exact && (holds == nil || holds(Columns[i], v.Text())):
				exact[i] = v
			default:
				fields = append(fields, Columns[i].Field)
			}
		}
		if len(fields) == 0 {
			return nil
		}
		var rest feed.Row
		for _, f := range fields {
			rest.SetValue(f, r.Value(f))
		}
		return rest.AppendJSON(nil)
	}
}
