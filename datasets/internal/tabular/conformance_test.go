package tabular_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"
	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/tabular"
)

// A record is a row of the table that every format must give back.
type record struct {
	Name  string  `parquet:"name"`
	Note  string  `parquet:"note,optional"` // if it is empty, it is written as a null
	Price float64 `parquet:"price"`
}

var header = []string{"name", "note", "price"}

// records returns more rows than any reader's buffer or batch holds.
func records() []record {
	rs := make([]record, 150)
	for i := range rs {
		rs[i] = record{Name: fmt.Sprint("샤인머스캣 ", i), Price: 1000.125 + float64(i)}
		if i%3 == 0 {
			rs[i].Note = "똠, 특;상|중"
		}
	}
	return rs
}

// A format is one way to save the records.
type format struct {
	name     string // as the table gives it
	encoding string
	price    cells.Kind
	firstRow int
	lineEnds bool // a row ends with its line, so that a cut between rows cannot be seen
	write    func(testing.TB, []record) string
}

var formats = []format{
	{"CSV", "utf-8", cells.Text, 3, true, delimited(",", "\r\n", nil)},
	{"CSV", "utf-8", cells.Text, 3, true, delimited(",", "\r", unicode.UTF8BOM)},
	{"CSV", "cp949", cells.Text, 3, true, delimited(",", "\n", korean.EUCKR)},
	{"CSV", "utf-16le", cells.Text, 3, true, delimited(",", "\n", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))},
	{"CSV", "utf-16be", cells.Text, 3, true, delimited(",", "\n", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM))},
	{"CSV", "utf-32le", cells.Text, 3, true, delimited(",", "\n", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM))},
	{"TSV", "utf-16le", cells.Text, 3, true, delimited("\t", "\r\n", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))},
	{"CSV with semicolons", "utf-8", cells.Text, 3, true, delimited(";", "\n", nil)},
	{"CSV with bars", "utf-8", cells.Text, 3, true, delimited("|", "\n", nil)},
	{"JSON Lines", "utf-8", cells.Number, 1, true, jsonRows("%s", "\n")},
	{"JSON array", "utf-8", cells.Number, 1, false, jsonRows("[%s]", ",")},
	{"JSON object", "utf-8", cells.Number, 1, false, jsonRows(`{"data":[%s],"source":"x"}`, ",")},
	{"JSON reply", "utf-8", cells.Number, 1, false, jsonRows(`{"response":{"header":{"resultCode":"0"},"body":{"items":{"item":[%s]},"totalCount":150}}}`, ",")},
	{"XML reply", "utf-8", cells.Text, 1, false, xmlReply},
	{tabular.Workbook, "", cells.Number, 3, false, workbook},
	{tabular.Parquet, "", cells.Number, 1, false, parquetFile},
	{tabular.Arrow, "", cells.Number, 1, false, arrowFile},
	{tabular.Arrow, "", cells.Number, 1, false, arrowStream},
	{"HTML", "cp949", cells.Text, 2, false, webPage},
}

func TestConformance(t *testing.T) {
	for _, f := range formats {
		t.Run(f.name+" "+f.encoding, func(t *testing.T) {
			content := f.write(t, records())
			t.Run("gives the typed cells", func(t *testing.T) { f.check(t, content) })
			t.Run("may be gzipped", func(t *testing.T) { f.check(t, gzipped(content)) })
			t.Run("may have no rows", func(t *testing.T) {
				if empty := f.write(t, nil); empty != "" {
					if _, rows, err := read(t.Context(), empty); err != nil || len(rows) != 0 {
						t.Errorf("got %d rows, error %v", len(rows), err)
					}
				}
			})
			t.Run("is refused when cut short", func(t *testing.T) {
				wholes := []string{gzipped(content), content}
				if f.lineEnds {
					wholes = wholes[:1]
				}
				for _, whole := range wholes {
					for _, size := range []int{len(whole) / 3, len(whole) / 2, len(whole) - 1} {
						if _, rows, err := read(t.Context(), whole[:size]); err == nil {
							t.Errorf("%d of %d bytes gave %d rows and no error", size, len(whole), len(rows))
						}
					}
				}
			})
			t.Run("stops at an error", func(t *testing.T) {
				stop, calls := errors.New("stop"), 0
				err := newReader().Read(t.Context(), "a", strings.NewReader(content), func(table *tabular.Table) error {
					return table.Each(func(tabular.Row) error { calls++; return stop })
				}, nil)
				if !errors.Is(err, stop) || calls != 1 {
					t.Errorf("got %v after %d rows", err, calls)
				}
			})
			t.Run("stops when canceled", func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				err := newReader().Read(ctx, "a", strings.NewReader(content), func(table *tabular.Table) error {
					return table.Each(func(tabular.Row) error { cancel(); return nil })
				}, nil)
				if !errors.Is(err, context.Canceled) {
					t.Errorf("got %v", err)
				}
			})
		})
	}
}

func (f format) check(t *testing.T, content string) {
	table, rows, err := read(t.Context(), content)
	if err != nil || len(rows) != len(records()) {
		t.Fatalf("got %d rows, error %v", len(rows), err)
	}
	if table.Format != f.name || table.Encoding != f.encoding || !slices.Equal(table.Header, header) {
		t.Errorf("got %s in %q with the header %q", table.Format, table.Encoding, table.Header)
	}
	for i, r := range records() {
		want := []cells.Cell{cells.Of(r.Name), cells.Of(r.Note), {Kind: f.price, Text: strconv.FormatFloat(r.Price, 'f', -1, 64)}}
		if got := rows[i]; got.Number != f.firstRow+i || !slices.Equal(got.Cells, want) {
			t.Fatalf("got row %d: %v, want row %d: %v", got.Number, got.Cells, f.firstRow+i, want)
		}
	}
}

