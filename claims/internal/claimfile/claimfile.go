// Package claimfile edits the text of a claim file. It touches only the lines
// that change, and writes new ones as a person would: a sample or a snapshot on
// one line, and no quotes around numbers and dates.
package claimfile

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"example.org/assay/claims/internal/yamledit"
)

// An Editor changes a text, until its first error.
type Editor struct {
	Text []byte
	Err  error
}

// Set puts a value at a path of keys and indexes. The last step may be a new
// key, or the index just past the end of a list. A nil value removes a key.
func (e *Editor) Set(value any, path ...any) {
	var node *yaml.Node
	if value != nil && e.Err == nil {
		node = new(yaml.Node)
		e.Err = node.Encode(value)
		restyle(path[len(path)-1], node)
	}
	if e.Err == nil {
		e.Text, e.Err = yamledit.Set(e.Text, node, path...)
	}
}

// restyle styles the node that stands under a key, and all that it holds.
func restyle(key any, n *yaml.Node) {
	switch key {
	case "is", "within", "above", "at_least", "at_most", "below", "measured", "date":
		// These are read back as text, whatever YAML takes them for.
		if strings.IndexAny(n.Value, "0123456789") == 0 {
			n.Style, n.Tag = 0, ""
		}
	}
	for i, child := range n.Content {
		if n.Kind != yaml.MappingNode {
			restyle(i, child)
		} else if i%2 == 1 {
			key := n.Content[i-1]
			if restyle(key.Value, child); key.Value == "n" || key.Value == "date" { // a sample or a snapshot
				n.Style, key.Style = yaml.FlowStyle, 0
			}
		}
	}
}
