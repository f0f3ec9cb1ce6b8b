package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/rogpeppe/go-internal/testscript"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/cmd/internal/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"advisor": main})
}

func TestScripts(t *testing.T) { clitest.Scripts(t, "testdata/script") }

// A launch is how the program is started, less its command.
type launch struct {
	flags []string
	now   func() time.Time // advisortest.Now if nil
}

func (l launch) env(stdin io.Reader, stdout, stderr io.Writer) cli.Env {
	if l.now == nil {
		l.now = advisortest.Now
	}
	return cli.Env{Stdin: stdin, Stdout: stdout, Stderr: stderr, Getenv: func(string) string { return "" }, Now: l.now}
}

// run runs a command to its end.
func (l launch) run(tb testing.TB, args ...string) (stdout, stderr string, code int) {
	var out, log strings.Builder
	code = run(tb.Context(), l.env(nil, &out, &log), append(args, l.flags...))
	return out.String(), log.String(), code
}

// serve starts "advisor serve". Stopping it returns what it logged.
func (l launch) serve(tb testing.TB) (address string, stop func() string) {
	tb.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	logged, log := io.Pipe()
	var running sync.WaitGroup
	running.Go(func() {
		if code := run(ctx, l.env(nil, io.Discard, log), append([]string{"serve", "--listen", "127.0.0.1:0"}, l.flags...)); code != cli.Done {
			tb.Errorf("serve exited with %d", code)
		}
		_ = log.Close()
	})
	lines := bufio.NewScanner(logged)
	for found := false; !found && lines.Scan(); {
		_, address, found = strings.Cut(lines.Text(), "serving on ")
	}
	var rest strings.Builder
	running.Go(func() {
		for lines.Scan() {
			rest.WriteString(lines.Text() + "\n")
		}
	})
	stop = func() string {
		client.CloseIdleConnections()
		cancel()
		running.Wait()
		return rest.String()
	}
	tb.Cleanup(func() { stop() })
	return address, stop
}

// mcp starts "advisor mcp" and connects the official client to it.
func (l launch) mcp(tb testing.TB) (session *sdk.ClientSession, stop func() string) {
	tb.Helper()
	stdin, toServer := io.Pipe()
	fromServer, stdout := io.Pipe()
	var log strings.Builder
	var running sync.WaitGroup
	running.Go(func() {
		if code := run(context.Background(), l.env(stdin, stdout, &log), append([]string{"mcp"}, l.flags...)); code != cli.Done {
			tb.Errorf("mcp exited with %d: %s", code, &log)
		}
		_ = stdout.Close()
	})
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(tb.Context(), &sdk.IOTransport{Reader: fromServer, Writer: toServer}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	stop = func() string {
		_ = session.Close()
		running.Wait()
		return log.String()
	}
	tb.Cleanup(func() { stop() })
	return session, stop
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// post returns the body of the reply to a question.
func post(tb testing.TB, address, text string) string {
	return exchange(tb, http.MethodPost, address+"/api/ask", marshal(tb, map[string]string{"q": text}))
}

func exchange(tb testing.TB, method, address string, body []byte) string {
	request, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		tb.Error(err)
		return ""
	}
	response, err := client.Do(request)
	if err != nil {
		tb.Error(err)
		return ""
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		tb.Errorf("status %d, %v: %s", response.StatusCode, err, data)
	}
	return string(data)
}

func marshal(tb testing.TB, v any) []byte {
	data, err := json.Marshal(v, json.Deterministic(true))
	if err != nil {
		tb.Error(err)
	}
	return data
}

func unmarshal[T any](tb testing.TB, data string) (v T) {
	tb.Helper()
	if err := json.Unmarshal([]byte(data), &v); err != nil {
		tb.Fatalf("%v in %s", err, data)
	}
	return v
}

// build builds one of the project's programs, as users have it.
func build(tb testing.TB, name string) string {
	tb.Helper()
	dir := tb.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, "../"+name).CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, name)
}
