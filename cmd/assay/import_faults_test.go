package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/datasets/sample"
)

const archiveDays = 4

// An archive is a folder with some days as files, and a dataset file for them.
type archive struct {
	*testing.T
	dir string
}

func newArchive(t *testing.T) archive {
	a := archive{t, t.TempDir()}
	spec := "format: 1\nname: archive\nmeasured_at: 2026-03-09T09:00\ncomplete: day\nfiles:\n"
	for i := range archiveDays {
		_, rows := sample.Options{Rows: 300}.Day(lots.Date("2026-03-03").AddDays(i))
		var data []byte
		for _, row := range rows {
			data = append(row.AppendJSON(data), '\n')
		}
		a.check(os.WriteFile(filepath.Join(a.dir, fmt.Sprint(i, ".json")), data, 0o666))
		spec += fmt.Sprintf("  - {name: %d.json, sha256: %x}\n", i, sha256.Sum256(data))
	}
	a.check(os.WriteFile(filepath.Join(a.dir, "archive.yaml"), []byte(spec), 0o666))
	return a
}

// archiveWriters are the two commands that store an archive.
var archiveWriters = []string{"import 0.json 1.json 2.json 3.json --measured-at 2026-03-09T09:00", "pull archive.yaml"}

func (a archive) check(err error) {
	if a.Helper(); err != nil {
		a.Fatal(err)
	}
}

func (a archive) command(s *store.Store, args string) *exec.Cmd {
	cmd := exec.Command("assay", strings.Fields(args)...)
	cmd.Dir, cmd.Env = a.dir, append(os.Environ(), "ASSAY_STORE="+s.Dir(), "GORACE=atexit_sleep_ms=0")
	return cmd
}

func (a archive) run(s *store.Store, args string) {
	a.Helper()
	if out, err := a.command(s, args).CombinedOutput(); err != nil {
		a.Fatalf("assay %s: %v\n%s", args, err, out)
	}
}

// newStore returns a store that holds one earlier day.
func (a archive) newStore() *store.Store {
	s := store.At(a.TempDir())
	a.putEarlierDay(s)
	return s
}

func (a archive) putEarlierDay(s *store.Store) {
	manifest, rows := sample.Options{Rows: 20}.Day("2026-03-02")
	_, err := s.Put(a.Context(), store.Draft{Manifest: manifest, Rows: rows})
	a.check(err)
}

// sound proves every snapshot that a reader sees, and returns how many there are.
func (a archive) sound(s *store.Store) int {
	a.Helper()
	snaps, err := s.Snapshots(store.Filter{})
	a.check(err)
	for _, snap := range snaps {
		a.check(s.Verify(snap))
	}
	return len(snaps)
}

func (a archive) files(s *store.Store) (names []string) {
	a.check(fs.WalkDir(os.DirFS(s.Dir()), ".", func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			names = append(names, path)
		}
		return err
	}))
	return names
}

func TestKilledImportOrPull(t *testing.T) {
	kills := 8
	if os.Getenv("ASSAY_LONG") != "" {
		kills = 200
	}
	a, random := newArchive(t), rand.New(rand.NewPCG(1, 2))
	before := a.files(a.newStore())
	midway := 0
	for _, args := range archiveWriters {
		s, start := a.newStore(), time.Now()
		a.run(s, args)
		took, complete := time.Since(start), a.files(s)
		for killed := 0; killed < (kills+1)/2; {
			s := a.newStore()
			cmd := a.command(s, args)
			a.check(cmd.Start())
			timer := time.AfterFunc(time.Duration(random.Float64()*float64(took)), func() { _ = cmd.Process.Kill() })
			err := cmd.Wait()
			if timer.Stop() || err == nil { // it finished first
				a.check(err)
				took -= took / 20
				continue
			}
			killed++
			if a.sound(s) < 1 {
				t.Fatal("the earlier day is gone")
			}
			if left := a.files(s); !slices.Equal(left, before) && !slices.Equal(left, complete) {
				midway++
			}
			a.putEarlierDay(s) // any next write cleans up
			if left := a.files(s); !slices.Equal(left, before) && !slices.Equal(left, complete) {
				t.Fatalf("assay %s left the store neither as before nor complete: %q", args, left)
			}
			if a.run(s, args); a.sound(s) != 1+archiveDays || !slices.Equal(a.files(s), complete) {
				t.Fatalf("assay %s, run again, left %q", args, a.files(s))
			}
		}
	}
	t.Logf("%d of %d kills came while files were being written", midway, kills)
	if kills >= 100 && midway == 0 {
		t.Error("no kill came while files were being written, so nothing was tested")
	}
}

func TestImportAndPullAtOnce(t *testing.T) {
	a := newArchive(t)
	s := a.newStore()
	done := make(chan error, 4)
	for _, args := range slices.Repeat(archiveWriters, 2) {
		go func() { done <- a.command(s, args).Run() }()
	}
	for len(done) < cap(done) {
		a.sound(s) // a reader never sees half a snapshot
		time.Sleep(10 * time.Millisecond)
	}
	a.check(errors.Join(<-done, <-done, <-done, <-done))
	// The two commands store the same rows under two manifests.
	if snaps, files := a.sound(s), a.files(s); snaps != 1+2*archiveDays || len(files) != 1+snaps+1+archiveDays {
		t.Errorf("got %d snapshots in %q", snaps, files)
	}
}

// A limit on the size of files fails a write part way, as a full disk does.
func TestFullDiskLosesNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no ulimit")
	}
	a, sh := newArchive(t), clitest.Program(t, "sh")
	for _, args := range append(slices.Clone(archiveWriters), "export --out archive.yaml --format csv") {
		s := a.newStore()
		before, kept := a.files(s), a.files(store.At(a.dir))
		cmd := a.command(s, "")
		cmd.Path, cmd.Args = sh, []string{"sh", "-c", "ulimit -f 4; exec assay " + args}
		out, _ := cmd.CombinedOutput()
		if code := cmd.ProcessState.ExitCode(); code != 4 || !strings.Contains(string(out), "too large") {
			t.Errorf("assay %s: exit code %d, want 4\n%s", args, code, out)
		}
		if !slices.Equal(a.files(s), before) || !slices.Equal(a.files(store.At(a.dir)), kept) {
			t.Errorf("assay %s left %q and %q", args, a.files(s), a.files(store.At(a.dir)))
		}
		a.run(s, "pull archive.yaml") // which the failed export must not have replaced
	}
}
