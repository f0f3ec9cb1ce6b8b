package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

// lotsIn returns n different lots of a product in a market.
func lotsIn(market, product string, n int) []feed.Row {
	rows := make([]feed.Row, n)
	for i := range rows {
		for field, value := range map[feed.Field]any{
			feed.Market: market, feed.House: market + "청과", feed.Product: product, feed.Slip: i, feed.Line: 1, feed.LoadedAt: "2026-03-02 09:00:00",
			feed.Price: 1000 + i, feed.UnitSize: 1,
		} {
			rows[i].Set(field, fmt.Sprint(value))
		}
	}
	return rows
}

// look returns a complete day, measured so many hours after the first.
func look(hours int, rows []feed.Row, changes ...func(*lots.Manifest)) store.Draft {
	d := store.Draft{Rows: rows, Manifest: lots.Manifest{
		Feed: lots.Realtime, Date: monday, MeasuredAt: monday.AddDays(9).Time().Add(time.Duration(hours) * time.Hour), Completeness: lots.Declared,
	}}
	for _, change := range changes {
		change(&d.Manifest)
	}
	return d
}

func TestJudgement(t *testing.T) {
	pears, grapes, small := lotsIn("구미", "배", 100), lotsIn("구미", "포도", 100), lotsIn("안동", "포도", 4)
	whole, short := slices.Concat(pears, grapes, small), slices.Concat(pears, grapes)
	resent := slices.Concat(whole, lotsIn("구미", "배", 50))
	for i := range resent[len(whole):] {
		resent[len(whole)+i].Set(feed.LoadedAt, "2026-03-02 08:00:00")
	}
	var (
		accepted = func(m *lots.Manifest) { m.Accepted.Loss = true }
		unknown  = func(m *lots.Manifest) { m.Completeness = lots.Unknown }
		mine     = func(m *lots.Manifest) { m.Dataset = "mine" }
		copied   = func(m *lots.Manifest) { m.RowsLost = 4 }
		awaits   = func(m *lots.Manifest) { m.Awaited = []lots.Venue{{Market: "안동", MarketCode: "370401"}} }
		closed   = func(m *lots.Manifest) { m.Accepted.Absence = true }
		only     = func(product string) func(*lots.Manifest) {
			return func(m *lots.Manifest) { m.Products = []string{product} }
		}
	)
	resentAll := slices.Concat(grapes[:50], lotsIn("구미", "포도", 50))
	for i := range resentAll[50:] {
		resentAll[50+i].Set(feed.LoadedAt, "2026-03-02 10:00:00")
	}
	unpriced := lotsIn("안동", "포도", 4)
	for i := range unpriced {
		unpriced[i].Set(feed.Price, "")
	}
	type drafts = []store.Draft
	for name, c := range map[string]struct {
		drafts  drafts
		dataset string
		want    string // the hour of the snapshot that stands for grapes, and its doubts
	}{
		"a small market is gone":              {drafts{look(0, whole), look(1, short)}, "", "0 []"},
		"and comes back":                      {drafts{look(0, whole), look(1, short), look(2, whole)}, "", "2 []"},
		"a revision":                          {drafts{look(0, whole), look(1, whole[2:])}, "", "1 []"},
		"revisions that add up":               {drafts{look(0, whole), look(1, whole[4:]), look(2, whole[8:])}, "", "1 []"},
		"another product's loss":              {drafts{look(0, whole), look(1, whole[50:])}, "", "0 []"},
		"a loss behind growth":                {drafts{look(0, whole), look(1, slices.Concat(short, lotsIn("구미", "사과", 99)))}, "", "0 []"},
		"two halves at one time":              {drafts{look(0, short), look(0, small)}, "", "0 [incomplete rows_lost lots_unseen]"},
		"accepted":                            {drafts{look(0, whole), look(1, short, accepted)}, "", "1 []"},
		"accepted, then seen again":           {drafts{look(0, whole), look(1, short, accepted), look(2, short[1:])}, "", "2 []"},
		"accepted, then lost anew":            {drafts{look(0, short, accepted), look(1, whole), look(2, short)}, "", "1 []"},
		"accepted for pears only":             {drafts{look(0, whole), look(1, pears, only("배"), accepted), look(2, short)}, "", "0 []"},
		"after untrusted rows":                {drafts{look(0, whole, unknown), look(1, short)}, "", "1 [incomplete rows_lost lots_unseen]"},
		"an extract":                          {drafts{look(0, whole), look(1, whole[100:], only("포도"))}, "", "1 []"},
		"a short extract":                     {drafts{look(0, whole), look(1, grapes, only("포도"))}, "", "0 []"},
		"of other products":                   {drafts{look(0, pears, only("배"))}, "", "0 [not_in_extract]"},
		"a dataset carries its doubt":         {drafts{look(0, whole), look(1, short, mine)}, "mine", "1 [rows_lost lots_unseen]"},
		"a copy keeps its loss":               {drafts{look(1, short, copied), look(2, short)}, "", "2 [rows_lost]"},
		"until it is accepted":                {drafts{look(1, short, copied), look(1, short, copied, accepted)}, "", "1 []"},
		"re-sent rows are taken out":          {drafts{look(0, resent), look(1, whole)}, "", "1 []"},
		"doubled rows are taken out":          {drafts{look(0, slices.Concat(whole, whole)), look(1, whole)}, "", "1 []"},
		"doubling hides no loss":              {drafts{look(0, whole), look(1, slices.Concat(whole[50:], whole[50:]))}, "", "0 []"},
		"doubled":                             {drafts{look(0, slices.Concat(whole, whole))}, "", "0 [copies]"},
		"pears are doubled":                   {drafts{look(0, slices.Concat(whole, pears))}, "", "0 []"},
		"a market has only pears now":         {drafts{look(0, slices.Concat(whole, lotsIn("안동", "배", 99))), look(1, slices.Concat(short, lotsIn("안동", "배", 99)))}, "", "1 [lots_unseen]"},
		"a newer partial has more":            {drafts{look(0, short), look(1, small, unknown)}, "", "0 [lots_unseen]"},
		"a newer one that lost rows has more": {drafts{look(0, slices.Concat(pears, grapes[:40], lotsIn("안동", "배", 1))), look(1, short)}, "", "0 [lots_unseen]"},
		"and was then revised":                {drafts{look(0, short, mine), look(1, small, unknown), look(2, whole)}, "mine", "0 []"},
		"re-sent rows hide no loss":           {drafts{look(0, short), look(1, slices.Concat(pears, resentAll))}, "", "0 []"},
		"twins hide no loss":                  {drafts{look(0, short), look(1, slices.Concat(pears, grapes[:70], grapes[:30]))}, "", "0 []"},
		"twins are taken out":                 {drafts{look(0, slices.Concat(short, grapes[:30])), look(1, short)}, "", "1 []"},
		"prices went blank":                   {drafts{look(0, whole), look(1, slices.Concat(short, unpriced))}, "", "0 []"},
		"a copy's loss outlasts an edit":      {drafts{look(1, short, copied), look(2, short[1:])}, "", "2 [rows_lost]"},
		"until the rows are back":             {drafts{look(1, short, copied), look(2, whole)}, "", "2 []"},
		"an extract with a correction":        {drafts{look(0, slices.Concat(short, small[:1], lotsIn("안동", "배", 9))), look(1, grapes, only("포도"))}, "", "1 []"},
		"still awaited":                       {drafts{look(0, short, awaits), look(1, short[1:])}, "", "1 [awaited]"},
		"arrived":                             {drafts{look(0, short, awaits), look(1, whole)}, "", "1 []"},
		"arrived with other goods":            {drafts{look(0, short, awaits), look(1, slices.Concat(short, lotsIn("안동", "배", 4))), look(2, grapes, only("포도"))}, "", "2 []"},
		"known to be closed":                  {drafts{look(0, short, awaits), look(1, short, closed), look(2, short[1:])}, "", "2 []"},
	} {
		for range 2 { // in either order
			s := store.At(t.TempDir())
			for _, d := range c.drafts {
				put(t, s, d)
			}
			j := oneDay(t, s, store.Filter{Dataset: c.dataset}).For("포도")
			if got := fmt.Sprint(j.MeasuredAt.Hour(), j.Doubts.Codes()); got != c.want {
				t.Errorf("%s: got %s, want %s", name, got, c.want)
			}
			slices.Reverse(c.drafts)
		}
	}
}

