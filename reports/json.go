package reports

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/textfmt"
)

var jsonOptions = json.JoinOptions(json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))

// WriteJSON writes v as indented JSON. The same value gives the same bytes.
func WriteJSON(w io.Writer, v any) error {
	out := bufio.NewWriterSize(w, 64<<10)
	err := json.MarshalWrite(harmlessJSON{out}, v, jsonOptions)
	return cmp.Or(err, out.WriteByte('\n'), out.Flush())
}

// RowLine begins a line at the depth of the rows that [WriteLongJSON] writes.
const RowLine = "\n" + rowIndent

const rowIndent, listLine = "      ", "\n    "

// WriteLongJSON is [WriteJSON] for an envelope whose result has one long list. That list
// is empty in the envelope, and is given by its name and its rows. The bytes are the same, and come sooner.
// If quick is given, it appends the rows that it can.
func WriteLongJSON[T any](w io.Writer, envelope any, name string, rows []T, quick func(dst []byte, row T) ([]byte, bool)) error {
	if len(rows) == 0 {
		return WriteJSON(w, envelope)
	}
	var short bytes.Buffer
	if err := WriteJSON(&short, envelope); err != nil {
		return err
	}
	opening := fmt.Sprintf("%s%q: [", listLine, name) // no string holds a line end
	before, after, found := bytes.Cut(short.Bytes(), []byte(opening+"]"))
	if !found {
		return fmt.Errorf("the result has no empty list %q", name)
	}
	if _, err := fmt.Fprintf(w, "%s%s", before, opening); err != nil {
		return err
	}
	err := writeChunks(harmlessJSON{w}, len(rows), func(buf *bytes.Buffer, from, to int) error {
		var text []byte
		for i := from; i < to; i++ {
			done := false
			if quick != nil {
				text, done = quick(text[:0], rows[i])
			}
			if buf.WriteString(RowLine); done {
				buf.Write(text)
			} else if err := json.MarshalWrite(buf, rows[i], jsonOptions, jsontext.WithIndentPrefix(rowIndent)); err != nil {
				return err
			}
			if i < len(rows)-1 {
				buf.WriteByte(',')
			}
		}
		return nil
	})
	if err == nil {
		_, err = fmt.Fprintf(w, "%s]%s", listLine, after)
	}
	return err
}

// harmlessJSON escapes what would drive a terminal. The encoder writes whole tokens.
type harmlessJSON struct{ io.Writer }

func (w harmlessJSON) Write(data []byte) (int, error) {
	_, err := w.Writer.Write(textfmt.JSON(data))
	return len(data), err
}
