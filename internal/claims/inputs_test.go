package claims_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.org/assay/internal/claims"
)

// A file that is unpacked, moved or copied into place may keep an earlier time.
func TestAnInputWithAnOldTimeMakesAResultStale(t *testing.T) {
	root := t.TempDir()
	write := func(name, text string, age time.Duration) {
		t.Helper()
		name, at := filepath.Join(root, name), time.Now().Add(-age)
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(name, at, at); err != nil {
			t.Fatal(err)
		}
	}
	update := func() error {
		t.Helper()
		edit, err := claims.Update(t.Context(), root, claims.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return edit.Err()
	}
	write("in.csv", "3", 3*time.Hour)
	write("out.json", `{"x": 3}`, time.Hour)
	c := claims.Claim{
		ID: "x", Says: "{x}", Recorded: "out.json", Inputs: []string{"in.csv"},
		Values: []claims.Value{{At: "x"}}, Sample: claims.Sample{N: 1, Unit: "runs"},
	}
	if _, err := claims.Add(t.Context(), root, c, claims.Options{}); err != nil {
		t.Fatal(err)
	}
	write("in.csv", "4", 2*time.Hour)
	if update() == nil {
		t.Fatal("a result of the former input was accepted")
	}
	write("out.json", `{"x": 3}`, -time.Minute)
	if err := update(); err != nil {
		t.Errorf("the result was made again, and is refused: %v", err)
	}
}