func TestTheSettledFeedOnceHadTwoMarkets(t *testing.T) {
	for date, want := range map[lots.Date]store.Cause{"2015-12-31": store.FewMarkets, "2016-01-04": ""} {
		r := put(t, store.At(t.TempDir()), look(0, lotsIn("구미", "배", 3), func(m *lots.Manifest) { m.Feed, m.Date = lots.Settled, date }))
		if r.Doubts.Incomplete != want || r.Completeness.Complete() != (want == "") {
			t.Errorf("%s is %s, with the doubts %+v", date, r.Completeness, r.Doubts)
		}
	}
}

func TestATimeInTheFuture(t *testing.T) {
	s := store.At(t.TempDir())
	put(t, s, look(0, lotsIn("구미", "배", 3)))
	put(t, s, look(24, lotsIn("구미", "배", 4)))
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(look(1, nil).MeasuredAt))
		if _, err := s.Put(t.Context(), look(2, nil)); err == nil || !strings.Contains(err.Error(), "future") {
			t.Errorf("it was stored, or refused with %v", err)
		}
		if j := oneDay(t, s, store.Filter{}).For("배"); j.Rows != 3 || j.Doubts.PassedOver == nil {
			t.Errorf("one that was stored already answers: %+v", j)
		}
	})
}

