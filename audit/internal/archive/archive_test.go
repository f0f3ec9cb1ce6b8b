package archive

import (
	"fmt"
	"testing"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/internal/feed"
)

func TestCompare(t *testing.T) {
	served := make([]feed.Row, 3) // two of them identical
	for i, price := range []string{"1000.000", "1000.000", "2500.000"} {
		served[i].Set(feed.Price, price)
		served[i].Set(feed.Date, "2026-03-02")
	}
	const cheap, dear, old = "1000,20260302\n", "\"2,500\",2026.3.2\n", "7,2026-01-01\n"
	const header = "scsbd_prc,trd_clcln_ymd\n"
	for _, c := range []struct{ before, after, want string }{
		{"", header + cheap + cheap + dear, "0 0 0 [] false"},
		{"", `{"scsbd_prc": 1000}` + "\n" + `[{"scsbd_prc": "1000"}, {"scsbd_prc": 2.5e3}]`, "0 0 0 [] false"},
		{header + old, header + old + cheap + cheap + dear, "0 0 0 [] false"},
		{"", header + cheap + dear, "1 0 0 [] false"},
		{"", header + cheap + cheap + dear + dear, "0 1 0 [] false"},
		{"", header + cheap + cheap + "2500,2026-03-01\n", "0 0 1 [trd_clcln_ymd] false"},
		{"", `[{"scsbd_prc": 10`, "3 0 0 [] true"},
		{"", `[{"price": 1}, {"price": 1}, {"price": 1}]`, "0 0 0 [] true"},
	} {
		var l Layout
		var before, after Contents
		l.Add(&before, "a", []byte(c.before), driver.Vars{})
		l.Add(&after, "a", []byte(c.after), driver.Vars{})
		d := l.Compare(before, after, served, served)
		if got := fmt.Sprint(d.Lost, d.Doubled, d.Altered, d.Fields, d.Err != nil); got != c.want {
			t.Errorf("%q: lost, doubled, altered, fields and error are %s, want %s", c.after, got, c.want)
		}
	}
}
