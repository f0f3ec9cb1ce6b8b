package feed

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// parseJSON reads the rows, which are nearly all of a page, with [Decoder.Scan],
// and only the envelope around them with the general decoder. Whatever is out
// of the ordinary goes to that decoder whole.
func parseJSON(body []byte) (reply, error) {
	const opening = `"item":[`
	if at := bytes.Index(body, []byte(opening)); at >= 0 {
		at += len(opening)
		if rows, rest, ok := scanRows(body[at:]); ok {
			r, rowsEnd, err := decodeJSON(slices.Concat(body[:at], rest))
			if err == nil && rowsEnd == int64(at+len("]")) { // that array was indeed the page's
				r.rows = rows
				return r, nil
			}
		}
	}
	r, _, err := decodeJSON(body)
	return r, err
}

// scanRows reads a page's rows up to the end of their array, and returns the
// rest of data from its bracket on.
func scanRows(data []byte) (rows []Row, rest []byte, ok bool) {
	var d Decoder
	rows = make([]Row, 0, min(bytes.Count(data, []byte("{")), MaxPageRows))
	for len(rows) < MaxRows {
		rows = append(rows, Row{})
		data = skipSpace(data)
		n, err := d.Scan(data, &rows[len(rows)-1])
		if err != nil {
			break
		}
		if data = skipSpace(data[n:]); !hasPrefix(data, ",") {
			return rows, data, hasPrefix(data, "]")
		}
		data = data[1:]
	}
	return nil, nil, false
}

// decodeJSON reads any reply, and also returns the offset at which its rows end.
func decodeJSON(body []byte) (reply, int64, error) {
	var doc struct {
		Response struct {
			Header header `json:"header"`
			Body   struct {
				Number scalar    `json:"pageNo"`
				Size   scalar    `json:"numOfRows"`
				Total  scalar    `json:"totalCount"`
				Items  jsonItems `json:"items"`
			} `json:"body"`
		} `json:"response"`
		Gateway struct {
			Header *gatewayHeader `json:"cmmMsgHeader"`
		} `json:"OpenAPI_ServiceResponse"`
	}
	err := json.Unmarshal(body, &doc, jsontext.AllowDuplicateNames(true))
	b := &doc.Response.Body
	if b.Items.Item.err != nil {
		err = b.Items.Item.err // it names the row, where json would name Go types
	}
	return reply{
		header: doc.Response.Header, gateway: doc.Gateway.Header,
		number: b.Number, size: b.Size, total: b.Total, rows: b.Items.Item.rows,
	}, b.Items.Item.end, err
}

// jsonItems is the "items" member, which is "" or null when there are no rows.
type jsonItems struct {
	Item jsonRows `json:"item"`
}

func (items *jsonItems) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if in.PeekKind() != '{' {
		return items.Item.UnmarshalJSONFrom(in)
	}
	type plain jsonItems
	return json.UnmarshalDecode(in, (*plain)(items))
}

// jsonRows is an array of rows, a single row, or nothing.
type jsonRows struct {
	rows []Row
	end  int64
	err  error
}

func (r *jsonRows) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var d Decoder
	switch in.PeekKind() {
	case '[':
		r.rows, r.err = d.DecodeAll(in, nil)
	case '{':
		r.rows = make([]Row, 1)
		r.err = d.Decode(in, &r.rows[0])
	default:
		var raw jsontext.Value
		if raw, r.err = in.ReadValue(); r.err == nil && string(raw) != `""` && string(raw) != "null" {
			r.err = errors.New("the items are not rows")
		}
	}
	r.end = in.InputOffset()
	return r.err
}
