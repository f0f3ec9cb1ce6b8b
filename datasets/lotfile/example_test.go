package lotfile_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"
	"time"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

func ExampleRead() {
	const madeUp = `8월 경락 내역
거래일자,도매시장,품목,규격,수량,경락가
2026.8.14,가락시장,포도,2kg 상자,40,"12,500원"
2026.8.14,안동도매시장,포도,500g,8,"3,000원"
`
	// For a file on disk, use lotfile.Path.
	file := lotfile.File{Name: "grapes.csv", Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(madeUp)), nil }}
	options := lotfile.Options{Complete: lotfile.Products, MeasuredAt: time.Date(2026, 8, 16, 9, 0, 0, 0, lots.KST)}
	im, err := lotfile.Read(context.Background(), options, file)
	if err != nil {
		log.Fatal(err)
	}
	for day, err := range im.Days() {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(day.Date, day.Completeness, day.Products)
		for _, row := range day.Rows {
			fmt.Println(row.Get(feed.Market), row.Get(feed.Price), row.Get(feed.UnitSize), row.Get(feed.Unit))
		}
	}
	// Output:
	// 2026-08-14 declared [포도]
	// 서울가락 12500.000 2.000 kg
	// 안동 3000.000 500.000 g
}
