package feed_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/feed"
)

func rowOf(t *testing.T, data string) feed.Row {
	t.Helper()
	var row feed.Row
	if err := row.UnmarshalJSON([]byte(data)); err != nil {
		t.Fatal(err)
	}
	return row
}

// Digests are made of the canonical form, so these cases may never change.
func TestCanonicalForm(t *testing.T) {
	for served, want := range map[string]string{
		`{}`: `{}`,
		`{ "whsl_mrkt_nm" : " 원주 ", "qty": null }`:         `{"qty":null,"whsl_mrkt_nm":" 원주 "}`,
		`{"q\u0074y":"\ubc30\/\u003c\u2028","pkg_nm":""}`:  "{\"pkg_nm\":\"\",\"qty\":\"배/<\u2028\"}",
		`{"qty":"a\"b\\c\u000a\u0001"}`:                    `{"qty":"a\"b\\c\n\u0001"}`,
		`{"zz":{"b": [1.50, true]},"qty":3.10,"A\"":"x,"}`: `{"A\"":"x,","qty":3.10,"zz":{"b":[1.50,true]}}`,
	} {
		row := rowOf(t, served)
		if got := string(row.AppendJSON([]byte(","))); got != ","+want {
			t.Errorf("%s: got %s, want %s", served, got[1:], want)
		}
		if again := rowOf(t, want); !again.Equal(&row) {
			t.Errorf("%s differs from its canonical form", served)
		}
	}
	if !slices.IsSorted(feed.Fields()) {
		t.Error("the known fields are not in the order of their names")
	}
}

func TestRowsTellApartWhatTheFeedDoes(t *testing.T) {
	forms := []string{`{}`, `{"qty":null}`, `{"qty":""}`, `{"qty":"null"}`, `{"qty":"1"}`, `{"qty":1}`, `{"qty":"1 "}`, `{"new":"1"}`, `{"new":"2"}`}
	for _, a := range forms {
		for _, b := range forms {
			if x, y := rowOf(t, a), rowOf(t, b); x.Equal(&y) != (a == b) {
				t.Errorf("Equal(%s, %s) = %v", a, b, a != b)
			}
		}
	}
}

func TestChangingACopyLeavesTheOriginal(t *testing.T) {
	const served = `{"a":"1","qty":" 2 ","z":"3"}`
	original := rowOf(t, served)
	changed := original
	changed.Set("a", "9")
	changed.SetValue("z", nil)
	feed.Setter(feed.Price)(&changed, feed.Number(5))
	if got := string(original.AppendJSON(nil)); got != served {
		t.Errorf("the original became %s", got)
	}
	if got, want := string(changed.AppendJSON(nil)), `{"a":"9","qty":" 2 ","scsbd_prc":"5.000"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if changed.Get(feed.Quantity) != "2" || feed.Getter("a")(&changed).Text() != "9" || !slices.Equal(changed.Unknown(), []feed.Field{"a"}) {
		t.Error("the accessors disagree with the row")
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]float64{"6800.000": 6800, " -2.5 ": -2.5, "0": 0, "1e3": 1000} {
		if got, ok := feed.String(text).Float(); !ok || got != want {
			t.Errorf("Float(%q) = %v, %v", text, got, ok)
		}
	}
	for _, text := range []string{"", "3만", "12,500", "NaN", "Inf", "0x10", "1_000", "1e16", "1e-10"} {
		if got, ok := feed.String(text).Float(); ok {
			t.Errorf("Float(%q) = %v, want no number", text, got)
		}
	}
	for x, want := range map[float64]string{13: "13.000", 0.5: "0.500", 0.0625: "0.0625"} {
		if got := feed.Number(x).Text(); got != want {
			t.Errorf("Number(%v) = %s, want %s", x, got, want)
		}
	}
}

func TestScanRefuses(t *testing.T) {
	var many []string
	for i := range feed.MaxFields + 1 {
		many = append(many, fmt.Sprintf(`"f%d":1`, i))
	}
	for data, want := range map[string]string{
		`{"qty":"1","qty":"1"}`: "qty is given twice",
		`{"x":1,"x":1}`:         "x is given twice",
		"{\"qty\":\"\xff\"}":    "invalid UTF-8",
		"{\"qty\":\"\n\"}":      "invalid character",
		`["qty"]`:               "must be an object",

		"{" + strings.Join(many, ",") + "}":                         "may have 128 fields",
		`{"qty":"` + strings.Repeat("9", feed.MaxFieldBytes) + `"}`: "longer than the limit",
	} {
		if _, err := new(feed.Decoder).Scan([]byte(data), new(feed.Row)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", data, err, want)
		}
	}
	const whole = `{"qty":"1","unit_nm":null}`
	for n := 1; n < len(whole); n++ {
		if _, err := new(feed.Decoder).Scan([]byte(whole[:n]), new(feed.Row)); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%s: got %v, want an unexpected end", whole[:n], err)
		}
	}
}

// FuzzScan holds the fast way of reading a row to the general one. The first
// row fills the caches that the second is read with.
func FuzzScan(f *testing.F) {
	f.Add(`{"qty":"1.000","unit_nm":"kg"}`, `{"qty":"1.000","unit_nm":"kg"},`)
	f.Add(`{"qty":"a\"b","unit_nm":null}`, `{ "unit_nm": "\ubc30", "qty":"a\"b" }`)
	f.Add(`{"qty":"a\\"}`, `{"qty":"a\\","qty":nullx}`)
	f.Add(`{"qty":12}`, `{"qty":123,"x":[]}`)
	f.Fuzz(func(t *testing.T, first, second string) {
		var d feed.Decoder
		for _, data := range []string{first, second} {
			var got, want feed.Row
			n, err := d.Scan([]byte(data), &got)
			in := jsontext.NewDecoder(bytes.NewBufferString(data), jsontext.AllowDuplicateNames(true))
			wantErr := new(feed.Decoder).Decode(in, &want)
			if (err == nil) != (wantErr == nil) || err == nil && (int64(n) != in.InputOffset() || !got.Equal(&want)) {
				t.Fatalf("Scan: %d bytes, %s, %v; Decode: %d bytes, %s, %v", n, got.AppendJSON(nil), err, in.InputOffset(), want.AppendJSON(nil), wantErr)
			}
		}
	})
}
