package feed

import (
	"slices"
	"testing"
)

// FuzzScannedReply holds the fast way of reading a page against the general one.
func FuzzScannedReply(f *testing.F) {
	for _, items := range []string{
		`"items":{"item":[{"qty":"1","spm_no":null}, {"plor_nm":"\"가\u0041","x":[1,{}]} ]}`,
		`"items":{"item":[{"qty":"1"}],"item":{"qty":"2"}}`,
		`"items":{"item":[{"qty":"1"}]},"items":""`,
		`"x":{"item":[{}]},"items":[]`,
	} {
		f.Add([]byte(`{"response":{"body":{` + items + `,"totalCount":2}}}`))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		got, gotErr := parseJSON(body)
		want, _, wantErr := decodeJSON(body)
		if (gotErr == nil) != (wantErr == nil) || got.total != want.total ||
			!slices.EqualFunc(got.rows, want.rows, func(a, b Row) bool { return a.Equal(&b) }) {
			t.Fatalf("got %+v, %v\nwant %+v, %v", got, gotErr, want, wantErr)
		}
	})
}