func TestRowsThatCannotBeComparedAreADoubt(t *testing.T) {
	for want, ending := range map[string]string{"orphaned_rows": ".json", "unchecked": ".parquet"} {
		s := store.At(t.TempDir())
		put(t, s, look(0, lotsIn("구미", "배", 3)))
		lost := files(t, s, ending)[0]
		put(t, s, look(1, lotsIn("구미", "배", 4)))
		must(t, os.Remove(lost))
		if d := oneDay(t, store.At(s.Dir()), store.Filter{}).For("배").Doubts; !d.Usable() || d.Whole() || !slices.Equal(d.Codes(), []string{want}) {
			t.Errorf("got %v, want %s", d.Codes(), want)
		}
		if copied := store.Alone(oneDay(t, store.At(s.Dir()), store.Filter{}).Best().Manifest); !copied.Doubts.Short() {
			t.Errorf("%s: a copy would have no doubt", want)
		}
	}
}

// The fixture was written by the last release. It is never written again.
// The file's own column has no weight for the units "kg.", "ｋｇ" and "그램".
func TestUnitsInAnyOrdinarySpellingAreWeighedInOldFilesAndNew(t *testing.T) {
	old, fresh := store.At("testdata/derivation1-units"), store.At(t.TempDir())
	j := oneDay(t, old, store.Filter{}).Best()
	rows, err := old.Rows(j.Snapshot)
	must(t, err)
	again := put(t, fresh, store.Draft{Manifest: j.Manifest, Rows: rows})
	if again.Digest != j.Digest {
		t.Errorf("the digest is %s, and was %s", again.Digest, j.Digest)
	}
	for s, snap := range map[*store.Store]store.Snapshot{old: j.Snapshot, fresh: again.Snapshot} {
		must(t, s.Verify(snap))
		for products, want := range map[string]string{"": "[10 10 10 NaN 0.01]", "사과": "[10 10 NaN 0.01]"} {
			table, err := s.TableOf(snap, strings.Fields(products), lots.PackKg)
			must(t, err)
			if got := fmt.Sprint(table.Numbers(lots.PackKg)); got != want {
				t.Errorf("derivation %d, products %q: got %s, want %s", snap.Derivation, products, got, want)
			}
		}
	}
}

