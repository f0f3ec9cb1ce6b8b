package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
)

// A need is the rows of one pinned snapshot that some claims read.
type need struct {
	pin      claims.Snapshot
	products []string // nil for all of the snapshot
}

// A Bundle is the rows that a project's claims need, kept beside them.
type Bundle struct {
	Dir       string
	Snapshots []store.Judged
	// LeftOut are the claims whose data is not public, and so is not in the bundle.
	LeftOut []claims.Finding
	// Foreign are the files in it that no claim needs, and that were left because they were not written as a bundle's.
	Foreign []string
	// Sources are the snapshots of the store that it was made from.
	Sources []store.Snapshot
}

// WriteBundle replaces the bundle with the rows that the registry's claims
// need. It first proves that every claim holds on the new bundle alone, so a
// failure leaves the old one as it was. The error wraps [claims.ErrDrift] if a
// claim does not hold, and [claims.ErrUnchecked] if its data is not held.
func (r *Runner) WriteBundle(ctx context.Context, registry *claims.Registry) (b Bundle, err error) {
	b.Dir = r.bundle.Dir()
	if err := r.checkPlace(); err != nil {
		return b, err
	}
	var bundled []*claims.Claim
	if bundled, b.LeftOut, err = r.bundleable(ctx, registry); err != nil {
		return b, err
	}
	temp, err := os.MkdirTemp("", "assay-bundle-")
	if err != nil {
		return b, &store.DiskError{Err: err}
	}
	defer func() { err = errors.Join(err, os.RemoveAll(temp)) }()
	// A claim may read more than its products, such as the size of the whole day.
	// If it fails on their rows, it gets its snapshots whole.
	var whole []string
	for _, attempt := range []string{"narrow", "wide"} {
		trial := Runner{store: store.At(filepath.Join(temp, "none")), bundle: store.At(filepath.Join(temp, attempt)), today: r.today, draw: r.draw}
		needs, err := r.needs(bundled, whole)
		if err != nil {
			return b, err
		}
		if err := r.fill(ctx, trial.bundle, needs, &b); err != nil {
			return b, err
		}
		report, err := registry.Check(ctx, r.options(trial.Run, bundled))
		if err != nil {
			return b, err
		}
		whole = nil
		for _, f := range report.Claims {
			if !f.Recomputed && !outlivedInputs(registry.Claim(f.ID), f) || f.Status == claims.Drifted || f.Status == claims.Insufficient {
				whole = append(whole, f.ID)
			}
		}
		if whole == nil {
			if b.Foreign, err = install(trial.bundle.Dir(), b.Dir); err != nil {
				err = &store.DiskError{Err: err}
			}
			return b, err
		}
	}
	return b, fmt.Errorf("%w: %s would not hold on a bundle, so none was written", claims.ErrDrift, whole[0])
}

// bundleable returns the claims whose rows go into a bundle. They must hold now.
func (r *Runner) bundleable(ctx context.Context, registry *claims.Registry) (bundled []*claims.Claim, leftOut []claims.Finding, err error) {
	pinned := slices.DeleteFunc(registry.Claims(), func(c *claims.Claim) bool { return !c.Pinned() || c.Query() == nil || c.Retracted != "" })
	if len(pinned) > 0 {
		report, err := registry.Check(ctx, r.options(r.Run, pinned))
		if err != nil {
			return nil, nil, err
		}
		for i, f := range report.Claims {
			switch {
			case f.Status == claims.Drifted:
				return nil, nil, fmt.Errorf("%w: %s drifted, so no bundle was written", claims.ErrDrift, f.ID)
			case f.Status == claims.Insufficient:
				return nil, nil, fmt.Errorf("%w: %s is insufficient, so no bundle was written: %s", claims.ErrUnchecked, f.ID, f.Detail)
			case f.Recomputed, outlivedInputs(pinned[i], f):
				bundled = append(bundled, pinned[i])
			case f.Excused:
				leftOut = append(leftOut, f)
			case f.NeedsExec:
				return nil, nil, fmt.Errorf("%w: %s cannot be bundled: %w", claims.ErrUnchecked, f.ID, claims.ErrNoExec)
			default:
				return nil, nil, fmt.Errorf("%w: %s cannot be bundled: %s", claims.ErrUnchecked, f.ID, f.Detail)
			}
		}
	}
	if bundled == nil {
		err = fmt.Errorf("%w: no claim pins a snapshot that is held, so there is nothing to bundle", claims.ErrUnchecked)
	}
	return bundled, leftOut, err
}

// outlivedInputs reports whether a frozen claim was not checked because its inputs have changed.
// Its rows are kept all the same, so that it can be checked if they are put back.
func outlivedInputs(c *claims.Claim, f claims.Finding) bool {
	return f.Status == claims.NotChecked && c.Frozen && slices.ContainsFunc(f.Elsewhere, func(c claims.Change) bool { return strings.HasPrefix(c.What, "input ") })
}

func (r *Runner) options(run claims.Runner, selected []*claims.Claim) claims.Options {
	o := claims.Options{Run: run, Schema: Schema{}, AllowExec: r.AllowExec, ExecTimeout: r.ExecTimeout}
	for _, c := range selected {
		o.IDs = append(o.IDs, c.ID)
	}
	return o
}

// needs merges what the claims read, snapshot by snapshot.
func (r *Runner) needs(bundled []*claims.Claim, whole []string) ([]need, error) {
	var needs []need
	for _, claim := range bundled {
		c, err := parse(claim.Query(), r.today)
		if err != nil {
			return nil, err
		}
		r.nameProducts(c, claim.Snapshots)
		products := c.Reads()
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
func (r *Runner) fill(ctx context.Context, into *store.Store, needs []need, b *Bundle) error {
	b.Snapshots, b.Sources = nil, nil
	for _, n := range needs {
		source := r.store
		snap, ok, err := find(source, n.pin, nil)
		if err == nil && !ok {
			source = r.bundle
			snap, ok, err = find(source, n.pin, n.products)
		}
		if err != nil {
			return err
		} else if !ok {
			return &claims.MissingError{Reason: "the store does not hold the pinned snapshot of " + n.pin.Date}
		}
		if source == r.store {
			b.Sources = append(b.Sources, snap.Snapshot)
		}
		whole, err := source.Copy(store.Part{Snapshot: snap, OtherColumns: r.OtherColumns})
		if err != nil {
			return err
		}
		stored, err := into.Put(ctx, n.cut(whole))
		if err != nil {
			return err
		}
		b.Snapshots = append(b.Snapshots, stored[0].Judged)
	}
	return nil
}

// cut narrows a snapshot to the needed products, if it is complete for them and
// has others. Totals stay whole, since they show which houses have settled.
func (n need) cut(whole store.Draft) store.Draft {
	if cut, err := whole.Cut(n.pin.Digest, n.products); err == nil && whole.Feed != lots.Totals && whole.Completeness.Complete() && len(cut.Rows) < len(whole.Rows) {
		return cut
	}
	return whole
}
