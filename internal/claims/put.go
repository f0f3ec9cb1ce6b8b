package claims

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.org/assay/internal/claims/internal/registry"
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

// putAll writes changed claims into their files, each of which it edits once.
func (r *Registry) putAll(changed []*Claim) error {
	for _, f := range r.files {
		if own := slices.DeleteFunc(slices.Clone(changed), func(c *Claim) bool { return c.file != f }); len(own) > 0 {
			if err := f.put(own...); err != nil {
				return err
			}
		}
	}
	return nil
}

// put writes claims into the file's text, each at its index, and touches only the lines that change.
func (f *file) put(changed ...*Claim) error {
	if err := f.convert(); err != nil {
		return err
	}
	e, want := registry.Edit(f.text), slices.Clone(f.Claims)
	var used []string
	for _, c := range f.Claims {
		used = append(used, c.Data)
	}
	lists := registry.NewLists(f.Data, used)
	for _, c := range changed {
		if c.Pinned() && c.Data != lists.NameFor(c.Snapshots) {
			c.Data, c.written = lists.NameFor(c.Snapshots), nil
		}
		switch {
		case len(f.Claims) == 0: // they are set together below
		case c.written != nil:
			e.Set(c.written, "claims", c.index)
		case c.index == len(want):
			e.Set(c, "claims", c.index)
		default:
			old := *want[c.index]
			if old.Sample.N == 0 || old.Sample.Unit != c.Sample.Unit { // so that its size comes first
				old.Sample = Sample{}
			}
			e.Patch(&old, c, "claims", c.index)
		}
		want = slices.Replace(want, c.index, min(c.index+1, len(want)), c)
	}
	if len(f.Claims) == 0 {
		e.Set(want, "claims")
	}
	f.putData(e, lists.Added, want)
	return f.commit(e, want, f.position("claims", changed[0].index))
}

func (f *file) remove(c *Claim) error {
	if err := f.convert(); err != nil {
		return err
	}
	e, want := registry.Edit(f.text), slices.Delete(slices.Clone(f.Claims), c.index, c.index+1)
	e.Set(nil, "claims", c.index)
	f.putData(e, nil, want)
	return f.commit(e, want, c.Position)
}

// commit takes the edited text and reads it back, to be sure that it holds the wanted claims and alters no other.
func (f *file) commit(e *registry.Editor, want []*Claim, at Position) error {
	text, err := e.Text()
	if err == nil && !slices.Equal(text, f.text) && (f.parse(text) != nil || !slices.EqualFunc(f.Claims, want, sameClaim)) {
		err = errors.New("the change would alter more than is meant; if claims share an anchor, write the values out")
	}
	if err != nil {
		return Problem{Position: at, Message: fmt.Sprintf("the file cannot be rewritten: %v", err)}
	}
	return nil
}

// putData adds lists of snapshots, and removes those that the claims no longer use.
func (f *file) putData(e *registry.Editor, added map[string][]Snapshot, claims []*Claim) {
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
