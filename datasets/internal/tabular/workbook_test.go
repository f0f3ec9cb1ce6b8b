package tabular_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"example.org/assay/datasets/internal/cells"
)

const sheet = "xl/worksheets/sheet1.xml"

// editPart returns a workbook of three records with one text replaced in one of its parts.
func editPart(t *testing.T, name, old, replacement string) string {
	content := workbook(t, records()[:3])
	in, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	must(t, err)
	var b bytes.Buffer
	out := zip.NewWriter(&b)
	for _, part := range in.File {
		r, err := part.Open()
		must(t, err)
		data, err := io.ReadAll(r)
		must(t, err)
		if part.Name == name {
			if !bytes.Contains(data, []byte(old)) {
				t.Fatalf("%s has no %s", name, old)
			}
			data = bytes.Replace(data, []byte(old), []byte(replacement), 1)
		}
		w, err := out.Create(part.Name)
		must(t, err)
		_, err = w.Write(data)
		must(t, err)
	}
	must(t, out.Close())
	return b.String()
}

// excelize alone would give the rows up to the damage, or empty cells, and no error.
func TestUnsoundWorkbooksAreRefused(t *testing.T) {
	long := strings.Repeat("x", 3<<20)
	for _, tc := range []struct{ part, old, replacement, want string }{
		{sheet, `<row r="5"`, "\x0b" + `<row r="5"`, "illegal character"},
		{sheet, "</sheetData></worksheet>", "", "unexpected EOF"},
		{sheet, `<c r="A5"`, `<c r="C5"`, "given twice"},
		{sheet, "</sheetData>", `<row r="4"/></sheetData><mergeCells><mergeCell ref="A4:A5"/></mergeCells>`, "two rows have one number"},
		{sheet, "<v>4</v>", "<v>400</v>", "text that is not there"},
		{sheet, `<c r="C5"`, `<c r="XFD5"`, "more columns than the limit"},
		{sheet, "1002.125", long, "limit of 1 MB"},
		{"xl/sharedStrings.xml", "샤인머스캣 2", long, "limit of 1 MB"},
		{"xl/sharedStrings.xml", "</sst>", "", "unexpected EOF"},
		{"xl/workbook.xml", "<sheets>", long + "<sheets>", "limit of its size"},
	} {
		_, rows, err := read(t.Context(), editPart(t, tc.part, tc.old, tc.replacement))
		if !strings.Contains(fmt.Sprint(err), tc.want) {
			t.Errorf("%.20q for %q: got %d rows and error %v, want %q", tc.replacement, tc.old, len(rows), err, tc.want)
		}
	}
}

// excelize alone would refuse each of these.
func TestOnlyCellsMatter(t *testing.T) {
	for _, tc := range []struct{ part, old, replacement string }{
		{"xl/styles.xml", "<fonts", "<<"},
		{"xl/workbook.xml", `<sheet name="`, `<sheet name="8/14 18:00 [경락] `},
		{"xl/workbook.xml", `<sheet name="`, `<sheet name="` + strings.Repeat("가", 32)},
		{"xl/workbook.xml", "<workbookView ", `<workbookView firstSheet="1.5" `},
		{"_rels/.rels", `Target="xl/`, `Target="./xl/`},
	} {
		if _, rows, err := read(t.Context(), editPart(t, tc.part, tc.old, tc.replacement)); len(rows) != 3 || err != nil {
			t.Errorf("%s: got %d rows, error %v", tc.replacement, len(rows), err)
		}
	}
}

// excelize alone would drop a cell or a row of each of these, or refuse it.
func TestIrregularWorkbooksAreMended(t *testing.T) {
	const name, price = `<c r="A9" t="inlineStr"><is><t>포도</t></is></c>`, `<c r="C9"><v>7</v></c>`
	last := func(row string) string { return editPart(t, sheet, "</sheetData>", row+"</sheetData>") }
	for what, content := range map[string]string{
		"rows out of order":  editPart(t, sheet, `<row r="3"`, `<row r="9">`+name+price+`</row><row r="3"`),
		"cells out of order": last(`<row r="9">` + price + name + `</row>`),
		"a number repeated":  last(`<row r="5">` + name + price + `</row>`),
		"row zero":           last(`<row r="0">` + name + price + `</row>`),
		"an empty style":     last(`<row>` + name + `<c r="C9" s=""><v>7</v></c></row>`),
		"text with no type":  last(`<row><c><is><t>포도</t></is></c>` + price + `</row>`),
		"an unsound font":    last(`<row><c t="inlineStr"><is><r><rPr><sz val="x"/></rPr><t>포</t></r><r><t>도</t></r></is></c>` + price + `</row>`),
	} {
		_, rows, err := read(t.Context(), content)
		if want := []cells.Cell{cells.Of("포도"), {}, {Kind: cells.Number, Text: "7"}}; err != nil || len(rows) != 4 || !slices.Equal(rows[3].Cells, want) {
			t.Errorf("%s: got %v, error %v", what, rows, err)
		}
	}
	content := editPart(t, "xl/sharedStrings.xml", "<t>샤인머스캣 2</t>", `<r><rPr><b val="yes"/></rPr><t>포도 </t></r><r><t>2</t></r>`)
	if _, rows, err := read(t.Context(), content); err != nil || rows[2].Cells[0].Text != "포도 2" {
		t.Errorf("shared text with an unsound font: got %v, error %v", rows, err)
	}
}

func TestTypesOfAWorkbooksCells(t *testing.T) {
	content := editPart(t, sheet, "</sheetData>", `<row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c><f>1+1</f><v>2</v></c><c><f>1+1</f><v/></c>`+
		`<c t="str"><f>""</f><v/></c><c t="inlineStr"><is><t>1.5</t></is></c><c t="d"><v>2026-08-14</v></c></row></sheetData>`)
	_, rows, err := read(t.Context(), content)
	must(t, err)
	var got []cells.Kind
	for _, c := range rows[3].Cells {
		got = append(got, c.Kind)
	}
	if want := []cells.Kind{cells.Bool, cells.Error, cells.Number, cells.Uncomputed, cells.Null, cells.Text, cells.Time}; !slices.Equal(got, want) {
		t.Errorf("got %v, want the kinds %v", rows[3].Cells, want)
	}
}
