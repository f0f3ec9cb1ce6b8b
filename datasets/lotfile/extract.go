package lotfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/feed"
	"example.org/assay/datasets/lots"
)

// An extractHeader is the members of an extract besides its records. The first
// four are the write-up's format; ours adds the whole manifest.
type extractHeader struct {
	Date     string         `json:"date"`
	DayTotal int            `json:"day_total,omitzero"`
	Products []string       `json:"complete_products"`
	Note     string         `json:"note"`
	Assay    jsontext.Value `json:"assay"`
}

// member returns where to decode the member with that name, or nil.
func (h *extractHeader) member(name string) any {
	return map[string]any{"date": &h.Date, "day_total": &h.DayTotal, "complete_products": &h.Products, "note": &h.Note, "assay": &h.Assay}[name]
}

// statement returns what the header says of the rows, or nil if it is not an extract's.
func (h *extractHeader) statement() (*statement, error) {
	if h.Assay != nil {
		return parseStatement(h.Assay)
	}
	if h.Products == nil {
		return nil, nil
	}
	date, err := lots.ParseDate(h.Date)
	if err != nil {
		return nil, fmt.Errorf("the extract's date: %w", err)
	}
	if h.DayTotal < 0 {
		return nil, errors.New("the extract's day_total is negative")
	}
	s := &statement{Manifest: lots.Manifest{Date: date, DayTotal: h.DayTotal, Completeness: lots.Unknown}}
	for _, name := range h.Products {
		if name = norm.NFC.String(strings.TrimSpace(name)); name != "" {
			s.Products, s.Completeness = append(s.Products, name), lots.Declared
		}
	}
	return s, nil
}

func (r *reader) addObject(h extractHeader, rows []feed.Row) error {
	stated, err := h.statement()
	if err != nil {
		return err
	}
	if stated != nil {
		r.Format = "extract"
		r.begin(section{date: stated.Date, stated: stated})
		if err := r.addEmptyDay(); err != nil { // it may be complete for products that did not trade
			return err
		}
	} else if r.section.stated != nil {
		r.begin(section{})
	}
	for i := range rows {
		if err := r.addServed(&rows[i]); err != nil {
			return r.atRow(err)
		}
	}
	return nil
}
