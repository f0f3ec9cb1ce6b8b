package compat

import (
	"bufio"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/rogpeppe/go-internal/testscript"

	"example.org/assay/cmd/internal/clitest"
)

// scriptParams runs a release's scripts against the programs in bin and programBin.
// Each finds a copy of the release's files in its folder, and a model at $MODEL_URL.
// Besides testscript's own commands it has these, where STEP names what is compared with the release:
//
//	same STEP PROGRAM ARGS...       the exit code, and the output if it is JSON or --format csv
//	serve PROGRAM ARGS...           start a server, and set $URL
//	request STEP METHOD PATH [BODY] the status, the media type, and the body if it is JSON
//	mcp STEP [TOOL ARGUMENTS]       the result of a tool of "advisor mcp", or the list of tools
//	varies FIELD...                 from here on, compare only the type of these fields
//	keep PATH...                    save these as the release's files (in files.txtar)
func scriptParams(t *testing.T, r release, bin, programBin string) testscript.Params {
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"choices":[{"message":{"role":"assistant","content":"no tool call"}}]}`)
	}))
	t.Cleanup(model.Close)
	s := scripts{t: t, release: r, bin: bin}
	if *record == "" {
		s.corrections = readCorrections(t, r)
	}
	return testscript.Params{
		Dir: r.path("script"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"same": s.same, "serve": s.serve, "request": s.request, "mcp": s.mcp, "keep": s.keep,
			"varies": func(ts *testscript.TestScript, _ bool, fields []string) {
				ts.Setenv("VARIES", ts.Getenv("VARIES")+" "+strings.Join(fields, " "))
			},
		},
		Setup: func(env *testscript.Env) error {
			if name := filepath.Base(env.WorkDir); name == "script-audit" || name == "script-program" { // both audit a tool
				clitest.NeedConfinement(env.T())
			}
			env.Setenv("PATH", strings.Join([]string{bin, programBin, env.Getenv("PATH")}, string(filepath.ListSeparator)))
			env.Setenv("MODEL_URL", model.URL)
			// No script can reach another host, even by a default address.
			env.Setenv("HTTPS_PROXY", "http://127.0.0.1:1")
			env.Setenv("HTTP_PROXY", "http://127.0.0.1:1")
			err := os.CopyFS(env.WorkDir, os.DirFS(r.path("files")))
			if *record != "" && errors.Is(err, os.ErrNotExist) {
				return nil
			}
			return err
		},
	}
}

type scripts struct {
	t           *testing.T // takes the differences, so that a script goes on and shows them all
	release     release
	bin         string
	corrections corrections
}

// An outcome is what a step gave.
type outcome struct {
	Exit      *int            `json:"exit,omitempty"`
	Status    int             `json:"status,omitempty"`
	MediaType string          `json:"media_type,omitempty"`
	JSON      json.RawMessage `json:"json,omitempty"`
	CSV       []csvRow        `json:"csv,omitempty"`
}

// A csvRow holds its cells under their columns' names, so that columns may be added.
type csvRow map[string]string

func csvRows(ts *testscript.TestScript, text string) (rows []csvRow) {
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	ts.Check(err)
	for i := 1; i < len(records); i++ {
		row := csvRow{}
		for column, name := range records[0] {
			row[name] = records[i][column]
		}
		rows = append(rows, row)
	}
	return rows
}

func ifJSON(text string) json.RawMessage {
	if !json.Valid([]byte(text)) {
		return nil
	}
	return json.RawMessage(text)
}

var loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// compare reports whether an outcome agrees with the release's, or records it.
func (s scripts) compare(ts *testscript.TestScript, name string, got outcome) bool {
	data, err := json.Marshal(got)
	ts.Check(err)
	text := strings.ReplaceAll(loopbackURL.ReplaceAllLiteralString(string(data), "$URL"), ts.Getenv("WORK"), "$WORK")
	step := ts.Name() + "/" + name
	file := s.release.path("printed", step+".json")
	if *record != "" {
		ts.Check(os.MkdirAll(filepath.Dir(file), 0o755))
		ts.Check(os.WriteFile(file, []byte(text+"\n"), 0o644))
		return true
	}
	data, err = os.ReadFile(file)
	ts.Check(err)
	var old, now any
	ts.Check(errors.Join(json.Unmarshal(data, &old), json.Unmarshal([]byte(text), &now)))
	c := comparer{varying: strings.Fields(ts.Getenv("VARIES"))}
	c.compare(step+" ", "", old, now)
	lines := s.corrections.unexplained(step, c.differences)
	if len(lines) > 0 {
		s.t.Errorf("%s is not as in release %s. If the release was wrong, give the reason and these lines in %s:\n%s",
			step, s.release, s.release.path("corrections", "SUBJECT.yaml"), strings.Join(lines, "\n"))
	}
	return len(lines) == 0
}

func (s scripts) same(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	got := outcome{Exit: &code, JSON: ifJSON(ts.ReadFile("stdout"))}
	if strings.HasSuffix(strings.Join(args, " "), "--format csv") {
		got.CSV = csvRows(ts, ts.ReadFile("stdout"))
	}
	if !s.compare(ts, args[0], got) && code != 0 {
		s.t.Logf("%s\n%s", strings.Join(args[1:], " "), ts.ReadFile("stderr"))
	}
}

// command returns a command that is killed when the script ends, or hangs.
func (s scripts) command(ts *testscript.TestScript, program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	cmd := exec.CommandContext(ctx, filepath.Join(s.bin, program), args...)
	cmd.Dir, cmd.Env = ts.MkAbs("."), []string{"TMPDIR=" + ts.Getenv("TMPDIR")}
	ts.Defer(cancel)
	return cmd
}

func (s scripts) serve(ts *testscript.TestScript, _ bool, args []string) {
	cmd := s.command(ts, args[0], args[1:]...)
	log, err := cmd.StdoutPipe()
	ts.Check(err)
	cmd.Stderr = cmd.Stdout
	ts.Check(cmd.Start())
	ts.Defer(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // the error is that it was killed
	for lines := bufio.NewScanner(log); lines.Scan(); {
		ts.Logf("%s", lines.Text())
		if url := loopbackURL.FindString(lines.Text()); url != "" {
			ts.Setenv("URL", url)
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return
		}
	}
	ts.Fatalf("the server ended before it gave its address")
}

func (s scripts) request(ts *testscript.TestScript, _ bool, args []string) {
	request, err := http.NewRequest(args[1], ts.Getenv("URL")+args[2], strings.NewReader(strings.Join(args[3:], " ")))
	ts.Check(err)
	reply, err := http.DefaultClient.Do(request)
	ts.Check(err)
	body, err := io.ReadAll(reply.Body)
	ts.Check(errors.Join(err, reply.Body.Close()))
	_, err = ts.Stdout().Write(body)
	ts.Check(err)
	mediaType, _, _ := mime.ParseMediaType(reply.Header.Get("Content-Type")) // empty if there is none
	s.compare(ts, args[0], outcome{Status: reply.StatusCode, MediaType: mediaType, JSON: ifJSON(string(body))})
}

func (s scripts) mcp(ts *testscript.TestScript, _ bool, args []string) {
	ctx, client := context.Background(), mcp.NewClient(&mcp.Implementation{Name: "compat"}, nil)
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: s.command(ts, "advisor", "mcp")}, nil)
	ts.Check(err)
	defer func() { _ = session.Close() }() // it waits for the server to end
	var result any
	if len(args) == 1 {
		tools, err := session.ListTools(ctx, nil)
		ts.Check(err)
		result = tools.Tools
	} else {
		reply, err := session.CallTool(ctx, &mcp.CallToolParams{Name: args[1], Arguments: json.RawMessage(args[2])})
		ts.Check(err)
		result = reply.StructuredContent
	}
	s.compare(ts, args[0], outcome{JSON: ifJSON(encode(result))})
}

func (s scripts) keep(ts *testscript.TestScript, _ bool, paths []string) {
	ts.Check(os.MkdirAll(s.release.path("files"), 0o755))
	for _, path := range paths {
		info, err := os.Stat(ts.MkAbs(path))
		ts.Check(err)
		if target := s.release.path("files", path); info.IsDir() {
			ts.Check(os.CopyFS(target, os.DirFS(ts.MkAbs(path))))
		} else {
			ts.Check(os.WriteFile(target, []byte(ts.ReadFile(path)), 0o644))
		}
	}
}
