package feed

import (
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

func parseJSON(body []byte) (reply, error) {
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
	}, err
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
	return r.err
}
