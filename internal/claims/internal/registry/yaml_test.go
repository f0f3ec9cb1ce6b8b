package registry

import (
	"strings"
	"testing"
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
	for _, tt := range []struct {
		path     []any
		value    any
		old, new string
	}{
		{[]any{"list", 0, "n"}, 9, "n: 1 # why", "n: 9 # why"},
		{[]any{"list", 0, "id"}, 9, "id: a      # first", "id: 9 # first"},
		{[]any{"list", 0, "says"}, 9, "says: >-\n      wrapped\n      by hand", "says: 9"},
		{[]any{"list", 0, "flow", "k"}, 9, `{k: 1,   j: "2"}`, `{k: 9, j: "2"}`},
		{[]any{"list", 1, "more"}, 9, "id: b\n", "id: b\n    more: 9\n"},
		{[]any{"list", 2}, 9, "id: b\n", "id: b\n- 9\n"},
		{[]any{"end"}, 9, "last: x\n", "last: x\nend: 9\n"},
		{[]any{"list", 0, "n"}, nil, "    n: 1 # why\n", ""},
		{[]any{"absent"}, nil, "", ""},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			convert := strings.NewReplacer("\n", newline).Replace
			e := Edit([]byte(convert(before)))
			e.Set(tt.value, tt.path...)
			got, err := e.Text()
			if want := convert(strings.Replace(before, tt.old, tt.new, 1)); err != nil || string(got) != want {
				t.Errorf("setting %v: %v\n%s\nwant\n%s", tt.path, err, got, want)
			}
		}
	}
}

func TestSetDoesNotGoThroughAnAlias(t *testing.T) {
	e := Edit([]byte("a: &x {n: 1}\nb: *x\n"))
	e.Set(2, "b", "n")
	if _, err := e.Text(); err == nil || !strings.Contains(err.Error(), "alias") {
		t.Errorf("got %v, want an error about the alias", err)
	}
}

func TestManyChangesAtOnce(t *testing.T) {
	e := Edit([]byte("list:\n- id: a\n  flow: {k: 1, j: 2}\n  deep:\n    x: 1\n"))
	e.Set(1, "end")
	e.Set(2, "list", 0, "more")
	e.Set(3, "list", 0, "deep", "y")
	e.Set(nil, "list", 0, "deep", "x")
	e.Set(4, "list", 0, "flow", "k")
	e.Set(5, "list", 0, "flow", "j")
	e.Set(6, "list", 0, "last")
	const want = "list:\n- id: a\n  flow: {k: 4, j: 5}\n  deep:\n    y: 3\n  more: 2\n  last: 6\nend: 1\n"
	if got, err := e.Text(); err != nil || string(got) != want {
		t.Errorf("%v\n%s\nwant\n%s", err, got, want)
	}
}
