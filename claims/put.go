package claims

import (
	"errors"
	"fmt"
	"maps"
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

// put writes claims into the file's text, each at its index, and touches only the
// lines that change. Then it reads the text back, to be sure that it says what
// was meant and that no other claim was altered.
func (f *file) put(changed ...*Claim) error {
	e, want := yamledit.Edit(f.text), slices.Clone(f.Claims)
	lists := f.pinnedLists()
	for _, c := range changed {
		if c.Pinned() {
			c.Data = lists.nameFor(c.Snapshots)
		}
		switch {
		case len(want) == 0:
			e.Set([]*Claim{c}, "claims")
		case c.index == len(want):
			e.Set(c, "claims", c.index)
		default:
			revise(e, want[c.index], c)
		}
		want = slices.Replace(want, c.index, min(c.index+1, len(want)), c)
	}
	f.putData(e, lists.added, want)
	text, err := e.Text()
	if err == nil && slices.Equal(text, f.text) {
		return nil
	}
	at := f.position("claims", changed[0].index)
	if err == nil && (f.parse(text) != nil || !slices.EqualFunc(f.Claims, want, sameClaim)) {
		err = errors.New("the change would alter more than is meant; if claims share an anchor, write the values out")
	}
	if err != nil {
		return Problem{at, fmt.Sprintf("the file cannot be rewritten: %v", err)}
	}
	return nil
}

// putData adds lists of snapshots, and removes those that the claims no longer use.
func (f *file) putData(e *yamledit.Editor, added map[string][]Snapshot, claims []*Claim) {
	if len(f.Data) == 0 && len(added) > 0 {
		e.Set(added, "data")
		return
	}
	for _, name := range slices.Sorted(maps.Keys(added)) {
		e.Set(added[name], "data", name)
	}
	kept := map[string]bool{"": true}
	for _, c := range claims {
		kept[c.Data] = true
	}
	for _, old := range f.Claims {
		if !kept[old.Data] {
			e.Set(nil, "data", old.Data)
		}
	}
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
		if now := next.Values[i].Sample; now.Unit != "" {
			set(v.Sample, now, "values", i, "sample")
		} else if v.Sample != now {
			e.Set(nil, "claims", old.index, "values", i, "sample")
		}
	}
	if !slices.Equal(old.Files, next.Files) && next.Files == nil {
		e.Set(nil, "claims", old.index, "files")
	} else if !slices.Equal(old.Files, next.Files) {
		e.Set(next.Files, "claims", old.index, "files")
	}
	if old.Table != nil && !slices.Equal(old.Table.Lines, next.Table.Lines) {
		e.Set(next.Table.Lines, "claims", old.index, "table", "lines")
	}
	if old.Table != nil && old.Table.Sample != next.Table.Sample && next.Table.Sample.Unit == "" {
		e.Set(nil, "claims", old.index, "table", "sample")
	} else if old.Table != nil {
		set(old.Table.Sample, next.Table.Sample, "table", "sample")
	}
	if old.Chart != nil {
		set(old.Chart.SHA256, next.Chart.SHA256, "chart", "sha256")
	}
	set(old.Frozen, next.Frozen, "frozen")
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

// pinnedLists names lists of snapshots. Claims on the same snapshots share one list.
type pinnedLists struct {
	names         map[string]string // by content
	listed, added map[string][]Snapshot
}

func (f *file) pinnedLists() *pinnedLists {
	l := &pinnedLists{names: map[string]string{}, listed: f.Data, added: map[string][]Snapshot{}}
	for _, c := range slices.Backward(f.Claims) {
		l.names[sightings(c.Snapshots)] = c.Data
	}
	return l
}

func sightings(snaps []Snapshot) string {
	var b []byte
	for _, s := range snaps {
		b = fmt.Appendln(b, s.Date, s.Digest, s.MeasuredAt.UnixNano())
	}
	return string(b)
}

// nameFor returns the name that the file has for a list, or a new name.
func (l *pinnedLists) nameFor(snaps []Snapshot) string {
	key := sightings(snaps)
	if l.names[key] == "" {
		name := dataName(snaps)
		for l.listed[name] != nil || l.added[name] != nil {
			name += "+"
		}
		l.names[key], l.added[name] = name, snaps
	}
	return l.names[key]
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
