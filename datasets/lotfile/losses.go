package lotfile

import (
	"cmp"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/loss"
	"example.org/assay/reports/textfmt"
	"example.org/assay/stats/result"
)

// CheckLosses compares the days that were declared complete with a store's
// earlier snapshots, since a file can be saved in part. A day that lacks more than
// a revision explains gets [lots.Manifest.RowsLost] and a warning. With accept it
// is trusted instead, and later days are compared with it alone.
func (im *Import) CheckLosses(s *store.Store, accept bool) error {
	for _, g := range im.days {
		if isCopy := g.parts[0].stated != nil; !g.Completeness.Complete() || isCopy && !accept {
			continue
		}
		lost, err := g.loss(s)
		switch {
		case err != nil:
			return err
		case accept && max(lost.Rows, g.RowsLost) > 0:
			g.RowsLost, g.Note = 0, lots.AcceptedNote+cmp.Or(lost.Note, "lost rows")
		case lost.Rows > 0:
			g.RowsLost, g.Note = lost.Rows, lost.Note
			w := result.WarnImportLostRows.With(g.Date, textfmt.Number(lost.Rows, 0))
			im.Warnings = append(im.Warnings, Warning{w.Code, w.Message})
		}
	}
	return nil
}

func (g *group) loss(s *store.Store) (loss.Loss, error) {
	// Damage must not stop new measurements from being kept, and verify reports it.
	held, _ := s.Snapshots(store.Filter{Feed: g.Feed, From: g.Date, To: g.Date})
	baselines := loss.Baselines(held, g.Manifest)
	if len(baselines) == 0 {
		return loss.Loss{}, nil
	}
	now := loss.Tally{}
	if err := g.each(now.Add); err != nil {
		return loss.Loss{}, err
	}
	return loss.Since(s, baselines, g.Manifest, now, func(error) {}), nil
}
