package tabular

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// listNames are the members under which an object may hold its rows.
var listNames = []string{"records", "items", "item", "rows", "data"}

// An objectReader reads the formats whose rows are objects: JSON, and the feed's XML.
type objectReader struct {
	*source
	visit func(*Table) error
	rows  int // read so far, in all tables
}

// readJSON reads rows, replies or objects that hold rows: one, an array of them,
// or several in a row, as in JSON Lines.
func readJSON(src *source, visit func(*Table) error) (err error) {
	r := &objectReader{source: src, visit: visit}
	container := firstContainer(src.head)
	switch {
	case src.Rows != nil:
		err = r.pickRows(src.Rows)
	case isReply(container):
		err = r.readValues(r.readReply)
	case container != "assay" && r.holdsNestedRows():
		return r.suggestProgram()
	case container == "" && byColumn.Match(src.head):
		err = r.pickRows(transpose())
	case container == "":
		err = visit(r.bareRows())
	default:
		err = r.readValues(r.readObject)
	}
	if err != nil && src.Rows == nil && r.rows <= 1 && !isReply(container) && container != "assay" && r.holdsNoRow() {
		return errNested
	}
	err = plainJSON(err)
	if syntax, ok := errors.AsType[jsonError](err); ok && strings.Contains(syntax.Error(), "'N' at start of value") {
		return fmt.Errorf("%w; if that is a NaN, which Python and DuckDB write and JSON lacks, put null in its place", err)
	} else if ok && strings.Contains(syntax.Error(), "invalid UTF-8") && !src.marked {
		return hint.Add(err, "The likely cause is its encoding: give %s if Korean Windows saved it", hint.Encoding.To("cp949"))
	} else if ok && !errors.Is(syntax.Err, io.ErrUnexpectedEOF) && garbled.Match(src.head) {
		return hint.Add(err, "Its Korean looks garbled, so the likely cause is its encoding, and no option can undo that: save it again from its source as UTF-8")
	}
	return err
}

// garbled matches what a wrong code page leaves of a letter that it cannot read. It may have swallowed a quotation mark.
var garbled = regexp.MustCompile(`[^[:ascii:]]\?|\x{FFFD}`)

// replyNames are the members that hold a reply of the feed.
var replyNames = []string{"response", "OpenAPI_ServiceResponse"}

func isReply(name string) bool { return slices.Contains(replyNames, name) }

