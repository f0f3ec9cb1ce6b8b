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
	Date string // of its first row, as written; it may be empty
}

// TotalNames are what the feed and the older portals call a reply's total.
var TotalNames = []string{"totalCount", "totalCnt", "list_total_count"}

// count reads a whole number that may be quoted. Anything else is 0.
func count(value any) int {
	x, _ := feed.String(strings.TrimSpace(fmt.Sprint(value))).Float()
	return int(max(0, min(x, 1<<31-1)))
}

// collectReplies adds to a table the replies in a value of JSON, however deep they stand.
func collectReplies(t *Table, value any) error {
	var inner []any
	switch v := value.(type) {
	case []any:
		inner = v
	case string: // JSON as text, which a program may parse
		if strings.Contains(v, `"totalCount"`) {
			for in, next := json.NewDecoder(strings.NewReader(v)), any(nil); in.Decode(&next) == nil; next = nil {
				inner = append(inner, next)
			}
		}
	case map[string]any:
		if _, ok := v["complete_products"]; ok {
			return hint.New("it holds an extract, and a jq program would drop what that says of its rows", "import the extract by itself, without %s", hint.Rows)
		}
		if reply, ok := replyOf(v); ok {
			t.Replies = append(t.Replies, reply)
			return nil
		}
		before := len(t.Replies)
		for _, member := range v {
			if err := collectReplies(t, member); err != nil {
				return err
			}
		}
		if len(t.Replies) == before && slices.ContainsFunc(replyNames, func(name string) bool { return v[name] != nil }) {
			body, _ := json.Marshal(v) // it was just decoded
			_, err := feed.ParseReply(http.StatusOK, body)
			return failureIn(err)
		}
	}
	for _, element := range inner {
		if err := collectReplies(t, element); err != nil {
			return err
		}
	}
	return nil
}

// replyOf reads an object that has a total beside a list of rows.
func replyOf(object map[string]any) (r Reply, ok bool) {
	total := slices.IndexFunc(TotalNames, func(name string) bool { return object[name] != nil })
	if total < 0 {
		return r, false
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		list := object[name]
		if wrapper, isObject := list.(map[string]any); isObject && name == "items" {
			list = wrapper["item"]
			if row, single := list.(map[string]any); single {
				list = []any{row}
			}
		}
		rows, _ := list.([]any)
		if ok = ok || name == "items" || len(rows) > 0; len(rows) > r.Rows {
			first, _ := rows[0].(map[string]any)
			r.Date, _ = first[string(feed.Date)].(string)
			r.Rows = len(rows)
		}
	}
	r.Page = Page{count(object["pageNo"]), count(object[TotalNames[total]])}
	return r, ok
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
	var root xmlList
	in := xml.NewDecoder(bytes.NewReader(body))
	in.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is in UTF-8 by now
	if err := in.Decode(&root); err != nil {
		return err
	}
	t := &Table{Format: "XML list"}
	var rows []feed.Row
	for _, e := range root.Elements {
		if slices.Contains(TotalNames, e.XMLName.Local) {
			t.Page = &Page{Total: count(e.Text)}
		} else if len(e.Fields) > MaxColumns {
			return errManyColumns
		} else if len(e.Fields) >= rowScore {
			rows = append(rows, e.row())
		}
	}
	if len(rows) == 0 {
		return errors.New("it is XML, but neither a reply of the feed nor a plain list of rows")
	}
	return r.visitRows(t, rows, len(body))
}

// An xmlList is a root whose elements are rows, among a few that describe them.
type xmlList struct {
	Elements []xmlElement `xml:",any"`
}

type xmlElement struct {
	XMLName xml.Name
	Text    string `xml:",chardata"`
	Fields  []struct {
		XMLName xml.Name
		Text    string `xml:",chardata"`
	} `xml:",any"`
}

func (e xmlElement) row() (row feed.Row) {
	for _, f := range e.Fields {
		row.Set(feed.Field(f.XMLName.Local), f.Text)
	}
	return row
}

func (r *objectReader) visitReply(format string, body []byte) error {
	reply, err := feed.ParseReply(http.StatusOK, body)
	if err != nil {
		return cmp.Or(failureIn(err), err)
	}
	return r.visitRows(&Table{Format: format, Page: &Page{reply.Number, reply.Total}}, reply.Rows, len(body)/4)
}
