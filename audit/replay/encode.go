package replay

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A reply is ready to send.
type reply struct {
	status int
	kind   string
	body   []byte
	day    *snapshot // nil if no day is behind it
}

// A snapshot is what the header says of the day behind a reply.
type snapshot struct {
	lots.Manifest
	Rows int `json:"rows"`
}

const (
	jsonKind = "application/json"
	xmlKind  = "application/xml"
	textKind = "text/plain"
)

func (p *page) encode() reply {
	message := "정상"
	if p.code == string(feed.NoData) {
		message = "NODATA_ERROR"
	}
	if p.wantsXML() {
		return reply{http.StatusOK, xmlKind, p.xml(message), p.held}
	}
	return reply{http.StatusOK, jsonKind, p.json(message), p.held}
}

func (p *page) json(message string) []byte {
	const rowBytes = 720 // a little over a real row's
	b := make([]byte, 0, rowBytes*(len(p.rows)+1))
	b = append(b, `{"response":{"body":{"dataType":"JSON",`...)
	switch rows := p.served(); {
	case len(rows) == 0:
		b = append(b, p.noItems...)
	case len(rows) == 1 && p.bare:
		b = append(rows[0].AppendJSON(append(b, `"items":{"item":`...)), `},`...)
	default:
		b = append(b, `"items":{"item":[`...)
		for i := range rows {
			b = append(rows[i].AppendJSON(b), ',')
		}
		b = append(b[:len(b)-1], `]},`...)
	}
	return fmt.Appendf(b, `"numOfRows":%d,"pageNo":%d,"totalCount":%d},"header":{"resultCode":%q,"resultMsg":%q}}}`,
		p.size, p.Page, p.total, p.code, message)
}

// xml writes a null as an empty element, and leaves out a field whose name XML
// cannot hold.
func (p *page) xml(message string) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s<response><header><resultCode>%s</resultCode><resultMsg>%s</resultMsg></header>", xml.Header, p.code, message)
	b.WriteString("<body><dataType>XML</dataType><items>")
	for _, row := range p.served() {
		b.WriteString("<item>")
		for f, v := range row.All() {
			if isXMLName(f) {
				b.WriteString("<" + string(f) + ">")
				_ = xml.EscapeText(&b, []byte(v.Text())) // a buffer cannot fail
				b.WriteString("</" + string(f) + ">")
			}
		}
		b.WriteString("</item>")
	}
	fmt.Fprintf(&b, "</items><numOfRows>%d</numOfRows><pageNo>%d</pageNo><totalCount>%d</totalCount></body></response>", p.size, p.Page, p.total)
	return b.Bytes()
}

func isXMLName(f feed.Field) bool {
	for i, r := range f {
		letter := r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '가' <= r && r <= '힣'
		if !letter && (i == 0 || r < '0' || r > '9') {
			return false
		}
	}
	return f != ""
}

// describe returns the value of [feed.ReplayHeader]. A long list of products
// would pass what some clients allow in a header, so only assay is sent one.
func describe(day *snapshot, userAgent string) string {
	header := struct {
		Format   int       `json:"format"`
		CutShort bool      `json:"cut_short"`
		Snapshot *snapshot `json:"snapshot,omitzero"`
	}{Format: 1, Snapshot: day}
	if day != nil {
		day.Completeness = cmp.Or(day.Completeness, lots.Unknown)
		day.Source, day.Dataset, day.Edition = nil, "", "" // they describe this copy
	}
	data, _ := json.Marshal(header) // on failure the header is empty, which no client trusts
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(string(data))) {
		if unit < unicode.MaxASCII {
			b.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&b, `\u%04x`, unit)
		}
	}
	if b.Len() > 4096 && !strings.HasPrefix(userAgent, "assay") {
		return describe(nil, userAgent)
	}
	return b.String()
}
