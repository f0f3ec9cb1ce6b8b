package lotfile_test

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/metrics"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
)

// allocated returns the bytes allocated so far. Unlike runtime.ReadMemStats it does not stop the world.
func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// checkImport requires that reading stays within 1 GB, and that whatever is read has
// real dates and comes back unchanged from an export. An export costs many times
// as much as the reading, so one input in eight gets it.
func checkImport(t *testing.T, content string) {
	before := allocated()
	out, err := read(t, options{}, content)
	if size := allocated() - before; size > 1<<30 {
		t.Fatalf("reading %d bytes allocated %d MB", len(content), size>>20)
	}
	if err != nil {
		return
	}
	for _, day := range out.days {
		if _, err := lots.ParseDate(string(day.Date)); err != nil {
			t.Fatal(err)
		}
		if len(day.Rows) == 0 || crc32.ChecksumIEEE([]byte(content))%8 != 0 {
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

// addCases adds some of the sample files as seeds.
func addCases(f *testing.F, names ...string) {
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(cases, name))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
}

// FuzzShapes starts from what is more than a flat table: titles with units,
// totals, web pages, nested JSON and archives.
func FuzzShapes(f *testing.F) {
	addCases(f, "unit-in-title.csv", "totals-beside-price.csv", "indexed-house-file.json", "epoch-ms.json")
	f.Add("(단위: 물량 kg, 가격 1,000원)\n" + under(",,,,,(kg),천원", clean) + "※ 단위: 원/kg\n")
	f.Add("<table><tr><th rowspan=2>일자<th>시장<th>품목<th>규격<th colspan=2>단가<tr><td>-<tr><td>20260814<td>안동<td>배<td>2kg<td>900<td></table>")
	f.Add("<p>8월 15일<table><tr><th>시장<th>품목<th>규격<th>단가<th>비고<tr><td>안동<td>배<td>2kg<td><b hidden>1<b>2</b></b>9<!---->00<br><td>단위: 원</table>1) 자료")
	f.Add(`{"units":{"price":"원"},"notes":["단위: kg"],"data":[` + lot + `]}`)
	f.Add(`{"a":{"1":[` + lot + `],"2":[` + lot + `]}}`)
	f.Add(`{"일자":{"0":20260814},"시장":{"0":"안동"},"품목":{"0":"배"},"규격":{"0":"2kg"},"단가":{"0":900}}`)
	f.Add(zipped(f, map[string]string{"market=안동/a.csv": clean}))
	f.Fuzz(func(t *testing.T, content string) {
		checkImport(t, content)
		_, _ = read(t, options{Rows: ".[]?[]?"}, content) // neither must panic
		_, _ = read(t, options{Date: "2026-08-14"}, content)
	})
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
	content := workbook(f, func(book *excelize.File) error {
		style, _ := book.NewStyle(&excelize.Style{CustomNumFmt: new(`[$₩-412]#,##0"/kg";0.0,`)})
		_ = book.SetCellRichText("Sheet1", "D5", []excelize.RichTextRun{{Text: "배", Font: &excelize.Font{Bold: true}}})
		return book.SetCellStyle("Sheet1", "H4", "H4", style)
	})
	archive, err := zip.NewReader(bytes.NewReader([]byte(content)), int64(len(content)))
	if err != nil {
		f.Fatal(err)
	}
	names := []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml", "xl/styles.xml"}
	var seeds [][]byte
	for _, name := range names {
		part, err := archive.Open(name)
		if err != nil {
			f.Fatal(err)
		}
		data, _ := io.ReadAll(part)
		seeds = append(seeds, data)
	}
	f.Add(seeds[0], seeds[1], seeds[2], seeds[3], seeds[4])
	f.Fuzz(func(t *testing.T, book, links, strings, sheet, styles []byte) {
		var b bytes.Buffer
		out := zip.NewWriter(&b)
		for i, data := range [][]byte{book, links, strings, sheet, styles} {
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
	addCases(f, "decimal38.parquet", "int96.parquet", "stream.arrows")
	f.Fuzz(checkImport)
}
