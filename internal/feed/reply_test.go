package feed_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/assay/internal/feed"
)

func jsonReply(code, body string) string {
	return `{"response":{"body":{` + body + `},"header":{"resultCode":` + code + `,"resultMsg":"m"}}}`
}

func xmlReply(body string) string {
	return `<?xml version="1.0" encoding="EUC-KR"?><response><header><resultCode>00</resultCode></header><body>` + body + `</body></response>`
}

func gatewayReply(code string) string {
	return `{"OpenAPI_ServiceResponse":{"cmmMsgHeader":{"errMsg":"E","returnAuthMsg":"사유","returnReasonCode":` + code + `}}}`
}

// replies holds what each body must give: a page, a reported error, or else
// the words of the reason why it cannot be read.
var replies = []struct {
	status     int
	body, want string
}{
	{200, jsonReply(`"0"`, `"items":{"item":[{"qty":"1.000"},{"qty":null}]},"numOfRows":2,"pageNo":3,"totalCount":9`), `page 3 of size 2, total 9: {"qty":"1.000"}{"qty":null}`},
	{200, "\uFEFF " + jsonReply(`"00"`, `"items":{"item":{"x":"가 "}},"pageNo":"1","totalCount":"1"`), `page 1 of size 0, total 1: {"x":"가 "}`},
	{200, jsonReply(`0`, `"items":[{"qty":2}],"totalCount":1`), `page 0 of size 0, total 1: {"qty":2}`},
	{200, xmlReply(`<items><item><qty>1</qty><plor_nm>&lt;가 </plor_nm><x/></item></items><pageNo>2</pageNo><totalCount>5</totalCount>`), `page 2 of size 0, total 5: {"plor_nm":"<가 ","qty":"1","x":""}`},
	{200, jsonReply(`"0"`, `"x":{"item":[{"qty":"1"}]},"items":{"item":[]},"totalCount":1`), `page 0 of size 0, total 1: `},

	{200, jsonReply(`"0"`, `"items":"","totalCount":0`), noRows},
	{200, jsonReply(`"0"`, `"items":null,"totalCount":0`), noRows},
	{200, jsonReply(`"0"`, `"items":{"item":[]},"totalCount":0`), noRows},
	{200, jsonReply(`"0"`, `"totalCount":0`), noRows},
	{200, `{"response":{"header":{"resultCode":"03"}}}`, noRows},
	{200, `{"response":{"header":{"resultCode":"03"},"body":null}}`, noRows},
	{200, gatewayReply(`"03"`), noRows},
	{200, xmlReply(`<items/><totalCount>0</totalCount>`), noRows},

	{200, gatewayReply(`"22"`), "error 22 (HTTP 200): E 사유"},
	{403, gatewayReply(`30`), "error 30 (HTTP 403): E 사유"},
	{429, gatewayReply(`"4"`), "error 04 (HTTP 429): E 사유"},
	{200, gatewayReply(`null`), "error 99 (HTTP 200): E 사유"},
	{200, gatewayReply(`"00"`), "error 99 (HTTP 200): E 사유"},
	{200, gatewayReply(`"anything at all"`), "error 99 (HTTP 200): E 사유"},
	{200, `<OpenAPI_ServiceResponse><cmmMsgHeader><errMsg>SERVICE ERROR</errMsg><returnReasonCode>31</returnReasonCode></cmmMsgHeader></OpenAPI_ServiceResponse>`, "error 31 (HTTP 200): SERVICE ERROR"},
	{200, jsonReply(`"10"`, `"items":[{}],"totalCount":1`), "error 10 (HTTP 200): m"},
	{401, "Unauthorized\n", "error 30 (HTTP 401): Unauthorized"},
	{200, "Forbidden", "error 20 (HTTP 200): Forbidden"},
	{404, "API not found", "error 12 (HTTP 404): API not found"},
	{429, "API token quota exceeded", "error 22 (HTTP 429): API token quota exceeded"},
	{429, "API rate limit exceeded", "error 23 (HTTP 429): API rate limit exceeded"},
	{500, "Error forwarding request to backend server", "error 01 (HTTP 500): Error forwarding request to backend server"},
	{500, "Unexpected error", "error 99 (HTTP 500): Unexpected error"},
	{200, jsonReply(`"-10"`, `"totalCount":0`), "error -10 (HTTP 200): m"},
	{200, jsonReply(`-1`, ``), "error -1 (HTTP 200): m"},
	{500, "Unexpected errors", "error 99 (HTTP 500): Unexpected errors"},
	{400, "<html>Request Blocked</html>", "error 04 (HTTP 400): Bad Request"},
	{403, "<html>Request Blocked</html>", "error 04 (HTTP 403): Forbidden"},
	{429, "", "error 23 (HTTP 429): Too Many Requests"},
	{502, "<html><hr></html>", "error 04 (HTTP 502): Bad Gateway"},
	{504, "", "error 05 (HTTP 504): Gateway Timeout"},
	{500, jsonReply(`"0"`, `"totalCount":0`), "error 04 (HTTP 500): Internal Server Error"},
	{502, gatewayReply(`"03"`), "error 04 (HTTP 502): Bad Gateway"},

	{200, "", "unreadable: neither JSON nor XML"},
	{200, "{}", "unreadable: no resultCode"},
	{200, "<html><body>closed</body></html>", "unreadable: no resultCode"},
	{200, jsonReply(`" "`, `"totalCount":0`), "unreadable: no resultCode"},
	{200, jsonReply(`"0"`, `"items":[]`), "unreadable: no totalCount"},
	{200, xmlReply(`<totalCount> </totalCount>`), "unreadable: no totalCount"},
	{200, jsonReply(`"0"`, `"totalCount":-1`), "unreadable: not a count"},
	{200, jsonReply(`"0"`, `"totalCount":99999999999`), "unreadable: not a count"},
	{200, jsonReply(`"0"`, `"items":"none","totalCount":0`), "unreadable: not rows"},
	{200, jsonReply(`"0"`, `"items":{"item":[{},]},"totalCount":1`), "unreadable: row 2"},
	{200, jsonReply(`"0"`, `"items":[{},7],"totalCount":2`), "unreadable: row 2"},
	{200, jsonReply(`"0"`, `"items":[{"qty":1,"qty":2}],"totalCount":1`), "unreadable: qty is given twice"},
	{200, jsonReply(`"0"`, "\"items\":[{\"qty\":\"\xb0\xa1\"}],\"totalCount\":1"), "unreadable: UTF-8"},
	{200, jsonReply(`"0"`, `"totalCount":0`)[:40], "unreadable: EOF"},
	{200, xmlReply(`<items><item><qty/><qty/></item></items>`), "unreadable: qty is given twice"},
	{200, xmlReply(`<items><item><qty>` + strings.Repeat("9", feed.MaxFieldBytes+1) + `</qty></item></items>`), "unreadable: up to 4096 bytes"},
}