func TestCopiesInAFileOfDerivation1(t *testing.T) {
	expectCopies(t, "testdata/derivation1", "0 3 6 [copies] true 1 0 0 [] true 1 0 0 [] false")
}

// On the first day a house's three lots stand again under a second slip. The file marks the second day's one copy itself.
func TestCopiesInAFileOfDerivation3(t *testing.T) {
	expectCopies(t, "testdata/derivation3", "0 3 6 [copies] true 0 1 0 [] false")
}

// expectCopies holds an old store's marks to those of a new one. Want has, for each day,
// the rows that are re-sent, repeated and doubled, the doubts, and whether the file is outdated.
func expectCopies(t *testing.T, dir, want string) {
	t.Helper()
	old, fresh := store.At(dir), store.At(t.TempDir())
	sel, err := old.Days(store.Filter{})
	must(t, err)
	var got []string
	for _, day := range sel.Days {
		j := day.Best()
		must(t, old.Verify(j.Snapshot))
		rows, err := old.Rows(j.Snapshot)
		must(t, err)
		again := put(t, fresh, store.Draft{Manifest: j.Manifest, Rows: rows})
		columns := []lots.Column{lots.Resent, lots.Repeated, lots.Doubled}
		a, err := old.Table(j.Snapshot, columns...)
		must(t, err)
		b, err := fresh.Table(again.Snapshot, columns...)
		must(t, err)
		for _, c := range columns {
			if !slices.Equal(a.Flags(c), b.Flags(c)) {
				t.Errorf("%s: %s is %v, and in a new file %v", day.Date, c, a.Flags(c), b.Flags(c))
			}
			got = append(got, fmt.Sprint(len(slices.DeleteFunc(a.Flags(c), func(set bool) bool { return !set }))))
		}
		got = append(got, fmt.Sprint(j.Doubts.Codes(), j.Outdated))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Merging two stores leaves both manifests of the same rows, and either file.
func TestCopiesWithManifestsOfBothDerivations(t *testing.T) {
	old, fresh := store.At("testdata/derivation1"), store.At(t.TempDir())
	day := store.Filter{From: monday, To: monday}
	first := oneDay(t, old, day).Best()
	rows, err := old.Rows(first.Snapshot)
	must(t, err)
	later := store.Draft{Manifest: first.Manifest, Rows: rows}
	later.MeasuredAt, day.AsOf = later.MeasuredAt.Add(time.Hour), first.MeasuredAt // which hides the new manifest
	put(t, fresh, later)
	must(t, os.CopyFS(filepath.Join(fresh.Dir(), "snapshots"), os.DirFS(filepath.Join(old.Dir(), "snapshots"))))
	if j := oneDay(t, fresh, day).Best(); j.Derivation != 1 || len(j.Doubts.Doubled) != 1 || j.Outdated {
		t.Errorf("an old manifest beside a new file is judged as %+v", j)
	}
}

func TestACopyOfAMuchCorrectedDayKeepsWhatMatters(t *testing.T) {
	first, corrected := lotsIn("안동", "배", 200), lotsIn("안동", "배", 200)
	for i := range 60 {
		rows := lotsIn("구미", fmt.Sprint("가상", i), 30)
		first, corrected = append(first, rows...), append(corrected, rows[1:]...)
	}
	grapes := lotsIn("구미", "포도", 100)
	for want, lost := range map[string][]feed.Row{"[]": nil, "[lots_unseen]": lotsIn("안동", "포도", 4)} {
		s := store.At(t.TempDir())
		put(t, s, look(0, slices.Concat(first, grapes, lost)))
		origin := put(t, s, look(1, slices.Concat(corrected, grapes)))
		if got := fmt.Sprint(origin.Doubts.Codes(), store.Alone(origin.Manifest).Doubts.Codes()); got != want+" "+want {
			t.Errorf("the origin and its copy have the doubts %s, want %s", got, want)
		}
	}
}
