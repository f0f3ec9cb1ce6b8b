package measure

import (
	"context"
	"fmt"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
	"example.org/assay/stats"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/result"
)

// Compare puts a question to the evidence gate, with the snapshot that answers
// for it. The question's date replaces the filter's.
//
// There is always a verdict. After an error or a panic it is a refusal with the
// reason [evidence.Failed], and the error is returned beside it for the
// operator's eyes.
func Compare(ctx context.Context, s *store.Store, f store.Filter, q evidence.Question) (e result.Envelope[evidence.Verdict], err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("comparing %s: %v", q.Product, p)
		}
		if err != nil {
			e = evidence.Fail(q)
		}
	}()
	if _, err := lots.ParseDate(string(q.Date)); err != nil {
		return e, err
	}
	f.From, f.To = q.Date, q.Date
	days, err := s.Days(f)
	if err != nil {
		return e, err
	}
	if len(days) == 0 {
		e = evidence.Decide(q, nil)
	} else {
		snap := snapshotFor(days[0], q.Product)
		table, err := s.TableOf(snap, []string{q.Product}, q.Columns()...)
		if err == nil && table.Len() == 0 { // the name may be that of a variety
			table, err = s.Table(snap, q.Columns()...)
		}
		if err != nil {
			return e, err
		}
		e = evidence.Decide(q, &evidence.Evidence{Manifest: loss.Mark(days[0], snap).Manifest, Table: table, Rows: snap.Rows})
		addInput(&e.Header, days[0], snap)
	}
	if err := warnOfOrphans(s, f, &e.Header); err != nil {
		return e, err
	}
	e.Translate(q.Language)
	return e, ctx.Err()
}

// Goods are what was sold of one product on one day.
type Goods struct {
	stats.Key
	Lots    int             `json:"lots"`
	Refused evidence.Reason `json:"refused,omitzero"` // why the gate would not answer
	Kinds   []stats.Kind    `json:"kinds"`
}

// Inventory lists the products of the selected days, with their varieties and
// packs, and no price.
func Inventory(ctx context.Context, s *store.Store, q Query) (e result.Envelope[[]Goods], err error) {
	seen, err := scan(ctx, s, q, []lots.Column{lots.Variety}, func(p screened) (Goods, bool) {
		return Goods{p.Key, p.Lots(), p.refused, p.Kinds()}, p.refused != noProduct
	}, func(g Goods) { e.Result = append(e.Result, g) })
	e.Header = seen.Header
	return e, err
}
