package lotfile

import (
	"cmp"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
	"example.org/assay/internal/textfmt"
	"example.org/assay/internal/warn"
)

// CheckLosses compares the complete days with a store's earlier snapshots, since
// a file can be saved in part. A day that lacks more than a revision explains gets
// [lots.Manifest.RowsLost] and a warning. With accept it is trusted instead, and
// later days are compared with it alone.
func (im *Import) CheckLosses(s *store.Store, accept bool) error {
	for _, g := range im.days {
		if !g.Completeness.Complete() || g.Accepted() {
			continue
		}
		lost, err := g.loss(s)
		switch {
		case err != nil:
			return err
		case accept && max(lost.Rows, g.RowsLost) > 0:
			g.RowsLost, g.Note = 0, lots.AcceptedNote+cmp.Or(lost.Note, "lost rows")
		case lost.Rows > g.RowsLost:
			g.RowsLost, g.Note = lost.Rows, lost.Note
			w := warn.ImportLostRows.With(g.Date, textfmt.Number(lost.Rows, 0))
			im.Warnings = append(im.Warnings, w)
		}
	}
	return nil
}

func (g *group) loss(s *store.Store) (loss.Loss, error) {
	// Damage must not stop new measurements from being kept, and verify reports it.
	held, _ := s.Snapshots(store.Filter{Feed: g.Feed, From: g.Date, To: g.Date})
	baselines := loss.Baselines(held, g.Manifest, func(store.Snapshot) bool { return true }) // a row was seen, complete or not
	if len(baselines) == 0 {
		return loss.Loss{}, nil
	}
	now := loss.Tally{}
	if err := g.each(now.Add); err != nil {
		return loss.Loss{}, err
	}
	return loss.Since(s, baselines, g.Manifest, now, func(error) {}), nil
}
