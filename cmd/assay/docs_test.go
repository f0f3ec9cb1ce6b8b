package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/assay/cmd/internal/cli"
	"example.org/assay/cmd/internal/clitest"
)

var consoleBlock = regexp.MustCompile("(?ms)^```(?:console|\\w+ file=(\\S+))\n(.*?)^```$")

// A console block of the manual is a terminal session: each "$ " line is a
// command, and what follows is its output. The blocks of one page run in order,
// in one empty folder. A command that fails must be followed by "echo $?".
// A block that opens as ```csv file=NAME is saved there in its turn.
// testdata/sessions has longer sessions in the same form.
func TestManualShowsRealOutput(t *testing.T) {
	sessions, err := filepath.Glob("testdata/sessions/*.md")
	if err != nil || len(sessions) == 0 {
		t.Fatalf("found no sessions: %v", err)
	}
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(manualPages(t), sessions...) {
		commands := sessionOf(t, page)
		if len(commands) == 0 {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			uses := func(word string) bool {
				return slices.ContainsFunc(commands, func(c shownCommand) bool { return strings.Contains(c.line, word) })
			}
			if uses("fruit-2026") || uses("make writeup") {
				clitest.Reference(t)
			}
			if uses("assay audit ") {
				clitest.NeedConfinement(t)
			}
			for _, program := range []string{"git", "make", "python3", "pdflatex"} {
				if uses(program + " ") {
					clitest.Program(t, program)
				}
			}
			shell, dir, exit := clitest.Program(t, "sh"), t.TempDir(), 0
			if err := os.CopyFS(filepath.Join(dir, "docs/example"), os.DirFS("../../docs/example")); err != nil {
				t.Fatal(err)
			}
			// make runs in the repository, with the program under test and a store in the session's folder.
			rewrites := []string{"make writeup", `make -s -C "$ROOT" -o bin/assay writeup ASSAY=assay CLAIMS_STORE="$PWD/writeup"`}
			for i, c := range commands {
				if store, ok := strings.CutPrefix(c.line, "assay replay --store "); ok {
					freePort := startReplay(t, filepath.Join(dir, strings.TrimSuffix(store, " &")))
					rewrites = append(rewrites, "--base-url http://127.0.0.1:8470", freePort)
					continue
				}
				line := strings.NewReplacer(rewrites...).Replace(c.line)
				cmd := exec.CommandContext(t.Context(), shell, "-c", "(exit "+strconv.Itoa(exit)+"); "+line)
				cmd.Dir = dir
				cmd.Env = append(os.Environ(), "ASSAY_STORE=", "ROOT="+root, feedKeyVariable+"=", "HTTPS_PROXY=http://127.0.0.1:1", "HTTP_PROXY=http://127.0.0.1:1",
					"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=A", "GIT_COMMITTER_NAME=A", "EMAIL=a@example.org")
				output, err := cmd.CombinedOutput()
				if err != nil && (i+1 == len(commands) || commands[i+1].line != "echo $?") {
					t.Fatalf("$ %s\n%s%v", c.line, output, err)
				}
				if !c.matches(string(output)) {
					t.Errorf("$ %s\nThe page shows:\n%s\nThe output is:\n%s", c.line, c.output, output)
				}
				exit = cmd.ProcessState.ExitCode()
			}
		})
	}
}

func TestManualShowsEveryMeasurement(t *testing.T) {
	commands := sessionOf(t, "../../docs/measurements.md")
	group, _, err := rootCommand(cli.Env{}).Find([]string{"measure"})
	if err != nil || !group.HasSubCommands() {
		t.Fatalf("found no measurements: %v", err)
	}
	for _, cmd := range group.Commands() {
		if !slices.ContainsFunc(commands, func(c shownCommand) bool { return strings.HasPrefix(c.line+" ", cmd.CommandPath()+" ") }) {
			t.Errorf("docs/measurements.md does not show %s", cmd.CommandPath())
		}
	}
}

func TestManualsWorkflowsPassActionlint(t *testing.T) {
	actionlint, workflows := clitest.Program(t, "actionlint"), 0
	for _, page := range manualPages(t) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?ms)^```yaml\n(.*?)^```$").FindAllStringSubmatch(string(text), -1) {
			if !strings.Contains(block[1], "\njobs:") {
				continue
			}
			workflows++
			cmd := exec.CommandContext(t.Context(), actionlint, "-")
			cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader(block[1])
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("the workflow in %s: %v\n%s", page, err, output)
			}
		}
	}
	if workflows == 0 {
		t.Error("the manual shows no workflow")
	}
}

func TestManualsLinksLeadSomewhere(t *testing.T) {
	link, heading := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, page := range append(manualPages(t), "../../CHANGELOG.md", "../../CLAIMS.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range link.FindAllStringSubmatch(string(text), -1) {
			file, anchor := page, l[2]
			if l[1] != "" {
				file = filepath.Join(filepath.Dir(page), l[1])
			}
			_, err := os.Stat(file)
			target, _ := os.ReadFile(file) // a folder has no headings
			found := anchor == "" || slices.ContainsFunc(heading.FindAllStringSubmatch(string(target), -1), func(h []string) bool {
				return anchor == strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(h[1], "")), " ", "-")
			})
			if err != nil || !found {
				t.Errorf("%s: the link %s leads nowhere", page, l[0])
			}
		}
	}
}

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no manual: %v", err)
	}
	return append(pages, "../../README.md")
}

type shownCommand struct{ line, output string }

func sessionOf(t *testing.T, page string) []shownCommand {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	var commands []shownCommand
	for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
		if name := block[1]; name != "" {
			commands = append(commands, shownCommand{line: "mkdir -p " + filepath.Dir(name) + " && cat > " + name + " <<'EOF'\n" + block[2] + "EOF"})
			continue
		}
		for _, part := range strings.Split("\n"+strings.ReplaceAll(block[2], " \\\n", " "), "\n$ ")[1:] {
			line, output, _ := strings.Cut(part, "\n")
			commands = append(commands, shownCommand{line, output})
		}
	}
	return commands
}

// matches reports whether the page shows this output. Spaces and line breaks may
// differ, and "..." stands for any text.
func (c shownCommand) matches(output string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	var pieces []string
	for piece := range strings.SplitSeq(c.output, "...") {
		pieces = append(pieces, regexp.QuoteMeta(squeeze(piece)))
	}
	return regexp.MustCompile("^" + strings.Join(pieces, ".*") + "$").MatchString(squeeze(output))
}
