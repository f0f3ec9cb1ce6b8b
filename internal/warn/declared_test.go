package warn_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/assay/internal/lang"
)

// These tests read the module's source, so a new warning or refusal is checked
// without being listed anywhere.

func TestDeclarationsHaveBothLanguages(t *testing.T) {
	hangul := regexp.MustCompile(`\p{Hangul}`)
	for name, texts := range readModule(t).declared {
		for _, text := range texts {
			if text.English == "" || hangul.MatchString(text.English) || !hangul.MatchString(text.Korean) {
				t.Errorf("%s lacks a language: %q", name, text)
			}
			if !maps.Equal(verbs(text.English), verbs(text.Korean)) {
				t.Errorf("%s takes other arguments in Korean than in English: %q", name, text)
			}
		}
	}
}

func TestUsesGiveEveryArgument(t *testing.T) {
	m := readModule(t)
	used := map[string]bool{}
	m.walk(func(n ast.Node, parents []ast.Node) {
		id, ok := n.(*ast.Ident)
		if !ok {
			return
		}
		name := nameOf(id, parents)
		if spec, ok := parents[len(parents)-1].(*ast.ValueSpec); m.declared[name] == nil || ok && slices.Contains(spec.Names, id) {
			return
		}
		used[name] = true
		want := 0
		for _, text := range m.declared[name] {
			want += len(verbs(text.English))
		}
		if got, worded := arguments(id, parents); worded && got != want {
			t.Errorf("%s: %s is given %d arguments, and takes %d", m.fset.Position(id.Pos()), name, got, want)
		}
	})
	for name := range m.declared {
		if !used[name] {
			t.Errorf("%s is never used", name)
		}
	}
}

// nameOf returns a name with that of its package, as "warn.Skewed".
func nameOf(id *ast.Ident, parents []ast.Node) string {
	if sel, ok := parents[len(parents)-1].(*ast.SelectorExpr); ok && sel.Sel == id {
		return lastName(sel.X) + "." + id.Name
	}
	return parents[0].(*ast.File).Name.Name + "." + id.Name
}

// arguments counts the arguments that With is given at a use of id. It reports
// false if only the code is used.
func arguments(id *ast.Ident, parents []ast.Node) (n int, worded bool) {
	for i, parent := range slices.Backward(parents) {
		sel, ok := parent.(*ast.SelectorExpr)
		switch {
		case !ok:
			return 0, true
		case sel.Sel == id: // warn.Skewed
		case sel.Sel.Name == "With":
			return len(parents[i-1].(*ast.CallExpr).Args), true
		default:
			return 0, sel.Sel.Name != "Code" && sel.Sel.Name != "Reason"
		}
	}
	return 0, true
}

var verb = regexp.MustCompile(`%(?:\[(\d+)\])?[-+# 0-9.]*([a-zA-Z%])`)

// verbs returns the verb that a format has for each argument, counted from 1.
func verbs(format string) map[int]string {
	found, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if i, err := strconv.Atoi(match[1]); err == nil {
			next = i
		}
		if match[2] != "%" {
			found[next] = match[2]
			next++
		}
	}
	return found
}

// A module is the source of the whole project, less its tests.
type module struct {
	fset     *token.FileSet
	files    []*ast.File
	values   map[string]ast.Expr    // of the package-level variables
	declared map[string][]lang.Text // the wording of each warning and refusal
}

func readModule(t *testing.T) *module {
	m := &module{fset: token.NewFileSet(), values: map[string]ast.Expr{}, declared: map[string][]lang.Text{}}
	err := filepath.WalkDir("../..", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(m.fset, path, nil, parser.SkipObjectResolution)
		m.files = append(m.files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	m.walk(func(n ast.Node, parents []ast.Node) {
		if spec, ok := n.(*ast.ValueSpec); ok && len(parents) == 2 && len(spec.Values) == 1 {
			m.values[nameOf(spec.Names[0], parents)] = spec.Values[0]
		}
	})
	for name, value := range m.values {
		lit, ok := value.(*ast.CompositeLit)
		if !ok {
			continue
		}
		switch lastName(lit.Type) {
		case "Warning":
			f := fields(value, "Code", "Message", "Korean")
			m.declared[name] = []lang.Text{{English: literal(f[1]), Korean: literal(f[2])}}
		case "Refusal":
			f := fields(value, "Reason", "Why", "Detail", "Remedy")
			pkg, _, _ := strings.Cut(name, ".")
			m.declared[name] = []lang.Text{m.text(f[1], pkg), m.text(f[2], pkg), m.text(f[3], pkg)}
		}
	}
	if m.declared["warn.Synthetic"] == nil || m.declared["refuse.Failed"] == nil {
		t.Fatal("the declarations were not found")
	}
	return m
}

func (m *module) walk(visit func(n ast.Node, parents []ast.Node)) {
	for _, file := range m.files {
		ast.PreorderStack(file, nil, func(n ast.Node, parents []ast.Node) bool {
			visit(n, parents)
			return true
		})
	}
}

// text evaluates a refusal's text: a variable, a call of text, one filled in with others, or a literal.
func (m *module) text(e ast.Expr, pkg string) lang.Text {
	switch e := e.(type) {
	case *ast.Ident:
		return m.text(m.values[pkg+"."+e.Name], pkg)
	case *ast.CallExpr:
		if lastName(e.Fun) == "text" {
			return lang.Text{English: literal(e.Args[0]), Korean: literal(e.Args[1])}
		}
		var args []any
		for _, arg := range e.Args {
			args = append(args, m.text(arg, pkg))
		}
		return m.text(e.Fun.(*ast.SelectorExpr).X, pkg).With(args...)
	}
	f := fields(e, "English", "Korean")
	return lang.Text{English: literal(f[0]), Korean: literal(f[1])}
}

// fields returns the values of a struct literal, keyed or not, in the order of names.
func fields(e ast.Expr, names ...string) []ast.Expr {
	values := make([]ast.Expr, len(names))
	if lit, ok := e.(*ast.CompositeLit); ok {
		for i, value := range lit.Elts {
			if kv, ok := value.(*ast.KeyValueExpr); ok {
				i, value = slices.Index(names, lastName(kv.Key)), kv.Value
			}
			values[i] = value
		}
	}
	return values
}

func literal(e ast.Expr) (s string) {
	if lit, ok := e.(*ast.BasicLit); ok {
		s, _ = strconv.Unquote(lit.Value)
	}
	return s
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}
