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
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// A workbook is an xlsx file.
type workbook struct {
	*source
	sheets   []sheet
	shared   *zip.File // the shared strings; nil if there are none
	strings  int       // how many
	styles   []style
	from1904 bool
	stale    bool // its writer computed no formula, and asks the next program to
}

// A sheet is one tab of a workbook.
type sheet struct {
	name    string
	visible bool
	part    *zip.File // nil if it is missing
	layout  *layout   // nil unless the sheet is to be read
}

const bookPart, linksPart = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"

// spillBytes is the size above which excelize unpacks a sheet or the shared
// strings to a temporary file, and not to memory.
const spillBytes = 16 << 20

// readWorkbook reads every visible sheet, or the one asked for. The archive's
// parts are given by their names in lower case.
func readWorkbook(src *source, parts map[string]*zip.File, visit func(*Table) error) error {
	w := &workbook{source: src}
	if err := w.readIndex(parts); err != nil {
		return damagedWorkbook(err)
	}
	var others []string
	for i, s := range w.sheets {
		if src.Sheet == "" && !s.visible || src.Sheet != "" && cells.Compose(s.name) != cells.Compose(src.Sheet) {
			others = append(others, s.name)
		} else if err := w.prepare(&w.sheets[i]); err != nil {
			return fmt.Errorf("sheet %s: %w", s.name, err)
		}
	}
	if len(others) == len(w.sheets) {
		return hint.New("it has no such sheet", "give %s one of: %s", hint.Sheet, strings.Join(others, ", "))
	}
	file, err := w.open()
	if file != nil {
		defer func() { _ = file.Close() }() // it only removes temporary files
	}
	if err != nil {
		return damagedWorkbook(err)
	}
	for i, s := range w.sheets {
		if s.layout != nil {
			if err := w.readSheet(file, i, visit); err != nil {
				return err
			}
		}
	}
	return nil
}

func damagedWorkbook(err error) error {
	return fmt.Errorf("it is a damaged workbook, or was cut short: %w", err)
}

func (w *workbook) open() (_ *excelize.File, err error) {
	defer recoverPanic(&err)
	bare, err := w.repack()
	if err != nil {
		return nil, err
	}
	return excelize.OpenReader(bare, excelize.Options{RawCellValue: true, UnzipSizeLimit: maxFileBytes, UnzipXMLSizeLimit: spillBytes})
}

// readIndex finds the sheets, and reads what they share.
func (w *workbook) readIndex(parts map[string]*zip.File) (err error) {
	defer recoverPanic(&err)
	if parts[linksPart] == nil {
		return fmt.Errorf("its part %q is missing", linksPart)
	} else if max(parts[bookPart].UncompressedSize64, parts[linksPart].UncompressedSize64) > maxRowBytes {
		return errors.New("its list of sheets passes the limit of its size")
	}
	linked := map[string]*zip.File{}
	err = w.scan(parts[linksPart], func(link xml.StartElement, _ *xml.Decoder) error {
		name, absolute := strings.CutPrefix(attribute(link, "Target"), "/")
		if !absolute {
			name = path.Join("xl", name)
		}
		switch part := parts[strings.ToLower(name)]; path.Base(attribute(link, "Type")) {
		case "sharedStrings":
			if w.shared = part; part == nil {
				return fmt.Errorf("its part %q is missing", name)
			}
		case "styles":
			w.readStyles(part)
		default:
			linked[attribute(link, "Id")] = part
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = w.scan(parts[bookPart], func(e xml.StartElement, _ *xml.Decoder) (err error) {
		switch from1904, state := attribute(e, "date1904"), attribute(e, "state"); {
		case e.Name.Local == "workbookPr" && from1904 != "":
			w.from1904, err = strconv.ParseBool(strings.TrimSpace(from1904))
		case e.Name.Local == "calcPr":
			w.stale, _ = strconv.ParseBool(attribute(e, "fullCalcOnLoad")) // false if it is absent
		case e.Name.Local == "sheet":
			w.sheets = append(w.sheets, sheet{name: attribute(e, "name"), visible: state == "" || state == "visible", part: linked[attribute(e, "id")]})
		}
		return err
	})
	if err != nil || w.shared == nil {
		return err
	}
	return w.scanStrings()
}

// scanStrings counts the shared strings, and takes the fonts out of them.
func (w *workbook) scanStrings() error {
	rich := false
	err := w.scan(w.shared, func(e xml.StartElement, _ *xml.Decoder) error {
		if rich = rich || e.Name.Local == "rPr" || e.Name.Local == "rPh"; e.Name.Local == "si" {
			if w.strings++; w.strings > feed.MaxTextBytes/48 { // what each takes in memory besides its text
				return fmt.Errorf("it holds more distinct text than the limit of %d MB", feed.MaxTextBytes>>20)
			}
		}
		return nil
	})
	if err == nil && rich && w.shared.UncompressedSize64 <= maxMendBytes {
		w.shared, err = mend(w.shared, &plainStrings{})
	}
	return err
}

// repack returns a workbook of only the parts that hold cells, with its sheets
// named by their index. excelize would load all the other parts, such as pictures
// and styles, and fail if one is unsound. It also refuses a sheet whose name is
// long or has a slash, as other programs than Excel write them.
func (w *workbook) repack() (*bytes.Buffer, error) {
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
		if sheet.layout == nil {
			continue
		}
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
	return &bare, cmp.Or(keep(w.shared, "xl/sharedStrings.xml", maxBlockBytes), out.Close())
}

func (w *workbook) readSheet(file *excelize.File, index int, visit func(*Table) error) error {
	name := w.sheets[index].name
	rows, err := file.Rows(strconv.Itoa(index))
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
		return w.row(w.sheets[index].layout, number, texts), nil
	}
	if _, err := t.findHeader(w.HeaderScore); err != nil {
		return err
	}
	return visit(t)
}
