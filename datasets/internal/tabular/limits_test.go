package tabular

import (
	"errors"
	"strings"
	"testing"

	"example.org/assay/internal/feed"
)

func TestOnlyWhatUnpacksWithoutEndIsTooLong(t *testing.T) {
	const gigabyte = 1 << 30
	for _, tc := range []struct {
		stored, read int64
		want         error
	}{
		{stored: 40 * gigabyte, read: 40 * gigabyte}, // a plain export
		{stored: 2 * gigabyte, read: 40 * gigabyte},  // and gzipped
		{stored: 3 << 20, read: 3 * gigabyte, want: errLongFile},
	} {
		r := &limitReader{ctx: t.Context(), source: strings.NewReader("x"), stored: tc.stored, read: tc.read}
		r.allowRow()
		if _, err := r.Read(make([]byte, 1)); !errors.Is(err, tc.want) {
			t.Errorf("%d bytes out of %d: got %v, want %v", tc.read, tc.stored, err, tc.want)
		}
	}
	for size, want := range map[int64]error{gigabyte: nil, 1 << 20: errManyRows} {
		table := &Table{ctx: t.Context(), source: &source{size: size, in: &limitReader{}}, next: func() (Row, error) {
			return Row{Number: 3 * maxRows, Object: &feed.Row{}}, nil
		}}
		if _, err := table.Peek(1); !errors.Is(err, want) {
			t.Errorf("many rows in %d bytes: got %v, want %v", size, err, want)
		}
	}
}
