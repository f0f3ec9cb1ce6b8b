package store

import (
	"context"
	"errors"
	"fmt"
	"iter"
)

// PutAll is [Store.Put] for more days than fit in memory: it takes the drafts
// one at a time and keeps none of their rows. If drafts yields an error,
// nothing is stored.
func (s *Store) PutAll(ctx context.Context, drafts iter.Seq2[Draft, error]) (receipts []Receipt, err error) {
	tx, err := s.begin(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, tx.close()) }()
	for d, err := range drafts {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		snap, err := d.snapshot()
		if err != nil {
			return nil, fmt.Errorf("snapshot of %s: %w", d.Date, err)
		}
		// A damaged manifest must not stop new measurements from being kept.
		held, _ := s.Snapshots(Filter{Feed: d.Feed, From: d.Date, To: d.Date})
		for _, r := range receipts {
			held = append(held, r.Snapshot)
		}
		receipt, err := s.stage(tx, snap, d, held)
		if err != nil {
			return nil, err
		}
		receipts = append(receipts, receipt)
	}
	if err := tx.commit(); err != nil {
		return nil, err
	}
	return receipts, nil
}
