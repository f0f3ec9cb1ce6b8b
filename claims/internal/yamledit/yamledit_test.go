package yamledit

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

const before = `# top
list:
-   id: a      # first

    says: >-
      wrapped
      by hand
    # above n
    n: 1 # why
    flow: {k: 1,   j: "2"} # kept
    # below
-   id: b

last: x
`

func TestSet(t *testing.T) {
	nine := func() *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: "9"} }
	for _, tt := range []struct {
		path     []any
		value    *yaml.Node
		old, new string
	}{
		{[]any{"list", 0, "n"}, nine(), "n: 1 # why", "n: 9 # why"},
		{[]any{"list", 0, "id"}, nine(), "id: a      # first", "id: 9 # first"},
		{[]any{"list", 0, "says"}, nine(), "says: >-\n      wrapped\n      by hand", "says: 9"},
		{[]any{"list", 0, "flow", "k"}, nine(), `{k: 1,   j: "2"}`, `{k: 9, j: "2"}`},
		{[]any{"list", 1, "more"}, nine(), "id: b\n", "id: b\n    more: 9\n"},
		{[]any{"list", 2}, nine(), "id: b\n", "id: b\n- 9\n"},
		{[]any{"end"}, nine(), "last: x\n", "last: x\nend: 9\n"},
		{[]any{"list", 0, "n"}, nil, "    n: 1 # why\n", ""},
		{[]any{"absent"}, nil, "", ""},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			convert := strings.NewReplacer("\n", newline).Replace
			got, err := Set([]byte(convert(before)), tt.value, tt.path...)
			if want := convert(strings.Replace(before, tt.old, tt.new, 1)); err != nil || string(got) != want {
				t.Errorf("setting %v: %v\n%s\nwant\n%s", tt.path, err, got, want)
			}
		}
	}
}

func TestSetDoesNotGoThroughAnAlias(t *testing.T) {
	_, err := Set([]byte("a: &x {n: 1}\nb: *x\n"), &yaml.Node{Kind: yaml.ScalarNode, Value: "2"}, "b", "n")
	if err == nil || !strings.Contains(err.Error(), "alias") {
		t.Errorf("got %v, want an error about the alias", err)
	}
}
