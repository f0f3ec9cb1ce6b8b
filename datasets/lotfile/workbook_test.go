package lotfile_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/lotfile"
)

// workbook returns the clean file as another library writes it, after a change.
func workbook(tb testing.TB, change func(*excelize.File) error) string {
	tb.Helper()
	f := excelize.NewFile()
	defer func() { _ = f.Close() }()
	day := time.Date(2026, 8, 14, 0, 0, 0, 0, time.UTC)
	for i, row := range [][]any{
		{"8월 경락 내역"},
		{},
		{"거래일자", "도매시장", "품목", "품종", "규격", "거래량", "경락가(원)"},
		{day, "서울가락", "배", nil, "7.5kg 상자", 1200, 12500},
		{day, "안동", "배추", "여름", "500g", 3, "900원"},
	} {
		if err := f.SetSheetRow("Sheet1", fmt.Sprint("B", i+1), &row); err != nil {
			tb.Fatal(err)
		}
	}
	if change != nil {
		if err := change(f); err != nil {
			tb.Fatal(err)
		}
	}
	buf, err := f.WriteToBuffer()
	if err != nil {
		tb.Fatal(err)
	}
	return buf.String()
}

func copySheet(f *excelize.File) error {
	to, err := f.NewSheet("사본")
	if err != nil {
		return err
	}
	return f.CopySheet(0, to)
}

func TestWorkbooks(t *testing.T) {
	yes := true
	for name, change := range map[string]func(*excelize.File) error{
		"plain":        nil,
		"merged dates": func(f *excelize.File) error { return f.MergeCell("Sheet1", "B4", "B5") },
		"rich text": func(f *excelize.File) error {
			return f.SetCellRichText("Sheet1", "D5", []excelize.RichTextRun{{Text: "배", Font: &excelize.Font{Bold: true}}, {Text: "추"}})
		},
		"totals": func(f *excelize.File) error {
			_ = f.SetCellStr("Sheet1", "B6", "합계")
			return f.SetCellFormula("Sheet1", "G6", "SUM(G4:G5)")
		},
		"dates from 1904": func(f *excelize.File) error {
			_ = f.SetSheetCol("Sheet1", "B4", &[]int{46248 - 1462, 46248 - 1462})
			return f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &yes})
		},
		"a cover": func(f *excelize.File) error {
			_, _ = f.NewSheet("표지")
			_ = f.SetCellStr("표지", "A1", "월간 보고")
			return f.MoveSheet("표지", "Sheet1")
		},
		"a hidden copy": func(f *excelize.File) error {
			_ = copySheet(f)
			return f.SetSheetVisible("사본", false)
		},
	} {
		if got := mustRead(t, options{}, workbook(t, change)).lots(); got != cleanLots {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestWorkbookWithTwoSheetsOfLots(t *testing.T) {
	copied := workbook(t, copySheet)
	_, err := read(t, options{}, copied)
	wantError(t, err, "a, sheet Sheet1 and a, sheet 사본 look like two captures")
	if got := mustRead(t, options{Sheet: "사본"}, copied).lots(); got != cleanLots {
		t.Errorf("got\n%s", got)
	}
	_, err = read(t, options{Sheet: "없음"}, copied)
	wantError(t, err, "one of: Sheet1, 사본")

	twoDays := workbook(t, func(f *excelize.File) error {
		_ = copySheet(f)
		return f.SetSheetCol("사본", "B4", &[]string{"2026.8.15", "2026.8.15"})
	})
	if days := mustRead(t, options{}, twoDays).days; len(days) != 2 {
		t.Errorf("got %d days, want 2", len(days))
	}
}

func TestWorkbookErrorsNameTheRow(t *testing.T) {
	_, err := read(t, options{}, workbook(t, func(f *excelize.File) error { return f.SetCellStr("Sheet1", "H5", "3만") }))
	wantError(t, err, `a: row 5: 경락가(원) "3만" is not a number`)
	_, err = read(t, options{}, workbook(t, func(f *excelize.File) error {
		_ = f.SetCellValue("Sheet1", "H4", nil)
		return f.SetCellFormula("Sheet1", "H4", "G4*2")
	}))
	wantError(t, err, "row 4", "never computed")
}

func TestDecimalMarkLeavesNumericCellsAlone(t *testing.T) {
	content := workbook(t, func(f *excelize.File) error {
		return f.SetSheetCol("Sheet1", "F4", &[]any{1.125, "1.125kg"})
	})
	want := "2026-08-14 서울가락 배 12500 1200 1.125\n2026-08-14 안동 배추 900 3 1125\n"
	if got := mustRead(t, options{Decimal: lotfile.Comma}, content).lots(); got != want {
		t.Errorf("got\n%s", got)
	}
}
