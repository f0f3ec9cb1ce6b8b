package runner

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/claims/runner/meaning"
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

// Spellings returns the ways to write the name of a market, a product or a group.
func (Schema) Spellings(name string) []string { return meaning.Spellings(name) }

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
