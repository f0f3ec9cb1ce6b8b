package lotfile

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/spool"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// checkRepeats refuses parts that look like captures of the same rows, which
// would count each lot twice. No row has a unique key and identical rows can be
// real, so a few in common are only reported.
func (im *importer) checkRepeats(g *group) error {
	if len(g.parts) == 1 {
		return nil
	}
	fingerprint := fingerprinter(sharedFields(g.parts))
	holder := make(map[uint64]*part, g.len) // the first part with such a row
	for _, p := range g.parts {
		shared := map[*part]int{}
		var other *part // the one with which p shares the most
		total := 0
		for row, err := range p.rows.All {
			if err != nil {
				return err
			}
			id := fingerprint(row)
			if first := holder[id]; first == nil {
				holder[id] = p
			} else if first != p {
				total++
				if shared[first]++; shared[first] > shared[other] {
					other = first
				}
			}
		}
		if other == nil {
			continue
		}
		smaller := min(p.rows.Len(), other.rows.Len())
		suspect := total >= smaller || total > 2 && total*10 > smaller
		if p.page != nil && other.page != nil && p.page.Number != other.page.Number {
			suspect = total >= smaller && smaller > 2 // a run of equal lots may span two pages
		}
		if suspect {
			return hint.Add(fmt.Errorf("%s and %s look like two captures of the same rows: they have %d in common", other.file, p.file, total),
				"import them one by one, each with its %s", hint.MeasuredAt)
		}
		im.warn(warn.SharedRows.With(other.file, p.file, total))
	}
	return nil
}

// warnOfDoubledTables warns of each part whose first rows come again, in the same order.
func (im *importer) warnOfDoubledTables(g *group) error {
	for _, p := range g.parts {
		if at, err := secondCopy(p.rows); err != nil {
			return err
		} else if at > 0 {
			im.warn(warn.TableTwice.With(p.file, p.date, at+1))
		}
	}
	return nil
}

// secondCopy returns where the opening rows come again, or 0. They must not be
// all alike, since a run of equal lots is real.
func secondCopy(rows *spool.List) (int, error) {
	const usual, most = 10, 100
	var opening []feed.Row
	var starts []int // from each of these on, the rows so far are the opening ones
	at, alike, needed := 0, 0, 0
	for row, err := range rows.All {
		if err != nil {
			return 0, err
		}
		if at < most {
			opening = append(opening, *row)
		}
		if at == alike && row.Equal(&opening[0]) {
			alike++
			if needed = min(rows.Len()/2, max(usual, alike+1), most); needed <= alike {
				break
			}
		} else if priceOf(row).Equal(priceOf(&opening[0])) {
			starts = append(starts, at)
		}
		starts = slices.DeleteFunc(starts, func(start int) bool { return !row.Equal(&opening[at-start]) })
		if at++; len(starts) > 0 && at-starts[0] == needed {
			return starts[0], nil
		}
	}
	return 0, nil
}

// sharedFields returns the fields that tell sales apart, but for those that a part's first row lacks.
func sharedFields(parts []*part) []feed.Field {
	fields := []feed.Field{feed.Market, feed.House, feed.Product, feed.Variety, feed.Origin, feed.AwardedAt, feed.Slip, feed.Line}
	for _, p := range parts {
		for row, err := range p.rows.All {
			if err == nil { // the comparison meets it again
				fields = slices.DeleteFunc(fields, func(f feed.Field) bool { return row.Value(f) == nil })
			}
			break
		}
	}
	return fields
}

// fingerprinter returns a function that identifies a sale by what every
// capture of it has in common, whatever its format and whenever it was loaded.
func fingerprinter(fields []feed.Field) func(*feed.Row) uint64 {
	var texts []func(*feed.Row) *feed.Value
	for _, f := range fields {
		texts = append(texts, feed.Getter(f))
	}
	var h maphash.Hash
	return func(row *feed.Row) uint64 {
		h.Reset()
		for _, of := range texts {
			h.WriteString(strings.TrimSpace(of(row).Text()))
			h.WriteByte(0)
		}
		for _, n := range numbers {
			x, _ := n.of(row).Float()
			maphash.WriteComparable(&h, x)
		}
		if priceOf(row) == nil { // a total
			x, _ := row.Value(feed.TotalPrice).Float()
			maphash.WriteComparable(&h, x)
		}
		return h.Sum64()
	}
}
