package runner

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/warn"
)

// Schema is the [claims.Schema] of assay's own results.
type Schema struct{}

// A field is the type of a number in a result, and the key beside it that holds its whole.
type field struct{ typ, whole string }

// fields declares every number in the results. A name is the end of the keys that lead to a number,
// which start with the command's last word. The longest that fits applies.
var fields = sync.OnceValue(func() map[string]field {
	all := map[string]field{}
	for f, names := range map[field]string{
		{typ: "amount in won/kg"}:  "median weighted weighted_without mean mean_without dearest top_median national_median markets.interval won_per_kg usual_won_per_kg",
		{typ: "amount in won"}:     "turnover turnover_without won mean_package package_price",
		{typ: "amount in tonnes"}:  "tonnes tonnes_without resent_tonnes",
		{typ: "amount in kg"}:      "kg pack_kg settled_kg lots_kg",
		{typ: "amount in no unit"}: "largest_to_next overstated format derivation p rank mean_lots mean_slips rank_correlation.*",
		{typ: "share"}: "share volume_share turnover_share covered share_of_day interval effect effect.* wins within error median_error p90_error top_survives " +
			"overlap.* lots_kept spread_remaining",
		{typ: "change in no unit"}: "change volume_change gap plain_gap gaps.interval against_reference.interval spread gain.* " +
			"spreads.result.* weekly_change plain_weekly_change trend.result.products.interval",
		{typ: "count", whole: "n"}:     "k flips",
		{typ: "count", whole: "total"}: "seen",
		{typ: "count"}: "n lots slips rows days pairs markets steps draws matches matched repeated first total day_total added removed gaps others " +
			"lots_before days_before rows_before rows_after rows_lost rows_seen rows_total lots_needed top_lots min_lots min_markets " +
			"lots_without_quantity doubled_lots unmeasured ranked_pairs resent resent_unlike no_market no_price no_quantity no_weight " +
			"no_origin no_variety no_grade markets_seen markets_traded markets_listed markets_compared missed_listed missed_traded " +
			"announced days_compared impossible_lots packages house_days outcomes.* not_stated too_thin top_unranked excluded.* changed.min changed.median changed.max gain.n overlap.n rank_correlation.n",
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = f
		}
	}
	return all
})

// Field declares a number of a result.
func (Schema) Field(command, keys []string) (typ, whole string) {
	if len(command) > 1 && command[0] == "measure" {
		command = command[1:]
	}
	keys = slices.Concat(command[:min(len(command), 1)], keys)
	for i := range keys {
		name := strings.Join(keys[i:], ".")
		parent := name[:strings.LastIndexByte(name, '.')+1]
		if f := cmp.Or(fields()[name], fields()[parent+"*"]); f.typ != "" {
			return f.typ, f.whole
		}
	}
	return "", ""
}

// IsLabel reports whether a key tells one row from another.
func (Schema) IsLabel(key string) bool {
	return slices.Contains([]string{"market", "house", "group", "product", "a", "b", "variety", "method", "date", "period", "level", "name", "variant"}, key)
}

// Doubts returns the doubts about a result's snapshots, or about one of its rows.
func (Schema) Doubts(result any, row map[string]any, keys []string) map[string]string {
	doubts := map[string]string{}
	add := func(applies bool, code string) {
		if applies {
			doubts[code] = meanings[code]
		}
	}
	if row == nil {
		for _, in := range objects(result, "inputs") {
			add(in["short"] == true || in["rows_lost"] != nil, "lots_missing")
		}
		for _, w := range objects(result, "warnings") {
			code, _ := w["code"].(string)
			add(slices.Contains([]string{warn.Awaited.Code, warn.Copies.Code}, code), code)
		}
		return doubts
	}
	reads := func(names ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(names, key) })
	}
	missing, _ := row["days_missing"].([]any)
	isTradingDay := func(day any) bool { return !lots.Date(fmt.Sprint(day)).IsDayOff() }
	add(slices.ContainsFunc(missing, isTradingDay) && !reads("days_missing"), "days_missing")
	add(row["awaited"] == true, warn.Awaited.Code)
	add(row["totals_not_whole"] == true || row["lots_not_whole"] == true, "not_whole")
	add(row["distorted"] != nil && !reads("distorted"), "distorted")
	add(number(row["lots_without_quantity"]) > 0 && reads("tonnes", "turnover", "weighted", "volume_change", "volume_share", "turnover_share"), "unweighed")
	if row["before"] == nil || !reads("change", "volume_change") {
		return doubts
	}
	// A change rests on the period before it too.
	add(row["days_compared"] != row["days_before"] && reads("volume_change"), "uneven_days")
	for _, before := range slices.Concat(objects(at(result, "result"), "prices"), objects(at(result, "result"), "all_products")) {
		if before["period"] == row["before"] && before["product"] == row["product"] && before["group"] == row["group"] {
			maps.Copy(doubts, Schema{}.Doubts(result, before, slices.DeleteFunc(append(slices.Clone(keys), "tonnes"), func(key string) bool {
				return key == "change" || key == "volume_change" || key == "tonnes" && !reads("volume_change")
			})))
		}
	}
	return doubts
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

func number(v any) float64 {
	x, _ := v.(float64)
	return x
}

// Span returns the days that a command names, and the period by which it reports.
func (Schema) Span(command []string) (first, last, period string) {
	flags := map[string]string{}
	for i, word := range command {
		if name, value, ok := strings.Cut(word, "="); ok {
			flags[name] = value
		} else if i > 0 {
			flags[command[i-1]] = word
		}
	}
	return cmp.Or(flags["--from"], flags["--date"]), cmp.Or(flags["--to"], flags["--date"]), strings.TrimSuffix(flags["--period"], "day")
}
