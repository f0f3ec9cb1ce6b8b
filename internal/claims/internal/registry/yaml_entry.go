package registry

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// An entry is a key with its value, or an item of a list. One whose index is
// past the end is about to be added.
type entry struct {
	parent *yaml.Node
	index  int
}

func (e entry) isNew() bool  { return e.index >= len(e.parent.Content) }
func (e entry) isItem() bool { return e.parent.Kind == yaml.SequenceNode }

// size is the number of nodes in the entry.
func (e entry) size() int {
	if e.isItem() {
		return 1
	}
	return 2
}

func (e entry) value() *yaml.Node { return e.parent.Content[e.index+e.size()-1] }

func (e entry) nodes() []*yaml.Node { return e.parent.Content[e.index : e.index+e.size()] }

func (e entry) set(step any, value *yaml.Node) {
	switch content := &e.parent.Content; {
	case value == nil:
		*content = slices.Delete(*content, e.index, e.index+e.size())
	case e.isNew() && e.isItem():
		*content = append(*content, value)
	case e.isNew():
		*content = append(*content, &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(step)}, value)
	default:
		old := e.value()
		value.LineComment, value.Anchor = old.LineComment, old.Anchor
		*old = *value
	}
}

// A place is the lines that an entry takes up.
type place struct {
	start, end int
	prefix     string // what stands before the entry on its first line
	gap        bool   // a blank line goes before it
}

func (e entry) place(lines []string) (place, error) {
	if e.isNew() {
		at, err := entry{e.parent, e.index - e.size()}.place(lines)
		tall := e.isItem() && at.end-at.start > 1
		return place{start: at.end, end: at.end, prefix: strings.Repeat(" ", len(at.prefix)), gap: tall}, err
	}
	first := e.parent.Content[e.index]
	start, column := min(first.Line, len(lines))-1, first.Column-1
	if e.isItem() { // it starts at its dash, which may be on an earlier line
		for start > 0 && !isDash(lines[start]) {
			start--
		}
		column = indent(lines[start])
	}
	if column > len(lines[start]) || strings.Trim(lines[start][:column], " -") != "" {
		return place{}, fmt.Errorf("line %d is laid out in a way that cannot be edited", first.Line)
	}
	end := start + 1
	for i := end; i < len(lines); i++ {
		switch line := lines[i]; {
		case strings.TrimSpace(line) == "" || line[indent(line)] == '#':
			continue
		case indent(line) > column, indent(line) == column && !e.isItem() && isDash(line), isCloser(line):
			end = i + 1
			continue
		}
		break
	}
	return place{start: start, end: end, prefix: lines[start][:column]}, nil
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isDash(line string) bool { return strings.HasPrefix(line[indent(line):]+" ", "- ") }

func isCloser(line string) bool { return strings.IndexAny(line, "]}") == indent(line) }

// lines writes the entry for its place. The comments above and below it are
// outside that place, and are not written twice.
func (e edit) lines() ([]string, error) {
	if e.nodes == nil {
		return nil, nil
	}
	if e.start < e.end { // a new entry brings its own
		e.nodes[0].HeadComment, e.nodes[0].FootComment, e.nodes[len(e.nodes)-1].FootComment = "", "", ""
	}
	text, err := encode(&yaml.Node{Kind: e.kind, Content: e.nodes})
	var lines []string
	if e.gap {
		lines = append(lines, "")
	}
	prefix := e.prefix
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			line = prefix + line
		}
		lines, prefix = append(lines, line), strings.Repeat(" ", len(prefix))
	}
	return lines, err
}
