package rowfile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"pgregory.net/rapid"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

const date = "2026-03-02"

func rowsOf(t *testing.T, lines ...string) []feed.Row {
	t.Helper()
	rows := make([]feed.Row, len(lines))
	for i, line := range lines {
		if err := rows[i].UnmarshalJSON([]byte(line)); err != nil {
			t.Fatal(err)
		}
	}
	return rows
}

func awkwardRows(t *testing.T) []feed.Row {
	return rowsOf(t,
		`{"gds_mclsf_nm":" 배 ","scsbd_prc":"9000.000","unit_qty":"500.000","unit_nm":"g","plor_nm":"나주 "}`,
		`{"gds_mclsf_nm":null,"scsbd_prc":"3만","qty":"-0.000","unit_nm":""}`,
		`{"gds_mclsf_nm":"","scsbd_prc":9000,"unit_qty":"2","new":{"a":1},"spm_no":7}`,
		`{}`,
	)
}

func written(t *testing.T, rows []feed.Row) []byte {
	t.Helper()
	var b bytes.Buffer
	if _, err := Write(&b, map[string]string{"key": "value"}, lots.Realtime, date, len(rows), Each(rows)); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestRowsComeBackAsServed(t *testing.T) {
	_, day := sample.Options{Rows: 3*blockRows + 1}.Day(date)
	for _, rows := range [][]feed.Row{nil, awkwardRows(t), day[:blockRows], append(day, awkwardRows(t)...)} {
		data := written(t, rows)
		f, err := Open(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		got, err := f.Rows()
		if err != nil || !slices.EqualFunc(got, rows, func(a, b feed.Row) bool { return a.Equal(&b) }) {
			t.Errorf("%d rows came back as %d others, error %v", len(rows), len(got), err)
		}
		if value, _ := f.file.Lookup("key"); value != "value" {
			t.Errorf("the footer has %q", value)
		}
	}
}

// Runs of one value, of nulls and of nothing but nulls are each written in a way of their own.
func TestAnyRunsComeBack(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var rows []feed.Row
		for range rapid.IntRange(1, 6).Draw(rt, "runs") {
			line := rapid.SampledFrom([]string{`{}`, `{"scsbd_prc":"1.000"}`, `{"scsbd_prc":"2.000","corp_nm":"a"}`, `{"corp_nm":""}`}).Draw(rt, "row")
			rows = append(rows, slices.Repeat(rowsOf(t, line), rapid.IntRange(1, 70).Draw(rt, "times"))...)
		}
		if got, err := readRows(written(t, rows)); err != nil || !slices.EqualFunc(got, rows, func(a, b feed.Row) bool { return a.Equal(&b) }) {
			rt.Fatalf("%d rows came back as %d others, error %v", len(rows), len(got), err)
		}
	})
}

// A bundle from someone else can have a matching checksum and any content.
func TestAnAlteredPageGivesRowsOrAnError(t *testing.T) {
	rows := awkwardRows(t)
	data, refused := written(t, rows), 0
	pages := len(data) - 8 - int(binary.LittleEndian.Uint32(data[len(data)-8:])) // the footer follows them
	for i := 0; i < pages; i += 3 {
		altered := slices.Clone(data)
		altered[i] ^= 0x15
		if got, err := readRows(altered); err != nil {
			refused++
		} else if len(got) != len(rows) {
			t.Errorf("with byte %d altered there are %d rows and no error", i, len(got))
		}
	}
	if refused == 0 {
		t.Error("no alteration was refused")
	}
}

func readRows(data []byte) ([]feed.Row, error) {
	f, err := Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return f.Rows()
}

