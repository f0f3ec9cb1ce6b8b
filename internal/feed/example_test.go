package feed_test

import (
	"errors"
	"fmt"
	"log"
	"net/http"

	"example.org/assay/internal/feed"
)

func ExampleParseReply() {
	const madeUp = `{"response":{"header":{"resultCode":"0"},"body":{"pageNo":1,"totalCount":2500,
		"items":{"item":[{"whsl_mrkt_nm":"안동","gds_mclsf_nm":"사과","scsbd_prc":"42000.000"}]}}}}`
	page, err := feed.ParseReply(http.StatusOK, []byte(madeUp))
	if err != nil {
		log.Fatal(err)
	}
	price, _ := page.Rows[0].Value(feed.Price).Float()
	fmt.Println(len(page.Rows), "of", page.Total, "rows:", page.Rows[0].Get(feed.Product), price)

	// The gateway reports some failures under HTTP 200.
	_, err = feed.ParseReply(http.StatusOK, []byte("API token quota exceeded"))
	if failure, ok := errors.AsType[*feed.Error](err); ok {
		fmt.Println("out of quota:", failure.Code == feed.DailyQuota)
	}
	// Output:
	// 1 of 2500 rows: 사과 42000
	// out of quota: true
}
