// Package yamledit changes one thing in a claim file and leaves the rest of its
// bytes alone: comments, blank lines, order, quoting and wrapping.
//
// A path is a list of keys (strings) and indexes (ints) from the top of the
// document.
package yamledit

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An Editor changes a text, until its first error.
type Editor struct {
	Text []byte
	Err  error
}

// Set encodes a value and puts it at a path, as [Set] does.
func (e *Editor) Set(value any, path ...any) {
	var node *yaml.Node
	if value != nil && e.Err == nil {
		node = new(yaml.Node)
		e.Err = node.Encode(value)
		restyle(path[len(path)-1], node)
	}
	if e.Err == nil {
		e.Text, e.Err = Set(e.Text, node, path...)
	}
}

// Set returns the text with value at the path. The last step may be a new key,
// or the index just past the end of a list. A nil value removes a key.
func Set(text []byte, value *yaml.Node, path ...any) ([]byte, error) {
	var doc yaml.Node
	if err := yaml.Unmarshal(text, &doc); err != nil {
		return nil, err
	}
	if len(doc.Content) == 0 {
		return nil, errors.New("the file is empty")
	}
	// Only the innermost entry that has lines of its own is written again.
	var inner *entry
	e := entry{parent: doc.Content[0]}
	for i, step := range path {
		if i > 0 {
			e.parent = e.value()
		}
		var ok bool
		if e.index, ok = locate(e.parent, step); !ok || i < len(path)-1 && e.isNew() {
			return nil, fmt.Errorf("line %d: cannot change %v here; if it comes from an alias, write it out", e.parent.Line, step)
		}
		if e.parent.Style&yaml.FlowStyle == 0 {
			inner = new(e)
		}
	}
	if value == nil && e.isNew() {
		return text, nil
	}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), "\n")
	if inner == nil {
		e.set(path[len(path)-1], value)
		out, err := encode(&doc)
		return []byte(out), err
	}
	at, err := inner.place(lines)
	if err != nil {
		return nil, err
	}
	e.set(path[len(path)-1], value)
	var written []string
	if value != nil || *inner != e {
		if written, err = inner.lines(at); err != nil {
			return nil, err
		}
	}
	newline := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	return []byte(strings.Join(slices.Replace(lines, at.start, at.end, written...), newline) + newline), nil
}

// Find returns the deepest node on a path that the document writes out: the
// key of a mapping's entry, or the item of a list.
func Find(doc *yaml.Node, path ...any) *yaml.Node {
	if len(doc.Content) == 0 {
		return doc
	}
	found, e := doc.Content[0], entry{parent: doc.Content[0]}
	for _, step := range path {
		var ok bool
		if e.index, ok = locate(e.parent, step); !ok || e.isNew() {
			break
		}
		found, e.parent = e.parent.Content[e.index], e.value()
	}
	return found
}

// locate returns where a step is among a node's content, or would be added.
func locate(n *yaml.Node, step any) (int, bool) {
	if index, ok := step.(int); ok {
		return index, n.Kind == yaml.SequenceNode && index <= len(n.Content)
	}
	for i := 0; i < len(n.Content); i += 2 {
		if n.Content[i].Value == step {
			return i, n.Kind == yaml.MappingNode
		}
	}
	return len(n.Content), n.Kind == yaml.MappingNode
}

func encode(n *yaml.Node) (string, error) {
	var b strings.Builder
	enc := yaml.NewEncoder(&b)
	enc.SetIndent(2)
	err := errors.Join(enc.Encode(n), enc.Close())
	return b.String(), err
}

// restyle writes the node under a key as a person would: a sample or a snapshot
// on one line, and no quotes around numbers and dates.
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
