package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.org/assay/cmd/internal/clitest"
)

func TestTheMorningWorkbookHasWhatItsPageSays(t *testing.T) {
	clitest.Reference(t)
	dir, commands := t.TempDir(), sessionOf(t, "../../docs/measuring.md")
	commands = slices.DeleteFunc(commands, func(c shownCommand) bool {
		return !strings.HasPrefix(c.line, "assay pull") && !strings.Contains(c.line, "morning.xlsx")
	})
	file := filepath.Join(dir, "morning.xlsx")
	if len(commands) > 5 {
		t.Errorf("it takes %d commands", len(commands))
	}
	for _, c := range commands {
		words := strings.Fields(c.line)[1:]
		if i := slices.Index(words, "--out"); i >= 0 {
			words[i+1] = file
		}
		runOn(t, dir, words...)
	}
	book, err := excelize.OpenFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range [][]string{ // a sheet, and cells of one of its rows
		{"share", "2026-08-14", "바나나", "두레청과㈜", "2026-08-13", "lots"},
		{"share all products", "두레청과㈜"},
		{"rivals", "포도", "광주서부 ㈜호남청과", "광주서부 두레청과㈜"},
		{"origins", "포도", "2026-08-03", "new"},
		{"origins", "포도", "-100.0%", "gone"},
		{"checks suspect lots", "두레청과㈜", "10333", "00005", "93,939,393", "no"},
		{"about", "rivals", "command"},
	} {
		rows, err := book.GetRows(want[0])
		if !slices.ContainsFunc(rows, func(row []string) bool {
			return !slices.ContainsFunc(want[1:], func(cell string) bool { return !slices.Contains(row, cell) })
		}) {
			t.Errorf("the sheet %s has no row with %q (%v)", want[0], want[1:], err)
		}
	}
}
