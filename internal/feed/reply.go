package feed

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// A Page is a successful reply. Success with no rows proves little: a Sunday,
// an expired day and a malformed condition all look that way.
type Page struct {
	Number int // from 1; 0 if the reply does not say
	Size   int // the page size that the reply states; 0 if it does not say
	Total  int // rows that match the query, on all pages
	Rows   []Row
}

// ParseReply reads a reply in JSON, XML or plain text. A failure that the
// server reports is an [*Error], whatever the status. Any other error means
// that the body could not be read.
func ParseReply(status int, body []byte) (Page, error) {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	var r reply
	var err error
	switch {
	case bytes.HasPrefix(body, []byte("{")):
		r, err = parseJSON(body)
	case bytes.HasPrefix(body, []byte("<")):
		r, err = parseXML(body)
	default:
		if len(body) < 100 && plainErrors[string(body)] != "" {
			return Page{}, &Error{Code: plainErrors[string(body)], Status: status, Message: string(body), Inferred: true}
		}
		err = errors.New("the reply is neither JSON nor XML")
	}
	verdict := r.verdict()
	switch code := parseCode(verdict.Code); {
	case err == nil && code != success && code != NoData:
		return Page{}, &Error{Code: code, Status: status, Message: verdict.Message}
	case status != http.StatusOK:
		return Page{}, statusError(status, body)
	case err != nil:
		return Page{}, err
	case verdict.Code.text() == "":
		return Page{}, errors.New("the reply has no resultCode")
	case r.total.text() == "" && code != NoData:
		return Page{}, errors.New("the reply has no totalCount")
	}
	number, err1 := r.number.count("pageNo")
	size, err2 := r.size.count("numOfRows")
	total, err3 := r.total.count("totalCount")
	if err := cmp.Or(err1, err2, err3); err != nil {
		return Page{}, err
	}
	return Page{Number: number, Size: size, Total: total, Rows: r.rows}, nil
}

// A reply is what JSON and XML replies have in common, not yet checked.
type reply struct {
	header              header
	gateway             *gatewayHeader
	number, size, total scalar
	rows                []Row
}

type header struct {
	Code    scalar `json:"resultCode" xml:"resultCode"`
	Message string `json:"resultMsg" xml:"resultMsg"`
}

type gatewayHeader struct {
	Code    scalar `json:"returnReasonCode" xml:"returnReasonCode"`
	Message string `json:"errMsg" xml:"errMsg"`
	Detail  string `json:"returnAuthMsg" xml:"returnAuthMsg"`
}

const success Code = "00"

// verdict returns the reply's code and message, from the gateway if it spoke.
func (r *reply) verdict() header {
	if g := r.gateway; g != nil {
		code := parseCode(g.Code)
		if code == success { // the gateway speaks only of failures
			code = OtherFault
		}
		return header{scalar(code), strings.TrimSpace(g.Message + " " + g.Detail)}
	}
	return r.header
}

// A scalar is a number or code that may come quoted or bare.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*s = scalar(bytes.Trim(data, `"`))
	}
	return nil
}

func (s scalar) text() string { return strings.TrimSpace(string(s)) }

func (s scalar) count(name string) (int, error) {
	n, err := strconv.ParseUint(cmp.Or(s.text(), "0"), 10, 31)
	if err != nil {
		return 0, fmt.Errorf("%s %.20q is not a count", name, s)
	}
	return int(n), nil
}
