package browsertest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/assay/cmd/internal/browsertest"
)

func TestTab(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><a href="/next">at %s</a>`, r.URL.Path)
	}))
	t.Cleanup(server.Close)
	tab := browsertest.Open(t, server.URL, 390, 800)
	if width := browsertest.Eval[int](tab, "innerWidth"); width != 390 {
		t.Errorf("the window is %d wide, want 390", width)
	}
	tab.Follow(chromedp.Click(chromedp.CSS("a")))
	if got := tab.Text(); got != "at /next" {
		t.Errorf("after the click the page says %q", got)
	}
}
