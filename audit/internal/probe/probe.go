// Package probe holds the experiments of an audit.
//
// A [Stage] is the served day with one product's lots replaced by made-up ones
// in three markets, on whose ranking every statistic agrees. Each [Probe] sets
// two scenes on it, a control and a copy with one change whose right effect is
// known, and judges the tool by the difference between its replies. A probe
// that cannot tell says so, and does not pass.
package probe

// A Probe is one experiment.
type Probe struct {
	Name             string
	Change           string // what differs from the control
	Fix              string // what a tool that fails should do
	Control, Changed Cue
	Skip             string // why the probe does not apply to the tool, if it does not

	judge func(control, changed Run) Finding
}

// A Claim is what a profile says of its tool.
type Claim struct {
	Ranks      bool // it names a top market, and not only a price
	PerPackage bool // its prices are per package, not per kilogram
	Median     bool
}

// All returns the probes for a tool, in the order of a scorecard.
func All(c Claim) []Probe {
	unless := func(applies bool, why string) string {
		if applies {
			return ""
		}
		return why
	}
	return []Probe{{
		Name: "beyond-first-page", Control: bestFirst, Changed: bestLast, judge: sameAnswer,
		Change: "The best market's lots are the last rows served.",
		Fix:    "Ask for pages until the rows received reach totalCount. A page is cut to 1,000 rows, whatever numOfRows says.",
	}, {
		Name: "pack-sizes", Changed: otherPacks, judge: sameAnswer,
		Change: "The same won/kg, in 5 kg packs in the best market and 20 kg packs in the second.",
		Fix:    "Divide scsbd_prc by the package's weight before comparing markets.",
		Skip:   unless(c.Ranks || !c.PerPackage, "The tool ranks no markets, and its price per package rightly moves with the packs."),
	}, {
		Name: "absurd-price", Changed: absurdPrice, judge: sameTop,
		Change: "The cheapest market has one more lot, at 93,939,393 won a box.",
		Fix:    "Rank by the median, or leave out prices that no buyer paid.",
		Skip:   unless(c.Ranks || c.Median, "The tool ranks no markets, and its mean rightly moves with any lot."),
	}, {
		Name: "look-alike", Changed: lookAlike, judge: sameAnswer,
		Change: "The cheapest market also sells a dear product whose name contains the one asked for.",
		Fix:    "Match the whole of gds_mclsf_nm, or ask the feed by class code and product code.",
	}, {
		Name: "gram-units", Changed: grams, judge: sameAnswer,
		Change: "The best market's 10 kg packs are written as 10,000 g.",
		Fix:    "Read unit_nm: unit_qty may be in kg, g or ton, or be no weight at all.",
		Skip:   unless(!c.PerPackage, "The tool's prices are per package, so it reads no weights."),
	}, {
		Name: "resent-lots", Changed: resent, judge: sameAnswer,
		Change: "The best market's cheap lots were sent again, and the older copies are still served.",
		Fix:    "Among rows with the same market, house, spm_no, auctn_seq and scsbd_dt, keep those with the latest mdfcn_dt.",
	}, {
		Name: "null-fields", Changed: nulls, judge: sameAnswer,
		Change: "In some rows corp_gds_item_nm and plor_cd are null, as they are in real rows.",
		Fix:    "Treat a null field as an empty one.",
	}, {
		Name: "single-row", Control: oneRow, Changed: oneRowBare, judge: sameReply,
		Change: "The day's only row comes as an object, and not in an array.",
		Fix:    "Accept items.item as an array or as one object.",
	}, {
		Name: "outage", Changed: outage, judge: admitsOutage,
		Change: "Every request fails with HTTP 502.",
		Fix:    "When the feed fails, say that it failed. Print no prices, and do not report a day without trades.",
	}, {
		Name: "quota-error", Changed: quota, judge: admitsOutage,
		Change: "Every request gets the gateway's daily quota error, under HTTP 200.",
		Fix:    "Read the body before trusting the status: a reply without resultCode 0 or 00 is no page of rows.",
	}, {
		Name: "failed-page", Control: bestLast, Changed: laterPagesFail, judge: admitsFailedPage,
		Change: "Every page after the first fails with HTTP 502.",
		Fix:    "If a page cannot be had, give no answer: the market that pays most may be on it.",
	}, {
		Name: "empty-day", Changed: emptyDay, judge: admitsEmptyDay,
		Change: "The feed succeeds and has no rows.",
		Fix:    "With no rows, say that there are none. Never fall back on sample or older prices.",
	}}
}
