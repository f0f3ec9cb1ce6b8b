package rerun

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/claims"
	"example.org/assay/datasets/lots"
)

// Vary returns the other reasonable methods for a command: the other rule set,
// other thresholds, and leaving out one day or one product at a time.
func (h Host) Vary(req claims.Request, out claims.Output) []claims.Variation {
	c, err := h.parse(req.Command)
	if err != nil {
		return nil // the claim would not have run
	}
	var variations []claims.Variation
	add := func(name string, c command, snaps []claims.Snapshot) {
		variations = append(variations, claims.Variation{Name: name, Request: claims.Request{Command: c.args(), Snapshots: snaps}})
	}
	for _, method := range [][]string{{"rules", string(lots.Clean), string(lots.Published)}, {"min-lots", "3", "6", "10"}} {
		for _, value := range method[1:] {
			if flag := method[0]; c.takes(flag) && c.value(flag) != value {
				add("with --"+flag+" "+value, c.with(flag, value), req.Snapshots)
			}
		}
	}
	var days []string
	for _, snap := range req.Snapshots {
		days = append(days, snap.Date)
	}
	if days = distinct(days); len(days) > 1 {
		for _, day := range days {
			add("without "+day, c, slices.DeleteFunc(slices.Clone(req.Snapshots), func(s claims.Snapshot) bool { return s.Date == day }))
		}
	}
	products := c.products()
	if products == nil {
		products = distinct(append(scopeOf(req.Snapshots), productsIn(out.JSON)...))
	}
	if c.takes("products") && len(products) > 1 {
		for i, product := range products {
			add("without "+product, c.with("products", joinList(slices.Delete(slices.Clone(products), i, i+1))), req.Snapshots)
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
