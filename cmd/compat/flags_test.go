package compat

import (
	"cmp"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// commands holds each flag by its name, under a command such as "assay claims add".
type commands map[string]map[string]flagSpec

type flagSpec struct {
	Short   string `yaml:"short,omitempty"`
	Switch  bool   `yaml:"switch,omitempty"` // it takes no value
	Default string `yaml:"default,omitempty"`
	// Accepts stands for the type, which may widen: the choices, or else a typical value.
	Accepts []string `yaml:"accepts,omitempty,flow"`

	placeholder string // the value's name in the help, which is wording
}

var (
	flagLine    = regexp.MustCompile(`(?m)^  (?:-(\w), |    )--([\w-]+)(?: (\S+))?  +(.*)$`)
	flagDefault = regexp.MustCompile(`\(default "?([^\s"]+)"?\)$`)
	commandList = regexp.MustCompile(`(?m)^(.+):\n((?:  .*\n)+)`)
)

// typicalValues are tried in turn on a flag that has no choices, by its placeholder.
var typicalValues = map[string][]string{
	"N": {"7"}, "int": {"7"}, "uint": {"7"}, "KG": {"2.5"}, "FRACTION": {"0.25"},
	"duration": {"90s"}, "DURATION": {"90s"}, "TIME": {"2026-03-06T09:00", "90s"}, "DATE": {"2026-03-06"},
	"NAMES": {"사과,배"}, "MARKETS": {"안동,구미"}, "COUNTS": {"unit=9/16"}, "BOUND": {"50%"},
	"FILE": {"a/b.json"}, "DIR": {"a/b"}, "ADDR": {"127.0.0.1:1"}, "URL": {"http://127.0.0.1:1"},
}

func output(bin, command string, args ...string) (string, error) {
	words := strings.Fields(command)
	cmd := exec.Command(filepath.Join(bin, words[0]), append(words[1:], args...)...)
	cmd.Env = []string{}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func parseFlags(help string) map[string]flagSpec {
	flags := map[string]flagSpec{}
	for _, m := range flagLine.FindAllStringSubmatch(help, -1) {
		spec := flagSpec{Short: m[1], Switch: m[3] == "", placeholder: m[3]}
		if value := flagDefault.FindStringSubmatch(m[4]); value != nil {
			spec.Default = value[1]
		}
		flags[m[2]] = spec
	}
	return flags
}

func parseSubcommands(help string) (names []string) {
	_, help, _ = strings.Cut(help, "\nUsage:")
	for _, m := range commandList.FindAllStringSubmatch(help, -1) {
		if title := m[1]; title != "Examples" && !strings.HasSuffix(title, "Flags") {
			for line := range strings.Lines(m[2]) {
				names = append(names, strings.Fields(line)[0])
			}
		}
	}
	return names
}

func recordFlags(t *testing.T, r release, bin string) {
	all := commands{}
	for queue := []string{"assay", "advisor"}; len(queue) > 0; queue = queue[1:] {
		command := queue[0]
		help, err := output(bin, command, "--help")
		check(t, err)
		all[command] = parseFlags(help)
		for name, spec := range all[command] {
			if !spec.Switch {
				spec.Accepts = acceptedValues(bin, command, name, spec)
				all[command][name] = spec
			}
		}
		for _, name := range parseSubcommands(help) {
			queue = append(queue, command+" "+name)
		}
	}
	data, err := yaml.Marshal(all)
	check(t, err)
	check(t, os.WriteFile(r.path("flags.yaml"), data, 0o644))
}

func acceptedValues(bin, command, name string, spec flagSpec) (values []string) {
	for _, value := range typicalValues[spec.placeholder] {
		if _, err := output(bin, command, "--"+name, value, "--help"); err == nil {
			return []string{value}
		}
	}
	completions, _ := output(bin, strings.Replace(command+" ", " ", " __complete ", 1), "--"+name, "")
	for line := range strings.Lines(completions) {
		if line[0] == ':' { // cobra's directive ends the choices
			break
		}
		values = append(values, strings.Fields(line)[0])
	}
	return values
}

func checkFlags(t *testing.T, r release, bin string) {
	data, err := os.ReadFile(r.path("flags.yaml"))
	check(t, err)
	var released commands
	check(t, yaml.Unmarshal(data, &released))
	for _, command := range slices.Sorted(maps.Keys(released)) {
		help, err := output(bin, command, "--help")
		if err != nil || !regexp.MustCompile(`Usage:\n  `+command+`\s`).MatchString(help) {
			t.Errorf("the command %q of %s is gone", command, r)
			continue
		}
		current, args := parseFlags(help), []string{"--help"}
		for name, old := range released[command] {
			switch now, ok := current[name]; {
			case !ok:
				t.Errorf("%s: the flag --%s of %s is gone", command, name, r)
			case old.Short != "" && now.Short != old.Short:
				t.Errorf("%s --%s: the shorthand -%s of %s is gone", command, name, old.Short, r)
			case now.Switch != old.Switch:
				t.Errorf("%s --%s: whether it takes a value has changed since %s", command, name, r)
			case now.Default != old.Default:
				t.Errorf("%s --%s: the default is %s, and was %s in %s", command, name, cmp.Or(now.Default, "none"), cmp.Or(old.Default, "none"), r)
			default:
				for _, value := range old.Accepts {
					args = append(args, "--"+name, value)
				}
			}
		}
		// Values are parsed before --help is obeyed, so nothing runs.
		if out, err := output(bin, command, args...); err != nil {
			t.Errorf("%s refuses a value that %s took: %s", command, r, out)
		}
	}
}
