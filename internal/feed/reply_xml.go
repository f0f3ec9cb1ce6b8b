package feed

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
)

func parseXML(body []byte) (reply, error) {
	var doc struct {
		Header  header         `xml:"header"`
		Gateway *gatewayHeader `xml:"cmmMsgHeader"`
		Number  scalar         `xml:"body>pageNo"`
		Size    scalar         `xml:"body>numOfRows"`
		Total   scalar         `xml:"body>totalCount"`
		Items   xmlRows        `xml:"body>items>item"`
	}
	in := xml.NewDecoder(bytes.NewReader(body))
	// A body that was converted to UTF-8 may still declare its old encoding.
	// One that was not converted fails the decoder's own check.
	in.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := in.Decode(&doc)
	return reply{
		header: doc.Header, gateway: doc.Gateway,
		number: doc.Number, size: doc.Size, total: doc.Total, rows: doc.Items.rows,
	}, err
}

// xmlRows gathers <item> elements. XML has no null: a field is text or absent.
type xmlRows struct {
	rows []Row
	seen map[string]*Value
}

func (r *xmlRows) UnmarshalXML(in *xml.Decoder, _ xml.StartElement) error {
	if len(r.rows) == MaxRows {
		return fmt.Errorf("there are more rows than the limit of %d", MaxRows)
	}
	r.rows = append(r.rows, Row{})
	if err := r.decode(in, &r.rows[len(r.rows)-1]); err != nil {
		return fmt.Errorf("row %d: %w", len(r.rows), err)
	}
	return nil
}

func (r *xmlRows) decode(in *xml.Decoder, row *Row) error {
	if r.seen == nil {
		r.seen = map[string]*Value{}
	}
	for fields := 0; ; {
		token, err := in.Token()
		if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.EndElement:
			return nil
		case xml.StartElement:
			var text string
			if err := in.DecodeElement(&text, &t); err != nil {
				return err
			}
			field := Field(t.Name.Local)
			if fields++; fields > MaxFields || max(len(field), len(text)) > MaxFieldBytes {
				return fmt.Errorf("a row may have %d fields of up to %d bytes", MaxFields, MaxFieldBytes)
			}
			if row.Value(field) != nil {
				return fmt.Errorf("%s is given twice", field)
			}
			if r.seen[text] == nil {
				r.seen[text] = String(text)
			}
			row.SetValue(field, r.seen[text])
		}
	}
}
