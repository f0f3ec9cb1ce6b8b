package fetch

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// inherit gives a draft the manifest in a replay's header, so that the copy is
// no more complete and no newer than the original. It also reports whether the
// replay's old days may be cut short.
func inherit(d *store.Draft, header string) (expires bool, err error) {
	var replay struct {
		Format   int  `json:"format"`
		CutShort bool `json:"cut_short"`
		Snapshot *struct {
			lots.Manifest
			Rows int `json:"rows"`
		} `json:"snapshot"`
	}
	err = json.Unmarshal([]byte(header), &replay)
	switch origin := replay.Snapshot; {
	case err != nil || replay.Format != 1:
		return false, &Error{d.Date, errors.New("the replay's " + feed.ReplayHeader + " header is not of format version 1"),
			"Use the same release of assay on both sides."}
	case origin == nil && !d.Closed():
		return false, notYet(d.Manifest)
	case origin == nil || origin.Date != d.Date || origin.Feed != d.Feed:
		return false, &Error{d.Date, fmt.Errorf("the replay holds no snapshot of this day on the %s feed", d.Feed),
			"That is not a day without trades. Run 'assay list' on the replay's store to see what it holds."}
	case origin.Rows != d.Announced:
		return false, inconsistent("the replay holds %d rows, and its pages gave %d", origin.Rows, d.Announced)
	}
	m := replay.Snapshot.Upgraded()
	m.Route, m.Source = lots.Replayed, []string{"replay at " + d.Source[0]}
	m.ServedOrder = m.ServedOrder && d.ServedOrder
	if m.Completeness == lots.Counted && m.Parent == "" {
		m.Announced = d.Announced
	}
	d.Manifest = m
	return replay.CutShort, nil
}
