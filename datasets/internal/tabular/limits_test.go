package tabular

import (
	"errors"
	"strings"
	"testing"
	"time"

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

func TestAProgramIsStoppedAtItsLimits(t *testing.T) {
	run := func(program string) error {
		compiled, err := Compile(program)
		if err != nil {
			t.Fatal(err)
		}
		r := Reader{Rows: compiled}
		return r.Read(t.Context(), "a", strings.NewReader(`{"a":1}`), func(t *Table) error { return t.Each(func(Row) error { return nil }) }, nil)
	}
	defer func(limit time.Duration) { maxProgramTime = limit }(maxProgramTime)
	maxProgramTime = 10 * tick
	for _, program := range []string{"last(repeat(1))", "repeat({a: last(range(1e5))})"} {
		if err := run(program); err == nil || !strings.Contains(err.Error(), "longer than the limit") {
			t.Errorf("%s: got %v", program, err)
		}
	}
	maxProgramTime = time.Hour
	if err := run(`[range(4000) | "x" * 1e6] | last(repeat(1)), .`); err == nil || !strings.Contains(err.Error(), "more memory than the limit") {
		t.Errorf("got %v", err)
	}
}
