package tabular

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/itchyny/gojq"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// pickedRows is the format of a table that a [Program] has made.
const pickedRows = "nested JSON"

// A Program is a jq program that picks rows out of JSON. It gives objects, or
// arrays of them. It can read nothing but its input and $file, the file's name.
type Program struct{ code *gojq.Code }

// Compile compiles a jq program.
func Compile(program string) (*Program, error) {
	query, err := gojq.Parse(program)
	if err != nil {
		return nil, err
	}
	code, err := gojq.Compile(query, gojq.WithVariables([]string{"$file"}))
	return &Program{code}, err
}

// byColumn matches the start of what pandas writes by default: {"price":{"0":9000,…},…}.
var byColumn = regexp.MustCompile(`^\s*\{\s*"[^"]*"\s*:\s*\{\s*"\d+"\s*:\s*[^\s{[]`)

// transpose returns the program that makes rows of such columns.
var transpose = sync.OnceValue(func() *Program {
	p, err := Compile(`(first(.[]) | keys | sort_by(tonumber)[]) as $row | map_values(.[$row])`)
	if err != nil {
		panic(err)
	}
	return p
})

// maxSilence is how long a program may run without giving a row.
const maxSilence = time.Minute

// A picker runs a program on each value of a file.
type picker struct {
	*objectReader
	table   *Table
	program *Program
	values  *jsontext.Decoder
	ctx     context.Context
	silence *time.Timer // it cancels ctx
	results gojq.Iter   // for the value last read
	pending []any       // the rest of an array that the program gave
}

// pickRows returns the one table of the rows that a program picks.
func (r *objectReader) pickRows(program *Program) *Table {
	ctx, cancel := context.WithCancel(r.in.ctx)
	p := &picker{objectReader: r, program: program, values: jsontext.NewDecoder(r.in), ctx: ctx, results: gojq.NewIter[any]()}
	p.silence = time.AfterFunc(maxSilence, cancel)
	p.silence.Stop()
	var row feed.Row
	p.table = &Table{Format: pickedRows, Objects: true, Remarks: map[Remark]bool{}, next: func() (Row, error) {
		defer p.silence.Stop()
		p.silence.Reset(maxSilence)
		object, err := p.nextObject()
		if err != nil {
			return Row{}, err
		}
		r.rows++
		r.trimDecoder()
		data, err := gojq.Marshal(object)
		if err == nil {
			_, err = r.decoder.Scan(data, &row)
		}
		if err != nil {
			return Row{}, fmt.Errorf("row %d: %w", r.rows, err)
		}
		return Row{Number: r.rows, Object: &row, Bytes: r.newBytes()}, nil
	}}
	return p.table
}

// nextObject returns the next row that the program gives, or errEnd.
func (p *picker) nextObject() (map[string]any, error) {
	for {
		var result any
		if len(p.pending) > 0 {
			result, p.pending = p.pending[0], p.pending[1:]
		} else if next, ok := p.results.Next(); !ok {
			if err := p.readValue(); err != nil {
				return nil, err
			}
			continue
		} else if list, isList := next.([]any); isList {
			p.pending = list
			continue
		} else {
			result = next
		}
		switch v := result.(type) {
		case map[string]any:
			return v, nil
		case error:
			if p.ctx.Err() != nil {
				return nil, programError("gave no row for %.0f seconds, and may loop for ever", maxSilence.Seconds())
			}
			return nil, programError("failed after %d rows: %.300s", p.rows, v.Error())
		}
		return nil, programError("must give objects with named fields, and gave %s after %d rows", gojq.Preview(result), p.rows)
	}
}

// readValue starts the program on the file's next value, or returns errEnd.
func (p *picker) readValue() error {
	p.silence.Stop()
	defer p.silence.Reset(maxSilence)
	p.in.allow(maxWholeBytes, errLongWhole)
	data, err := p.values.ReadValue()
	if errors.Is(err, io.EOF) && p.rows == 0 { // with a date given, it would pass for a day without trades
		return programError("picks no row from it")
	} else if errors.Is(err, io.EOF) {
		return errEnd
	} else if err != nil {
		return plainJSON(err)
	}
	var value any
	in := json.NewDecoder(bytes.NewReader(data))
	in.UseNumber() // a long slip number keeps its digits
	if err := in.Decode(&value); err != nil {
		return err
	}
	object, _ := value.(map[string]any)
	if slices.ContainsFunc(slices.Collect(maps.Keys(object)), statesItsRows) {
		return hint.New("it says what its rows are complete for, and a jq program would drop that", "leave out %s", hint.Rows)
	}
	p.collectRemarks(p.table, "value", value)
	p.results = p.program.code.RunWithContext(p.ctx, value, filepath.Base(p.name))
	return nil
}

func programError(format string, args ...any) error {
	return hint.Add(fmt.Errorf("the jq program "+format, args...), "correct %s", hint.Rows)
}

// statesItsRows reports whether a member of this name marks a reply or an extract.
func statesItsRows(name string) bool {
	return isReply(name) || name == "assay" || name == "complete_products"
}
