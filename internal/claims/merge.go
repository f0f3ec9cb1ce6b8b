package claims

import (
	"context"
	"fmt"
	"slices"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
)

// merge settles the file's conflict, whose first line is given, claim by claim. A claim that only one side has
// was added there or removed from the other, and only the version that both started from tells which.
func (f *file) merge(ctx context.Context, root string, ours, theirs []byte, line int) error {
	refuse := func(format string, args ...any) error {
		return Problem{Position: Position{File: f.name, Line: line}, Message: fmt.Sprintf(format, args...) + "; settle this conflict by hand"}
	}
	start, err := project.MergeBase(ctx, root, f.name)
	if err != nil {
		return refuse("%v", err)
	}
	if start == nil {
		start = fmt.Appendf(nil, "format: %d\n", format)
	}
	base, other := &file{name: f.name}, &file{name: f.name}
	for side, text := range map[*file][]byte{base: start, f: ours, other: theirs} {
		if side.parse(text) != nil || side.convert() != nil {
			return refuse("a side of the merge is no claim file")
		}
	}
	if f.Title != other.Title || f.About != other.About || f.Order != other.Order {
		return refuse("the two branches differ on the file's title, about or order")
	}

	var taken []*Claim
	var removed []string
	for _, c := range slices.Concat(f.Claims, other.Claims) {
		was, own, incoming := base.claim(c.ID), f.claim(c.ID), other.claim(c.ID)
		switch {
		case own != nil && incoming != nil && !sameButForData(own, incoming):
			return refuse("the two branches differ on the claim %q", c.ID)
		case own != nil && incoming != nil:
			if c == incoming && own.Snapshots == nil && c.Snapshots != nil { // only their side lists its snapshots
				taken = append(taken, c)
			}
		case was != nil && !sameButForData(was, c):
			return refuse("one branch changed the claim %q, and the other removed it", c.ID)
		case was != nil && c == own:
			removed = append(removed, c.ID)
		case was == nil && c == incoming:
			taken = append(taken, c)
		}
	}
	if err := f.take(other, taken); err != nil {
		return err
	}
	for _, id := range removed {
		if err := f.remove(f.claim(id)); err != nil {
			return err
		}
	}
	kept := slices.Concat(registry.Comments(&f.tree), registry.Comments(&base.tree))
	for _, comment := range registry.Comments(&other.tree) {
		if !slices.Contains(kept, comment) {
			return refuse("the comment %q would be lost", comment)
		}
	}
	return nil
}

// take puts claims of another version of the file into this one. A new one arrives as it is written there, with its comments.
func (f *file) take(from *file, claims []*Claim) error {
	if claims == nil {
		return nil
	}
	next := len(f.Claims)
	for _, c := range claims {
		if own := f.claim(c.ID); own != nil {
			c.index = own.index
			continue
		}
		c.written, c.index = registry.FindNode(&from.tree, "claims", c.index), next
		next++
	}
	return f.put(claims...)
}

// sameButForData reports whether two versions of a claim say the same. A side of a conflict may lack the list of snapshots that its claim names.
func sameButForData(a, b *Claim) bool {
	if a.Snapshots == nil || b.Snapshots == nil {
		a, b = a.unpinned(), b.unpinned()
	}
	return sameClaim(a, b)
}
