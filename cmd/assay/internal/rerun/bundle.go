package rerun

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.org/assay/claims"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/store"
)

// A need is the rows of one pinned snapshot that some claims read.
type need struct {
	pin      claims.Snapshot
	products []string // nil for all of the snapshot
}

// WriteBundle replaces the bundle with the rows that the registry's claims
// need, and returns its snapshots. It first proves that every claim holds on the
// new bundle alone, so a failure leaves the old one as it was.
func (h Host) WriteBundle(ctx context.Context, r *claims.Registry) (_ []store.Receipt, err error) {
	bundled, err := h.bundleable(ctx, r)
	if err != nil {
		return nil, err
	}
	temp, err := os.MkdirTemp("", "assay-bundle-")
	if err != nil {
		return nil, &store.DiskError{Err: err}
	}
	defer func() { err = errors.Join(err, os.RemoveAll(temp)) }()
	// A claim may read more than its products, such as the size of the whole day.
	// If it fails on their rows, it gets its snapshots whole.
	var whole []string
	for _, attempt := range []string{"narrow", "wide"} {
		trial := Host{Env: h.Env, Root: h.Root, Store: store.At(filepath.Join(temp, "none")), Bundle: store.At(filepath.Join(temp, attempt))}
		needs, err := h.needs(bundled, whole)
		if err != nil {
			return nil, err
		}
		receipts, err := h.fill(ctx, trial.Bundle, needs)
		if err != nil {
			return nil, err
		}
		report, err := r.Check(ctx, claims.Options{Run: trial.Run, IDs: ids(bundled)})
		if err != nil {
			return nil, err
		}
		whole = nil
		for _, f := range report.Claims {
			if !f.Recomputed || f.Status == claims.Drifted {
				whole = append(whole, f.ID)
			}
		}
		if whole == nil {
			return receipts, install(trial.Bundle.Dir(), h.Bundle.Dir())
		}
	}
	return nil, cli.Exit(cli.CheckFailed, fmt.Errorf("%s would not hold on a bundle, so none was written", whole[0]))
}

// bundleable returns the claims whose rows go into a bundle. They must hold now.
func (h Host) bundleable(ctx context.Context, r *claims.Registry) ([]*claims.Claim, error) {
	pinned := slices.DeleteFunc(r.Claims(), func(c *claims.Claim) bool { return !c.Pinned() || c.Command == nil || c.Retracted != "" })
	var bundled []*claims.Claim
	if len(pinned) > 0 {
		report, err := r.Check(ctx, claims.Options{Run: h.Run, IDs: ids(pinned)})
		if err != nil {
			return nil, err
		}
		for i, f := range report.Claims {
			switch {
			case f.Status == claims.Drifted:
				return nil, cli.Exit(cli.CheckFailed, fmt.Errorf(`%s drifted, so no bundle was written; see "assay claims check"`, f.ID))
			case f.Recomputed:
				bundled = append(bundled, pinned[i])
			case f.Excused:
				h.Env.Logf("warning: %s is left out: %s", f.ID, f.Detail)
			default:
				return nil, cli.Exit(cli.NoEvidence, fmt.Errorf("%s cannot be bundled: %s", f.ID, f.Detail))
			}
		}
	}
	if bundled == nil {
		return nil, cli.Exit(cli.NoEvidence, errors.New("no claim pins a snapshot that is held, so there is nothing to bundle"))
	}
	return bundled, nil
}

func ids(list []*claims.Claim) []string {
	names := make([]string, len(list))
	for i, c := range list {
		names[i] = c.ID
	}
	return names
}

// needs merges what the claims read, snapshot by snapshot.
func (h Host) needs(bundled []*claims.Claim, whole []string) ([]need, error) {
	var needs []need
	for _, claim := range bundled {
		c, err := h.parse(claim.Command)
		if err != nil {
			return nil, err
		}
		products := c.products()
		if slices.Contains(whole, claim.ID) {
			products = nil
		}
		for _, pin := range claim.Snapshots {
			switch i := slices.IndexFunc(needs, func(n need) bool { return n.pin.Digest == pin.Digest && n.pin.MeasuredAt.Equal(pin.MeasuredAt) }); {
			case i < 0:
				needs = append(needs, need{pin, products})
			case products == nil || needs[i].products == nil:
				needs[i].products = nil
			default:
				needs[i].products = distinct(slices.Concat(needs[i].products, products))
			}
		}
	}
	return needs, nil
}

// fill stores the needed rows, a day at a time. What the store has forgotten
// comes from the old bundle.
func (h Host) fill(ctx context.Context, into *store.Store, needs []need) ([]store.Receipt, error) {
	var receipts []store.Receipt
	for _, n := range needs {
		source := h.Store
		snap, ok, err := find(source, n.pin, nil)
		if err == nil && !ok {
			source = h.Bundle
			snap, ok, err = find(source, n.pin, n.products)
		}
		if err != nil {
			return nil, err
		} else if !ok {
			return nil, cli.Exit(cli.NoEvidence, fmt.Errorf("the store does not hold the pinned snapshot of %s", n.pin.Date))
		}
		rows, err := source.Rows(snap)
		if err != nil {
			return nil, err
		}
		stored, err := into.Put(ctx, n.cut(snap, rows))
		if err != nil {
			return nil, err
		}
		receipts = append(receipts, store.Receipt{Snapshot: stored[0].Snapshot})
	}
	return receipts, nil
}

// cut narrows a snapshot to the needed products, if it is complete for them.
// The cut keeps its parent's time, completeness and marks.
func (n need) cut(snap store.Snapshot, rows []feed.Row) store.Draft {
	d := store.Draft{Manifest: snap.Manifest, Rows: rows}
	if n.products == nil || slices.ContainsFunc(n.products, func(p string) bool { return !snap.CompleteFor(p) }) {
		return d
	}
	d.Rows = slices.DeleteFunc(rows, func(row feed.Row) bool { return !slices.Contains(n.products, cli.Name(row.Get(feed.Product))) })
	if len(d.Rows) == snap.Rows {
		return d
	}
	if snap.WholeDay() {
		d.DayTotal = snap.Rows
	}
	d.Products, d.Parent, d.Announced, d.ServedOrder = n.products, n.pin.Digest, 0, false
	return d
}
