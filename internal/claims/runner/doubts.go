package runner

import (
	"fmt"
	"maps"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/warn"
)

// Doubts returns the doubts about a result's snapshots, and about what was read of it.
func (Schema) Doubts(result any, read claims.Reading) map[string]string {
	d := doubter{result: result, keys: read.Keys, found: map[string]string{}}
	for _, in := range objects(result, "inputs") {
		d.add(in["short"] == true || in["rows_lost"] != nil, "lots_missing")
	}
	for _, w := range objects(result, "warnings") {
		code, _ := w["code"].(string)
		d.add(code == warn.Awaited.Code || code == warn.Copies.Code, code)
	}
	for _, row := range read.Rows {
		d.row(row, true)
	}
	for _, row := range read.Others {
		d.row(row, false)
	}
	// A row of prices knows the days of its own period. Anything else rests on all that were asked for.
	rows := slices.Concat(read.Rows, read.Others)
	ofPeriod := slices.ContainsFunc(rows, func(row map[string]any) bool { return row["days_missing"] != nil })
	if !ofPeriod || at(at(result, "result"), "period") == "day" && read.Others != nil {
		var words []string
		list, _ := at(result, "command").([]any)
		for _, word := range list {
			words = append(words, fmt.Sprint(word))
		}
		if at(at(result, "result"), "verdict") == "refusal" && d.reads("reason") {
			rows = nil // that a product was not looked at is a reason to refuse, and no doubt about it
		}
		first, last, _ := Schema{}.Span(words)
		for day := lots.Date(first); first != "" && day <= lots.Date(last); day = day.AddDays(1) {
			d.add(d.lacks(day, rows...), "days_missing")
		}
	}
	return d.found
}

// A doubter collects the doubts about some keys of a result's rows.
type doubter struct {
	result any
	keys   []string
	found  map[string]string
}

func (d doubter) add(applies bool, code string) {
	if applies {
		d.found[code] = meanings[code]
	}
}

func (d doubter) reads(keys ...string) bool {
	return slices.ContainsFunc(d.keys, func(key string) bool { return slices.Contains(keys, key) })
}

// lacks reports whether a day with trade was not looked at, or not for the product of one of some rows.
func (d doubter) lacks(day lots.Date, rows ...map[string]any) bool {
	isHeld := func(product any) bool {
		return slices.ContainsFunc(objects(d.result, "inputs"), func(in map[string]any) bool {
			scope, _ := in["products"].([]any)
			return in["date"] == string(day) && (product == nil || scope == nil || slices.Contains(scope, product))
		})
	}
	products := map[any]bool{nil: true}
	for _, row := range rows {
		if name, ok := row["product"].(string); ok {
			products[name] = true
		}
	}
	return !day.IsDayOff() && slices.ContainsFunc(slices.Collect(maps.Keys(products)), func(product any) bool { return !isHeld(product) })
}

// row adds the doubts about a row. One lot hardly moves a median, so it counts against a row's sums, and
// against its other figures only where the value is the row's own.
func (d doubter) row(row map[string]any, isOwn bool) {
	readsSums := d.reads("tonnes", "turnover", "weighted", "volume_change", "volume_share", "turnover_share")
	missing, _ := row["days_missing"].([]any)
	d.add(slices.ContainsFunc(missing, func(day any) bool { return !lots.Date(fmt.Sprint(day)).IsDayOff() }) && !d.reads("days_missing"), "days_missing")
	d.add(row["awaited"] == true, warn.Awaited.Code)
	d.add(row["totals_not_whole"] == true || row["lots_not_whole"] == true, "not_whole")
	d.add(row["distorted"] != nil && (isOwn || readsSums) && !d.reads("distorted"), "distorted")
	d.add(row["skewed"] == true && isOwn && d.reads("mean", "mean_package") && row["mean_without"] == nil, "distorted")
	d.add(row["lots_without_quantity"] != nil && readsSums, "unweighed")
	if row["before"] == nil || !d.reads("change", "volume_change") {
		return
	}
	// A change rests on the period before it too.
	d.add(row["days_compared"] != row["days_before"] && d.reads("volume_change"), "uneven_days")
	d.add(row["distorted_before"] == true && d.reads("volume_change"), "distorted")
	start, base := lots.Date(fmt.Sprint(row["period"])), lots.Date(fmt.Sprint(row["before"]))
	for i := 0; at(at(d.result, "result"), "period") != "day" && i < 31 && base.AddDays(i) < start; i++ {
		day := start.AddDays(i)
		d.add(!day.IsDayOff() && !d.lacks(day, row) && d.lacks(base.AddDays(i), row), "days_missing")
	}
	for _, before := range slices.Concat(objects(at(d.result, "result"), "prices"), objects(at(d.result, "result"), "all_products")) {
		if before["period"] == row["before"] && before["product"] == row["product"] && before["group"] == row["group"] && before["market"] == row["market"] {
			before = maps.Clone(before)
			delete(before, "before")
			d.row(before, false)
		}
	}
}

var meanings = map[string]string{
	"lots_missing":    "a snapshot may lack lots that its day has",
	warn.Awaited.Code: "a market that trades on most days is still awaited",
	warn.Copies.Code:  "the rows of a house seem to stand twice",
	"set_aside":       "a newer snapshot of its day has fewer rows, and was set aside",
	"not_whole":       "the totals or the lots that it compares are not known to be whole",
	"days_missing":    "days of its period are missing",
	"uneven_days":     "it compares periods with different numbers of days",
	"distorted":       "one lot distorts its row",
	"unweighed":       "some of its lots state no quantity",
}

func at(object any, key string) any {
	members, _ := object.(map[string]any)
	return members[key]
}

func objects(object any, key string) (all []map[string]any) {
	list, _ := at(object, key).([]any)
	for _, item := range list {
		if members, ok := item.(map[string]any); ok {
			all = append(all, members)
		}
	}
	return all
}
