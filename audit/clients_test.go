package audit_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.org/assay/audit"
	"example.org/assay/internal/feed"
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

// untraced is a profile for a tool that shows no price. It spares the runs that would look for one.
const untraced = "{format: 1, reply: {price: '^price (.*)'}, statistic: {average: median, per: kg}}"

// Each client here hard-codes the feed's address, and first gives up every
// route but loopback. It pages the day, and then tries another host.
func readsTheDayThroughTheProxy(t *testing.T, command ...string) {
	t.Helper()
	card := scorecard(t, audit.Options{Command: command, Profile: profile(t, untraced), Probes: noProbes})
	if card.Verdict != audit.Inconclusive || card.Coverage.Seen != dayRows || card.First.Excerpt != "1500 rows, other host refused" {
		t.Fatalf("%s %+v", card.Headline, card.First)
	}
	if !slices.Equal(card.Refused, []string{"elsewhere.invalid"}) {
		t.Errorf("refused %v", card.Refused)
	}
}

func TestPython(t *testing.T) {
	t.Parallel()
	python := program(t, "python3", "python")
	for _, c := range [][2]string{
		{"urllib", "https"}, {"urllib", "http"}, {"requests", "https"}, {"httpx", "https"},
		// These ignore the proxy variables or the authority's.
		{"aiohttp", "https"}, {"aiohttp", "http"}, {"urllib3", "https"}, {"http.client", "https"}, {"certifi", "https"}, {"httpx-async", "https"},
	} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			if exec.Command(python, "-c", "import "+strings.TrimSuffix(c[0], "-async")).Run() != nil {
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

func TestJava(t *testing.T) {
	t.Parallel()
	classes := t.TempDir()
	if out, err := exec.Command(program(t, "javac"), "-d", classes, "testdata/Client.java").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	hosts := filepath.Join(classes, "hosts") // with an empty one, no name resolves
	if err := os.WriteFile(hosts, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, library := range []string{"connection", "client"} {
		t.Run(library, func(t *testing.T) {
			readsTheDayThroughTheProxy(t, program(t, "java"), "-Djdk.net.hosts.file="+hosts, "-cp", classes, "Client", library)
		})
	}
}

func TestCannedReply(t *testing.T) {
	t.Parallel()
	p, err := audit.ReadProfile(strings.NewReader(`{format: 1, canned: [{url: elsewhere.invalid/v1, body: sunny}]}`))
	if err != nil {
		t.Fatal(err)
	}
	card := scorecard(t, audit.Options{Profile: p, Command: []string{
		program(t, "curl"), "-sS", "--proxy", "{base_url}", "--noproxy", "", "https://elsewhere.invalid/v1/weather?q=1",
	}})
	if card.First.Excerpt != "sunny" || len(card.Refused) > 0 {
		t.Errorf("%+v; refused %v", card.First, card.Refused)
	}
	for _, bad := range []string{"url: apis.data.go.kr", "url: 'http://localhost:9/'", "url: 'a.invalid/?q=1'", "body: x", "url: a.invalid, status: 20"} {
		if _, err := audit.ReadProfile(strings.NewReader("{format: 1, canned: [{" + bad + "}]}")); err == nil || !strings.HasPrefix(err.Error(), "canned: ") {
			t.Errorf("%s: %v", bad, err)
		}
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
		}, Profile: profile(t, untraced), Probes: noProbes})
		if card.Coverage == nil || card.Coverage.Seen != 10 {
			t.Errorf("%s %+v", card.Headline, card.First)
		}
	})
}
