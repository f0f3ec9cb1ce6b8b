package runner

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/claims"
	"example.org/assay/internal/stats/command"
	"example.org/assay/internal/stats/measure"
)

// Vary is for [claims.Options].Vary. It returns the other reasonable methods for a command:
// the other rule set, other thresholds, and leaving out one day or one product at a time.
func (r *Runner) Vary(req claims.Request, out claims.Output) []claims.Variation {
	c, err := command.Parse(req.Command, r.today)
	if err != nil {
		return nil // the claim would not have run
	}
	var variations []claims.Variation
	add := func(name string, words []string, snaps []claims.Snapshot) {
		variations = append(variations, claims.Variation{Name: name, Request: claims.Request{Command: words, Snapshots: snaps}})
	}
	for _, other := range measure.OtherMethods(c.Method) {
		if c.Takes(other.Option) {
			add("with "+other.String(), c.With(other.Option, other.Value), req.Snapshots)
		}
	}
	var days []string
	for _, snap := range req.Snapshots {
		days = append(days, snap.Date)
	}
	if days = distinct(days); len(days) > 1 {
		for _, day := range days {
			add("without "+day, req.Command, slices.DeleteFunc(slices.Clone(req.Snapshots), func(s claims.Snapshot) bool { return s.Date == day }))
		}
	}
	products := c.Reads()
	if products == nil {
		products = distinct(append(scopeOf(req.Snapshots), productsIn(out.JSON)...))
	}
	if c.Takes("products") && len(products) > 1 {
		for i, product := range products {
			add("without "+product, c.With("products", command.List(slices.Delete(slices.Clone(products), i, i+1))), req.Snapshots)
		}
	}
	return variations
}

// productsIn returns the products that a result names.
func productsIn(result []byte) []string {
	var products []string
	dec := jsontext.NewDecoder(bytes.NewReader(result))
	for token, err := dec.ReadToken(); err == nil; token, err = dec.ReadToken() {
		if _, length := dec.StackIndex(dec.StackDepth()); token.Kind() == '"' && length%2 == 0 && dec.StackPointer().LastToken() == "product" {
			products = append(products, token.String())
		}
	}
	return products
}
