package claims

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/userfile"
)

// parse replaces the file's content with what a text says. Decomposed letters,
// as macOS makes them, say the same as composed ones.
func (f *file) parse(text []byte) error {
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	*f = file{name: f.name, saved: f.saved, text: text}
	composed := norm.NFC.Bytes(text)
	if err := f.decode(composed); err != nil || bytes.Equal(composed, text) {
		return err
	}
	f.verbatim = &file{name: f.name}
	if err := f.verbatim.decode(text); err != nil {
		return err
	}
	for i, c := range f.Claims {
		c.verbatim = f.verbatim.Claims[i]
		c.Exec, c.Recorded = c.verbatim.Exec, c.verbatim.Recorded // the system tells the two forms apart
		c.Inputs, c.Files, c.Chart = c.verbatim.Inputs, c.verbatim.Files, c.verbatim.Chart
	}
	return nil
}

func (f *file) decode(text []byte) error {
	if mistakes, ok := errors.AsType[userfile.Mistakes](userfile.DecodeYAML(text, format, f)); ok {
		var errs []error
		for _, p := range project.ProblemsIn(f.name, mistakes) {
			errs = append(errs, p)
		}
		return errors.Join(errs...)
	}
	// An update edits the text in place, which needs UTF-8 and a single document.
	if !utf8.Valid(text) {
		return Problem{Position: Position{File: f.name, Line: 1}, Message: "the file is not UTF-8; save it in that encoding"}
	}
	decoder, second := yaml.NewDecoder(bytes.NewReader(text)), new(yaml.Node)
	if decoder.Decode(&f.tree) != nil || !errors.Is(decoder.Decode(second), io.EOF) {
		return Problem{Position: Position{File: f.name, Line: max(second.Line, 1)}, Message: "a claim file holds one YAML document; remove the ---"}
	}
	for i, c := range f.Claims {
		if c == nil {
			return f.problem(errors.New("this claim is empty"), "claims", i)
		}
		c.file, c.index, c.Position, c.Snapshots = f, i, f.position("claims", i), f.Data[c.Data]
	}
	return nil
}

func (f *file) position(path ...any) Position {
	return Position{File: f.name, Line: max(registry.FindNode(&f.tree, path...).Line, 1)}
}

func (f *file) problem(err error, path ...any) error {
	return Problem{Position: f.position(path...), Message: err.Error()}
}

// position returns the line of one of the claim's keys.
func (c *Claim) position(path ...any) Position {
	if c.file == nil { // it is being added
		return Position{}
	}
	return c.file.position(append([]any{"claims", c.index}, path...)...)
}
