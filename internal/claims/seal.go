package claims

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/claims/internal/registry"
)

// sealed reports whether the claim is as it was when its values were accepted.
func (c *Claim) sealed() bool {
	seal, _ := c.sealParts()
	return seal == c.seal() || c.verbatim != nil && c.verbatim.sealed()
}

// sealParts splits the seal. Its second part follows a "+" if it was added later, and not with the values.
func (c *Claim) sealParts() (values, pins string) {
	values, pins, _ = strings.Cut(strings.Replace(c.Seal, "+", "-", 1), "-")
	return values, pins
}

// pinSeal is the second part of the seal of a claim that pins snapshots. It ties them
// to the command's words, in any order. Its form is part of the file format.
func (c *Claim) pinSeal() string {
	return registry.Fingerprint(slices.Concat(slices.Sorted(slices.Values(c.Query())), registry.Digests(c.Snapshots))...)
}

// seal hashes what decides the comparison. Its form is part of the file format.
func (c *Claim) seal() string {
	parts := slices.Concat(c.Command, c.Exec, c.Over, []string{c.Recorded, fmt.Sprint(c.Exit, c.Sample.N), c.Sample.Unit, c.Sample.At})
	for _, v := range c.Values {
		parts = append(parts, v.At, v.Of, v.Is, v.Within, v.Above, v.AtLeast, v.AtMost, v.Below)
	}
	if parts = slices.Concat(parts, c.Lots, c.Inputs, c.generatedSeal()); c.Read+c.Match != "" {
		parts = append(parts, c.Read, c.Match)
	}
	for _, f := range c.Files {
		parts = append(parts, f.Name, f.SHA256)
	}
	return registry.Fingerprint(append(parts, registry.Digests(c.Snapshots)...)...)
}

// content returns all that the claim states, wherever in a file it stands.
func (c *Claim) content() string {
	unplaced := *c
	unplaced.Position = Position{}
	data, _ := json.Marshal(unplaced, jsontext.AllowInvalidUTF8(true)) // a claim always encodes
	return string(data) + c.Seal
}
