package leaks

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
)

// parquetText returns the values of a Parquet file as text, a line for each, and stops once it has more than a limit.
// It gives each value once, since most repeat.
func parquetText(data []byte, limit int) (_ io.ReadCloser, err error) {
	defer func() {
		if p := recover(); p != nil { // the library trusts a file's own lengths
			err = fmt.Errorf("it is damaged: %v", p)
		}
	}()
	f, err := parquet.OpenFile(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	seen, rows := map[string]bool{}, make([]parquet.Row, 256)
	reader := parquet.NewReader(f)
	for n := 0; err == nil && text.Len() <= limit; {
		n, err = reader.ReadRows(rows)
		for _, row := range rows[:n] {
			for _, v := range row {
				if value := v.String(); !v.IsNull() && !seen[value] {
					seen[value] = true
					text.WriteString(value + "\n")
				}
			}
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return io.NopCloser(&text), errors.Join(err, reader.Close())
}
