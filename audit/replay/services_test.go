package replay_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
)

const (
	sale     = "/B552845/katSale/trades?serviceKey=k&numOfRows=1000"
	codes    = "/B552845/katCode/"
	inMarket = "&cond[whsl_mrkt_cd::EQ]="
	onDate   = "&cond[trd_clcln_ymd::EQ]=" + date
)

// column joins some fields of each row.
func column(rows []feed.Row, fields ...feed.Field) []string {
	lines := make([]string, len(rows))
	for i := range rows {
		for _, f := range fields {
			lines[i] = strings.TrimSpace(lines[i] + " " + rows[i].Get(f))
		}
	}
	return lines
}

func TestTotals(t *testing.T) {
	lot := func(fields string) string {
		return `{"whsl_mrkt_cd":"1","corp_cd":"a","gds_mclsf_nm":"배","spm_no":"1","scsbd_dt":"2026-03-02 03:00:00",` + fields + `}`
	}
	day := dayOf(t,
		lot(`"auctn_seq":"1","mdfcn_dt":"2","scsbd_prc":"1000","qty":"3","unit_qty":"5","unit_nm":"kg"`),
		lot(`"auctn_seq":"1","mdfcn_dt":"1","scsbd_prc":"1000","qty":"3","unit_qty":"5","unit_nm":"kg"`), // its older copy
		lot(`"auctn_seq":"2","scsbd_prc":"3000","qty":"1","unit_qty":"5","unit_nm":"kg"`),
		lot(`"auctn_seq":"3","scsbd_prc":"0","qty":"9","unit_qty":"5","unit_nm":"kg"`),
		lot(`"auctn_seq":"5","scsbd_prc":"2600","qty":"-1","unit_qty":"5","unit_nm":"kg"`), // a cancellation
		lot(`"auctn_seq":"4","scsbd_prc":"700","qty":"2","unit_qty":"500","unit_nm":"g"`))
	var seen replay.Exchange
	h := replay.New(replay.Days(day), replay.Options{Observe: func(x replay.Exchange) { seen = x }})
	page := pageAt(t, h, sale+onDate+inMarket+"1")
	got := column(page.Rows, feed.TotalPrice, feed.TotalSize, "avgprc", "lwprc", "hgprc", feed.UnitSize, feed.Unit, feed.Grade, feed.Price)
	// 3,000 + 3,000 - 2,600 won for 3 + 1 - 1 packs, at a mean of (1,000 + 3,000 + 2,600) / 3.
	want := []string{"3400.000 15.000 2200.000 1000.000 3000.000 5.000 kg 특", "1400.000 1.000 700.000 700.000 700.000 0.500 kg 특"}
	if !slices.Equal(got, want) || page.Total != 2 || !sameRows(page.Rows, day.Totals()) {
		t.Errorf("got %q of %d, want %q", got, page.Total, want)
	}
	if seen.Service != replay.Totals || seen.Sent != 2 || !slices.Equal(seen.Rows, []int{0, 1, 2, 3, 4, 5}) {
		t.Errorf("observed %+v", seen)
	}
	if !sameRows(day.Origin().Totals(), day.Totals()) {
		t.Errorf("by way of the origin feed: %v", day.Origin().Totals())
	}
	if header := ask(h, sale+onDate+inMarket+"1").Header().Get(feed.ReplayHeader); !strings.Contains(header, `"feed":"totals"`) || !strings.Contains(header, `"synthetic":true`) {
		t.Errorf("derived totals are not marked: %s", header)
	}
	stored := dayOf(t, `{"whsl_mrkt_cd":"1","totprc":"7"}`)
	stored.Feed = lots.Totals
	if page := pageAt(t, replay.New(replay.Days(day, stored), replay.Options{}), sale+onDate+inMarket+"1"); !sameRows(page.Rows, stored.Rows) {
		t.Errorf("stored totals were served as %v", page.Rows)
	}
	if total := pageAt(t, h, sale+onDate).Total; total != 0 {
		t.Errorf("with no market there are %d rows", total)
	}
}

