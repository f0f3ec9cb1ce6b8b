package edition

import (
	"testing"
	"time"
)

func TestText(t *testing.T) {
	around := time.Date(2028, 1, 2, 0, 0, 0, 0, time.UTC)
	for _, tc := range []struct {
		months, days int
		text, want   string
	}{
		{0, 7, "w1-a notes/w1.md w10 aw1 https://example.org/w1/2027-12-27", "w2-a notes/w2.md w10 aw1 https://example.org/w1/2027-12-27"},
		{0, 7, "2027-12-27..2028-02-26T09:00, 2027년 12월 27일, 2월 26일", "2028-01-03..2028-03-04T09:00, 2028년 1월 3일, 3월 4일"},
		{1, 0, "2027-01-01 2027-01-30 2027-02-28 2027-12-15", "2027-02-01 2027-02-28 2027-03-31 2028-01-15"},
	} {
		if got := New("w1", "w2", tc.months, tc.days, around).Text(tc.text); got != tc.want {
			t.Errorf("%q became %q, want %q", tc.text, got, tc.want)
		}
	}
}
