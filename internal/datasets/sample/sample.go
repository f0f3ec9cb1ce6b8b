// Package sample makes synthetic days with the size and shape of real ones.
//
// Its markets are very unequal and keep their own hours, its products have
// look-alike names and mixed packs, its lots come in slips, and some are
// re-sent, late or mistyped. It exists so that the toolkit can be tried, tested
// and timed without a key. Every day is marked synthetic, nothing here is
// tuned toward a published figure, and no result from it says anything about
// real markets.
package sample

import (
	"cmp"
	"fmt"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// Options say which days to make. The same options give the same rows.
type Options struct {
	From lots.Date
	Days int // calendar days, of which Sundays are empty
	Rows int // in each trading day
	Seed uint64
}

// Default is one week, from a Monday to an empty Sunday.
var Default = Options{From: "2026-03-02", Days: 7, Rows: 130_000, Seed: 1}

const maxDays = 3660

// Dates checks the options and returns their days.
func (o Options) Dates() ([]lots.Date, error) {
	if _, err := lots.ParseDate(string(o.From)); err != nil {
		return nil, err
	}
	if o.Days < 1 || o.Days > maxDays {
		return nil, fmt.Errorf("a sample has 1 to %d days, not %d", maxDays, o.Days)
	}
	if o.Rows < 1 || o.Rows > feed.MaxRows {
		return nil, fmt.Errorf("a sample day has 1 to %d rows, not %d", feed.MaxRows, o.Rows)
	}
	dates := make([]lots.Date, o.Days)
	for i := range dates {
		dates[i] = o.From.AddDays(i)
	}
	return dates, nil
}

// Day makes one day, in served order, as if it had been fetched whole two days
// later. It depends on the date, Rows and Seed only.
func (o Options) Day(date lots.Date) (lots.Manifest, []feed.Row) {
	var rows []feed.Row
	if !date.IsDayOff() {
		rows = newDay(date, o.Seed).trade(cmp.Or(o.Rows, Default.Rows))
	}
	return lots.Manifest{
		Feed:         lots.Realtime,
		Date:         date,
		MeasuredAt:   date.AddDays(2).Time().Add(9 * time.Hour),
		Completeness: lots.Counted,
		Synthetic:    true,
		Announced:    len(rows),
		DayTotal:     len(rows),
		ServedOrder:  true,
		Source:       []string{fmt.Sprintf("synthetic sample, seed %d", o.Seed)},
	}, rows
}
