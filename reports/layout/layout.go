// Package layout shows any result of assay as the programs do: as a terminal
// table, Markdown, CSV or JSON.
//
// The layout is chosen by the result's type. A type of your own can lay itself
// out, with a method
//
//	Document(result.Header) reports.Document
//
// Verdicts, measurements and scorecards come in Korean; other results are in English in any language.
package layout

import (
	"io"

	"example.org/assay/internal/reports/layout"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// Write writes a result in a format.
func Write[T any](w io.Writer, f reports.Format, l result.Language, e result.Envelope[T]) error {
	return layout.Write(w, f, l, e)
}

// Of lays out a result, for a caller to change before it is written. It fails if
// the result's type has no layout.
func Of[T any](e result.Envelope[T], l result.Language) (reports.Document, error) {
	return layout.Of(e, l)
}
