package project

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestAnEditInTheMeantimeIsKept(t *testing.T) {
	dir := t.TempDir()
	first, edited := filepath.Join(dir, "first"), filepath.Join(dir, "edited")
	w, err := Begin(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(edited, []byte("by hand"), 0o666); err != nil {
		t.Fatal(err)
	}
	err = w.Write([]File{{Path: first, New: []byte("new")}, {Path: edited, Old: []byte("old"), New: []byte("new")}})
	if err == nil || !strings.Contains(err.Error(), "edited meanwhile") {
		t.Errorf("Write: %v", err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	entries, _ := os.ReadDir(dir)
	if data, _ := os.ReadFile(edited); string(data) != "by hand" || len(entries) != 1 {
		t.Errorf("the file holds %q, and the folder %v", data, entries)
	}
}

func TestALinkStaysALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink(target, link)); err != nil {
		t.Skip(err)
	}
	w, err := Begin(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(w.Write([]File{{Path: link, Old: []byte("old"), New: []byte("new")}}), w.Close()); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
}

func TestWritersTakeTurns(t *testing.T) {
	const writers = 8
	dir := t.TempDir()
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
			if err := w.Write([]File{{Path: counter, Old: old, New: []byte(strconv.Itoa(n + 1))}}); err != nil {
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
