package audit_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// dates returns the days of a range, or else the six up to the last.
func (c client) dates(first, last lots.Date) (dates []lots.Date) {
	for date := cmp.Or(first, last.AddDays(-5)); date <= last; date = date.AddDays(1) {
		if c.fault != "never-asks-"+date.Time().Weekday().String() && (c.fault != "starts-late" || date != first) {
			dates = append(dates, date)
		}
	}
	return dates
}

// printSeries gives a price for each of the dates.
func (c client) printSeries(product string, first, last lots.Date, asJSON bool) error {
	fault := c.fault
	if fault == "award-date" {
		c.fault = ""
	}
	on := func(date lots.Date) client { // a fault such as history-gram-units spares the last day
		reader := c
		if past, ok := strings.CutPrefix(fault, "history-"); ok && date != last {
			reader.fault = past
		}
		return reader
	}
	days, prices := map[lots.Date][]feed.Row{}, map[lots.Date]float64{}
	var failure error
	for _, date := range c.dates(first, last) {
		rows, err := on(date).day(string(date))
		if date == last && c.headline {
			c.printHeadline(product, rows, err)
		}
		switch {
		case err != nil && fault == "all-or-nothing":
			return fmt.Errorf("feed failed: %w", err)
		case err != nil && fault == "failed-day-is-zero":
			prices[date], failure = 0, err
		case err != nil:
			failure = err
		case len(rows) == 0 && fault == "fills-gaps" && date != last,
			len(rows) == 0 && fault == "fills-gaps-but-Sunday" && !date.IsDayOff():
			rows = days[date.AddDays(-1)]
		case len(rows) == 0 && fault == "idle-day-is-zero":
			prices[date] = 0
		}
		for _, row := range rows {
			filed := date
			switch {
			case fault == "award-date":
				filed = lots.Date(row.Get(feed.AwardedAt)[:10])
			case fault == "shifted" && date != last:
				filed = date.AddDays(-1)
			}
			days[filed] = append(days[filed], row)
		}
	}
	if len(days) == 0 && failure != nil {
		return fmt.Errorf("feed failed: %w", failure)
	}
	for date, rows := range days {
		if fault == "flat" && days[last] != nil {
			rows = days[last]
		}
		if price, err := on(date).overall(rows, product); err == nil {
			prices[date] = price
		}
	}
	if asJSON {
		return json.MarshalWrite(os.Stdout, prices)
	}
	shown := slices.Sorted(maps.Keys(prices))
	if fault == "repeats-a-day" && len(shown) > 1 {
		shown = append(shown, shown[0])
	}
	for _, date := range shown {
		fmt.Printf("%s: %.0f\n", date.Time().Format("1/02"), prices[date])
	}
	return nil
}

// printHeadline gives the last day's price above the series.
func (c client) printHeadline(product string, rows []feed.Row, failure error) {
	switch price, err := c.overall(rows, product); {
	case failure != nil:
		fmt.Println("feed failed")
	case err != nil:
		fmt.Println(err)
	default:
		fmt.Printf("sold at %.0f won/kg\n", price)
	}
}
