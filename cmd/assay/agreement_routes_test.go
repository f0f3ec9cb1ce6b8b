package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.org/assay/audit/replay"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/cmd/internal/daytest"
	"example.org/assay/datasets/store"
)

// A session runs commands in this process, on one store.
type session struct {
	*testing.T
	store string
	now   time.Time
}

func newSession(t *testing.T) session {
	return session{t, t.TempDir(), daytest.Date.AddDays(12).Time()}
}

func (s session) run(args ...string) (stdout string, code int) {
	var out, log bytes.Buffer
	vars := map[string]string{"ASSAY_STORE": s.store, feedKeyVariable: "made-up"}
	env := cli.Env{Stdout: &out, Stderr: &log, Getenv: func(name string) string { return vars[name] }, Now: func() time.Time { return s.now }}
	if code = run(s.Context(), env, args); code == cli.BadInput && args[0] != "claims" || code > cli.Outside { // a claim may have no value to name
		s.Fatalf("assay %s: exit %d\n%s", args, code, &log)
	}
	return out.String(), code
}

// serve serves days as the feed would. Unless it is to be known as a replay, it says nothing of their manifests.
func (s session) serve(source replay.Source, asReplay bool) (flag string) {
	h := replay.New(source, replay.Options{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := httptest.NewRecorder()
		if h.ServeHTTP(reply, r); asReplay {
			maps.Copy(w.Header(), reply.Header())
		}
		_, _ = w.Write(reply.Body.Bytes())
	}))
	s.Cleanup(server.Close)
	return "--base-url=" + server.URL
}

func (s session) write(name string, data []byte) string {
	path := filepath.Join(s.TempDir(), name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
		s.Fatal(err)
	}
	return path
}

// routes are the ways by which a snapshot can come into a store.
var routes = []func(session, daytest.Snapshot){importFile, fetchFromFeed, fetchFromReplay, importExport, pullExport, copyStore}

func importFile(s session, snap daytest.Snapshot) {
	var file []byte
	for _, row := range snap.Draft().Rows {
		file = append(row.AppendJSON(file), '\n')
	}
	scope := map[bool]string{true: "day", false: "products"}[snap.Only == ""]
	s.run("import", s.write("lots.jsonl", file), "--complete", scope, "--measured-at", snap.MeasuredAt().Format(time.RFC3339), fmt.Sprint("--accept=", snap.Accepted))
}

func fetchFromFeed(s session, snap daytest.Snapshot) {
	if snap.Only != "" { // the feed gives whole days
		importFile(s, snap)
		return
	}
	s.now = snap.MeasuredAt()
	s.run("fetch", string(daytest.Date), "--rate=0", s.serve(replay.Days(replay.Day(snap.Draft())), false), fmt.Sprint("--accept=", snap.Accepted))
}

// alone returns another store, which holds just this snapshot.
func alone(s session, snap daytest.Snapshot) session {
	other := newSession(s.T)
	importFile(other, snap)
	return other
}

func fetchFromReplay(s session, snap daytest.Snapshot) { s.fetchFrom(alone(s, snap)) }

func (s session) fetchFrom(other session) {
	s.run("fetch", string(daytest.Date), "--rate=0", s.serve(replay.Stored(store.At(other.store), store.Filter{}), true))
}

func importExport(s session, snap daytest.Snapshot) {
	export, _ := alone(s, snap).run("export")
	s.run("import", s.write("export.csv", []byte(export)))
}

func pullExport(s session, snap daytest.Snapshot) {
	export, _ := alone(s, snap).run("export")
	name := fmt.Sprint("set", snap.N)
	mirror := filepath.Dir(filepath.Dir(s.write(name+"/export.csv", []byte(export))))
	spec := fmt.Sprintf("format: 1\nname: %s\nmeasured_at: %s\nfiles:\n  - {name: export.csv, sha256: %x}\n",
		name, snap.MeasuredAt().Format(time.RFC3339), sha256.Sum256([]byte(export)))
	s.run("pull", s.write("dataset.yaml", []byte(spec)), "--mirror", mirror)
}

func copyStore(s session, snap daytest.Snapshot) {
	other := alone(s, snap).store
	if err := errors.Join(os.Remove(filepath.Join(other, ".lock")), os.CopyFS(s.store, os.DirFS(other))); err != nil {
		s.Fatal(err)
	}
}
