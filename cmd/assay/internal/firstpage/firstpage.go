// Package firstpage is a deliberately naive market tool, for the demo to audit.
//
// It has the faults that the write-up found in its own: it reads one page,
// matches products by substring, and ranks markets by the mean price of a
// package. It talks only to the base URL that it is given.
package firstpage

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/assay/internal/feed"
)

// Subcommand is the hidden subcommand of assay that runs the client.
const Subcommand = "first-page-client"

// Profile is the client's audit profile, for "assay first-page-client".
//
//go:embed profile.yaml
var Profile string

// A Question is what the client is asked, and where it looks.
type Question struct{ BaseURL, Key, Product, Date string }

// Answer writes the market that seems to pay most.
func Answer(ctx context.Context, w io.Writer, q Question) error {
	page, err := firstPage(ctx, q)
	if err != nil {
		return fmt.Errorf("the feed failed: %w", err)
	}
	sums, counts := map[string]float64{}, map[string]float64{}
	for _, row := range page.Rows {
		if price, _ := row.Value(feed.Price).Float(); price > 0 && strings.Contains(row.Get(feed.Product), q.Product) {
			sums[row.Get(feed.Market)] += price
			counts[row.Get(feed.Market)]++
		}
	}
	line, best := "no trades", 0.0
	for _, market := range slices.Sorted(maps.Keys(sums)) {
		if mean := sums[market] / counts[market]; mean > best {
			line, best = fmt.Sprintf("best market: %s, %.0f won a package", market, mean), mean
		}
	}
	_, err = fmt.Fprintln(w, line)
	return err
}

func firstPage(ctx context.Context, q Question) (feed.Page, error) {
	query := url.Values{feed.KeyParam: {q.Key}, feed.Date.Equals(): {q.Date}, feed.SizeParam: {strconv.Itoa(feed.MaxPageRows)}}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, q.BaseURL+feed.RealtimePath+"?"+query.Encode(), nil)
	if err != nil {
		return feed.Page{}, err
	}
	resp, err := (&http.Client{Timeout: 10 * time.Second}).Do(req)
	if err != nil {
		return feed.Page{}, err
	}
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return feed.Page{}, err
	}
	return feed.ParseReply(resp.StatusCode, body)
}
