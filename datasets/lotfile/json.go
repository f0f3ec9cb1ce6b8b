package lotfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/datasets/feed"
)

// listNames are the members under which an object may hold its rows.
var listNames = []string{"records", "items", "item", "rows", "data"}

// readJSON reads rows, replies or extracts: one, an array of them, or several
// in a row, as in JSON Lines.
func (r *reader) readJSON(head []byte) error {
	garbled := looksGarbled(head) // head is overwritten as the file is read
	var err error
	switch name := firstContainer(head); {
	case name == "response" || name == "OpenAPI_ServiceResponse":
		r.Format, err = "JSON reply", r.readValues(r.readReply)
	case name != "":
		r.Format = "JSON object"
		err = r.readValues(r.readObject)
	case head[0] == '[':
		r.Format, err = "JSON array", r.readRows()
	default:
		r.Format, err = "JSON Lines", r.readRows()
	}
	if err == nil {
		return r.finishJSON()
	}
	if _, broken := errors.AsType[*jsontext.SyntacticError](err); broken && garbled {
		return fmt.Errorf("%w\nThe likely cause is its encoding: %w", plainJSON(err), errGarbled)
	}
	return plainJSON(err)
}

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
			kind == '{' && (name == "response" || name == "OpenAPI_ServiceResponse" || name == "assay") {
			return name
		}
		if in.SkipValue() != nil {
			return ""
		}
	}
}

// readValues reads elements, and arrays of them, until the file ends.
func (r *reader) readValues(element func(*jsontext.Decoder) error) (err error) {
	in := jsontext.NewDecoder(r.meter, jsontext.AllowDuplicateNames(true))
	for err == nil {
		r.meter.nextRow()
		switch in.PeekKind() {
		case '[':
			err = r.readArray(in, element)
		case 0:
			if _, err = in.ReadToken(); errors.Is(err, io.EOF) {
				return nil
			}
			err = fmt.Errorf("after row %d: %w", r.Rows, plainJSON(err))
		default:
			err = element(in)
		}
	}
	return err
}

func (r *reader) readArray(in *jsontext.Decoder, element func(*jsontext.Decoder) error) error {
	if _, err := in.ReadToken(); err != nil {
		return err
	}
	for r.meter.nextRow(); in.PeekKind() != ']'; r.meter.nextRow() {
		if err := element(in); err != nil {
			return err
		}
	}
	_, err := in.ReadToken()
	return err
}

func (r *reader) readReply(in *jsontext.Decoder) error {
	r.meter.allow(maxReplyBytes, errLongReply)
	body, err := in.ReadValue()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		// The decoder knows how far into the items it got.
		if _, item, found := strings.Cut(string(syntax.JSONPointer), "/item/"); found {
			var index int
			if _, scanErr := fmt.Sscan(strings.ReplaceAll(item, "/", " "), &index); scanErr == nil {
				return fmt.Errorf("row %d: %w", r.Rows+index+1, plainJSON(err))
			}
		}
	}
	if err != nil {
		return err
	}
	return r.addReply(body)
}

// readObject reads an object that holds rows, and perhaps says what they are.
func (r *reader) readObject(in *jsontext.Decoder) error {
	if open, err := in.ReadToken(); err != nil {
		return err
	} else if open.Kind() != '{' {
		return fmt.Errorf("after row %d: an object with rows was expected", r.Rows)
	}
	var about extractHeader
	var listed bool
	var rows []feed.Row // the members that say what they are may follow them
	for r.meter.nextRow(); in.PeekKind() != '}'; r.meter.nextRow() {
		token, err := in.ReadToken()
		if err != nil {
			return err
		}
		switch name := token.String(); {
		case slices.Contains(listNames, name) && in.PeekKind() == '[':
			listed = true
			err = r.readArray(in, func(in *jsontext.Decoder) error {
				if rows = append(rows, feed.Row{}); len(rows) > maxObjectRows {
					return fmt.Errorf("an object may hold %d rows; save more as a bare array", maxObjectRows)
				}
				if err := r.values.Decode(in, &rows[len(rows)-1]); err != nil {
					return fmt.Errorf("row %d: %w", r.Rows+len(rows), plainJSON(err))
				}
				return nil
			})
		case about.member(name) != nil:
			var raw jsontext.Value
			if raw, err = in.ReadValue(); err == nil && json.Unmarshal(raw, about.member(name)) != nil {
				err = fmt.Errorf("its %s, %.40s, cannot be read", name, raw)
			}
		default:
			err = in.SkipValue()
		}
		if err != nil {
			return err
		}
	}
	if _, err := in.ReadToken(); err != nil {
		return err
	}
	if !listed {
		return fmt.Errorf("after row %d: an object has no list of rows", r.Rows)
	}
	return r.addObject(about, rows)
}

// A jsonError is a syntax error in plain words.
type jsonError struct{ *jsontext.SyntacticError }

func (e jsonError) Unwrap() error { return e.SyntacticError }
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
