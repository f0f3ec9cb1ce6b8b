package lotfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// describe fills in a group's manifest with what its files and the options
// support, and no more.
func (im *importer) describe(g *group) error {
	g.Route = lots.Imported
	g.MeasuredAt, g.TimeAssumed = im.options.MeasuredAt, im.options.MeasuredAt.IsZero()
	if g.TimeAssumed {
		g.MeasuredAt = im.options.Now.Truncate(time.Second)
	}
	pg := checkPages(g.replies())
	onlyPages := !slices.ContainsFunc(g.parts, func(p *part) bool { return p.page == nil })
	if onlyPages && pg.oneQuery {
		slices.SortFunc(g.parts, func(a, b *part) int { return cmp.Compare(a.page.Number, b.page.Number) })
	}
	if g.parts[0].stated != nil {
		return im.restate(g)
	}
	if err := cmp.Or(im.checkRepeats(g), im.warnOfDoubledTables(g)); err != nil {
		return err
	}
	for _, p := range g.parts {
		g.Source, g.Synthetic = append(g.Source, p.source), g.Synthetic || p.synthetic
	}
	g.Source = slices.Compact(g.Source)
	if onlyPages {
		g.Announced, g.ServedOrder = pg.announced, pg.fromFirst
	}
	g.DayTotal = im.options.DayTotal
	switch {
	case g.DayTotal > 0 && g.DayTotal < max(g.len, g.Announced):
		return hint.Add(fmt.Errorf("the day has at least %d rows, not %d", max(g.len, g.Announced), g.DayTotal), "correct %s", hint.DayTotal)
	case im.options.Complete != "" && pg.flaw != "":
		return hint.New("the rows cannot be complete: "+pg.flaw, "add what is missing, or leave out %s", hint.Complete)
	case im.options.Complete != "":
		return im.declare(g, onlyPages)
	case pg.short || g.DayTotal > g.len:
		g.Completeness = lots.Partial
	default:
		g.Completeness = lots.Unknown
		im.warn(warn.CompletenessUnknown)
	}
	if pg.flaw != "" && (g.Announced <= g.len || !pg.fromFirst) { // otherwise the totals already show what is missing
		g.Note = pg.flaw
	}
	return nil
}

// declare marks a group complete, as the options say that it is.
func (im *importer) declare(g *group, counted bool) error {
	g.Completeness = lots.Declared
	if counted && g.len > 0 { // an empty reply is also what an expired day looks like
		g.Completeness = lots.Counted
	}
	if im.options.Complete == Products {
		traded := map[string]bool{}
		if err := g.each(func(row *feed.Row) { traded[strings.TrimSpace(productOf(row).Text())] = true }); err != nil {
			return err
		}
		delete(traded, "")
		if g.Products = slices.Sorted(maps.Keys(traded)); len(g.Products) == 0 {
			return hint.New("no row names a product", "%s needs some that do", hint.Complete.To("products"))
		}
	} else {
		if g.DayTotal > g.len {
			return hint.Add(fmt.Errorf("%d rows are not the whole of a day of %d", g.len, g.DayTotal), "did you mean %s?", hint.Complete.To("products"))
		}
		g.DayTotal = g.len
	}
	// Without an envelope, only a file that holds all of one query's rows is
	// known to start at the first of them.
	if p := g.parts[0]; len(g.parts) == 1 && p.page == nil && len(g.Products) <= 1 {
		timed, late, err := outOfOrder(g)
		if err != nil {
			return err
		}
		g.ServedOrder = late*100 <= g.len && (timed || !p.fromSheet)
		if timed && !g.ServedOrder {
			im.warn(warn.FileNotInOrder.With(p.file))
		}
	}
	return nil
}

// outOfOrder reports whether the rows have award times, and counts those that
// come after an older row. Paging a day that is still loading leaves a few;
// sorting it, or putting it together market by market, leaves many.
func outOfOrder(g *group) (timed bool, late int, err error) {
	awardedOf := feed.Getter(feed.AwardedAt)
	oldest := ""
	err = g.each(func(row *feed.Row) {
		switch at := awardedOf(row).Text(); {
		case at == "":
		case oldest == "" || at <= oldest:
			oldest = at
		default:
			late++
		}
	})
	return oldest != "", late, err
}
