package audit

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/audit/internal/confine"
)

// Confinement says what held the tool.
type Confinement struct {
	// Held has "files", "network" and "signals", as far as the tool was kept
	// from those of others. It is empty if the tool ran unconfined.
	Held []string `json:"held"`
	// What the profile allowed besides. A path is cut to its last name.
	Read  []string `json:"read,omitempty"`
	Write []string `json:"write,omitempty"`
	Ports []uint16 `json:"ports,omitempty"`
}

func (a *auditor) noteConfinement() error {
	c := &Confinement{}
	if a.card.Result.Confinement = c; a.Unconfined {
		return nil
	}
	limits, err := confine.Limits()
	for _, limit := range limits {
		c.Held = append(c.Held, string(limit))
	}
	for _, path := range a.spec.Allow.Read {
		c.Read = append(c.Read, filepath.Base(path))
	}
	for _, path := range a.spec.Allow.Write {
		c.Write = append(c.Write, filepath.Base(path))
	}
	c.Ports = a.spec.Allow.Ports
	return err
}

// policy returns what a tool may use in a workspace, or nil if it is not confined.
func (a *auditor) policy(w *workspace, ports []uint16) *confine.Policy {
	if a.Unconfined {
		return nil
	}
	home, programs, packages := a.Getenv("HOME"), []string{absolute(a.Command)[0]}, []string(nil)
	if a.spec.collects() && len(a.spec.Archive.Command) > 0 {
		programs = append(programs, a.spec.Archive.Command[0])
	}
	if a.folder != nil {
		packages = a.folder.Packages
	}
	for _, folder := range packages {
		programs = append(programs, filepath.Join(folder, "bin", "python"))
	}
	p := confine.Runtime(programs, a.Getenv, home)
	p.Read = append(p.Read, filepath.Join(home, ".local", "lib")) // what "pip install --user" put there
	for _, arg := range a.Command[1:] {                           // what the user hands it, such as a script or a class path
		_, list := splitOption(w.anchored(arg))
		p.Read = append(p.Read, slices.DeleteFunc(filepath.SplitList(list), func(path string) bool {
			return !filepath.IsAbs(path) || confine.Holds(path, home) || confine.Holds(path, w.original)
		})...)
	}
	if w.copied != "" { // which stands in for the original, less its secrets
		p.Read = slices.DeleteFunc(p.Read, func(path string) bool { return confine.Holds(w.original, path) })
	}
	return new(p.With(confine.Policy{Read: packages, Write: []string{w.root}, Ports: ports}).
		With(confine.Policy{Read: a.locate(w, a.spec.Allow.Read), Write: a.locate(w, a.spec.Allow.Write), Ports: a.spec.Allow.Ports}))
}

// locate makes a profile's paths absolute.
func (a *auditor) locate(w *workspace, paths []string) (located []string) {
	for _, path := range paths {
		if rest, ok := strings.CutPrefix(path, "~/"); ok {
			path = filepath.Join(a.Getenv("HOME"), rest)
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(w.original, path)
		}
		located = append(located, path)
	}
	return located
}

// writeSettings stands in for the files such as .env that the copy lacks, with
// the variables that hold the dummy key.
func (a *auditor) writeSettings(w *workspace, variables map[string]string, key string) error {
	if w.copied == "" {
		return nil
	}
	var text string
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if variables[name] == "{key}" {
			text += name + "=" + key + "\n"
		}
	}
	root, err := os.OpenRoot(w.copied) // an earlier run may have left a link there
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, name := range a.folder.Settings {
		_ = root.WriteFile(name, []byte(text), 0o600) // or may have removed its folder
	}
	return nil
}
