//go:build unix

package audit_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.org/assay/audit"
)

// inShell runs a script, and then the sound client.
func inShell(script string) []string {
	return slices.Concat([]string{"sh", "-c", script + "\n" + `exec "$@"`, "sh"}, clientCommand())
}

func TestToolGetsNoSecretsAndLeavesNothing(t *testing.T) {
	t.Parallel()
	user := map[string]string{
		"PATH": os.Getenv("PATH"), "HOME": t.TempDir(),
		"DATA_GO_KR_API_KEY": "secret-1", "GITHUB_TOKEN": "secret-2", "HTTPS_PROXY": "http://secret-3.invalid",
	}
	record := filepath.Join(t.TempDir(), "env")
	card := scorecard(t, audit.Options{
		Command: inShell(`test -e ~/cache && exit 9; touch ~/cache; test -s "$SSL_CERT_FILE" && env >> '` + record + `'`),
		Profile: example(t, "command"), Unconfined: true, Probes: []string{"error-reply"}, Getenv: func(name string) string { return user[name] },
	})
	env, err := os.ReadFile(record)
	if err != nil || card.Verdict != audit.Passed {
		t.Fatalf("%v; %s %+v", err, card.Headline, card.Checks)
	}
	if strings.Contains(string(env), "secret-") {
		t.Errorf("a secret was passed on:\n%s", env)
	}
	gone := 0
	for line := range strings.SplitSeq(string(env), "\n") {
		if name, path, _ := strings.Cut(line, "="); name == "HOME" || name == "SSL_CERT_FILE" {
			if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
				gone++
			}
		}
	}
	if gone != 14 {
		t.Errorf("of the homes and authorities of seven runs, %d are gone", gone)
	}
}

func TestExcerptsHoldNoKeyOrPath(t *testing.T) {
	t.Parallel()
	first := scorecard(t, audit.Options{Command: inShell(`echo "$HOME $(pwd)/a.py {base_url}/?serviceKey=r%2Bal=&pageNo=1"; exit 1`), Probes: noProbes}).First
	if want := "{home} ./a.py {base_url}/?serviceKey={key}&pageNo=1"; first.Excerpt != want {
		t.Errorf("got %q, want %q", first.Excerpt, want)
	}
}

func TestCacheOutsideHomeIsNoPass(t *testing.T) {
	t.Parallel()
	cache := filepath.Join(t.TempDir(), "cache")
	card := scorecard(t, audit.Options{
		Command: inShell(`test -e '` + cache + `' && echo 'best: 서울강서' && exit; touch '` + cache + `'`),
		Profile: example(t, "command"), Probes: []string{"pack-sizes"}, Unconfined: true,
	})
	if card.Verdict != audit.Inconclusive {
		t.Errorf("%s %+v", card.Headline, card.Checks)
	}
}

func TestPricesBesideAFailureAreStillPrices(t *testing.T) {
	t.Parallel()
	card := scorecard(t, audit.Options{
		Command: inShell(`"$@" || { echo 'best: 구리 at 3000 won/kg'; exit 1; }; exit`),
		Profile: example(t, "command"), Probes: []string{"outage", "empty-day"},
	})
	if card.Tally != (audit.Tally{Pass: 2, Fail: 2}) {
		t.Errorf("%+v", card.Checks)
	}
}

// watchChild returns a pipe for a child to hold open, and a function that waits
// until the child has opened it, calls then, and waits until the child has ended.
func watchChild(t *testing.T) (pipe string, await func(then func())) {
	pipe = filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	opened, ended := make(chan struct{}), make(chan struct{})
	go func() {
		if f, err := os.Open(pipe); err == nil {
			close(opened)
			_, _ = io.Copy(io.Discard, f)
			_ = f.Close()
			close(ended)
		}
	}()
	return pipe, func(then func()) {
		for _, step := range []chan struct{}{opened, ended} {
			select {
			case <-step:
				then()
			case <-time.After(20 * time.Second):
				t.Error("the child never started, or still runs")
			}
		}
	}
}

func TestHungToolsAndTheirChildrenAreStopped(t *testing.T) {
	t.Parallel()
	for _, driver := range []string{"command", "mcp", "http"} {
		t.Run(driver, func(t *testing.T) {
			t.Parallel()
			pipe, await := watchChild(t)
			e, err := audit.Run(t.Context(), audit.Options{
				Command: inShell(`(sleep 60 > '` + pipe + `' &); sleep 60`), Profile: example(t, driver),
				Store: storeOf(t, draft(date)), Timeout: time.Second, Unconfined: true,
			})
			if driver == "command" && e.Result.First.Reply != "hang" || driver != "command" && !errors.Is(err, audit.ErrStart) {
				t.Errorf("%v; %+v", err, e.Result.First)
			}
			await(func() {})
		})
	}
}

func TestInterruptStopsChildrenThatLeftTheGroup(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("they are found through /proc")
	}
	program(t, "setsid")
	pipe, await := watchChild(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o := audit.Options{Command: inShell(`setsid sh -c "sleep 60 > '` + pipe + `'" & wait`), Unconfined: true, Store: storeOf(t, draft(date))}
	failed := make(chan error)
	go func() {
		_, err := audit.Run(ctx, o)
		failed <- err
	}()
	await(cancel)
	if err := <-failed; !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted audit returned %v", err)
	}
}
