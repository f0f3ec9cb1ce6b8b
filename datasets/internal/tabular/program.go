package tabular

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"runtime/metrics"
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

// A picker runs a program on each value of a file. A single step of a program may
// take any time and memory, so it runs beside the reader, which stops waiting for it at a limit.
type picker struct {
	*objectReader
	table   *Table
	program *Program
	values  *jsontext.Decoder
	ctx     context.Context
	picked  chan picked // from the value last read

	clock   *time.Ticker
	spent   time.Duration
	ceiling uint64 // of the memory in use
}

// picked is a row as JSON, or what is wrong with the program.
type picked struct {
	row     []byte
	failure string
}

const tick = 10 * time.Millisecond

// pickRows visits the one table of the rows that a program picks.
func (r *objectReader) pickRows(program *Program) error {
	ctx, cancel := context.WithCancel(r.in.ctx)
	defer cancel()
	p := &picker{objectReader: r, program: program, values: jsontext.NewDecoder(r.in), ctx: ctx, clock: time.NewTicker(tick)}
	defer p.clock.Stop()
	var row feed.Row
	p.table = &Table{Format: pickedRows, Objects: true, Remarks: map[Remark]bool{}, next: func() (Row, error) {
		data, err := p.nextRow()
		if err != nil {
			return Row{}, err
		}
		r.rows++
		r.trimDecoder()
		if _, err := r.decoder.Scan(data, &row); err != nil {
			return Row{}, fmt.Errorf("row %d: %w", r.rows, err)
		}
		return Row{Number: r.rows, Object: &row, Bytes: r.newBytes()}, nil
	}}
	return r.visit(p.table)
}

// nextRow returns the next row that the program gives, or errEnd.
func (p *picker) nextRow() (_ []byte, err error) {
	for err == nil {
		if p.picked == nil {
			err = p.readValue()
			continue
		}
		select {
		case got, more := <-p.picked:
			if got.failure != "" {
				return nil, programError("failed after %d rows: %.300s", p.rows, got.failure)
			} else if more {
				return got.row, nil
			}
			p.picked, err = nil, p.ctx.Err()
		case <-p.clock.C:
			err = p.checkLimits()
		}
	}
	return nil, err
}

func (p *picker) checkLimits() error {
	if p.spent += tick; p.spent > maxProgramTime+time.Duration(p.in.read>>20)*time.Second {
		return programError("ran for longer than the limit of %.0f seconds and one for each MB of the file, and may loop for ever", maxProgramTime.Seconds())
	}
	if memoryInUse() > p.ceiling {
		return programError("needs more memory than the limit of %d MB", maxProgramBytes>>20)
	}
	return p.ctx.Err()
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}

// readValue starts the program on the file's next value, or returns errEnd.
func (p *picker) readValue() error {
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
	} else if err := p.collectReplies(p.table, value); err != nil {
		return err
	}
	p.collectRemarks(p.table, "value", value)
	if p.ceiling == 0 || len(data) > maxRowBytes {
		p.ceiling = 4*memoryInUse() + maxProgramBytes // room for a copy of its input, and as much garbage
	}
	p.picked = make(chan picked, 16)
	go send(p.ctx, p.program.code.RunWithContext(p.ctx, value, filepath.Base(p.name)), p.picked)
	return nil
}

// send sends the rows among a program's results, and closes the channel.
func send(ctx context.Context, results gojq.Iter, to chan<- picked) {
	defer close(to)
	for result, ok := results.Next(); ok && ctx.Err() == nil; result, ok = results.Next() {
		list, isList := result.([]any)
		if !isList {
			list = []any{result}
		}
		for _, element := range list {
			var got picked
			switch v := element.(type) {
			case map[string]any:
				got.row, _ = gojq.Marshal(v) // it takes whatever a program can give
			case error:
				got.failure = v.Error()
			default:
				got.failure = "it must give objects with named fields, and gave " + gojq.Preview(v)
			}
			select {
			case to <- got:
			case <-ctx.Done():
				return
			}
		}
	}
}

func programError(format string, args ...any) error {
	return hint.Add(fmt.Errorf("the jq program "+format, args...), "correct %s", hint.Rows)
}
