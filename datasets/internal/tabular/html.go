package tabular

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"example.org/assay/datasets/internal/cells"
)

// htmlTag tells a web page from the feed's XML.
var htmlTag = regexp.MustCompile(`(?i)<(html|table|!doctype html)[\s>]`)

// readHTML reads the tables of a web page, which is what many portals save as
// ".xls". The page is one sheet, as in Excel: a portal may put the header in one
// table and the rows in the next. Text outside the cells is a row of its own.
func readHTML(src *source, visit func(*Table) error) error {
	if bytes.Contains(src.head, []byte("<Workbook")) {
		return errors.New("it is in the XML format of Excel 2003; save it as xlsx or CSV")
	}
	p := &page{in: html.NewTokenizer(src.in), limit: src.in}
	t := &Table{Format: "HTML", ctx: src.in.ctx, next: p.next}
	if _, err := t.findHeader(src.HeaderScore); err != nil {
		return err
	} else if t.Header == nil && p.tables == 0 {
		return errors.New("it is a web page with no table; if it shows lots, open it in a spreadsheet and save it as xlsx or CSV")
	}
	return visit(t)
}

// A page is the state of reading HTML, whose end tags may be left out.
type page struct {
	in     *html.Tokenizer
	limit  *limitReader
	tables int  // begun so far
	open   int  // tables that have not ended
	inCode bool // the text is a script's or a style's

	number  int
	row     []cells.Cell
	inCell  bool
	text    pageText
	columns int // that the cell being read spans
	rows    int
	merged  mergedCells
}

func (p *page) next() (Row, error) {
	p.limit.allowRow()
	for {
		kind := p.in.Next()
		switch kind {
		case html.ErrorToken:
			return p.end()
		case html.TextToken:
			if !p.inCode {
				p.text.add(p.in.Text())
			}
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			if endsRow := p.readTag(kind != html.EndTagToken); len(p.row) > 2*MaxColumns {
				return Row{}, errManyColumns
			} else if !endsRow {
				continue
			}
			if row, ok := p.endRow(); ok {
				return row, nil
			}
		}
	}
}

// end returns the last row, if one is still open, or the reason why there are no more.
func (p *page) end() (Row, error) {
	err := p.in.Err()
	if errors.Is(err, io.EOF) && p.open > 0 {
		err = io.ErrUnexpectedEOF
	}
	if !errors.Is(err, io.EOF) {
		return Row{}, fmt.Errorf("row %d: %w", p.number+1, cutShort(err))
	} else if row, ok := p.endRow(); ok {
		return row, nil
	}
	return Row{}, errEnd
}

// readTag follows a start or end tag, and reports whether it ends a row.
func (p *page) readTag(start bool) (endsRow bool) {
	tag, hasAttribute := p.in.TagName()
	name := string(tag)
	if p.inCell && name != "td" && name != "th" {
		p.text.follow(name, start, name == "template" || isHidden(p.in))
	}
	switch name {
	case "td", "th":
		p.endCell()
		p.inCell, p.columns, p.rows = start, 1, 1
		for hasAttribute {
			var key, value []byte
			key, value, hasAttribute = p.in.TagAttr()
			switch n, _ := strconv.Atoi(strings.TrimSpace(string(value))); string(key) { // a bad span spans one
			case "colspan":
				p.columns = min(max(n, 1), MaxColumns)
			case "rowspan":
				p.rows = min(max(n, 1), maxRows)
			}
		}
	case "table":
		if start {
			p.tables, p.open = p.tables+1, p.open+1
		} else {
			p.open = max(p.open-1, 0)
		}
		return true
	case "body", "html":
		if !start {
			p.open = 0
		}
	case "tr":
		return true
	case "sup":
		if start && p.inCell { // the mark of a footnote is no digit of a number
			p.text.add([]byte("^"))
		}
	case "script", "style", "xml":
		p.inCode = start
	case "br", "p", "div", "caption", "title", "h1", "h2", "h3", "h4", "li":
		p.text.endLine()
		return !p.inCell
	}
	return false
}

func (p *page) endCell() {
	text := p.text.take()
	if p.inCell {
		for p.merged.covers(len(p.row), p.number+1) {
			p.row = append(p.row, cells.Cell{})
		}
		for range p.columns {
			p.merged.add(len(p.row), cells.Of(text), p.number+p.rows)
			p.row, text = append(p.row, cells.Of(text)), "" // only the first column of a span has its text
		}
	}
	p.inCell = false
}

// endRow returns the cells read so far, or the text outside any cell, if there is either.
func (p *page) endRow() (Row, bool) {
	if p.inCell || len(p.row) > 0 {
		p.endCell()
		p.number++
		row := Row{Number: p.number, Cells: p.merged.fill(p.row, p.number)}
		p.row = nil
		return row, true
	}
	text := p.text.take()
	return Row{Number: p.number + 1, Cells: []cells.Cell{cells.Of(text)}}, text != ""
}
