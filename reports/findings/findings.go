// Package findings writes what a store's days show as one HTML page, in English
// or Korean. [Page] gives the page, and [Chart] one of its charts alone.
//
// It computes no statistic. Each card is made from the result of the command that
// is printed under it, which names its days. What the data cannot support is left
// out, and never shown as a zero.
package findings

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// Options say what to report on. Only Store is required.
type Options struct {
	Store *store.Store
	// Query selects the days, and has no pins and no narrowing. Its products may be
	// named in English. If it names none, the largest are chosen.
	Query    measure.Query
	Language result.Language

	// Project is a folder whose claims are checked and shown, with the scorecards
	// in its [AuditsDir]. A claim's own program is never run.
	Project string
	// Scorecards are saved audits, or folders of them, shown in place of the project's.
	Scorecards         []string
	NoClaims, NoAudits bool
	Now                time.Time // for checking claims; the present if zero

	// Dataset is the name or the file from which the query's dataset came, if that is not its name.
	Dataset string
	// Command holds the arguments of assay that write the page again. It is only shown.
	Command []string
}

// A File is a finished page or chart.
type File struct {
	Data    []byte
	Summary string // one line on the sample, the data and the products
	Pairs   int    // in which markets can be compared; with none, the page only says why
	// Warnings are for whoever asked for the file, not for its readers.
	Warnings []result.Warning
}

// ErrNoSnapshot is returned when the selection holds nothing to report on.
var ErrNoSnapshot = errors.New("no such snapshot")

// Page measures the selected days, and returns the report as HTML.
func Page(ctx context.Context, o Options) (File, error) {
	r, err := newReport(ctx, o)
	if err != nil {
		return File{}, err
	}
	p, err := r.page(ctx)
	if err != nil {
		return r.file(nil), err
	}
	var html bytes.Buffer
	err = page.Write(&html, p)
	return r.file(html.Bytes()), err
}

// Charts returns the names that [Chart] takes.
func Charts() (names []string) {
	for _, s := range outline {
		if s.needs != "" {
			names = append(names, s.id)
		}
	}
	return names
}

// A NoChartError says why the data cannot support a chart.
type NoChartError struct{ Why string }

func (e *NoChartError) Error() string { return e.Why }

// Chart returns the first chart of the page's section of that name, as SVG. It
// is wider than on the page, and carries its command and the data's credit.
func Chart(ctx context.Context, name string, o Options) (File, error) {
	of := find(outline, func(s section) bool { return s.id == name })
	if of.needs == "" {
		return File{}, fmt.Errorf("there is no chart %q", name)
	}
	r, err := newReport(ctx, o)
	if err != nil {
		return File{}, err
	}
	r.standalone = true
	s, err := of.fill(r, ctx)
	if first := slices.IndexFunc(s.Cards, func(c page.Card) bool { return c.Chart != nil }); err == nil && first >= 0 {
		return r.file(chart.File(s.Cards[first].Chart)), nil
	}
	return r.file(nil), cmp.Or[error](err, &NoChartError{"there is no such chart of this data: it takes " + of.needs})
}
