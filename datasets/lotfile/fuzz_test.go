package lotfile_test

import (
	"archive/zip"
	"bytes"
	"io"
	"math/rand/v2"
	"runtime"
	"testing"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
)

// checkImport requires that reading stays within 1 GB, and that whatever is read
// has real dates and comes back unchanged from an export.
func checkImport(t *testing.T, content string) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	out, err := read(t, options{}, content)
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 1<<30 {
		t.Fatalf("reading %d bytes allocated %d MB", len(content), (after.TotalAlloc-before.TotalAlloc)>>20)
	}
	if err != nil {
		return
	}
	for _, day := range out.days {
		if _, err := lots.ParseDate(string(day.Date)); err != nil {
			t.Fatal(err)
		}
		if len(day.Rows) == 0 {
			continue
		}
		if again := mustRead(t, options{}, write(t, lotfile.CSV, day)); !sameRows(again.days[0].Rows, day.Rows) {
			t.Fatalf("got rows\n%swant\n%s", jsonLines(again.days[0].Rows), jsonLines(day.Rows))
		}
	}
}

func FuzzText(f *testing.F) {
	day := sampleDay("2026-03-02", 2)
	for _, seed := range append(variations(f), jsonArray(day.Rows), lot+"\n"+lot, reply(1, 9, day.Rows), xmlReply(day.Rows),
		write(f, lotfile.CSV, day), write(f, extract, day), `{"date":"2026-03-02","complete_products":["배"],"records":[`+lot+`]}`) {
		f.Add(seed)
	}
	f.Fuzz(checkImport)
}

// FuzzCells goes straight to the readers of dates, packages and numbers.
func FuzzCells(f *testing.F) {
	f.Add("2026년 8월 14일 (금)", "8/14/2026 3:05 PM", "가락시장", "7.5kg(20개) 상자", "kg", "1,200개", "₩12,500.5")
	f.Add("46248", "2026-08-13T15:00:00+09:00", "110001", "500g×4", "10kg 망", "(3)", "1.25E+04")
	f.Fuzz(func(t *testing.T, date, awarded, market, spec, unit, quantity, price string) {
		checkImport(t, "거래일자\t경락일시\t도매시장\t규격\t단위\t수량\t단가\t품목\n"+
			date+"\t"+awarded+"\t"+market+"\t"+spec+"\t"+unit+"\t"+quantity+"\t"+price+"\t배\n")
	})
}

// FuzzWorkbook changes the XML inside a workbook, which a checksum guards from
// changes to the file's own bytes.
func FuzzWorkbook(f *testing.F) {
	content := workbook(f, nil)
	archive, err := zip.NewReader(bytes.NewReader([]byte(content)), int64(len(content)))
	if err != nil {
		f.Fatal(err)
	}
	names := []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml", "_rels/.rels"}
	var seeds [][]byte
	for _, name := range names {
		part, err := archive.Open(name)
		if err != nil {
			f.Fatal(err)
		}
		data, _ := io.ReadAll(part)
		seeds = append(seeds, data)
	}
	f.Add(seeds[0], seeds[1], seeds[2], seeds[3])
	f.Fuzz(func(t *testing.T, book, links, strings, sheet []byte) {
		var b bytes.Buffer
		out := zip.NewWriter(&b)
		for i, data := range [][]byte{book, links, strings, sheet, seeds[4]} {
			w, _ := out.CreateHeader(&zip.FileHeader{Name: names[i]})
			_, _ = w.Write(data)
		}
		_ = out.Close()
		checkImport(t, b.String())
	})
}

// A copy that was cut short or had a byte changed is refused, or loses its
// completeness, or still holds the very rows. It never passes with other rows.
func TestDamagedCopiesNeverPassAsComplete(t *testing.T) {
	day, random := sampleDay("2026-03-02", 3), rand.New(rand.NewPCG(1, 2))
	for _, f := range []lotfile.Format{lotfile.CSV, extract} {
		sound := write(t, f, day)
		for i := range 150 {
			data, at := []byte(sound), random.IntN(len(sound))
			if data[at] = byte(random.Uint32()); i%4 == 0 {
				data = data[:at]
			}
			out, _ := read(t, options{}, string(data))
			for _, got := range out.days {
				if got.Completeness == lots.Counted && !sameRows(got.Rows, day.Rows) {
					t.Errorf("%s damaged at byte %d passed with other rows", f, at)
				}
			}
		}
	}
}

func FuzzColumnar(f *testing.F) {
	day := sampleDay("2026-03-02", 2)
	f.Add(write(f, lotfile.Parquet, day))
	f.Add(write(f, lotfile.Arrow, day))
	f.Fuzz(checkImport)
}
