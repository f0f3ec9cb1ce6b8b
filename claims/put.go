package claims

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.org/assay/claims/internal/yamledit"
)

// file returns the claim file with a name, which it starts if there is none.
func (r *Registry) file(name string) (*file, error) {
	if i := slices.IndexFunc(r.files, func(f *file) bool { return f.name == name }); i >= 0 {
		return r.files[i], nil
	}
	f := &file{name: name}
	r.files = append(r.files, f)
	return f, f.parse(fmt.Appendf(nil, "format: %d\n", format))
}

// put writes a claim into the file's text at the claim's index, and touches
// only the lines that change. Then it reads the text back, to be sure that it
// says what was meant and that no other claim was altered.
func (f *file) put(c *Claim) error {
	e := editor{text: f.text}
	want := slices.Clone(f.Claims)
	if c.Pinned() {
		c.Data = f.nameFor(c.Snapshots)
	}
	var dropped string
	switch {
	case len(want) == 0:
		e.set(styled(node([]*Claim{c})), "claims")
	case c.index == len(want):
		e.set(styled(node(c)), "claims", c.index)
	default:
		e.revise(want[c.index], c)
		dropped = want[c.index].Data
	}
	want = slices.Replace(want, c.index, min(c.index+1, len(want)), c)
	switch _, listed := f.Data[c.Data]; {
	case c.Data == "" || listed:
	case len(f.Data) == 0:
		e.set(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{node(c.Data), snapshotLines(c.Snapshots)}}, "data")
	default:
		e.set(snapshotLines(c.Snapshots), "data", c.Data)
	}
	if dropped != "" && !slices.ContainsFunc(want, func(c *Claim) bool { return c.Data == dropped }) {
		e.set(nil, "data", dropped)
	}
	if e.err == nil && slices.Equal(e.text, f.text) {
		return nil
	}
	at := f.position("claims", c.index)
	if e.err == nil && (f.parse(e.text) != nil || !slices.EqualFunc(f.Claims, want, sameClaim)) {
		e.err = errors.New("the change would alter more than this claim; if it shares an anchor with another, write the values out")
	}
	if e.err != nil {
		return Problem{at, fmt.Sprintf("%s cannot be rewritten: %v", c.ID, e.err)}
	}
	return nil
}

func sameClaim(a, b *Claim) bool { return a.content() == b.content() }

// An editor applies changes to a YAML text, and keeps the first error.
type editor struct {
	text []byte
	err  error
}

func (e *editor) set(value *yaml.Node, path ...any) {
	if e.err == nil {
		e.text, e.err = yamledit.Set(e.text, value, path...)
	}
}

// revise sets the keys that an update may change.
func (e *editor) revise(old, next *Claim) {
	set := func(was, now any, path ...any) {
		if was != now {
			e.set(styled(node(now)), append([]any{"claims", old.index}, path...)...)
		}
	}
	set(old.Says, next.Says, "says")
	for i, v := range old.Values {
		if now := next.Values[i].Is; now != v.Is {
			e.set(bare(node(now)), "claims", old.index, "values", i, "is")
		}
	}
	set(old.Exit, next.Exit, "exit")
	if old.Sample.N == 0 || old.Sample.Unit != next.Sample.Unit {
		set(old.Sample, next.Sample, "sample")
	} else {
		set(old.Sample.N, next.Sample.N, "sample", "n")
	}
	if old.Measured != next.Measured {
		e.set(bare(node(next.Measured)), "claims", old.index, "measured")
	}
	set(old.Synthetic, next.Synthetic, "synthetic")
	set(old.Data, next.Data, "data")
	set(old.Seal, next.Seal, "seal")
}

// styled makes new YAML look like what people write: a sample on one line, and
// no quotes around numbers, dates or the key n.
func styled(n *yaml.Node) *yaml.Node {
	for i, child := range n.Content {
		styled(child)
		if n.Kind != yaml.MappingNode || i%2 == 1 {
			continue
		}
		switch child.Value {
		case "n":
			n.Style, child.Style = yaml.FlowStyle, 0
		case "is", "within", "above", "at_least", "at_most", "below", "measured", "date":
			bare(n.Content[i+1])
		}
	}
	return n
}

// bare drops the quotes from a text that starts with a digit. It is read back
// as the same text, whatever YAML takes it for.
func bare(n *yaml.Node) *yaml.Node {
	if strings.IndexAny(n.Value, "0123456789") == 0 {
		n.Style, n.Tag = 0, ""
	}
	return n
}

// snapshotLines returns a list with one snapshot on each line.
func snapshotLines(snaps []Snapshot) *yaml.Node {
	list := styled(node(snaps))
	for _, item := range list.Content {
		item.Style = yaml.FlowStyle
	}
	return list
}

// nameFor returns the name that the file has for a list of snapshots, or a new
// name. Claims on the same snapshots share one list.
func (f *file) nameFor(snaps []Snapshot) string {
	for _, c := range f.Claims {
		if slices.EqualFunc(c.Snapshots, snaps, func(a, b Snapshot) bool { return a.Digest == b.Digest && a.MeasuredAt.Equal(b.MeasuredAt) }) {
			return c.Data
		}
	}
	name := dataName(snaps)
	for f.Data[name] != nil {
		name += "+"
	}
	return name
}

// dataName describes pinned snapshots by their days and a hash of their digests.
func dataName(snaps []Snapshot) string {
	if len(snaps) == 0 || snaps[0].Digest == "" {
		return ""
	}
	days := snaps[0].Date
	if last := snaps[len(snaps)-1].Date; last != days {
		days += ".." + last
	}
	return days + "@" + fingerprint(digests(snaps)...)
}