// firstContainer returns the name of the first member of the first object that
// holds a reply or rows, or "" if that object is itself a row.
func firstContainer(head []byte) string {
	in := jsontext.NewDecoder(bytes.NewBuffer(head), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if in.PeekKind() == '[' {
		_, _ = in.ReadToken() // it was just seen
	}
	if open, err := in.ReadToken(); err != nil || open.Kind() != '{' {
		return ""
	}
	for {
		token, err := in.ReadToken()
		if err != nil || token.Kind() != '"' {
			return ""
		}
		name := token.String()
		if kind := in.PeekKind(); kind == '[' && slices.Contains(listNames, name) ||
			kind == '{' && (isReply(name) || name == "assay") {
			return name
		}
		if in.SkipValue() != nil {
			return ""
		}
	}
}

// readValues reads elements, and arrays of them, until the file ends.
func (r *objectReader) readValues(element func(*jsontext.Decoder) error) (err error) {
	in := jsontext.NewDecoder(r.in, jsontext.AllowDuplicateNames(true))
	for err == nil {
		r.in.allowRow()
		switch in.PeekKind() {
		case '[':
			err = r.readEach(in, element)
		case 0:
			if _, err = in.ReadToken(); errors.Is(err, io.EOF) {
				return nil
			}
			err = fmt.Errorf("after row %d: %w", r.rows, plainJSON(err))
		default:
			err = element(in)
		}
	}
	return err
}

// readEach reads an array or an object, calling element until it closes.
func (r *objectReader) readEach(in *jsontext.Decoder, element func(*jsontext.Decoder) error) error {
	if _, err := in.ReadToken(); err != nil {
		return err
	}
	for r.in.allowRow(); in.PeekKind() != ']' && in.PeekKind() != '}'; r.in.allowRow() {
		if err := element(in); err != nil {
			return err
		}
	}
	_, err := in.ReadToken()
	return err
}

// readObject reads an object that holds rows. They are held until it ends, since
// the members that describe them may come last.
func (r *objectReader) readObject(in *jsontext.Decoder) error {
	if kind := in.PeekKind(); kind != '{' && kind != 0 {
		return fmt.Errorf("after row %d: an object with rows was expected", r.rows)
	}
	r.trimDecoder()
	t, listed, size := &Table{Format: "JSON object", Metadata: map[string]string{}, Remarks: map[Remark]bool{}}, false, 0
	var rows []feed.Row
	readRow := func(in *jsontext.Decoder) error {
		if rows = append(rows, feed.Row{}); len(rows) > MaxObjectRows {
			return fmt.Errorf("an object may hold %d rows; save more as a bare array", MaxObjectRows)
		}
		if err := r.decoder.Decode(in, &rows[len(rows)-1]); err != nil {
			return fmt.Errorf("row %d: %w", r.rows+len(rows), plainJSON(err))
		}
		return nil
	}
	err := r.readEach(in, func(in *jsontext.Decoder) error {
		token, err := in.ReadToken()
		if err != nil {
			return err
		}
		name := token.String()
		if slices.Contains(listNames, name) && in.PeekKind() == '[' {
			listed = true
			return r.readEach(in, readRow)
		}
		value, err := in.ReadValue()
		if size += len(name) + len(value) + 64; size > maxReplyBytes {
			return fmt.Errorf("an object holds more than the limit of %d MB besides its rows", maxReplyBytes>>20)
		}
		if t.Metadata[name] = string(value); (isUnitName(name) || name == "title") && value.Kind() == '"' {
			text, _ := jsontext.AppendUnquote(nil, value) // the decoder has checked it
			t.Titles = append(t.Titles, name+": "+string(text))
		} else if member := any(nil); json.Unmarshal(value, &member) == nil {
			r.collectRemarks(t, name, member)
			envelope, _ := member.(map[string]any)
			t.Page = cmp.Or(t.Page, pageIn(envelope))
		}
		return err
	})
	if err != nil {
		return err
	} else if !listed {
		return fmt.Errorf("after row %d: an object has no list of rows", r.rows)
	}
	return r.visitRows(t, rows, r.newBytes())
}

func (r *objectReader) readReply(in *jsontext.Decoder) error {
	r.in.allow(maxReplyBytes, errLongReply)
	body, err := in.ReadValue()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		// The decoder knows how far into the items it got.
		_, item, _ := strings.Cut(string(syntax.JSONPointer), "/item/")
		var index int
		if _, scanErr := fmt.Sscanf(item, "%d", &index); scanErr == nil {
			return fmt.Errorf("row %d: %w", r.rows+index+1, plainJSON(err))
		}
	}
	if err != nil {
		return err
	}
	return r.visitReply("JSON reply", body)
}

// visitRows hands over rows that are in memory, and whose values take size bytes.
func (r *objectReader) visitRows(t *Table, rows []feed.Row, size int) error {
	t.Objects, t.Length = true, len(rows)
	t.next = func() (Row, error) {
		if len(rows) == 0 {
			return Row{}, errEnd
		}
		r.rows++
		row := Row{Number: r.rows, Object: &rows[0], Bytes: size}
		rows, size = rows[1:], 0
		return row, nil
	}
	return r.visit(t)
}

// A jsonError is a syntax error in plain words.
type jsonError struct{ *jsontext.SyntacticError }

func (e jsonError) Error() string {
	return fmt.Sprintf("the JSON is broken at byte %d: %v", e.ByteOffset, cutShort(e.Err))
}

// plainJSON takes the decoder's jargon out of its errors.
func plainJSON(err error) error {
	if syntax, ok := err.(*jsontext.SyntacticError); ok { //nolint:errorlint // a wrapped one is in plain words already
		return jsonError{syntax}
	}
	if cause := errors.Unwrap(err); cause != nil && strings.HasPrefix(err.Error(), "jsontext: ") {
		return cutShort(cause)
	}
	return err
}
