package fetch_test

import (
	"testing"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
)

// An empty store knows no regular house, but the day's lots show who traded.
func TestTotalsAwaitTheHousesThatHaveLots(t *testing.T) {
	bubble(t, func(t *testing.T) {
		traded, settled := regularDay(lots.Realtime, monday), regularDay(lots.Settled, monday, "22000102")
		b := newBed(t, traded, settled)
		b.fetches(traded, lots.Counted)

		b.options.Feed, b.now = lots.Totals, lots.Totals.Closes(monday)
		receipt := b.fetches(replay.Day{Manifest: settled.Manifest, Rows: settled.Totals()}, lots.Counted)
		if got := lots.VenueNames(receipt.Awaited); got != "대구북부 가상청과2" {
			t.Errorf("awaited: %q", got)
		}
		sel, err := b.store.Days(store.Filter{})
		if err != nil || len(sel.Days) != 1 || sel.Days[0].Best().Rows != len(traded.Rows) {
			t.Errorf("the totals are among the lots: %+v, %v", sel.Days, err)
		}
	})
}
