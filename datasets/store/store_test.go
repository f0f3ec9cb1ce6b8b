package store_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

const monday lots.Date = "2026-03-02"

// draft returns a small real-looking day, measured so many hours after the first. Each
// revision has another price in its first row.
func draft(revision uint64, hours int) store.Draft {
	m, rows := sample.Options{Rows: 40, Seed: 1}.Day(monday)
	rows[0].Set(feed.Price, fmt.Sprint(1000+revision))
	m.MeasuredAt, m.Synthetic = m.MeasuredAt.Add(time.Duration(hours)*time.Hour), false
	return store.Draft{Manifest: m, Rows: rows}
}

func put(t *testing.T, s *store.Store, d store.Draft) store.Receipt {
	t.Helper()
	receipts, err := s.Put(t.Context(), d)
	if err != nil {
		t.Fatal(err)
	}
	return receipts[0]
}

// files lists the store's files with an ending.
func files(t *testing.T, s *store.Store, ending string) []string {
	t.Helper()
	var paths []string
	must(t, filepath.WalkDir(s.Dir(), func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ending {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oneDay(t *testing.T, s *store.Store, f store.Filter) store.Day {
	t.Helper()
	sel, err := s.Days(f)
	days := sel.Days
	if err != nil || len(days) != 1 {
		t.Fatalf("got %d days (%v), want 1", len(days), err)
	}
	return days[0]
}

// oddRows are synthetic, and hold everything that columns alone would lose.
const oddRows = `[
 {"whsl_mrkt_nm":" 원주 ","gds_mclsf_nm":"배추","scsbd_prc":"3만","qty":"2","unit_qty":500,"unit_nm":"g","plor_nm":"가상  ","plor_cd":null},
 {"whsl_mrkt_nm":"안동","gds_mclsf_nm":"배추","scsbd_prc":"9000.000","unit_qty":"10.000","novel":{"a":[1,null]}},
 {}]`

func odd(t *testing.T) (rows []feed.Row) {
	t.Helper()
	must(t, json.Unmarshal([]byte(oddRows), &rows))
	return rows
}

func sameRows(a, b []feed.Row) bool {
	return slices.EqualFunc(a, b, func(a, b feed.Row) bool { return a.Equal(&b) })
}

func TestRowsComeBackAsServed(t *testing.T) {
	s, d := store.At(t.TempDir()), draft(1, 0)
	d.Rows, d.Completeness = append(d.Rows, odd(t)...), lots.Unknown
	snap := put(t, s, d).Snapshot
	if got, err := s.Rows(snap); err != nil || !sameRows(got, d.Rows) {
		t.Errorf("the rows changed (%v)", err)
	}
	table, err := s.Table(snap, lots.MarketName, lots.PackKg)
	must(t, err)
	if market, kg := table.Text(lots.MarketName).At(40), table.Numbers(lots.PackKg)[40:42]; market != "원주" || kg[0] != 0.5 || kg[1] != 10 || table.Has(lots.Price) {
		t.Errorf("market %q, packs %v", market, kg)
	}
}

func TestReadingSomeProductsGivesJustTheirRows(t *testing.T) {
	m, rows := sample.Options{Rows: 70_000}.Day(monday) // more than a page
	s, products := store.At(t.TempDir()), []string{"사과", "무"}
	snap := put(t, s, store.Draft{Manifest: m, Rows: rows}).Snapshot
	cells := func(table *lots.Table, err error) (cells []string) {
		must(t, err)
		product, slip, kg := table.Text(lots.Product), table.Text(lots.Slip), table.Numbers(lots.PackKg)
		for row := range table.Len() {
			if slices.Contains(products, product.At(row)) {
				cells = append(cells, fmt.Sprint(product.At(row), slip.At(row), kg[row], table.Flags(lots.Resent)[row]))
			}
		}
		return cells
	}
	columns := []lots.Column{lots.Product, lots.Slip, lots.PackKg, lots.Resent}
	if got, want := cells(s.TableOf(snap, products, columns...)), cells(s.Table(snap, columns...)); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %d rows that differ from the %d of the whole table", len(got), len(want))
	}
	if none, err := s.TableOf(snap, []string{"없음"}, columns...); err != nil || none.Len() != 0 || len(none.Text(lots.Product).Names) < 100 {
		t.Errorf("an absent product gave %+v (%v)", none, err)
	}
}

func TestSeeingRowsAgainAddsOnlyAManifest(t *testing.T) {
	s := store.At(t.TempDir())
	assumed := draft(1, 9)
	assumed.TimeAssumed = true
	var got []store.Outcome
	for _, d := range []store.Draft{draft(1, 0), draft(1, 0), assumed, draft(1, 1), draft(2, 2)} {
		got = append(got, put(t, s, d).Outcome)
	}
	if want := []store.Outcome{store.Added, store.Unchanged, store.Unchanged, store.SeenAgain, store.Added}; !slices.Equal(got, want) {
		t.Errorf("outcomes %v, want %v", got, want)
	}
	if rows, manifests := len(files(t, s, ".parquet")), len(files(t, s, ".json")); rows != 2 || manifests != 3 {
		t.Errorf("%d files of rows and %d manifests, want 2 and 3", rows, manifests)
	}
}

func TestWhichSnapshotAnswers(t *testing.T) {
	s := store.At(t.TempDir())
	add := func(seed uint64, hours int, change func(*store.Draft)) store.Snapshot {
		d := draft(seed, hours)
		change(&d)
		return put(t, s, d).Snapshot
	}
	first := add(1, 0, func(*store.Draft) {})
	again := add(1, 1, func(*store.Draft) {})
	whole := add(2, 2, func(*store.Draft) {})
	add(3, 2, func(d *store.Draft) { d.Products = []string{"배"} })
	extract := add(4, 3, func(d *store.Draft) { d.Products, d.Dataset = []string{"포도"}, "mine" })
	add(5, 4, func(d *store.Draft) { d.Completeness = lots.Partial })
	add(6, 5, func(d *store.Draft) { d.Synthetic = true })
	settled := add(7, 6, func(d *store.Draft) { d.Feed = lots.Settled })
	cut := add(8, -1, func(d *store.Draft) { d.Parent = "elsewhere" })

	for name, tc := range map[string]struct {
		filter  store.Filter
		product string
		want    store.Snapshot
	}{
		"the newest that is complete and real": {store.Filter{}, "포도", extract},
		"at equal times the wider":             {store.Filter{}, "배", whole},
		"as of its very moment":                {store.Filter{AsOf: first.MeasuredAt}, "배", first},
		"the other feed":                       {store.Filter{Feed: lots.Settled}, "배", settled},
		"a dataset":                            {store.Filter{Dataset: "mine"}, "포도", extract},
		"a pinned sighting":                    {store.Filter{Pins: []store.Pin{{Digest: first.Digest, MeasuredAt: first.MeasuredAt}}}, "배", first},
		"pinned rows, seen at other times":     {store.Filter{Pins: []store.Pin{{Digest: first.Digest}}}, "배", again},
		"a pinned parent":                      {store.Filter{Pins: []store.Pin{{Digest: "elsewhere"}}}, "배", cut},
	} {
		if got := oneDay(t, s, tc.filter).For(tc.product); !got.CompleteFor(tc.product) || got.Digest != tc.want.Digest || !got.MeasuredAt.Equal(tc.want.MeasuredAt) {
			t.Errorf("%s: got %+v, want %+v", name, got, tc.want)
		}
	}
	if best := oneDay(t, s, store.Filter{}).Best(); best.Digest != whole.Digest {
		t.Errorf("the best is %+v, want the whole day", best)
	}
}

func TestABadDraftStoresNothing(t *testing.T) {
	for name, change := range map[string]func(*store.Draft){
		"a path for a date":     func(d *store.Draft) { d.Date, d.Rows, d.Announced = "../../x", nil, 0 },
		"a path for a feed":     func(d *store.Draft) { d.Feed = "../x" },
		"no time":               func(d *store.Draft) { d.MeasuredAt = time.Time{} },
		"no completeness":       func(d *store.Draft) { d.Completeness = "" },
		"counted, and too few":  func(d *store.Draft) { d.Rows = d.Rows[1:] },
		"a row of another date": func(d *store.Draft) { d.Rows[3].Set(feed.Date, "2026-03-03") },
	} {
		s, bad := store.At(filepath.Join(t.TempDir(), "store")), draft(2, 0)
		change(&bad)
		if _, err := s.Put(t.Context(), draft(1, 0), bad); err == nil {
			t.Errorf("%s was stored", name)
		}
		if left, err := filepath.Glob(filepath.Join(s.Dir(), "..", "*", "*")); err != nil || len(left) != 1 || filepath.Base(left[0]) != ".lock" {
			t.Errorf("%s left %v behind", name, left)
		}
	}
}

func TestReadersNeverSeeHalfASnapshot(t *testing.T) {
	s := store.At(t.TempDir())
	ctx, done := context.WithCancel(t.Context())
	var writers, reader sync.WaitGroup
	reader.Go(func() {
		for ctx.Err() == nil {
			snaps, err := s.Snapshots(store.Filter{})
			for _, snap := range snaps {
				err = errors.Join(err, s.Verify(snap))
			}
			if err != nil {
				t.Error(err)
				return
			}
		}
	})
	for i := range 8 { // pairs of writers race for the same rows
		writers.Go(func() {
			if _, err := store.At(s.Dir()).Put(ctx, draft(uint64(i/2), i)); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	done()
	reader.Wait()
	for _, snap := range oneDay(t, s, store.Filter{}).Snapshots {
		must(t, s.Verify(snap.Snapshot))
	}
	if rows, manifests := len(files(t, s, ".parquet")), len(files(t, s, ".json")); rows != 4 || manifests != 8 {
		t.Errorf("%d files of rows and %d manifests, want 4 and 8", rows, manifests)
	}
}
