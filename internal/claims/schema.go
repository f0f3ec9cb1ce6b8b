package claims

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// A Schema declares what the results of a [Runner] hold. It is how this package knows
// units and doubts without knowing what is measured.
type Schema interface {
	// Field returns the type of the field at the end of some keys, as a claim would spell it,
	// and the key beside it that holds its whole. Either may be "".
	Field(command, keys []string) (typ, whole string)
	// IsLabel reports whether a key tells one row from another.
	IsLabel(key string) bool
	// Spellings returns the ways in which a text may write a name that a result gives.
	Spellings(name string) []string
	// Doubts returns what is doubtful about a result's snapshots, and about what was read of it, by code.
	Doubts(result any, read Reading) map[string]string
	// Span returns the first and the last day that a command names, and "week" or "month" if it reports by those.
	Span(command []string) (first, last, period string)
}

// A Reading is the rows and the keys that a value is made from.
type Reading = expr.Reading

// declared returns as much of a value's type as its source declares.
func (s *session) declared(c *Claim, v Value) figure.Type {
	return expr.TypeOf(v.At, func(keys []string) (t figure.Type) {
		switch {
		case c.Command != nil && s.Schema != nil:
			typ, _ := s.Schema.Field(c.Command, keys)
			t, _ = figure.ParseType(typ) // what a schema misspells, it does not declare
		case c.Over != nil && len(keys) == 2 && keys[1] == "n":
			t = figure.Type{Kind: figure.Tally, Unit: figure.Plain}
		case c.Over != nil && len(keys) == 2 && s.current(keys[0]) != nil:
			operand := s.current(keys[0])
			if i := operand.valueIndex(keys[1]); i >= 0 {
				if n := s.wording(operand, nil).Values[i].Number; n != nil {
					t = n.Type
				}
			}
		}
		return t
	})
}

// wording returns a claim's sentence, with its values typed. exact has those that were recomputed, and may be nil.
func (s *session) wording(c *Claim, exact []*figure.Quantity) registry.Sentence {
	year, _, _ := strings.Cut(c.Measured, "-")
	w := registry.Sentence{Text: c.Says, N: c.Sample.N, Constants: slices.Concat(c.Given, c.Command, c.Exec, c.Lots, []string{year})}
	exact = append(slices.Clip(exact), make([]*figure.Quantity, len(c.Values))...)
	for i, v := range c.Values {
		w.Values, w.Constants = append(w.Values, v.Stated(s.declared(c, v), exact[i])), append(w.Constants, v.Within)
	}
	for i, v := range w.Values {
		if v.Number == nil && c.Command != nil && s.Schema != nil {
			w.Values[i].Spellings = s.Schema.Spellings(v.Text)
		}
	}
	w.Declare()
	return w
}

// readValue finds a value in an observation whose sample size is n.
func (s *session) readValue(c *Claim, v Value, o *observation, n int) registry.Reading {
	var whole string
	if keys := expr.Keys(v.At); c.Command != nil && s.Schema != nil && len(keys) > 0 {
		stem, endsInKey := strings.CutSuffix(v.At, keys[len(keys)-1])
		if _, key := s.Schema.Field(c.Command, keys); key != "" && endsInKey {
			whole = stem + key
		}
	}
	return v.Read(o.doc, n, whole)
}

// rowOf names the row that a value comes from, as far as its path leaves that open. Of another
// program's rows, all the texts of one that is picked by its place are its name, but for dates and times.
// With none, its place in the list is.
func (s *session) rowOf(c *Claim, v Value, o *observation) string {
	var labels []string
	for own, sources := range expr.Sources(v.At, o.doc) {
		for _, source := range slices.Backward(sources) {
			before := len(labels)
			for _, key := range slices.Sorted(maps.Keys(source.Object)) {
				text, isText := source.Object[key].(string)
				isLabel := source.ByPlace && !moment().MatchString(text)
				if c.Command != nil && s.Schema != nil {
					isLabel = s.Schema.IsLabel(key) && source.Path != "result"
				}
				switch {
				case !isText || !isLabel:
				case key == own: // the value is the name, so an update changes that too
					return ""
				case !strings.Contains(v.At, "="+text) && !slices.Contains(labels, text):
					labels = append(labels, text)
				}
			}
			if len(labels) == before && source.Place > 0 && c.Command == nil {
				labels = append(labels, "item "+strconv.Itoa(source.Place))
			}
		}
	}
	return textfmt.OneLine(strings.Join(labels, " / "))
}

var moment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d{4}-\d\d-\d\d|\d:\d\d`) })

// doubtsOf returns what is doubtful about the snapshots and the rows that a claim rests on, by code.
func (s *session) doubtsOf(c *Claim, o *observation) map[string]string {
	doubts := map[string]string{}
	for _, operand := range s.currentOperands(c) {
		maps.Copy(doubts, operand.Doubts)
	}
	if s.Schema == nil || len(o.header.Inputs) == 0 {
		return doubts
	}
	maps.Copy(doubts, o.Doubts)
	var paths []string
	for _, v := range c.Values {
		paths = append(paths, v.At, cmp.Or(v.Of, v.At))
	}
	if c.Lots != nil || c.Chart != nil { // it reads them all
		maps.Copy(doubts, s.Schema.Doubts(o.envelope, Reading{}))
	}
	if c.Table != nil { // its columns add the keys that they read
		paths = append(paths, "count("+c.Table.At+") "+strings.Join(c.Table.Columns, " "))
	}
	for _, path := range paths {
		maps.Copy(doubts, s.Schema.Doubts(o.doc, expr.Reads(path, o.doc)))
	}
	return doubts
}

// unnamed says which of some doubts the claim does not name, or returns "" if it names them all.
func (c *Claim) unnamed(doubts map[string]string) string {
	var codes, meanings []string
	for _, code := range slices.Sorted(maps.Keys(doubts)) {
		if !slices.Contains(c.Despite, code) {
			codes, meanings = append(codes, code), append(meanings, doubts[code])
		}
	}
	if codes == nil {
		return ""
	}
	return fmt.Sprintf(`%s. Get better data, or publish it with that doubt: write "despite: [%s]" in the claim`, strings.Join(meanings, "; "), strings.Join(codes, ", "))
}
