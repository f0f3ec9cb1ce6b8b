package measure

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
)

// fingerprints returns both snapshots' rows within the span's scope. A fetch
// and a spreadsheet of the same lots are not a revision, so only the fields
// that both have count. It reports whether either has others.
func (sp span) fingerprints(s *store.Store) (before, after []stats.Fingerprint, unlike bool, err error) {
	var rows [2][]feed.Row
	for i, snap := range []store.Snapshot{sp.before, sp.after} {
		if rows[i], err = s.Rows(snap); err != nil {
			return nil, nil, false, err
		}
		rows[i] = slices.DeleteFunc(rows[i], func(row feed.Row) bool { return !sp.covers(row.Get(feed.Product)) })
	}
	first, second := fieldsOf(rows[0]), fieldsOf(rows[1])
	shared := slices.DeleteFunc(slices.Clone(first), func(f feed.Field) bool { return !slices.Contains(second, f) })
	unlike = len(first) > 0 && len(second) > 0 && !slices.Equal(first, second)
	return fingerprint(rows[0], shared), fingerprint(rows[1], shared), unlike, nil
}

// fieldsOf returns the fields that any of the rows has, sorted.
func fieldsOf(rows []feed.Row) []feed.Field {
	has := map[feed.Field]bool{}
	for i := range rows {
		for _, f := range rows[i].Unknown() {
			has[f] = true
		}
	}
	for _, f := range feed.Fields() {
		for get, i := feed.Getter(f), 0; i < len(rows) && !has[f]; i++ {
			if get(&rows[i]) != nil {
				has[f] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(has))
}

var amounts = []feed.Field{feed.Price, feed.Quantity, feed.UnitSize, feed.TotalPrice, feed.TotalSize}

// fingerprint hashes the rows' fields: text without its padding, and amounts by value.
func fingerprint(rows []feed.Row, fields []feed.Field) []stats.Fingerprint {
	getters, isAmount := make([]func(*feed.Row) *feed.Value, len(fields)), make([]bool, len(fields))
	for i, f := range fields {
		getters[i], isAmount[i] = feed.Getter(f), slices.Contains(amounts, f)
	}
	prints := make([]stats.Fingerprint, len(rows))
	var buf []byte
	for n := range rows {
		buf = buf[:0]
		for i, get := range getters {
			value := get(&rows[n])
			text := strings.TrimSpace(value.Text())
			if isAmount[i] {
				if x, ok := value.Float(); ok {
					text = strconv.FormatFloat(x, 'g', -1, 64)
				}
			}
			buf = append(binary.AppendUvarint(buf, uint64(len(text))), text...)
		}
		sum := sha256.Sum256(buf)
		prints[n] = stats.Fingerprint{Market: rows[n].Get(feed.Market), Hash: [16]byte(sum[:])}
	}
	return prints
}
