package tabular

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// A Page is what a reply's envelope says: its number, and the rows on all pages.
type Page struct{ Number, Total int }

// A Reply is an envelope that stands anywhere in a file that a [Program] reads.
type Reply struct {
	Page
	Rows int    // that it holds, whichever of them the program picks
	Date string // of its rows, as written; it may be empty
}

// TotalNames are what the feed and the older portals call a reply's total.
var TotalNames = []string{"totalCount", "totalCnt", "list_total_count"}

// count reads a whole number that may be quoted. Anything else is 0.
func count(value any) int {
	x, _ := feed.String(strings.TrimSpace(fmt.Sprint(value))).Float()
	return int(max(0, min(x, 1<<31-1)))
}

// collectReplies adds to a table the replies in a value of JSON, however deep they stand.
func (r *Reader) collectReplies(t *Table, value any) error {
	before := len(t.Replies)
	for _, inner := range partsOf(value) {
		if err := r.collectReplies(t, inner); err != nil {
			return err
		}
	}
	object, _ := value.(map[string]any)
	if _, ok := object["complete_products"]; ok {
		return hint.New("it holds an extract, and a jq program would drop what that says of its rows", "import the extract by itself, without %s", hint.Rows)
	} else if len(t.Replies) > before {
		return nil
	}
	if page := pageIn(object); page != nil {
		reply := Reply{Page: *page}
		if r.countRows(&reply, object); reply.Rows == 0 { // their names are not known
			for _, member := range object {
				list, _ := member.([]any)
				reply.Rows = max(reply.Rows, len(list))
			}
		}
		if reply.Rows > 0 || object["items"] != nil {
			t.Replies = append(t.Replies, reply)
		}
	} else if slices.ContainsFunc(replyNames, func(name string) bool { return object[name] != nil }) {
		body, _ := json.Marshal(object) // it was just decoded
		_, err := feed.ParseReply(http.StatusOK, body)
		return failureIn(err)
	}
	return nil
}

// partsOf returns the values within a value that may hold a reply or a row.
func partsOf(value any) (parts []any) {
	switch v := value.(type) {
	case []any:
		return v
	case map[string]any:
		for _, member := range v {
			if text, isText := member.(string); !isText || strings.Contains(text, `"totalCount"`) {
				parts = append(parts, member)
			}
		}
	case string: // JSON as text, which a program may parse
		for in, next := json.NewDecoder(strings.NewReader(v)), any(nil); strings.Contains(v, `"totalCount"`) && in.Decode(&next) == nil; next = nil {
			parts = append(parts, next)
		}
	}
	return parts
}

// pageIn returns the page that an object states, or an object within it such as "meta".
func pageIn(object map[string]any) *Page {
	for _, value := range append([]any{object}, partsOf(object)...) {
		envelope, _ := value.(map[string]any)
		for _, name := range TotalNames {
			if total := envelope[name]; total != nil {
				return &Page{count(envelope["pageNo"]), count(total)}
			}
		}
	}
	return nil
}

// countRows counts the rows in a value. A list that begins with a row has only rows.
func (r *Reader) countRows(reply *Reply, value any) {
	list, _ := value.([]any)
	if len(list) == 0 {
		list = []any{value}
	}
	if row, _ := list[0].(map[string]any); len(row) >= rowScore && pageIn(row) == nil && r.HeaderScore(slices.Collect(maps.Keys(row))) >= rowScore {
		date, _ := row[string(feed.Date)].(string)
		if reply.Rows > 0 && date != reply.Date {
			date = "" // it is of no one day
		}
		reply.Date, reply.Rows = date, reply.Rows+len(list)
		return
	}
	for _, inner := range partsOf(value) {
		r.countRows(reply, inner)
	}
}

// failureIn returns the feed's own error in a user's words, or nil if err is none of the feed's.
func failureIn(err error) error {
	if failure, ok := errors.AsType[*feed.Error](err); ok {
		return fmt.Errorf("it holds the feed's error %s (%.200s) in place of lots; fetch the page again", failure.Code, failure.Message)
	}
	return nil
}

// readXML reads one reply of the feed, or a list of rows as the older portals serve it.
func readXML(src *source, visit func(*Table) error) error {
	body, err := src.in.readAll(maxReplyBytes, errLongReply)
	if err != nil {
		return err
	}
	r := &objectReader{source: src, visit: visit}
	if bytes.Contains(body, []byte("<resultCode")) || bytes.Contains(body, []byte("<cmmMsgHeader")) {
		return r.visitReply("XML reply", body)
	}
	var root xmlElement
	in := xml.NewDecoder(bytes.NewReader(body))
	in.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is in UTF-8 by now
	if err := in.Decode(&root); err != nil {
		return err
	}
	t := &Table{Format: "XML list"}
	var rows []feed.Row
	for _, e := range root.rows(t) {
		if len(e.Inner) > MaxColumns {
			return errManyColumns
		}
		rows = append(rows, feed.Row{})
		for _, field := range e.Inner {
			rows[len(rows)-1].Set(feed.Field(field.XMLName.Local), field.Text)
		}
	}
	if len(rows) == 0 {
		return errors.New("it is XML, but neither a reply of the feed nor a plain list of rows")
	}
	return r.visitRows(t, rows, len(body))
}

type xmlElement struct {
	XMLName xml.Name
	Text    string       `xml:",chardata"`
	Inner   []xmlElement `xml:",any"`
}

// rows returns the rows within an element, however deep, and gives the table the total that it meets.
func (e xmlElement) rows(t *Table) (rows []xmlElement) {
	for _, inner := range e.Inner {
		if inner.isTotal() {
			t.Page = &Page{Total: count(inner.Text)}
		} else if inner.isRow() || len(rows) > 0 && inner.XMLName == rows[0].XMLName { // one may lack fields
			rows = append(rows, inner)
		} else {
			rows = append(rows, inner.rows(t)...)
		}
	}
	return rows
}

func (e xmlElement) isTotal() bool { return slices.Contains(TotalNames, e.XMLName.Local) }

func (e xmlElement) isRow() bool {
	return len(e.Inner) >= rowScore && !slices.ContainsFunc(e.Inner, func(inner xmlElement) bool { return inner.isTotal() || inner.isRow() })
}

func (r *objectReader) visitReply(format string, body []byte) error {
	reply, err := feed.ParseReply(http.StatusOK, body)
	if err != nil {
		return cmp.Or(failureIn(err), err)
	}
	return r.visitRows(&Table{Format: format, Page: &Page{reply.Number, reply.Total}}, reply.Rows, len(body)/4)
}
