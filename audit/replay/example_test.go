package replay_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"example.org/assay/audit/replay"
	"example.org/assay/internal/datasets/sample"
	"example.org/assay/internal/feed"
)

// As the feed does, a replay cuts a page to 1,000 rows and says nothing of it.
func Example() {
	manifest, rows := sample.Options{Seed: 1, Rows: 1500}.Day("2026-08-14")
	handler := replay.New(replay.Days(replay.Day{Manifest: manifest, Rows: rows}), replay.Options{
		Observe: func(x replay.Exchange) { fmt.Println("asked for", x.Size, "rows, and got", len(x.Rows), "of", x.Total) },
	})
	query := "?serviceKey=any&returnType=json&numOfRows=5000&pageNo=1&cond[trd_clcln_ymd::EQ]=2026-08-14"
	handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, feed.RealtimePath+query, nil))
	// Output:
	// asked for 5000 rows, and got 1000 of 1500
}
