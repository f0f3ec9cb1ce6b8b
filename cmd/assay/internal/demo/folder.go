package demo

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.org/assay/cmd/assay/internal/firstpage"
	"example.org/assay/cmd/internal/cli"
)

// project is a registry of claims about the tour's days, with its CLAIMS.md.
// They were recorded beforehand, so the tour's check can fail.
//
//go:embed project
var project embed.FS

// What the tour keeps in its folder.
const (
	markerFile    = ".assay-demo"
	storeDir      = "demo-store"
	profileFile   = "first-page.yaml"
	scorecardFile = "first-page.json"
	reportFile    = "report.html"
)

// prepare sets up dir for a tour. It takes only a folder that is new, empty or
// an earlier tour's, and there replaces only what a tour writes.
func prepare(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, markerFile)); err != nil && len(entries) > 0 {
		return fmt.Errorf("%s holds files that are not the demo's; give --out a new or empty folder", dir)
	}
	write := func(name string, data []byte) error {
		path := filepath.Join(dir, name)
		return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666))
	}
	err = errors.Join(
		write(markerFile, []byte("assay demo writes this folder, and replaces its store on every run.\n")),
		write(profileFile, []byte(firstpage.Profile)),
		os.RemoveAll(filepath.Join(dir, storeDir)),
	)
	for _, name := range []string{"CLAIMS.md", "claims/demo.yaml"} {
		data, readErr := project.ReadFile("project/" + name)
		err = errors.Join(err, readErr, write(name, data))
	}
	if err != nil {
		return cli.Exit(cli.Outside, err)
	}
	return nil
}
