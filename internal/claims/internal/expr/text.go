package expr

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/figure"
)

// A Cell is a number that was read from a text, such as a CSV file. Its spelling is
// kept, since only that tells the year 2026 from 2,026, or 1.10 from 1.1.
type Cell struct {
	Number float64
	Text   string
	// isStyle is set if its spelling was meant for readers, as that in JSON is not.
	isStyle bool
}

// uncell returns a cell's number, and any other value as it is.
func uncell(v any) any {
	if cell, ok := v.(Cell); ok {
		return cell.Number
	}
	return v
}

var (
	versionKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:(?i:(?:\b|_)(?:version|ver))|Version|버전)$`) })
	digits     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })
)

// IsVersion reports whether a key, or the last one of a path, names a version.
func IsVersion(key string) bool { return versionKey().MatchString(key) }

// versionOrder returns a text that sorts as the version does: 1.9 before 1.10.
func versionOrder(version string) string {
	return digits().ReplaceAllStringFunc(version, func(n string) string { return fmt.Sprintf("%020s", n) })
}

// IsText reports whether an expression gives a text, even if that looks like a number.
func IsText(text string) bool { return TypeOf(text, nil).Kind == figure.Text }

// spelling gives the value at a path as a text, and a cell as it is written.
func (p path) spelling(doc any) (any, error) {
	v, _ := p.follow(doc, false) // scalar meets any error
	if cell, ok := v.(Cell); ok {
		return cell.Text, nil
	}
	v, err := p.scalar(doc)
	text, _ := asText(v)
	return text, err
}

// written returns the figure at a plain path as its source spells it, if it does.
func written(text string, doc any) (figure.Figure, bool) {
	p, err := parsePath(text)
	if err != nil {
		return figure.Figure{}, false
	}
	v, _ := p.follow(doc, false) // arithmetic leads nowhere
	cell, _ := v.(Cell)
	f, ok := figure.Parse(cell.Text)
	return f, ok && cell.isStyle
}

// Default returns the figure for a value that nobody has given a style. It is the value
// of an expression in a document, and that document lies at a path in a larger one, or at "".
func Default(q figure.Quantity, text string, doc any, within string) figure.Figure {
	const mostDecimals = 4 // more are an artefact of printing a float
	f := figure.ForPath(strings.TrimPrefix(within+"."+text, "."), q)
	if own, ok := written(text, doc); ok && !f.Percent && !q.HasOf && own.Decimals <= mostDecimals {
		return own
	}
	return f
}
