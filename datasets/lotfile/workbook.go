package lotfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"example.org/assay/datasets/feed"
)

// A workbook is an xlsx file. Lots need only its cells' stored values, and
// reading just those, as a stream, keeps memory bounded and spares every
// command the start-up time of a spreadsheet library.
type workbook struct {
	*reader
	files    *zip.Reader
	strings  []string
	from1904 bool
}

type sheetEntry struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	Link  string `xml:"id,attr"`
}

// readWorkbook reads every visible sheet that holds lots, or the one asked for.
func (r *reader) readWorkbook(data []byte) error {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("it is a damaged workbook, or was cut short: %w", err)
	}
	if !slices.ContainsFunc(files.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return errors.New("it is a zip archive but no xlsx workbook; unpack it, or save it as xlsx or CSV")
	}
	r.Format, r.ragged = "xlsx", true
	w := &workbook{reader: r, files: files}
	sheets, paths, err := w.index()
	if err != nil {
		return fmt.Errorf("it is a damaged workbook: %w", cutShort(err))
	}
	var names []string
	var passed error // why the first sheet without lots has none
	file, read := r.File, 0
	defer func() { r.File = file }()
	for _, sheet := range sheets {
		names = append(names, sheet.Name)
		if r.Sheet != "" && compose(sheet.Name) != compose(r.Sheet) || r.Sheet == "" && sheet.State != "" && sheet.State != "visible" {
			continue
		}
		if len(sheets) > 1 {
			r.File = fmt.Sprintf("%s, sheet %s", file, sheet.Name)
		}
		switch err := w.readSheet(paths[sheet.Link]); {
		case err == nil:
			read++
		case errors.Is(err, errNoHeader) || errors.Is(err, errTotals):
			r.warn("sheet_skipped", "%s holds no lots, and was passed over.", r.File)
			if passed == nil {
				passed = err
			}
		case len(sheets) > 1 && r.Sheet == "":
			return fmt.Errorf("sheet %s: %w\nTo read one sheet only, give --sheet", sheet.Name, err)
		default:
			return err
		}
	}
	if read == 0 && passed == nil {
		return fmt.Errorf("it has no such sheet; give --sheet one of: %s", strings.Join(names, ", "))
	} else if read == 0 {
		return passed
	}
	return nil
}

// index returns the sheets and where each lies, and loads the shared strings.
func (w *workbook) index() ([]sheetEntry, map[string]string, error) {
	var book struct {
		Properties struct {
			From1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []sheetEntry `xml:"sheets>sheet"`
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:"Type,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	for _, part := range []struct {
		name   string
		target any
	}{{"xl/workbook.xml", &book}, {"xl/_rels/workbook.xml.rels", &links}} {
		if err := w.withPart(part.name, func(in io.Reader) error { return xml.NewDecoder(in).Decode(part.target) }); err != nil {
			return nil, nil, err
		}
	}
	w.from1904 = book.Properties.From1904
	paths := map[string]string{}
	for _, link := range links.All {
		if paths[link.ID] = path.Join("xl", link.Target); path.IsAbs(link.Target) {
			paths[link.ID] = link.Target[1:]
		}
		if path.Base(link.Type) == "sharedStrings" && w.strings == nil {
			if err := w.withPart(paths[link.ID], w.readStrings); err != nil {
				return nil, nil, err
			}
		}
	}
	return book.Sheets, paths, nil
}

// withPart reads one file of the archive. All of them count toward one limit.
func (w *workbook) withPart(name string, read func(io.Reader) error) error {
	f, err := w.files.Open(name)
	if err != nil {
		return fmt.Errorf("its part %q is missing", name)
	}
	defer func() { _ = f.Close() }() // it was only read
	w.meter.source = f
	w.meter.nextRow()
	return read(w.meter)
}

func (w *workbook) readStrings(source io.Reader) error {
	in, size := xml.NewDecoder(source), 0
	for {
		token, err := in.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "si" {
			w.meter.nextRow()
			c, err := readContent(in, "si")
			if err != nil {
				return err
			}
			if size += len(c.text) + valueOverhead/2; size > feed.MaxTextBytes {
				return fmt.Errorf("it holds more distinct text than the limit of %d MB", feed.MaxTextBytes>>20)
			}
			w.strings = append(w.strings, c.text)
		}
	}
}

// A content is what a cell or a shared string holds.
type content struct {
	text            string // without any phonetic guide
	stored, formula bool   // it has a value, even an empty one; it has a formula
}

// readContent reads up to the end of an element.
func readContent(in *xml.Decoder, element string) (c content, err error) {
	var b strings.Builder
	for wanted, phonetic := false, false; ; {
		token, err := in.RawToken()
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return c, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			name := token.Name.Local
			wanted, phonetic = name == "v" || name == "t", phonetic || name == "rPh"
			c.stored, c.formula = c.stored || wanted, c.formula || name == "f"
		case xml.EndElement:
			if token.Name.Local == element {
				c.text = strings.ReplaceAll(b.String(), "_x000D_", "\r")
				return c, nil
			}
			wanted, phonetic = false, phonetic && token.Name.Local != "rPh"
		case xml.CharData:
			if wanted && !phonetic {
				b.Write(token)
			}
		}
	}
}
