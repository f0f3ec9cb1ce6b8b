package registry

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An Editor collects changes to a text. It parses the text once, however many there are.
type Editor struct {
	doc     yaml.Node
	lines   []string
	newline string
	err     error // the first

	edits   []edit
	edited  map[*yaml.Node]bool  // the first node of each entry in edits
	ends    map[*yaml.Node]place // where a mapping or a list grows
	allFlow bool                 // no entry has lines of its own, so all is written again
}

// An edit is an entry whose lines are written again, from its nodes. With none, it is removed.
type edit struct {
	place
	kind  yaml.Kind // of its parent
	nodes []*yaml.Node
}

// Edit starts to change a text.
func Edit(text []byte) *Editor {
	e := &Editor{newline: "\n", edited: map[*yaml.Node]bool{}, ends: map[*yaml.Node]place{}}
	if e.err = yaml.Unmarshal(text, &e.doc); e.err == nil && len(e.doc.Content) == 0 {
		e.err = errors.New("the file is empty")
	}
	if bytes.Contains(text, []byte("\r\n")) {
		e.newline = "\r\n"
	}
	e.lines = strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), "\n")
	return e
}

// Set puts a value at a path. The last step may be a new key, or the index just past
// the end of a list. A nil value removes a key. No path may lead into a value that was set.
func (e *Editor) Set(value any, path ...any) {
	node, isNode := value.(*yaml.Node)
	if value != nil && !isNode && e.err == nil {
		node = new(yaml.Node)
		e.err = node.Encode(value)
		restyle(path[len(path)-1], node)
	}
	if e.err == nil {
		e.err = e.set(node, path)
	}
}

func (e *Editor) set(value *yaml.Node, path []any) error {
	// Only the innermost entry that has lines of its own is written again.
	var inner entry
	target := entry{parent: e.doc.Content[0]}
	for i, step := range path {
		if i > 0 {
			target.parent = target.value()
		}
		var ok bool
		if target.index, ok = locate(target.parent, step); !ok || i < len(path)-1 && target.isNew() {
			return fmt.Errorf("line %d: cannot change %v here; if it comes from an alias, write it out", target.parent.Line, step)
		}
		if target.parent.Style&yaml.FlowStyle == 0 {
			inner = target
		}
	}
	switch {
	case value == nil && target.isNew():
		return nil
	case inner.parent == nil, !inner.isNew() && e.edited[inner.nodes()[0]]:
		e.allFlow = inner.parent == nil
		target.set(path[len(path)-1], value)
		return nil
	}
	at, err := e.place(inner)
	if err != nil {
		return err
	}
	change := edit{place: at, kind: inner.parent.Kind}
	if target.set(path[len(path)-1], value); value != nil || inner != target {
		change.nodes = slices.Clone(inner.nodes())
		e.edited[change.nodes[0]] = true
	}
	e.edits = append(e.edits, change)
	return nil
}

// place finds an entry's lines in the text. A parent's end is found before its first
// change, since the nodes that are set have no lines there.
func (e *Editor) place(of entry) (place, error) {
	end, known := e.ends[of.parent]
	if !known {
		var err error
		if end, err = (entry{of.parent, len(of.parent.Content)}).place(e.lines); err != nil {
			return end, err
		}
		e.ends[of.parent] = end
	}
	if of.isNew() {
		return end, nil
	}
	return of.place(e.lines)
}

// Text returns the text with the changes, or the first error in them.
func (e *Editor) Text() ([]byte, error) {
	if e.err != nil {
		return nil, e.err
	}
	if e.allFlow {
		out, err := encode(&e.doc)
		return []byte(out), err
	}
	// Of two entries that are added at one line, the deeper one goes first.
	slices.SortStableFunc(e.edits, func(a, b edit) int { return cmp.Or(a.start-b.start, a.end-b.end, len(b.prefix)-len(a.prefix)) })
	var lines []string
	done := 0
	for _, change := range e.edits {
		if change.start < done {
			return nil, fmt.Errorf("line %d is laid out in a way that cannot be edited", change.start+1)
		}
		written, err := change.lines()
		if err != nil {
			return nil, err
		}
		lines, done = append(append(lines, e.lines[done:change.start]...), written...), change.end
	}
	return []byte(strings.Join(append(lines, e.lines[done:]...), e.newline) + e.newline), nil
}

// FindNode returns the deepest node on a path that the document writes out: the
// key of a mapping's entry, or the item of a list.
func FindNode(doc *yaml.Node, path ...any) *yaml.Node {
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
	case "is", "exact", "row", "within", "above", "at_least", "at_most", "below", "measured", "date":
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

// Comments returns each line of the comments in a node.
func Comments(n *yaml.Node) (all []string) {
	for line := range strings.Lines(n.HeadComment + "\n" + n.LineComment + "\n" + n.FootComment) {
		if line = strings.TrimSpace(line); line != "" {
			all = append(all, line)
		}
	}
	for _, child := range n.Content {
		all = append(all, Comments(child)...)
	}
	return all
}