func newReader() *tabular.Reader {
	return &tabular.Reader{HeaderScore: func(names []string) int {
		return len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(header, name) }))
	}}
}

// read returns a file's last table, and the rows of all. It peeks first, which must change nothing.
func read(ctx context.Context, content string) (table *tabular.Table, rows []tabular.Row, err error) {
	err = newReader().Read(ctx, "a", strings.NewReader(content), func(t *tabular.Table) error {
		if _, err := t.Peek(70); err != nil {
			return err
		}
		if table = t; t.Objects {
			table = t.Flatten(nil)
		}
		return table.Each(func(row tabular.Row) error {
			rows = append(rows, tabular.Row{Number: row.Number, Cells: slices.Clone(row.Cells)})
			return nil
		})
	}, nil)
	return table, rows, err
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(s))
	_ = w.Close()
	return b.String()
}

func lines(rs []record, line func(record) string) (out []string) {
	for _, r := range rs {
		out = append(out, line(r))
	}
	return out
}

func delimited(delimiter, newline string, e encoding.Encoding) func(testing.TB, []record) string {
	return func(tb testing.TB, rs []record) string {
		rows := lines(rs, func(r record) string { return fmt.Sprintf("%s%s%q%[2]s%[4]v", r.Name, delimiter, r.Note, r.Price) })
		text := strings.Join(append([]string{"8월 경락 내역", strings.Join(header, delimiter)}, rows...), newline) + newline
		if e == nil {
			return text
		}
		text, err := e.NewEncoder().String(text)
		must(tb, err)
		return text
	}
}

func jsonRows(frame, separator string) func(testing.TB, []record) string {
	return func(_ testing.TB, rs []record) string {
		return fmt.Sprintf(frame, strings.Join(lines(rs, func(r record) string {
			return strings.Replace(fmt.Sprintf(`{"name":%q,"note":%q,"price":%v}`, r.Name, r.Note, r.Price), `""`, "null", 1)
		}), separator))
	}
}

func xmlReply(_ testing.TB, rs []record) string {
	return "<response><header><resultCode>0</resultCode></header><body><items>" + strings.Join(lines(rs, func(r record) string {
		return fmt.Sprintf("<item><name>%s</name><note>%s</note><price>%v</price></item>", r.Name, r.Note, r.Price)
	}), "") + "</items><totalCount>150</totalCount></body></response>"
}

func workbook(tb testing.TB, rs []record) string {
	f := excelize.NewFile()
	must(tb, f.SetCellStr("Sheet1", "A1", "8월 경락 내역"))
	must(tb, f.SetSheetRow("Sheet1", "A2", &header))
	for i, r := range rs {
		must(tb, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+3), &[]any{r.Name, r.Note, r.Price}))
	}
	b, err := f.WriteToBuffer()
	must(tb, err)
	return b.String()
}

func parquetFile(tb testing.TB, rs []record) string {
	var b bytes.Buffer
	must(tb, parquet.Write(&b, rs, parquet.MaxRowsPerRowGroup(100)))
	return b.String()
}

// A seekBuffer answers Arrow's only seek, which asks for the position.
type seekBuffer struct{ bytes.Buffer }

func (b *seekBuffer) Seek(int64, int) (int64, error) { return int64(b.Len()), nil }

var schema = arrow.NewSchema([]arrow.Field{
	{Name: "name", Type: arrow.BinaryTypes.String},
	{Name: "note", Type: &arrow.DictionaryType{IndexType: arrow.PrimitiveTypes.Int32, ValueType: arrow.BinaryTypes.String}, Nullable: true},
	{Name: "price", Type: arrow.PrimitiveTypes.Float64},
}, nil)

func arrowFile(tb testing.TB, rs []record) string {
	var b seekBuffer
	w, err := ipc.NewFileWriter(&b, ipc.WithSchema(schema))
	must(tb, err)
	writeBatches(tb, w.Write, rs)
	must(tb, w.Close())
	return b.String()
}

func arrowStream(tb testing.TB, rs []record) string {
	var b bytes.Buffer
	w := ipc.NewWriter(&b, ipc.WithSchema(schema))
	writeBatches(tb, w.Write, rs)
	must(tb, w.Close())
	return b.String()
}

func writeBatches(tb testing.TB, write func(arrow.Record) error, rs []record) {
	batch := array.NewRecordBuilder(memory.DefaultAllocator, schema)
	for chunk := range slices.Chunk(rs, 100) {
		for _, r := range chunk {
			batch.Field(0).(*array.StringBuilder).Append(r.Name)
			if r.Note == "" {
				batch.Field(1).AppendNull()
			} else {
				must(tb, batch.Field(1).AppendValueFromString(r.Note))
			}
			batch.Field(2).(*array.Float64Builder).Append(r.Price)
		}
		must(tb, write(batch.NewRecord()))
	}
}

// webPage is what a portal saves as ".xls": the header in a table of its own, and few end tags.
func webPage(tb testing.TB, rs []record) string {
	text, err := korean.EUCKR.NewEncoder().String(`<meta charset="euc-kr"><style>td{}</style><h1>8월 경락 내역</h1>` +
		"<table><tr><th>name<th>note<th><b>price</b></table>\n<TABLE>" + strings.Join(lines(rs, func(r record) string {
		return fmt.Sprintf("<tr>\n <td>%s</td><td>%s&nbsp;<td align=right>%v", r.Name, r.Note, r.Price)
	}), "\n") + "</TABLE>")
	must(tb, err)
	return text
}
