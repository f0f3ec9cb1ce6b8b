package claims

import (
	"fmt"
	"slices"
)

// merge gives the file the claims of both sides of a merge conflict. It does not choose between two versions of one claim.
func (f *file) merge(ours, theirs []byte, line int) error {
	other := &file{name: f.name}
	for side, text := range map[*file][]byte{f: ours, other: theirs} {
		if side.parse(text) != nil || side.convert() != nil {
			return Problem{Position: Position{File: f.name, Line: line}, Message: "a side of this merge conflict is no claim file; settle it by hand"}
		}
	}
	var taken []*Claim
	next := len(f.Claims)
	for _, c := range other.Claims {
		// A claim that git merged may name snapshots that only one side lists.
		switch i := slices.IndexFunc(f.Claims, func(own *Claim) bool { return own.ID == c.ID }); {
		case i < 0:
			c.index, taken = next, append(taken, c)
			next++
		case f.Claims[i].Data == c.Data && f.Claims[i].Seal == c.Seal && f.Claims[i].Snapshots == nil && c.Snapshots != nil:
			c.index, taken = i, append(taken, c)
		case !sameClaim(f.Claims[i], c) && (f.Claims[i].Seal != c.Seal || c.Data == "" || c.Snapshots != nil):
			return Problem{Position: Position{File: f.name, Line: line}, Message: fmt.Sprintf("the two branches differ on the claim %q; keep one version of it by hand", c.ID)}
		}
	}
	if taken == nil {
		return nil
	}
	return f.put(taken...)
}
