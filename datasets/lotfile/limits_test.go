package lotfile

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"example.org/assay/datasets/internal/spool"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/internal/feed"
)

// endless is a stream that repeats a text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := 0
	for n < len(p) {
		n += copy(p[n:], e.text[(e.read+n)%len(e.text):])
	}
	e.read += n
	return n, nil
}

func TestEndlessInputIsRefusedEarly(t *testing.T) {
	const header = "date,market,product,unit_size,price\n"
	for _, tc := range []struct{ start, repeat, want string }{
		{"[", " ", "limit of 1 MB"},
		{`[{"qty":"`, "9", "row 1: it is longer than the limit of 1 MB"},
		{`[{"qty":`, "[", "exceeded max depth"},
		{`[{"qty":"` + strings.Repeat("9", feed.MaxFieldBytes) + `"}`, " ", "qty is longer than the limit of 4096 bytes"},
		{`{"records":[{"qty":"`, "9", "limit of 1 MB"},
		{`{"records":[],"x":"`, "9", "limit of 1 MB"},
		{`<response>`, strings.Repeat(" ", 1<<10), "reply is longer than the limit"},
		{header + `"`, "x\n", "row 2: it is longer than the limit of 1 MB; is a quote left open?"},
		{header, "\n", "limit of 1 MB"},
		{header + "2026-03-02,원주," + strings.Repeat("x", feed.MaxFieldBytes+1) + ",1,900\n", "2026-03-02,원주,배,1,900\n", "longer than the limit of 4096 bytes"},
		{strings.Replace(header, "\n", strings.Repeat(",x", tabular.MaxColumns)+"\n", 1), "1\n", "more columns than the limit"},
	} {
		rest := &endless{text: tc.repeat}
		_, err := Read(t.Context(), Options{}, File{Name: "a", Open: func() (io.ReadCloser, error) {
			return io.NopCloser(io.MultiReader(strings.NewReader(tc.start), rest)), nil
		}})
		if err == nil || !strings.Contains(err.Error(), tc.want) || rest.read > 128<<20 {
			t.Errorf("%.30q and then %.5q for ever: read %d bytes and got %.200v, want %q", tc.start, tc.repeat, rest.read, err, tc.want)
		}
	}
}

func TestLimitsOfADay(t *testing.T) {
	for want, full := range map[string]daySize{"more rows": {rows: feed.MaxRows - 1}, "more distinct text": {text: feed.MaxTextBytes - 1}} {
		b, p := newBatch(), &part{day: &full, rows: new(spool.Spool).NewList()}
		for i := range 2 {
			b.newText++
			if err := b.addRow(p, &feed.Row{}); (i == 1) != strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: row %d past the last but one: got %v", want, i+1, err)
			}
		}
	}
}
