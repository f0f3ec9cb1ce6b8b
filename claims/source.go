package claims

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.org/assay/claims/internal/expr"
	"example.org/assay/claims/internal/inputs"
	"example.org/assay/claims/internal/source"
)

// LotsCommand is the first word of the command that a [Runner] is given for [Claim.Lots].
const LotsCommand = "lots"

// Query returns the command that reads the claim's snapshots, or nil if it has none.
func (c *Claim) Query() []string {
	if c.Lots != nil {
		return append([]string{LotsCommand}, c.Lots...)
	}
	return c.Command
}

func (c *Claim) unpinned() *Claim {
	free := new(*c)
	free.Snapshots = nil
	return free
}

// parseOutput reads what the claim's program printed, or its saved result.
func (c *Claim) parseOutput(out Output) (*observation, error) {
	switch {
	case c.Chart == nil && c.Read+c.Match == "":
		return parseOutput(out)
	case out.Exit != 0: // only JSON shows that it is whole
		return nil, errors.New("what it printed may be cut short")
	case c.Chart != nil && !bytes.Contains(out.JSON, []byte("</svg>")):
		return nil, errors.New("it printed no SVG")
	case c.Chart != nil:
		return &observation{Output: Output{SVG: out.JSON}}, nil
	}
	read, err := source.For(c.Read, c.Match)
	if err != nil {
		return nil, err
	}
	rows, err := read(out.JSON)
	return &observation{Output: out, doc: expr.Compose(rows)}, err
}

// runOnLots has the runner write the requested rows to a file, and runs the claim's program on that.
func (s *session) runOnLots(c *Claim, req Request) (_ *observation, err error) {
	dir, err := os.MkdirTemp("", "assay-lots-")
	if err != nil {
		return nil, &WriteError{err}
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	req.LotsFile = filepath.Join(dir, "lots.parquet")
	rows, err := s.request(req)
	if err != nil {
		return nil, err
	}
	o, err := s.runProgram(c, req.LotsFile)
	if err == nil {
		o.header.Inputs, o.Bundled = rows.header.Inputs, rows.Bundled
		o.header.Synthetic = o.header.Synthetic || rows.header.Synthetic
	}
	return o, err
}

// validateSource returns the key of the first mistake in what the claim reads and makes, and the mistake.
func (c *Claim) validateSource() (string, error) {
	isOwn, isParsed := c.Exec != nil || c.Recorded != "", c.Read+c.Match != ""
	for _, pattern := range c.Inputs {
		if err := inputs.CheckPattern(pattern); err != nil {
			return "inputs", err
		}
	}
	if _, err := source.For(c.Read, c.Match); isParsed && err != nil {
		return "read", err
	}
	switch {
	case c.Retracted != "":
	case c.Lots != nil && (c.Exec == nil || len(c.Lots) == 0):
		return "lots", errors.New("only a program is given lots, and they need a selection")
	case (len(c.Inputs) > 0 || isParsed) && !isOwn:
		return "id", errors.New("only a program or a saved result has inputs and a format")
	case c.Table != nil && (c.Table.At == "" || len(c.Table.Columns) == 0 || c.Reported != ""):
		return "table", errors.New("a table needs a source, the path of a list in it, and columns")
	case c.Chart == nil:
	case !fs.ValidPath(c.Chart.File) || path.Ext(c.Chart.File) != ".svg":
		return "chart", fmt.Errorf("%q must be a path from the project's root, such as charts/week.svg", c.Chart.File)
	case !slices.Contains([]string{"", "en", "ko"}, c.Chart.Language):
		return "chart", errors.New("a chart's language is en or ko")
	case !c.runs(), c.Exec != nil && (len(c.Values) > 0 || c.Table != nil || isParsed):
		return "chart", errors.New("a chart comes from a command, or from a program that prints only the SVG and has no values")
	}
	return "", nil
}