func TestCodes(t *testing.T) {
	day := dayOf(t, `{"unit_cd":"12","unit_nm":"kg"}`, `{"unit_cd":"11","unit_nm":"g"}`, `{"unit_cd":"12","unit_nm":"kg "}`, `{}`)
	s := store.At(t.TempDir())
	stored := sampleDay(3000)
	if _, err := s.Put(t.Context(), store.Draft(stored)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		source replay.Source
		target string
		field  feed.Field
		want   []string
	}{
		{replay.Days(day), "units?", feed.Unit, []string{"g", "kg"}},
		{replay.Days(day), "units?cond[unit_cd::EQ]=12", feed.Unit, []string{"kg"}},
		{replay.Days(day), "sizes?", feed.SizeCode, []string{"100"}},
		{replay.Stored(s, store.Filter{}), "corps?cond[corp_cd::EQ]=11000101", feed.House, []string{"서울가락 가상청과1"}},
		{replay.Days(day), "grades?", feed.Grade, []string{"특"}},
		{replay.Days(day), "wholesaleMarkets?cond[whsl_mrkt_nm::LIKE]=서울", feed.MarketCode, []string{"110001", "110008"}},
		{replay.Stored(s, store.Filter{}), "goods?cond[gds_sclsf_nm::EQ]=후지", feed.Product, []string{"사과"}},
	} {
		page := pageAt(t, replay.New(c.source, replay.Options{}), codes+c.target+"&serviceKey=k")
		if got := column(page.Rows, c.field); !slices.Equal(got, c.want) {
			t.Errorf("%s gave %q, want %q", c.target, got, c.want)
		}
	}
}

func TestOriginAndTheOldPath(t *testing.T) {
	day := dayOf(t, `{"whsl_mrkt_cd":"1","scsbd_prc":"1000","qty":"3","unit_qty":"5"}`)
	h := replay.New(replay.Days(day).WithOrigin(), replay.Options{})
	if got := column(pageAt(t, h, origin+inMarket+"1").Rows, feed.Grade, feed.TotalPrice, feed.TotalSize); !slices.Equal(got, []string{"특 3000.000 15.000"}) {
		t.Errorf("origin gave %q", got)
	}
	if header := ask(h, origin+inMarket+"1").Header().Get(feed.ReplayHeader); !strings.Contains(header, `"synthetic":true`) {
		t.Errorf("a derived day is not marked: %s", header)
	}
	if page := pageAt(t, h, "/B552845/katRealTime/trades?serviceKey=k"+onDate); !sameRows(page.Rows, day.Rows) {
		t.Errorf("the old path gave %v", page.Rows)
	}
}

func TestUnlistedAndUnknownConditions(t *testing.T) {
	first := dayOf(t, `{"gds_mclsf_nm":"배"}`, `{"gds_mclsf_nm":"배추","plor_nm":"전남 나주시 "}`)
	third := dayOf(t, `{"gds_mclsf_nm":"배"}`)
	third.Date = "2026-03-04"
	var seen replay.Exchange
	h := replay.New(replay.Days(first, third), replay.Options{Observe: func(x replay.Exchange) { seen = x }})
	type byDate = map[lots.Date][]int
	const from, to = "&cond[trd_clcln_ymd::GTE]=", "&cond[trd_clcln_ymd::LTE]="
	for _, c := range []struct {
		query             string
		want              byDate
		unlisted, unknown int
	}{
		{onDate + "&cond[gds_mclsf_nm::EQ]=배", byDate{date: {0}}, 1, 0},
		{onDate + "&cond[gds_mclsf_nm::LIKE]=배&cond[plor_nm::LIKE]=나주", byDate{date: {1}}, 2, 0},
		{from + "2026-03-01" + to + "2026-03-04", byDate{date: {0, 1}, "2026-03-04": {0}}, 2, 0},
		{from + "2026-03-01" + to + "2026-03-04&numOfRows=2&pageNo=2", byDate{date: {1}}, 2, 0},
		{from + date + "&cond[trd_clcln_ymd::LT]=2026-03-04", byDate{date: {0, 1}}, 2, 0},
		{from + "2026-03-04" + to + date, nil, 2, 0},
		{from + date, nil, 0, 1},
		{onDate + "&cond[qty::GT]=1", nil, 0, 1},
		{onDate + "&cond[gds_mclsf_nm::EQ=배", nil, 0, 1},
		{"&cond[trd_clcln_ymd::EQ]=20260302", nil, 0, 0}, // the client's own mistake
	} {
		ask(h, feed.RealtimePath+"?serviceKey=k"+c.query)
		if !maps.EqualFunc(seen.ByDate, c.want, slices.Equal) || len(seen.Unlisted) != c.unlisted || len(seen.Unknown) != c.unknown {
			t.Errorf("%s: rows %v, unlisted %q, unknown %q", c.query, seen.ByDate, seen.Unlisted, seen.Unknown)
		}
	}
}
