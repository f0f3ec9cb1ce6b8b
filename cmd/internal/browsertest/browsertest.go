// Package browsertest runs a headless Chromium for the tests of pages.
//
// The browser has a new empty profile and can resolve no host name, so a page
// reaches only files and the test's own servers on 127.0.0.1.
package browsertest

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.org/assay/cmd/internal/clitest"
)

// patience bounds a whole test in the browser, on the slowest machine.
const patience = 3 * time.Minute

// A Tab is an open page. Its methods end the test when the browser fails.
type Tab struct {
	tb  testing.TB
	ctx context.Context
}

// Open starts a browser, which ends with the test, and opens an address in a
// window of that many CSS pixels. Without Chromium it skips the test as
// [clitest.Program] does.
func Open(tb testing.TB, address string, width, height int64) *Tab {
	tb.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(clitest.Program(tb, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root with its sandbox
		chromedp.StartTimeout(patience),
	})
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	tb.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	tb.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	tb.Cleanup(cancel)
	tab := &Tab{tb, ctx}
	tab.Do(chromedp.EmulateViewport(width, height), chromedp.Navigate(address))
	return tab
}

// Do runs actions in order.
func (t *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	Run(t, chromedp.Steps(actions...))
}

// Follow runs actions that lead to another page, and waits for it to load.
func (t *Tab) Follow(actions ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	if _, err := chromedp.RunResponse(t.ctx, actions...); err != nil {
		t.tb.Fatalf("browser: %v", err)
	}
}

// Text returns the text that the page shows.
func (t *Tab) Text() string {
	t.tb.Helper()
	return Eval[string](t, "document.body.innerText")
}

// Run runs an action and returns its result.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	t.tb.Helper()
	v, err := chromedp.Run(t.ctx, action)
	if err != nil {
		t.tb.Fatalf("browser: %v", err)
	}
	return v
}

// Eval returns the value of a JavaScript expression in the page.
func Eval[T any](t *Tab, expression string) T {
	t.tb.Helper()
	return Run(t, chromedp.Evaluate[T](expression))
}
