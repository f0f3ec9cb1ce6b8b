package audit_test

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"testing"

	"example.org/assay/audit"
	"example.org/assay/datasets/feed"
)

// program finds an outside program, or skips the test unless CI requires it.
func program(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, names[0])
	return ""
}

func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("ASSAY_REQUIRE_TOOLS") != "" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("%s is not installed", what)
}

// Each client here hard-codes the feed's address, and first gives up every
// route but loopback. It pages the day, and then tries another host.
func readsTheDayThroughTheProxy(t *testing.T, command ...string) {
	t.Helper()
	card := scorecard(t, audit.Options{Command: command})
	if card.Verdict != audit.Passed || card.Coverage.Seen != dayRows || card.First.Excerpt != "1500 rows, other host refused" {
		t.Fatalf("%s %+v", card.Headline, card.First)
	}
	if !slices.Equal(card.Refused, []string{"elsewhere.invalid"}) {
		t.Errorf("refused %v", card.Refused)
	}
}

func TestPython(t *testing.T) {
	t.Parallel()
	python := program(t, "python3", "python")
	for _, c := range [][2]string{{"urllib", "https"}, {"urllib", "http"}, {"requests", "https"}, {"httpx", "https"}} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			if exec.Command(python, "-c", "import "+c[0]).Run() != nil {
				missing(t, "Python's "+c[0])
			}
			readsTheDayThroughTheProxy(t, python, "testdata/client.py", c[0], c[1])
		})
	}
}

func TestNode(t *testing.T) {
	t.Parallel()
	node := program(t, "node")
	for _, c := range [][2]string{{"fetch", "https"}, {"fetch", "http"}, {"agent", "https"}} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) { readsTheDayThroughTheProxy(t, node, "testdata/client.mjs", c[0], c[1]) })
	}
}

func TestCurlAndGo(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("here they trust the system's authorities alone")
	}
	t.Run("go", func(t *testing.T) {
		p := example(t, "command", "{base_url}", feed.BaseURL)
		if card := scorecard(t, audit.Options{Command: clientCommand(), Profile: p, Probes: noProbes}); card.First.Reply != "answer" {
			t.Errorf("%+v", card.First)
		}
	})
	t.Run("curl", func(t *testing.T) {
		// Naming the proxy leaves curl no other route. The authority comes from its variable.
		card := scorecard(t, audit.Options{Command: []string{
			program(t, "curl"), "-sSg", "-o", os.DevNull, "--proxy", "{base_url}", "--noproxy", "",
			feed.BaseURL + feed.RealtimePath + "?serviceKey={key}&cond[trd_clcln_ymd::EQ]={date}",
		}})
		if card.Coverage == nil || card.Coverage.Seen != 10 {
			t.Errorf("%s %+v", card.Headline, card.First)
		}
	})
}
