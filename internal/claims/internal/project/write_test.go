package project

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
)

func TestAnEditInTheMeantimeIsKept(t *testing.T) {
	dir := newRoot(t)
	edited := filepath.Join(dir, "edited")
	w, err := Begin(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(edited, []byte("by hand"), 0o666); err != nil {
		t.Fatal(err)
	}
	err = w.Write([]File{{Path: "first", New: []byte("new")}, {Path: "edited", Old: []byte("old"), New: []byte("new")}})
	if err == nil || !strings.Contains(err.Error(), "edited meanwhile") {
		t.Errorf("Write: %v", err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	entries, _ := os.ReadDir(dir)
	if data, _ := os.ReadFile(edited); string(data) != "by hand" || len(entries) != 2 {
		t.Errorf("the file holds %q, and the folder %v", data, entries)
	}
}

func TestALinkStaysALink(t *testing.T) {
	dir := newRoot(t)
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink(target, link)); err != nil {
		t.Skip(err)
	}
	w, err := Begin(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(w.Write([]File{{Path: "link", Old: []byte("old"), New: []byte("new")}}), w.Close()); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
}

func TestWritersTakeTurns(t *testing.T) {
	const writers = 8
	dir := newRoot(t)
	counter := filepath.Join(dir, "counter")
	var wg sync.WaitGroup
	for range writers {
		wg.Go(func() {
			w, err := Begin(t.Context(), dir)
			if err != nil {
				t.Error(err)
				return
			}
			old, _ := os.ReadFile(counter)
			n, _ := strconv.Atoi(string(old))
			if err := w.Write([]File{{Path: "counter", Old: old, New: []byte(strconv.Itoa(n + 1))}}); err != nil {
				t.Error(err)
			}
			if err := w.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if data, _ := os.ReadFile(counter); string(data) != strconv.Itoa(writers) {
		t.Errorf("the counter is %s after %d writers", data, writers)
	}
}

func newRoot(t *testing.T) string {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, Dir), 0o777))
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoWriteLeavesTheProject(t *testing.T) {
	for link, name := range map[string]string{"charts": "charts/a.svg", "a.svg": "a.svg", lockName: "a.md", staging: "a.md", Dir: "a.md", "": ".git/config"} {
		dir, outside := newRoot(t), t.TempDir()
		target := outside
		if path.Ext(link) == ".svg" || link == lockName {
			target = filepath.Join(outside, "a.svg")
		}
		if link != "" {
			if err := errors.Join(os.RemoveAll(filepath.Join(dir, link)), os.Symlink(target, filepath.Join(dir, link))); err != nil {
				t.Skip(err)
			}
		}
		w, err := Begin(t.Context(), dir)
		if err == nil {
			err = errors.Join(w.Write([]File{{Path: name, New: []byte("new")}}), w.Close())
		}
		if entries, _ := os.ReadDir(outside); len(entries) > 0 || err == nil && link != staging {
			t.Errorf("with the link %q, the write gives %v, and outside there is %v", link, err, entries)
		}
	}
}

func TestTheNextWriterUndoesOneThatWasKilled(t *testing.T) {
	dir := newRoot(t)
	files := []File{{"replaced", []byte("old"), []byte("new")}, {"made", nil, []byte("new")}, {"edited", []byte("old"), []byte("new")}, {"waiting", []byte("old"), []byte("new")}}
	record, err := json.Marshal(files)
	must(t, errors.Join(err, os.Mkdir(filepath.Join(dir, staging), 0o777)))
	for name, text := range map[string]string{journal: string(record), "replaced": "new", "made": "new", "edited": "by hand", "waiting": "old"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	if !Interrupted(dir) {
		t.Error("a check would not see the kill")
	}
	w, err := Begin(t.Context(), dir)
	must(t, err)
	must(t, w.Close())
	for name, want := range map[string]string{journal: "", "replaced": "old", "made": "", "edited": "by hand", "waiting": "old"} {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}
