package claims_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.org/assay/internal/claims"
)

// A claim is added on a saved result, and cited wrongly in a note. The check
// names the line, and an update that may overwrite corrects it.
func Example() {
	root, err := os.MkdirTemp("", "project")
	must(err)
	defer func() { _ = os.RemoveAll(root) }()
	ctx, note := context.Background(), filepath.Join(root, "note.md")

	must(os.WriteFile(filepath.Join(root, "run.json"), []byte(`{"passed": 18, "sample": {"n": 20, "unit": "trials"}}`), 0o666))
	_, err = claims.Add(ctx, root, claims.Claim{
		ID: "trials", Says: "{passed} of {n} trials passed.", Recorded: "run.json", Values: []claims.Value{{At: "passed"}},
	}, claims.Options{})
	must(err)
	must(os.WriteFile(note, []byte("In all, 19<!-- claim: trials.passed --> passed.\n"), 0o666))

	registry, err := claims.Load(root)
	must(err)
	report, err := registry.Check(ctx, claims.Options{})
	must(err)
	for _, f := range report.Claims {
		fmt.Println(f.Status, f.Says)
		for _, change := range f.Changes {
			fmt.Println(change.Where(), change)
		}
	}

	_, err = claims.UpdateText(ctx, root, claims.Options{Overwrite: true})
	must(err)
	text, err := os.ReadFile(note)
	must(err)
	fmt.Print(string(text))
	// Output:
	// drifted 18 of 20 trials passed.
	// note.md:1 text: published 19, found 18 in the claim
	// In all, 18<!-- claim: trials.passed --> passed.
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
