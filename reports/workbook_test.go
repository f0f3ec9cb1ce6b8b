package reports_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withResult returns a workbook's file with a result of these tables put in.
func withResult(t *testing.T, file []byte, name string, tables ...reports.Table) ([]byte, error) {
	book := reports.NewWorkbook()
	if file != nil {
		var err error
		book, err = reports.ReadWorkbook(bytes.NewReader(file))
		noError(t, err)
	}
	h := result.Header{Sample: result.Sample{N: 7, Unit: "lots"}, Warnings: []result.Warning{{Message: "Take care."}}}
	if err := book.Set(name, "assay measure "+name, h, reports.Document{Title: "Title", Tables: tables}); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	noError(t, book.Write(&out))
	return out.Bytes(), nil
}

func opened(t *testing.T, file []byte, err error) *excelize.File {
	t.Helper()
	noError(t, err)
	f, err := excelize.OpenReader(bytes.NewReader(file))
	noError(t, err)
	return f
}

func TestWorkbookCellsKeepTheirTypes(t *testing.T) {
	table := reports.Table{Columns: []string{"day", "won", "share", "slip", "name"}}
	table.Add(reports.Day("2026-08-14"), reports.Number(1234.56, 0), reports.Percent(0.256), reports.Text("00005"), reports.Text("=1+1"))
	file, err := withResult(t, nil, "prices", table)
	f := opened(t, file, err)
	shown, _ := f.GetRows("prices")
	held, _ := f.GetRows("prices", excelize.Options{RawCellValue: true})
	if got := strings.Join(slices.Concat(shown[1], held[1]), " "); got != "2026-08-14 1,235 25.6% 00005 =1+1 46248 1234.56 0.256 00005 =1+1" {
		t.Errorf("shown and held: %s", got)
	}
	if formula, _ := f.GetCellFormula("prices", "E2"); formula != "" {
		t.Errorf("text became the formula %s", formula)
	}
	about, _ := f.GetCols("about")
	for _, want := range []string{"Sample: n = 7 lots.", "Take care.", "assay measure prices"} {
		if !slices.Contains(about[2], want) {
			t.Errorf("about lacks %q: %q", want, about[2])
		}
	}
}

func TestAResultReplacesOnlyItsOwnSheets(t *testing.T) {
	own := excelize.NewFile()
	noError(t, own.SetCellStr("Sheet1", "A1", "mine"))
	start, err := own.WriteToBuffer()
	noError(t, err)
	one, two := reports.Table{Columns: []string{"one"}}, reports.Table{Name: "more", Columns: []string{"two"}}
	file, err := withResult(t, start.Bytes(), "a", one, two)
	noError(t, err)
	file, err = withResult(t, file, "b", one, two)
	noError(t, err)
	file, err = withResult(t, file, "a", two)
	f := opened(t, file, err)
	mine, _ := f.GetCellValue("Sheet1", "A1")
	first, _ := f.GetCellValue("a", "A1")
	kept, _ := f.GetCellValue("b more", "A1")
	if got := strings.Join(append(f.GetSheetList(), mine, first, kept), ","); got != "Sheet1,b,b more,a,about,mine,two,two" {
		t.Errorf("sheets and cells: %s", got)
	}
	for _, name := range []string{"sheet1", "about", "a/b"} {
		if _, err := withResult(t, file, name, one); err == nil {
			t.Errorf("a result was put under %q", name)
		}
	}
}