// Two row groups give a column two pages and two dictionaries.
func TestNullsKeepTheirRows(t *testing.T) {
	day := Day{date, rowsOf(t,
		`{"gds_mclsf_nm":"배"}`,
		`{"gds_mclsf_nm":"무"}`,
		`{"gds_mclsf_nm":"배","scsbd_prc":"1","whsl_mrkt_nm":"원주"}`,
		`{"gds_mclsf_nm":"무","scsbd_prc":"2","whsl_mrkt_nm":""}`,
		`{"gds_mclsf_nm":"배","scsbd_prc":"3"}`,
		`{"gds_mclsf_nm":"배","whsl_mrkt_nm":"구미"}`)}
	batch := func(rows []feed.Row) *Batch {
		var b bytes.Buffer
		_, writeErr := Write(&b, nil, lots.Realtime, date, len(rows), Each(rows))
		f, err := Open(bytes.NewReader(b.Bytes()), int64(b.Len()))
		if err := cmp.Or(writeErr, err); err != nil {
			t.Fatal(err)
		}
		columns, err := f.Batch(nil)
		if err != nil {
			t.Fatal(err)
		}
		columns.Locate(date)
		return columns
	}
	var b bytes.Buffer
	out := NewWriter(&b, nil, Layout())
	if err := cmp.Or(out.WriteBatch(batch(day.Rows)), out.WriteBatch(batch(day.Rows[3:])), out.Close()); err != nil {
		t.Fatal(err)
	}
	f, err := Open(bytes.NewReader(b.Bytes()), int64(b.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for products, want := range map[string]string{
		"":  `[NaN NaN 1 2 3 NaN 2 3 NaN] {[ 구미 원주] [0 0 2 0 0 1 0 0 1]}`,
		"배": `[NaN 1 3 NaN 3 NaN] {[ 구미 원주] [0 2 0 1 0 1]}`,
		"무": `[NaN 2 2] {[ 구미 원주] [0 0 0]}`,
	} {
		table, err := f.Table(strings.Fields(products), lots.Price, lots.MarketName)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(table.Numbers(lots.Price), table.Text(lots.MarketName)); got != want {
			t.Errorf("products %q: got %s, want %s", products, got, want)
		}
	}
}

// A damaged file can be mended only if writing it again gives the same bytes.
func TestBytesDoNotDependOnTheCores(t *testing.T) {
	_, rows := sample.Options{Rows: 2000}.Day(date)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := written(t, rows)
	if runtime.GOMAXPROCS(5); !bytes.Equal(written(t, rows), one) {
		t.Error("one core and five write different files")
	}
}

func TestDigest(t *testing.T) {
	rows := rowsOf(t, `{"unit_nm":"kg", "qty":null}`, `{}`)
	want := fmt.Sprintf("%x", sha256.Sum256([]byte("origin\n2026-03-02\n{\"qty\":null,\"unit_nm\":\"kg\"}\n{}\n")))
	if got := Digest(lots.Settled, date, rows); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPackKg(t *testing.T) {
	rows := rowsOf(t,
		`{"unit_qty":"500","unit_nm":"g"}`, `{"unit_qty":"2","unit_nm":"ton"}`, `{"unit_qty":"2"}`, `{"unit_qty":"3","unit_cd":"12"}`,
		`{"unit_qty":"3","unit_cd":"11"}`, `{"unit_qty":"2","unit_nm":"L"}`, `{"unit_qty":"2","unit_nm":null}`, `{"unit_qty":"0","unit_nm":"kg"}`)
	sameSize := rows[0] // it shares the size's value, and not the unit
	sameSize.Set(feed.Unit, "kg")
	cellOf := packCells()
	var packs []float64 // 0 for none
	for _, row := range slices.Insert(rows, 1, sameSize) {
		packs = append(packs, cellOf(&row).Number)
	}
	if got, want := fmt.Sprint(packs), "[0.5 500 2000 2 3 0 0 0 0]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestResent(t *testing.T) {
	old := rowsOf(t, `{"gds_mclsf_nm":"배","whsl_mrkt_nm":"원주","corp_nm":"한빛","spm_no":"1","auctn_seq":"23","auctn_seq2":"1",
		"scsbd_dt":"2026-03-02 05:00:00","mdfcn_dt":"2026-03-02 06:00:00"}`)[0]
	with := func(row feed.Row, changes map[feed.Field]string) feed.Row {
		for field, text := range changes {
			row.Set(field, text)
		}
		return row
	}
	later := with(old, map[feed.Field]string{feed.LoadedAt: "2026-03-02 07:00:00"})
	type fields = map[feed.Field]string
	for name, tc := range map[string]struct {
		from        lots.Feed
		both, newer fields
		want        bool
	}{
		"a later copy":               {want: true},
		"with a new price":           {newer: fields{feed.Price: "1"}, want: true},
		"padded":                     {newer: fields{feed.Slip: "1 "}, want: true},
		"loaded together":            {newer: fields{feed.LoadedAt: "2026-03-02 06:00:00"}},
		"another product":            {newer: fields{feed.Product: "배추"}},
		"another market":             {newer: fields{feed.Market: "안동"}},
		"another house":              {newer: fields{feed.House: "두빛"}},
		"another award":              {newer: fields{feed.AwardedAt: "2026-03-02 05:00:01"}},
		"the same digits":            {newer: fields{feed.Slip: "12", feed.Line: "3"}},
		"no slip":                    {both: fields{feed.Slip: ""}},
		"realtime, second line":      {newer: fields{feed.Line2: "2"}, want: true},
		"settled":                    {from: lots.Settled, want: true},
		"settled, second line":       {from: lots.Settled, newer: fields{feed.Line2: "2"}},
		"settled, none":              {from: lots.Settled, both: fields{feed.Line2: ""}, want: true},
		"settled, none, a new price": {from: lots.Settled, both: fields{feed.Line2: ""}, newer: fields{feed.Price: "1"}},
		"no award time":              {from: lots.Settled, both: fields{feed.AwardedAt: ""}, newer: fields{feed.Price: "1"}, want: true},
		"no award time, second line": {both: fields{feed.AwardedAt: ""}, newer: fields{feed.Line2: "2"}},
		"no house":                   {both: fields{feed.House: ""}, want: true},
		"no house, a new price":      {both: fields{feed.House: ""}, newer: fields{feed.Price: "1"}},
	} {
		rows := []feed.Row{with(with(later, tc.both), tc.newer), with(old, tc.both)}
		if got := FindCopies(tc.from, rows).Flags(lots.Resent, 2); got[0] || got[1] != tc.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// Spark skips the pages whose bounds rule out what it looks for.
func TestPagesOfTextStateTheirBounds(t *testing.T) {
	var buf bytes.Buffer
	rows := rowsOf(t, `{"gds_mclsf_nm":"배"}`, `{"gds_mclsf_nm":"포도"}`)
	if _, err := Write(&buf, nil, lots.Realtime, "2026-03-02", len(rows), Each(rows)); err != nil {
		t.Fatal(err)
	}
	file, err := parquet.OpenFile(bytes.NewReader(buf.Bytes()), int64(buf.Len()))
	if err != nil {
		t.Fatal(err)
	}
	index := file.ColumnIndexes()[file.Root().Column(string(lots.Product)).Index()]
	if got := fmt.Sprintf("%s %s", index.MinValues, index.MaxValues); got != "[배] [포도]" {
		t.Errorf("the bounds are %s", got)
	}
}
