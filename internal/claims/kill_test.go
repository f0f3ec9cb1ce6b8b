package claims_test

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.org/assay/internal/claims"
)

// TestMain turns the test binary into a writer that never stops, for TestKill.
func TestMain(m *testing.M) {
	root := os.Getenv("CLAIMS_TEST_WRITER")
	if root == "" {
		m.Run()
		return
	}
	fmt.Println()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		for _, w := range []world{changed, usual} {
			if _, err := claims.Update(context.Background(), root, w.options()); err != nil {
				panic(err)
			}
		}
	}
}

func TestKill(t *testing.T) {
	p := published(t)
	p.write("README.md", "In 13 of 54<!-- claim: flips.k --> pairs.\n")
	p.update(changed.options())
	other := p.files()
	p.update(usual.options())
	original := p.files()
	requireWhole := func() {
		for name := range original {
			if text := p.read(name); text != original[name] && text != other[name] {
				t.Fatalf("%s is neither as before nor complete:\n%s", name, text)
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	kills := 25
	if os.Getenv("ASSAY_LONG") != "" {
		kills = 100
	}
	for range kills {
		writer := exec.CommandContext(t.Context(), os.Args[0])
		writer.Env, writer.Stderr = append(os.Environ(), "CLAIMS_TEST_WRITER="+p.root), os.Stderr
		started, err := writer.StdoutPipe()
		p.must(err)
		p.must(writer.Start())
		_, err = started.Read(make([]byte, 1))
		p.must(err)
		// A kill would leave what a reader sees, so reading covers many more moments.
		for until := time.Now().Add(time.Duration(random.Int64N(60)) * time.Millisecond); time.Now().Before(until); {
			if runtime.GOOS != "windows" { // there a reader would block the rename
				requireWhole()
			}
		}
		p.must(writer.Process.Kill())
		if err := writer.Wait(); err == nil || strings.Contains(err.Error(), "exit status 2") {
			t.Fatalf("the writer ended by itself: %v", err)
		}
		requireWhole()
		if p.update(usual.options()); !maps.Equal(p.files(), original) {
			t.Fatalf("the next update left %q", p.files())
		}
	}
}
