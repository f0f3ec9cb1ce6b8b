package measure

import (
	"cmp"
	"context"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// GapOptions say what [Gaps] gives. The zero value is ready to use.
type GapOptions struct {
	// Reference is the market that the others are set against. If it is empty,
	// that is the one with the most lots of each product.
	Reference string
	// Backtest asks for the track records of just the days and lots selected.
	Backtest bool
	// Between is [lots.House] to compare auction houses in place of markets. They are then named as
	// a [lots.Venue] is, and Reference as in [stats.Narrowing].
	Between lots.Column
}

// Gaps measures what every two markets paid for the same goods. A pair is
// judged measurable before it is narrowed, so naming markets changes no gap.
//
// Each product has its track record, from all its lots on all the store's days
// up to the last one selected. So the inputs may begin before the selection.
// The result has no gap if no two markets have a match on enough days.
func Gaps(ctx context.Context, s *store.Store, q Query, o GapOptions) (e result.Envelope[gaps.Result], err error) {
	pool, header, err := poolDays(ctx, s, q, o.Between)
	if err != nil {
		return e, err
	}
	e.Header = header
	named := gaps.Options{Reference: o.Reference, Markets: q.Narrowing.Markets}
	if o.Between == lots.House {
		if named, err = nameHouses(pool, o.Reference, &e.Header); err != nil {
			return e, err
		}
	}
	e.Result = pool.Result(named)
	e.Result.Backtest, e.Result.Venues = o.Backtest, cmp.Or(o.Between, lots.MarketName)
	if isPart := q.From != "" || !q.Narrowing.IsZero(); isPart && !o.Backtest && len(e.Result.Products) > 0 {
		if err := widenTrackRecords(ctx, s, q, &e); err != nil {
			return e, err
		}
	}
	e.Add(gapWarnings(e.Result)...)
	return e, nil
}

// nameHouses finds the house that a typed reference means.
func nameHouses(pool *gaps.Pool, reference string, h *result.Header) (gaps.Options, error) {
	if reference == "" {
		return gaps.Options{}, nil
	}
	var all []lots.Venue
	meant := reference
	for _, name := range pool.Names() {
		market, house, _ := strings.Cut(name, " ")
		if all = append(all, lots.Venue{Market: market, House: house}); naming.IsHouse(reference, market, house) {
			meant = name
		}
	}
	h.Add(evidence.HouseWarnings([]string{reference}, all)...)
	return gaps.Options{Reference: meant}, checkHouses(stats.Narrowing{Houses: []string{reference}}, all)
}

func poolDays(ctx context.Context, s *store.Store, q Query, between lots.Column) (*gaps.Pool, result.Header, error) {
	pool := new(gaps.Pool)
	seen, err := scan(ctx, s, q, stats.MatchColumns, func(p screened) (stats.Matches, bool) {
		if p.refused != "" && p.refused != evidence.TooThin {
			return stats.Matches{}, false
		}
		if between == lots.House {
			p.Pair = p.ByHouse()
		}
		if !p.Measurable() && !p.whole.Measurable() && (between != lots.House || !p.whole.ByHouse().Measurable()) {
			return stats.Matches{}, false
		}
		return p.Matches(), true
	}, pool.Add)
	return pool, seen.Header, err
}

// widenTrackRecords replaces the track records of a selection with those of
// its products' whole past.
func widenTrackRecords(ctx context.Context, s *store.Store, q Query, e *result.Envelope[gaps.Result]) error {
	from := q.From
	q.From, q.Narrowing, q.Products = "", stats.Narrowing{}, nil
	for _, p := range e.Result.Products {
		q.Products = append(q.Products, p.Product)
	}
	past, header, err := poolDays(ctx, s, q, e.Result.Venues)
	if err == nil && header.Synthetic != e.Synthetic { // real days say nothing of made-up ones
		q.From = from
		past, header, err = poolDays(ctx, s, q, e.Result.Venues)
	}
	if err != nil {
		return err
	}
	for i, p := range e.Result.Products {
		e.Result.Products[i].TrackRecord = past.TrackRecord(p.Product)
	}
	selected := e.Inputs
	e.Inputs = header.Inputs
	for _, in := range selected {
		e.AddInput(in)
	}
	return nil
}

func gapWarnings(r gaps.Result) (warnings []result.Warning) {
	byVerdict := map[gaps.Verdict][]string{}
	for _, p := range r.Products {
		if p.Clear.N > 0 {
			byVerdict[p.TrackRecord.Verdict] = append(byVerdict[p.TrackRecord.Verdict], p.Product)
		}
	}
	if products := byVerdict[gaps.NotHeld]; products != nil {
		warnings = append(warnings, warn.GapsNotHeld.With(lang.Some(products, namedInWarning)))
	}
	if products := byVerdict[gaps.TooFewGaps]; products != nil {
		warnings = append(warnings, warn.FewGapsTested.With(lang.Some(products, namedInWarning)))
	}
	if products := byVerdict[gaps.TooFewDays]; products != nil {
		warnings = append(warnings, warn.NoTrackRecord.With(gaps.BacktestDays, lang.Some(products, namedInWarning)))
	}
	if r.NoVariety > 0 {
		warnings = append(warnings, warn.NoVariety.With(r.NoVariety))
	}
	if r.NoPack > 0 {
		warnings = append(warnings, warn.GapsUnpacked.With(r.NoPack))
	}
	if len(r.Gaps) > 0 && r.NoGrade > 0 {
		warnings = append(warnings, warn.GapsUngraded)
	}
	if len(r.Gaps) == 0 && r.Lots > 0 {
		warnings = append(warnings, warn.NoGaps.With(gaps.MinDays))
	}
	return warnings
}

func gapFigures(pairs []stats.Matches, _ survey) []Figure {
	var pool gaps.Pool
	for _, m := range pairs {
		pool.Add(m)
	}
	r := pool.Result(gaps.Options{})
	var held, ours, baseline gaps.Count
	for _, p := range r.Products {
		t := p.TrackRecord
		held, ours, baseline = held.Plus(t.Clear), ours.Plus(t.Ours), baseline.Plus(t.Baseline)
	}
	figure := func(name string, c gaps.Count) Figure { return Figure{name, c.Share(), c.N} }
	return []Figure{
		figure("clear", r.Clear), figure("matched", gaps.Count{K: r.Matched, N: r.Lots}),
		figure("held", held), figure("ours", ours), figure("baseline", baseline),
	}
}
