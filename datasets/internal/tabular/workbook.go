package tabular

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/internal/cells"
)

// A workbook is an xlsx file.
type workbook struct {
	*source
	file    *excelize.File
	sheets  map[string]*zip.File // by the workbook's id for each
	strings int                  // how many shared strings there are
}

// spillBytes is the size above which excelize unpacks a sheet or the shared
// strings to a temporary file, and not to memory.
const spillBytes = 4 << 20

// readWorkbook reads every visible sheet, or the one asked for.
func readWorkbook(src *source, visit func(*Table) error) error {
	data, err := src.in.readAll(maxWholeBytes, errLongWhole)
	if err != nil {
		return err
	}
	w := &workbook{source: src, sheets: map[string]*zip.File{}}
	if err = w.open(data); w.file != nil {
		defer func() { _ = w.file.Close() }() // it only removes temporary files
	}
	if errors.Is(err, errNoWorkbook) {
		return err
	} else if err != nil {
		return fmt.Errorf("it is a damaged workbook, or was cut short: %w", err)
	}
	sheets, found := w.file.WorkBook.Sheets.Sheet, false
	for _, sheet := range sheets {
		visible := sheet.State == "" || sheet.State == "visible"
		if src.Sheet == "" && !visible || src.Sheet != "" && cells.Compose(sheet.Name) != cells.Compose(src.Sheet) {
			continue
		}
		found = true
		if err := w.readSheet(sheet.Name, w.sheets[sheet.ID], visit); err != nil {
			return err
		}
	}
	if !found {
		return fmt.Errorf("it has no such sheet; give --sheet one of: %s", strings.Join(w.file.GetSheetList(), ", "))
	}
	return nil
}

var errNoWorkbook = errors.New("it is a zip archive but no xlsx workbook; unpack it, or save it as xlsx or CSV")

// open gives excelize only the parts of the archive that hold cells. It would
// load all the others, such as pictures and styles, and fail if one is unsound.
func (w *workbook) open(data []byte) (err error) {
	defer recoverPanic(&err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	parts := map[string]*zip.File{}
	for _, part := range archive.File {
		parts[strings.ToLower(part.Name)] = part
	}
	if parts["xl/workbook.xml"] == nil {
		return errNoWorkbook
	}
	var needed bytes.Buffer
	out, inMemory := zip.NewWriter(&needed), uint64(0)
	keep := func(part *zip.File, name string, limit uint64) error {
		if part == nil {
			return fmt.Errorf("its part %q is missing", name)
		}
		size := part.UncompressedSize64
		if size <= spillBytes || !strings.HasPrefix(name, "xl/worksheets/sheet") && name != "xl/sharedStrings.xml" {
			inMemory += size
		}
		if size > limit || inMemory > maxBlockBytes || needed.Len() > maxWholeBytes {
			return fmt.Errorf("its part %q passes the limit of its size", name)
		}
		part.Name = name
		return out.Copy(part)
	}
	const links = "xl/_rels/workbook.xml.rels"
	for _, name := range []string{"_rels/.rels", "xl/workbook.xml", links} {
		if err := keep(parts[name], name, maxRowBytes); err != nil {
			return err
		}
	}
	err = w.scan(parts[links], func(link xml.StartElement, _ *xml.Decoder) error {
		name := path.Join("xl", attribute(link, "Target"))
		if absolute, ok := strings.CutPrefix(attribute(link, "Target"), "/"); ok {
			name = absolute
		}
		switch part := parts[strings.ToLower(name)]; path.Base(attribute(link, "Type")) {
		case "worksheet", "chartsheet", "dialogsheet":
			w.sheets[attribute(link, "Id")] = part
			return keep(part, name, maxFileBytes)
		case "sharedStrings":
			if err := keep(part, "xl/sharedStrings.xml", maxBlockBytes); err != nil {
				return err
			}
			return w.scan(part, w.countString)
		}
		return nil
	})
	if err := cmp.Or(err, out.Close()); err != nil {
		return err
	}
	w.file, err = excelize.OpenReader(&needed, excelize.Options{RawCellValue: true, UnzipSizeLimit: maxFileBytes, UnzipXMLSizeLimit: spillBytes})
	return err
}

func (w *workbook) readSheet(name string, part *zip.File, visit func(*Table) error) error {
	layout, err := w.scanSheet(part)
	if err != nil {
		return fmt.Errorf("sheet %s: row %d: %w", name, len(layout.kinds), cutShort(err))
	}
	rows, err := w.file.Rows(name)
	if err != nil {
		return fmt.Errorf("sheet %s: %w", name, err)
	}
	defer func() { _ = rows.Close() }() // it was only read
	book := w.file.WorkBook
	t := &Table{Format: Workbook, Ragged: true, From1904: book.WorkbookPr != nil && book.WorkbookPr.Date1904, ctx: w.in.ctx}
	if len(book.Sheets.Sheet) > 1 {
		t.Sheet = name
	}
	number := 0
	t.next = func() (_ Row, err error) {
		defer recoverPanic(&err)
		if number++; !rows.Next() {
			return Row{}, cmp.Or(rows.Error(), errEnd)
		}
		texts, err := rows.Columns()
		if err != nil {
			return Row{}, fmt.Errorf("row %d: %w", number, err)
		}
		return layout.row(number, texts), nil
	}
	if _, err := t.findHeader(w.HeaderScore); err != nil {
		return err
	}
	return visit(t)
}
