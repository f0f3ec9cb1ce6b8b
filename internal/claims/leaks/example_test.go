package leaks_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"example.org/assay/internal/claims/leaks"
)

func ExampleSearch() {
	dir, err := os.MkdirTemp("", "repository")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := errors.Join(
		exec.Command("git", "init", dir).Run(),
		os.WriteFile(filepath.Join(dir, "notes.txt"), []byte("To try:\n?serviceKey=made-up-key\n"), 0o666),
	); err != nil {
		log.Fatal(err)
	}

	report, err := leaks.Search(context.Background(), dir, leaks.Options{Key: "made-up-key"})
	if err != nil {
		log.Fatal(err)
	}
	for _, l := range report.Leaks {
		fmt.Printf("%s:%d: %s\n", l.File, l.Line, l.Rule)
	}
	fmt.Println(report.Err())
	// Output:
	// notes.txt:2: your own service key
	// remove what was found, and replace any key that was ever pushed
}
