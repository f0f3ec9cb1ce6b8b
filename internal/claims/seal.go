package claims

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/unicode/norm"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/claims/internal/registry"
)

// A seal has two parts. The first hashes what decides the comparison. The second, for a claim that
// pins snapshots, ties them to the command's words in any order. Both are part of the file format.

// sealed reports whether the claim is as it was when its values were accepted.
func (c *Claim) sealed() bool {
	values, _, _ := strings.Cut(c.Seal, "-")
	return values == c.valueSeal()
}

// pinsAreStale reports whether a claim's snapshots are not known to have been pinned for its command.
// Run on those, the command would give values that it does not give by itself.
func (c *Claim) pinsAreStale() bool {
	_, pins, _ := strings.Cut(c.Seal, "-")
	return c.Query() != nil && c.Pinned() && pins != c.pinSeal()
}

func (c *Claim) seal() string {
	if c.Pinned() {
		return c.valueSeal() + "-" + c.pinSeal()
	}
	return c.valueSeal()
}

func (c *Claim) pinSeal() string {
	return registry.Fingerprint(slices.Concat(slices.Sorted(slices.Values(c.Query())), registry.Digests(c.Snapshots))...)
}

func (c *Claim) valueSeal() string { return registry.Fingerprint(norm.NFC.String(c.sealedText())) }

func (c *Claim) sealedText() string {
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
	return strings.Join(append(parts, registry.Digests(c.Snapshots)...), "\x00")
}

// content returns all that the claim states, wherever in a file it stands.
func (c *Claim) content() string {
	unplaced := *c
	unplaced.Position = Position{}
	data, _ := json.Marshal(unplaced, json.Deterministic(true), jsontext.AllowInvalidUTF8(true)) // a claim always encodes
	return string(data) + c.Seal
}
