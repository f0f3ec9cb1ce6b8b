package claims

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/document"
	"example.org/assay/internal/claims/internal/project"
)

// writeBound adds the claims that the bound numbers need, and has the edit put their markers in.
func (s *session) writeBound(b *Binding, d *document.Document, despite []string, e *Edit) ([]Finding, error) {
	stem := slug(strings.TrimSuffix(path.Base(b.File), path.Ext(b.File)))
	var added []*Claim
	var observed []*observation
	var bindings []document.Binding
	for _, m := range slices.Concat(b.Numbers, b.Names) {
		if m.Status != Bound || m.binding.Sentence == nil {
			continue
		}
		found := m.Found
		if found.meaning.ref == "" {
			c := found.meaning.Claim
			if same := s.sameAs(&c, added); same != "" {
				found.meaning.ref = same
			} else {
				c.ID, c.Values = s.freeID(stem+"-"+slug(c.ID), added), slices.Clone(c.Values)
				c.Despite = slices.DeleteFunc(slices.Clone(despite), func(code string) bool { return found.Doubts[code] == "" })
				o, err := s.observe(&c, false)
				if err != nil {
					return nil, err
				}
				next, err := s.measure(&c, o)
				if err != nil {
					return nil, fmt.Errorf("%s on line %d: %w", m.Text, m.Line, err)
				}
				added, observed, found.meaning.ref = append(added, next), append(observed, o), c.ID
			}
		}
		found.Claim, _, _ = strings.Cut(found.meaning.ref, ".")
		m.binding.Ref = strings.TrimSpace(found.meaning.ref + " " + found.form)
		bindings = append(bindings, m.binding)
	}
	e.marked = &project.File{Path: b.File, Old: []byte(d.Source), New: []byte(d.Bind(bindings))}
	if len(added) == 0 {
		return nil, nil
	}
	return s.insert(path.Join(Dir, stem+".yaml"), added, observed, e)
}

// sameAs returns the name of a value with the source and the path of a new claim's, among the claims and some more.
func (s *session) sameAs(c *Claim, more []*Claim) string {
	for _, other := range slices.Concat(s.Claims(), more) {
		i := slices.IndexFunc(other.Values, func(v Value) bool { return v.At == c.Values[0].At && v.Of == c.Values[0].Of && v.Is != "" })
		if i >= 0 && other.Source() == c.Source() && other.checkable() && !other.Frozen {
			return other.ref(i)
		}
	}
	return ""
}

// ref returns the name by which a text cites one of the claim's values.
func (c *Claim) ref(i int) string {
	if len(c.Values) == 1 {
		return c.ID
	}
	return c.ID + "." + c.Values[i].Label()
}

func (s *session) freeID(id string, more []*Claim) string {
	for n, free := 2, id; ; n++ {
		if s.Claim(free) == nil && !slices.ContainsFunc(more, func(c *Claim) bool { return c.ID == free }) {
			return free
		}
		free = id + "-" + strconv.Itoa(n)
	}
}

// slug returns the words of a text as an id, or a part of one.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFC.String(text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for len(strings.Join(words, "-")) > 45 && len(words) > 1 {
		words = words[1:]
	}
	joined := cmp.Or(strings.Join(words, "-"), "text")
	return strings.ToValidUTF8(joined[:min(len(joined), 45)], "")
}
