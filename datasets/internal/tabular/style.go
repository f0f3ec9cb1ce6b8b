package tabular

import (
	"archive/zip"
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/nfp"

	"example.org/assay/datasets/internal/cells"
)

// A style is what a workbook's number format says about the numbers that have it.
type style struct {
	isTime bool
	format *cells.Format
}

// readStyles reads the styles as far as they are sound. A spreadsheet would show no more.
func (w *workbook) readStyles(part *zip.File) {
	if part == nil || part.UncompressedSize64 > maxMendBytes {
		return
	}
	byID, section := map[int]style{}, ""
	for id := range 59 { // the built-in formats of dates and times, with those of Korean Excel
		byID[id] = style{isTime: id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50}
	}
	w.styles = nil
	_ = w.scan(part, func(e xml.StartElement, _ *xml.Decoder) error {
		id, _ := strconv.Atoi(attribute(e, "numFmtId")) // 0 is the general format
		switch name := e.Name.Local; {
		case name == "numFmts" || name == "cellStyleXfs" || name == "cellXfs" || name == "dxfs":
			section = name
		case name == "numFmt" && section == "numFmts" && len(byID) <= math.MaxUint16:
			byID[id] = parseStyle(attribute(e, "formatCode"))
		case name == "xf" && section == "cellXfs" && len(w.styles) <= math.MaxUint16:
			w.styles = append(w.styles, byID[id])
		}
		return nil
	})
}

// parseStyle reads how a format code, such as #,##0"원", shows a positive number.
func parseStyle(code string) style {
	const maxCode = 255 // Excel's own limit
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code[:min(len(code), 3*maxCode)])
	if len(sections) == 0 {
		return style{}
	}
	var f cells.Format
	for _, token := range sections[0].Items {
		switch token.TType {
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			return style{isTime: true}
		case nfp.TokenTypeLiteral, nfp.TokenTypePercent:
			f.Words += token.TValue
		case nfp.TokenTypeCurrencyLanguage:
			for _, part := range token.Parts {
				if part.Token.TType == nfp.TokenSubTypeCurrencyString {
					f.Words += part.Token.TValue
				}
			}
		}
	}
	f.Words, f.Scaled = strings.Trim(f.Words, " ,.!-()"), scaling.MatchString(code)
	if f == (cells.Format{}) {
		return style{}
	}
	return style{format: &f}
}

// scaling matches a format that shows thousands, by a comma after its digits or by a point that is only drawn.
var scaling = regexp.MustCompile(`^[^;]*[0#?](,+($|[^0#?,])|[\\!"]\."?[0#])`)

// cell returns a stored number as the cell that it is in this style.
func (s style) cell(number string, from1904 bool) cells.Cell {
	c := cells.Cell{Kind: cells.Number, Text: number, Format: s.format}
	if !s.isTime {
		return c
	}
	const lastDay = 2958465 // a larger number, such as 20260814, is shown as no date
	days, err := strconv.ParseFloat(number, 64)
	if err != nil || !(days >= 0 && days <= lastDay) {
		return c
	}
	layout := time.DateTime
	if days < 1 {
		layout = time.TimeOnly
	} else if days == math.Trunc(days) {
		layout = time.DateOnly
	}
	return cells.Cell{Kind: cells.Time, Text: cells.Notation{From1904: from1904}.Serial(days).Format(layout)}
}
