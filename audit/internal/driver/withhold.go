package driver

import (
	"bytes"
	"crypto/sha1"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/internal/lazy"
	"example.org/assay/internal/secret"
)

var (
	programName = lazy.Regexp(`\.(py[cd]?|[cm]?[jt]sx?|go|java|kts?|class|jar|rb|php|sh|[rR]|so|dll|dylib|node|wasm|exe)$`)
	assigned    = lazy.Regexp(`^[ \t]*["']?(\w[\w%+/!@#*.-]{5,})`)
	standIn     = lazy.Regexp(`^[A-Z_]+$|^[\d.]+$`) // a variable's name or a version, where a secret might be
	// loneKey is a word of 128 bits or more that is no quoted value or cell, as the hashes in data are.
	loneKey = lazy.Regexp(`^[\w%+/-]{22,}\.?$`)
)

// withhold marks the files that may be the user's and not the tool's. Where git tracks
// the folder, the tool is what it tracks, the programs, and the untracked folders that hold
// one, as a build's does. No file may hold a secret, unless git has it so and it is not the user's.
func (f *Folder) withhold() {
	const mostRead, mostSearched = 1 << 20, 64 << 10
	tracked, variables := trackedIn(f.resolved), os.Environ()
	for _, name := range f.Settings {
		if path := filepath.Join(f.resolved, name); tracked[name] == "" {
			variables = append(variables, strings.Split(string(head(path, mostSearched)), "\n")...)
		}
	}
	own := secretValues(variables)
	origin := func(name string) string { // the outermost path above a file that git does not know
		for tracked[filepath.Dir(name)] == "" && filepath.Dir(name) != "." {
			name = filepath.Dir(name)
		}
		return name
	}
	built := map[string]bool{}
	for i, e := range f.entries {
		if e.isFile() {
			text := head(filepath.Join(f.resolved, e.name), mostRead)
			binary := bytes.IndexByte(text, 0) >= 0
			program := programName().MatchString(e.name) || e.info.Mode()&0o100 != 0 && (binary || bytes.HasPrefix(text, []byte("#!")))
			built[origin(e.name)] = built[origin(e.name)] || program
			asTracked := tracked[e.name] != "" && (len(text) == mostRead || tracked[e.name] == blobID(text))
			f.entries[i].withheld = slices.ContainsFunc(own, func(value string) bool { return bytes.Contains(text, []byte(value)) }) ||
				!binary && !asTracked && holdsSecret(string(text[:min(len(text), mostSearched)]), program)
		}
	}
	for i := range f.entries {
		e := &f.entries[i]
		foreign := e.isFile() && len(tracked) > 0 && tracked[e.name] == "" && !built[origin(e.name)]
		if e.withheld = (e.withheld || foreign) && !f.isWanted(filepath.Join(f.resolved, e.name)); e.withheld {
			f.Withheld = append(f.Withheld, filepath.ToSlash(e.name))
		}
	}
}

// head returns how a file begins. One that cannot be read is not copied either.
func head(path string, size int64) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // a .env may be a pipe
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	text, _ := io.ReadAll(io.LimitReader(file, size))
	return text
}

// trackedIn returns the ID of each file that git tracks in a folder, and "folder" for those above them.
// A stranger's repository can name commands for git to run, so git only lists its index.
func trackedIn(folder string) map[string]string {
	git := exec.Command("git", "-C", folder, "-c", "core.fsmonitor=", "ls-files", "--stage", "-z")
	git.Env = append(os.Environ(), "GIT_ALLOW_PROTOCOL=none")
	list, _ := git.Output() // with no repository or no git, nothing is tracked
	tracked := map[string]string{}
	for line := range strings.SplitSeq(string(list), "\x00") {
		const submodule = "160000" // whose files this index lacks
		about, name, _ := strings.Cut(line, "\t")
		if fields := strings.Fields(about); len(fields) == 3 && filepath.IsLocal(name) {
			if name = filepath.FromSlash(name); fields[0] != submodule {
				tracked[name] = fields[1]
			}
			for above := filepath.Dir(name); above != "."; above = filepath.Dir(above) {
				tracked[above] = "folder"
			}
		}
	}
	return tracked
}

func blobID(text []byte) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(text), text)))
}

// secretValues returns the values of the secret ones among some variables, less paths and those that may be ordinary words.
func secretValues(variables []string) (values []string) {
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		value = strings.Trim(value, " \r\"'")
		telling := len(value) >= 16 || len(value) >= 6 && strings.ContainsAny(value, "0123456789") && !standIn().MatchString(value)
		if telling && !filepath.IsAbs(value) && (namesSecret(name) || hasPassword(value)) {
			values = append(values, value)
		}
	}
	return values
}

// holdsSecret reports whether a text has what package secret would mask. Programs
// are full of such names and of hashes, so there it takes a key under a secret's name.
func holdsSecret(text string, program bool) bool {
	isKey := func(word string) bool { return secret.Mask(word) != word }
	name, plain := "", map[string]bool{} // to mask all of a folder's data would take minutes
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ':' || r == '=' }) {
		if !plain[name] {
			plain[name] = !namesSecret(name)
		}
		if !plain[name] {
			if m := assigned().FindStringSubmatch(part); m != nil && (isKey(m[1]) || !program && !standIn().MatchString(m[1])) {
				return true
			}
		}
		name = strings.TrimRight(part, "\"' \t")
		name = name[strings.LastIndexAny(name, "\"' \t\n")+1:]
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || r == '=' }) {
		if !program && (hasPassword(word) || loneKey().MatchString(word) && isKey(word)) {
			return true
		}
	}
	return false
}

func namesSecret(name string) bool { return !strings.HasSuffix(secret.Mask(name+": x"), "x") }

// hasPassword reports whether a text has a URL with one.
func hasPassword(text string) bool {
	return strings.Contains(text, "@") && strings.Contains(secret.Mask(text), ":{secret}@")
}