const noRows = "page 0 of size 0, total 0: "

func TestParseReply(t *testing.T) {
	for _, c := range replies {
		page, err := feed.ParseReply(c.status, []byte(c.body))
		got := fmt.Sprintf("page %d of size %d, total %d: ", page.Number, page.Size, page.Total)
		for _, row := range page.Rows {
			got += string(row.AppendJSON(nil))
		}
		if e, reported := errors.AsType[*feed.Error](err); reported {
			got = fmt.Sprintf("error %s (HTTP %d): %s", e.Code, e.Status, e.Message)
			if stated := strings.Contains(c.body, "Code") && c.status < 500; strings.Contains(e.Error(), "error "+string(e.Code)) != stated {
				t.Errorf("HTTP %d %s is worded as %q", c.status, c.body, e)
			}
		} else if words, ok := strings.CutPrefix(c.want, "unreadable: "); ok && err != nil && strings.Contains(err.Error(), words) {
			continue
		} else if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("HTTP %d %.200s\n got %s\nwant %s", c.status, c.body, got, c.want)
		}
	}
}

func FuzzParseReply(f *testing.F) {
	for _, c := range replies {
		if len(c.body) < 1000 {
			f.Add(c.status, []byte(c.body))
		}
	}
	f.Fuzz(func(t *testing.T, status int, body []byte) {
		page, err := feed.ParseReply(status, body)
		if reported, ok := errors.AsType[*feed.Error](err); ok && (len(reported.Code) < 2 || len(reported.Code) > 3 || reported.Code == "00" || reported.Code == feed.NoData) {
			t.Fatalf("reported the code %q", reported.Code)
		}
		if err != nil {
			if page.Total != 0 || page.Rows != nil {
				t.Fatalf("a failure came with %+v", page)
			}
			return
		}
		if status != 200 || min(page.Number, page.Size, page.Total) < 0 {
			t.Fatalf("HTTP %d gave %+v", status, page)
		}
		// Whatever was read can be served again, and reads the same.
		rows := make([]string, len(page.Rows))
		for i := range rows {
			rows[i] = string(page.Rows[i].AppendJSON(nil))
		}
		again, err := feed.ParseReply(200, []byte(jsonReply("0", `"totalCount":0,"items":[`+strings.Join(rows, ",")+`]`)))
		if err != nil || !slices.EqualFunc(page.Rows, again.Rows, func(a, b feed.Row) bool { return a.Equal(&b) }) {
			t.Fatalf("%s read back otherwise: %v", rows, err)
		}
	})
}
