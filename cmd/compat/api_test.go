package compat

import (
	"archive/zip"
	"bytes"
	"go/token"
	"go/types"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

const modulePath = "example.org/assay"

// recordAPI saves the types of a release, so that checking needs no git history.
func recordAPI(t *testing.T, r release, source string) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, pkg := range publicPackages(t, source) {
		w, err := archive.Create(pkg.Path())
		check(t, err)
		check(t, gcexportdata.Write(w, token.NewFileSet(), pkg)) // no positions, and so no paths
	}
	check(t, archive.Close())
	check(t, os.WriteFile(r.path("api.zip"), data.Bytes(), 0o644))
}

func releasedPackages(t *testing.T, r release) (released []*types.Package) {
	archive, err := zip.OpenReader(r.path("api.zip"))
	check(t, err)
	imports, files := map[string]*types.Package{}, token.NewFileSet()
	for _, file := range archive.File {
		data, err := file.Open()
		check(t, err)
		pkg, err := gcexportdata.Read(data, files, imports, file.Name)
		check(t, err)
		released = append(released, pkg)
	}
	check(t, archive.Close())
	return released
}

// publicPackages loads the packages that another module can import.
func publicPackages(t *testing.T, source string) (public []*types.Package) {
	all, err := packages.Load(&packages.Config{Dir: source, Mode: packages.NeedName | packages.NeedTypes}, "./...")
	check(t, err)
	if packages.PrintErrors(all) > 0 {
		t.Fatal("the module does not compile")
	}
	for _, pkg := range all {
		if pkg.Name != "main" && !strings.Contains(pkg.PkgPath+"/", "/internal/") && pkg.Types.Scope().Len() > 0 {
			public = append(public, pkg.Types)
		}
	}
	return public
}

func checkAPI(t *testing.T, r release) {
	released, current := releasedPackages(t, r), publicPackages(t, moduleRoot)
	releasedTypes, currentTypes := exportedTypes(released), exportedTypes(current)
	for name, old := range releasedTypes {
		if now := currentTypes[name]; now != nil {
			undoMove(old, now, releasedTypes)
			checkTags(t, name, old.Type(), now.Type())
		}
	}
	report := apidiff.ModuleChanges(&apidiff.Module{Path: modulePath, Packages: released}, &apidiff.Module{Path: modulePath, Packages: current})
	for _, change := range report.Changes {
		if !change.Compatible {
			t.Errorf("the Go API of %s is broken: %s", r, change.Message)
		}
	}
}

func exportedTypes(pkgs []*types.Package) map[string]*types.TypeName {
	found := map[string]*types.TypeName{}
	for _, pkg := range pkgs {
		for _, name := range pkg.Scope().Names() {
			if typ, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok && typ.Exported() {
				found[fullName(typ)] = typ
			}
		}
	}
	return found
}

func fullName(typ *types.TypeName) string { return typ.Pkg().Path() + "." + typ.Name() }

// undoMove makes a type that moved to another package, and left an alias, look
// as if it had stayed. Apidiff would report the move, which breaks no caller,
// and would not compare the fields and methods.
func undoMove(old, now *types.TypeName, released map[string]*types.TypeName) {
	moved, ok := types.Unalias(now.Type()).(*types.Named)
	if ok && !old.IsAlias() && now.IsAlias() && moved.Obj().Pkg() != nil && released[fullName(moved.Obj())] == nil {
		*moved.Obj() = *types.NewTypeName(token.NoPos, now.Pkg(), now.Name(), moved.Origin())
	}
}

// checkTags compares the names in struct tags, which apidiff ignores. It covers
// the fields that no script happens to print.
func checkTags(t *testing.T, typeName string, old, now types.Type) {
	current := tagNames(now)
	for field, want := range tagNames(old) {
		if got, ok := current[field]; ok && want != "" && want != "-" && got != want {
			t.Errorf("%s.%s is %q, and was released as %q", typeName, field, got, want)
		}
	}
}

func tagNames(typ types.Type) map[string]string {
	names := map[string]string{}
	if s, ok := typ.Underlying().(*types.Struct); ok {
		for i := range s.NumFields() {
			for _, format := range []string{"json", "yaml"} {
				names[s.Field(i).Name()+" in "+format], _, _ = strings.Cut(reflect.StructTag(s.Tag(i)).Get(format), ",")
			}
		}
	}
	return names
}
