package claims

import (
	"errors"
	"fmt"
	"slices"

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
	e := &yamledit.Editor{Text: f.text}
	want := slices.Clone(f.Claims)
	if c.Pinned() {
		c.Data = f.nameFor(c.Snapshots)
	}
	var dropped string
	switch {
	case len(want) == 0:
		e.Set([]*Claim{c}, "claims")
	case c.index == len(want):
		e.Set(c, "claims", c.index)
	default:
		revise(e, want[c.index], c)
		dropped = want[c.index].Data
	}
	want = slices.Replace(want, c.index, min(c.index+1, len(want)), c)
	switch _, listed := f.Data[c.Data]; {
	case c.Data == "" || listed:
	case len(f.Data) == 0:
		e.Set(map[string][]Snapshot{c.Data: c.Snapshots}, "data")
	default:
		e.Set(c.Snapshots, "data", c.Data)
	}
	if dropped != "" && !slices.ContainsFunc(want, func(c *Claim) bool { return c.Data == dropped }) {
		e.Set(nil, "data", dropped)
	}
	if e.Err == nil && slices.Equal(e.Text, f.text) {
		return nil
	}
	at := f.position("claims", c.index)
	if e.Err == nil && (f.parse(e.Text) != nil || !slices.EqualFunc(f.Claims, want, sameClaim)) {
		e.Err = errors.New("the change would alter more than this claim; if it shares an anchor with another, write the values out")
	}
	if e.Err != nil {
		return Problem{at, fmt.Sprintf("%s cannot be rewritten: %v", c.ID, e.Err)}
	}
	return nil
}

func sameClaim(a, b *Claim) bool { return a.content() == b.content() }

// revise sets the keys that an update may change.
func revise(e *yamledit.Editor, old, next *Claim) {
	set := func(was, now any, path ...any) {
		if was != now {
			e.Set(now, append([]any{"claims", old.index}, path...)...)
		}
	}
	set(old.Says, next.Says, "says")
	for i, v := range old.Values {
		set(v.Is, next.Values[i].Is, "values", i, "is")
	}
	set(old.Exit, next.Exit, "exit")
	if old.Sample.N == 0 || old.Sample.Unit != next.Sample.Unit {
		set(old.Sample, next.Sample, "sample")
	} else {
		set(old.Sample.N, next.Sample.N, "sample", "n")
	}
	set(old.Measured, next.Measured, "measured")
	set(old.Synthetic, next.Synthetic, "synthetic")
	set(old.Data, next.Data, "data")
	set(old.Seal, next.Seal, "seal")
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
