package lotfile

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/textfmt"
)

// An extractHeader is the members of an extract besides its records. The first
// four are the write-up's format; ours adds the whole manifest.
type extractHeader struct {
	Date     string         `json:"date"`
	DayTotal total          `json:"day_total,omitzero"`
	Products []string       `json:"complete_products"`
	Note     string         `json:"note"`
	Assay    jsontext.Value `json:"assay"`
}

// A total is a count, whether it is written 500, 500.0 or "500".
type total int

func (t *total) UnmarshalJSON(data []byte) error {
	x, ok := feed.String(strings.Trim(string(data), `"`)).Float()
	if string(data) != "null" && (!ok || x < 0 || x > math.MaxInt32 || x != math.Trunc(x)) {
		return cells.ErrNotNumber
	}
	*t = total(x)
	return nil
}

// statement returns what the header says of the rows, or nil if it is not an extract's.
func (h *extractHeader) statement(n cells.Notation) (*statement, error) {
	if h.Assay != nil {
		return parseStatement(h.Assay)
	}
	if h.Products == nil {
		return nil, nil
	}
	date, err := n.Date(cells.Of(h.Date))
	if err != nil {
		return nil, fmt.Errorf("the extract's date %.40q %w", h.Date, err)
	}
	s := &statement{Manifest: lots.Manifest{Date: date, DayTotal: int(h.DayTotal), Completeness: lots.Unknown}}
	if s.Products = naming.Names(h.Products); s.Products != nil {
		s.Completeness = lots.Declared
	}
	return s, nil
}

// beginObjects begins the section for a table of objects: an extract, a page of
// the feed, or rows that say nothing of themselves.
func (f *fileImporter) beginObjects(t *tabular.Table) error {
	var h extractHeader
	var announced, number total // what is left of a reply's envelope, where someone has unwrapped it
	members := map[string]any{
		"date": &h.Date, "day_total": &h.DayTotal, "complete_products": &h.Products, "assay": &h.Assay, "pageNo": &number,
	}
	for _, name := range tabular.TotalNames {
		members[name] = &announced
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if raw, ok := t.Metadata[name]; ok && json.Unmarshal([]byte(raw), members[name]) != nil {
			return fmt.Errorf("its %s, %.40s, cannot be read", name, raw)
		}
	}
	stated, err := h.statement(f.mapping.Notation)
	if stated == nil {
		if s := f.begin(section{page: t.Page}); announced > 0 {
			s.page = &tabular.Page{Number: int(number), Total: int(announced)}
		}
		return err
	}
	if stated.Format == 0 && stated.WholeDay() && stated.DayTotal > t.Length {
		stated.Completeness = lots.Partial
	}
	f.Format = "extract"
	f.begin(section{onlyDate: stated.Date, stated: stated})
	return f.addEmptyDay() // it may be complete for products that did not trade
}

// WriteExtract writes a day as one line of JSON, with every field of its rows.
// Programs that read the write-up's extract can read it, and [Read] gives back
// the same rows and manifest. Several may follow each other in one file.
func WriteExtract(w io.Writer, d store.Draft) error {
	if len(d.Rows) > tabular.MaxObjectRows {
		return fmt.Errorf("an extract may hold %d rows of a day; choose fewer products, or export them", tabular.MaxObjectRows)
	}
	h := extractHeader{Date: string(d.Date), DayTotal: total(d.DayTotal)}
	h.Note = fmt.Sprintf("Lots of %s as measured at %s; completeness: %s.", d.Date, d.MeasuredAt.In(lots.KST).Format(time.RFC3339), d.Completeness)
	if d.Synthetic {
		h.Note = "SYNTHETIC: made-up rows that say nothing about real markets. " + h.Note
	}
	if d.Completeness.Complete() {
		if h.Products = d.Products; d.WholeDay() {
			h.Products = d.Traded()
		}
	}
	var err error
	if h.Assay, err = json.Marshal(statementOf(d)); err != nil {
		return err
	}
	head, err := json.Marshal(h)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	_, _ = out.Write(append(textfmt.JSON(head[:len(head)-1]), `,"records":[`...))
	for i := range d.Rows {
		if i > 0 {
			_ = out.WriteByte(',')
		}
		_, _ = out.Write(textfmt.JSON(d.Rows[i].AppendJSON(out.AvailableBuffer())))
	}
	_, _ = out.WriteString("]}\n")
	return out.Flush()
}
