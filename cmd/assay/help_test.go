package main

import (
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/internal/cli"
)

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		if !child.Hidden {
			eachCommand(child, visit)
		}
	}
}

func TestEveryHelpHasAnExampleAndItsExitCodes(t *testing.T) {
	eachCommand(rootCommand(cli.Env{}), func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) || !strings.Contains(cmd.Long, "Exit codes:") {
			t.Errorf("the help of %q lacks an example or its exit codes", cmd.CommandPath())
		}
	})
}

// An example is a line that begins with the program's name, up to what a shell
// would not pass to it.
var (
	example   = regexp.MustCompile(`(?m)^ *assay ((?:\\\n|[^\n#|>&])+)`)
	shellWord = regexp.MustCompile(`'[^']*'|"[^"]*"|[^\s\\]+`)
)

// Most examples need a key or real data to run, so this checks what it can: that
// their commands and flags exist, and that the flags take those values.
func TestExamplesInHelpAndDocsParse(t *testing.T) {
	var texts []string
	eachCommand(rootCommand(cli.Env{}), func(cmd *cobra.Command) { texts = append(texts, cmd.Example) })
	for _, page := range manualPages(t) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	found := example.FindAllStringSubmatch(strings.Join(texts, "\n"), -1)
	if len(found) < 50 {
		t.Fatalf("found only %d examples", len(found))
	}
	for _, match := range found {
		words := shellWord.FindAllString(match[1], -1)
		for i, word := range words {
			words[i] = strings.Trim(word, `'"`)
		}
		if len(words) == 0 || words[0][0] >= 0x80 || slices.Contains(words, "completion") {
			continue // a sentence, or a command that cobra adds as it runs
		}
		cmd, args, err := rootCommand(cli.Env{Stderr: io.Discard}).Find(words)
		if err == nil {
			err = cmd.ParseFlags(args)
		}
		if err != nil || cmd.HasSubCommands() && cmd.Name() != "audit" {
			t.Errorf("assay %s: no such command (%v)", match[1], err)
		}
	}
}
