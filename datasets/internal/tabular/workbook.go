package tabular

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/internal/cells"
)

// A workbook is an xlsx file.
type workbook struct {
	*source
	file     *excelize.File
	sheets   []sheet
	from1904 bool
	strings  int // how many shared strings there are
}

// A sheet is one tab of a workbook.
type sheet struct {
	name    string
	visible bool
	part    *zip.File // nil if it is missing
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
	w := &workbook{source: src}
	if err = w.open(data); w.file != nil {
		defer func() { _ = w.file.Close() }() // it only removes temporary files
	}
	if errors.Is(err, errNoWorkbook) {
		return err
	} else if err != nil {
		return fmt.Errorf("it is a damaged workbook, or was cut short: %w", err)
	}
	var others []string
	for i, sheet := range w.sheets {
		if src.Sheet == "" && !sheet.visible || src.Sheet != "" && cells.Compose(sheet.name) != cells.Compose(src.Sheet) {
			others = append(others, sheet.name)
		} else if err := w.readSheet(i, visit); err != nil {
			return err
		}
	}
	if len(others) == len(w.sheets) {
		return fmt.Errorf("it has no such sheet; give --sheet one of: %s", strings.Join(others, ", "))
	}
	return nil
}

var errNoWorkbook = errors.New("it is a zip archive but no xlsx workbook; unpack it, or save it as xlsx or CSV")

func (w *workbook) open(data []byte) (err error) {
	defer recoverPanic(&err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	shared, err := w.readIndex(archive)
	if err != nil {
		return err
	}
	bare, err := w.repack(shared)
	if err != nil {
		return err
	}
	if shared != nil {
		if err := w.scan(shared, w.countString); err != nil {
			return err
		}
	}
	w.file, err = excelize.OpenReader(bare, excelize.Options{RawCellValue: true, UnzipSizeLimit: maxFileBytes, UnzipXMLSizeLimit: spillBytes})
	return err
}

// readIndex finds the sheets, and returns the part with the shared strings, if any.
func (w *workbook) readIndex(archive *zip.Reader) (shared *zip.File, err error) {
	parts := map[string]*zip.File{}
	for _, part := range archive.File {
		parts[strings.ToLower(part.Name)] = part
	}
	const book, links = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
	if parts[book] == nil {
		return nil, errNoWorkbook
	} else if parts[links] == nil {
		return nil, fmt.Errorf("its part %q is missing", links)
	} else if max(parts[book].UncompressedSize64, parts[links].UncompressedSize64) > maxRowBytes {
		return nil, errors.New("its list of sheets passes the limit of its size")
	}
	linked := map[string]*zip.File{}
	err = w.scan(parts[links], func(link xml.StartElement, _ *xml.Decoder) error {
		name, absolute := strings.CutPrefix(attribute(link, "Target"), "/")
		if !absolute {
			name = path.Join("xl", name)
		}
		part := parts[strings.ToLower(name)]
		if path.Base(attribute(link, "Type")) != "sharedStrings" {
			linked[attribute(link, "Id")] = part
		} else if shared = part; part == nil {
			return fmt.Errorf("its part %q is missing", name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return shared, w.scan(parts[book], func(e xml.StartElement, _ *xml.Decoder) (err error) {
		switch from1904, state := attribute(e, "date1904"), attribute(e, "state"); {
		case e.Name.Local == "workbookPr" && from1904 != "":
			w.from1904, err = strconv.ParseBool(strings.TrimSpace(from1904))
		case e.Name.Local == "sheet":
			w.sheets = append(w.sheets, sheet{attribute(e, "name"), state == "" || state == "visible", linked[attribute(e, "id")]})
		}
		return err
	})
}

// repack returns a workbook of only the parts that hold cells, with its sheets
// named by their index. excelize would load all the other parts, such as pictures
// and styles, and fail if one is unsound. It also refuses a sheet whose name is
// long or has a slash, as other programs than Excel write them.
func (w *workbook) repack(shared *zip.File) (*bytes.Buffer, error) {
	var bare bytes.Buffer
	out, inMemory := zip.NewWriter(&bare), uint64(0)
	keep := func(part *zip.File, name string, limit uint64) error {
		if part == nil {
			return nil
		}
		size := part.UncompressedSize64
		if size <= spillBytes {
			inMemory += size
		}
		if size > limit || inMemory > maxBlockBytes || bare.Len() > maxWholeBytes {
			return fmt.Errorf("its part %q passes the limit of its size", part.Name)
		}
		renamed := *part
		renamed.Name = name
		return out.Copy(&renamed)
	}
	var sheets, links strings.Builder
	for i, sheet := range w.sheets {
		target := fmt.Sprintf("worksheets/sheet%d.xml", i)
		fmt.Fprintf(&sheets, `<sheet name="%d" r:id="%[1]d"/>`, i)
		fmt.Fprintf(&links, `<Relationship Id="%d" Target="%s"/>`, i, target)
		if err := keep(sheet.part, "xl/"+target, maxFileBytes); err != nil {
			return nil, err
		}
	}
	const relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%s</Relationships>`
	for name, text := range map[string]string{
		"_rels/.rels":                fmt.Sprintf(relationships, `<Relationship Type="`+excelize.SourceRelationshipOfficeDocument+`" Target="xl/workbook.xml"/>`),
		"xl/_rels/workbook.xml.rels": fmt.Sprintf(relationships, links.String()),
		"xl/workbook.xml": fmt.Sprintf(`<workbook xmlns="%s" xmlns:r="%s"><sheets>%s</sheets></workbook>`,
			excelize.NameSpaceSpreadSheet.Value, excelize.SourceRelationship.Value, sheets.String()),
	} {
		part, err := out.Create(name)
		if err == nil {
			_, err = io.WriteString(part, text)
		}
		if err != nil {
			return nil, err
		}
	}
	return &bare, cmp.Or(keep(shared, "xl/sharedStrings.xml", maxBlockBytes), out.Close())
}

func (w *workbook) readSheet(index int, visit func(*Table) error) error {
	name := w.sheets[index].name
	layout, err := w.scanSheet(w.sheets[index].part)
	if err != nil {
		return fmt.Errorf("sheet %s: row %d: %w", name, len(layout.kinds), cutShort(err))
	}
	rows, err := w.file.Rows(strconv.Itoa(index))
	if err != nil {
		return fmt.Errorf("sheet %s: %w", name, err)
	}
	defer func() { _ = rows.Close() }() // it was only read
	t := &Table{Format: Workbook, Ragged: true, From1904: w.from1904, ctx: w.in.ctx}
	if len(w.sheets) > 1 {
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
