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
	composed, verbatim := norm.NFC.Bytes(text), f
	if err := f.decode(composed); err != nil {
		return err
	}
	if !bytes.Equal(composed, text) {
		verbatim = &file{name: f.name}
		if err := verbatim.decode(text); err != nil {
			return err
		}
	}
	if version := (struct{ Format int }{}); f.tree.Decode(&version) == nil && version.Format == 1 {
		f.released = make([]*Claim, len(f.Claims))
	}
	for i, c := range f.Claims {
		written := verbatim.Claims[i] // the system tells the two forms of a name apart
		c.Exec, c.Recorded, c.Inputs, c.Files, c.Chart = written.Exec, written.Recorded, written.Inputs, written.Files, written.Chart
		if f.released != nil {
			f.released[i], f.Claims[i] = c, c.converted(written)
		}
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
