package evidence

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/result"
)

// A Verdict holds either an Answer or a Refusal, never both.
type Verdict struct {
	Verdict  string          `json:"verdict"` // "answer" or "refusal"
	Product  string          `json:"product"`
	Date     lots.Date       `json:"date"`
	Narrowed stats.Narrowing `json:"narrowed,omitzero"`
	Headline string          `json:"headline"`

	// MarketsSeen counts the markets with a row of what was asked for. Absent
	// names the listed markets without one in any snapshot of the day, and is empty
	// unless this one is whole: otherwise they were only not seen.
	MarketsSeen   int      `json:"markets_seen"`
	MarketsListed int      `json:"markets_listed"`
	Absent        []string `json:"absent"`
	// Awaited are those of the snapshot's awaited markets and auction houses that
	// the question takes in. They are not absent, and no lead is clear without them.
	Awaited []lots.Venue `json:"awaited,omitempty"`
	// RowsLost is that of the manifest. With any, no market is absent and no lead is clear.
	RowsLost int `json:"rows_lost,omitzero"`
	// Unseen are the markets in which another snapshot of the day has many more lots of
	// the product. No lead is clear without them.
	Unseen []string `json:"unseen,omitempty"`
	// NotInFeed are the markets that have no such lot, and whose settled totals show trade. They are not absent.
	NotInFeed []stats.Settled `json:"not_in_feed,omitempty"`

	*Answer
	*Refusal
}

// An Answer ranks the qualifying markets by median won/kg.
type Answer struct {
	Top  []string   `json:"top"` // more than one if they tie
	Lead stats.Lead `json:"lead"`
	// Contenders, for an unclear lead, are the fewest markets that together come
	// top in 90% of resamples.
	Contenders []string     `json:"contenders,omitempty"`
	Markets    []Market     `json:"markets"`
	Compared   int          `json:"markets_compared"`
	Thin       []Count      `json:"thin"`  // markets with too few lots to be ranked
	Kinds      []stats.Kind `json:"kinds"` // the commonest varieties and packs
	Seen       string       `json:"seen"`  // in words: how many markets were seen, and which were not
}

// A Market is one line of an answer. Prices are won/kg unless named otherwise.
type Market struct {
	Market      string          `json:"market"`
	Lots        int             `json:"lots"`
	Repeated    int             `json:"repeated,omitzero"` // of Lots, those that are identical to another
	Slips       int             `json:"slips,omitzero"`    // 0 if the source has no slip numbers
	Median      float64         `json:"median"`
	Interval    *stats.Interval `json:"interval"` // of the median; nil if untested, or with too few slips
	Wins        *float64        `json:"wins,omitzero"`
	Mean        float64         `json:"mean"`
	MeanPackage float64         `json:"mean_package,omitzero"` // this and PackKg are 0 if no lot has a pack
	PackKg      float64         `json:"pack_kg,omitzero"`
	Skewed      bool            `json:"skewed"`
}

// A Refusal holds words and counts, and nothing that could be a price.
type Refusal struct {
	Reason Reason `json:"reason"`
	Detail string `json:"detail"` // the reason in words, with its figures
	Remedy string `json:"remedy"`

	RowsSeen  int      `json:"rows_seen"`           // in the snapshot
	RowsTotal int      `json:"rows_total,omitzero"` // in the day or query; 0 if not known
	Counts    []Count  `json:"lot_counts"`          // of the markets seen
	Near      []string `json:"near,omitempty"`      // names that the asker may have meant
}

// A Count is the number of usable lots in a market. Identical ones count once.
type Count struct {
	Market string `json:"market"`
	Lots   int    `json:"lots"`
}

// begin starts a verdict with what answers and refusals share.
func (d *decision) begin(kind string) *Verdict {
	v := &d.out.Result
	*v = Verdict{Verdict: kind, Product: d.q.Product, Date: d.q.Date, Narrowed: d.q.Narrowing, MarketsSeen: len(d.pair.Markets)}
	if d.Evidence != nil && d.doubts.Usable() {
		v.RowsLost, v.Unseen = d.doubts.RowsLost, marketsOf(d.doubts.Lacking(), d.q.Narrowing)
		v.Awaited = slices.DeleteFunc(slices.Clone(d.doubts.Awaited), func(a lots.Venue) bool { return !d.q.Takes(a) })
		for _, s := range d.Settled {
			if !slices.ContainsFunc(d.pair.Markets, func(m stats.Market) bool { return m.Name == s.Market }) {
				v.NotInFeed = append(v.NotInFeed, s)
			}
		}
	}
	v.MarketsListed, v.Absent = len(naming.Roster()), d.absent()
	d.out.Sample = result.Sample{N: d.pair.Lots(), Repeated: d.pair.Repeated(), Unit: "lots"}
	for reason, n := range d.pair.LeftOut.ByReason() {
		d.out.Sample.Exclude(reason, n)
	}
	if d.Evidence != nil && d.Synthetic {
		v.Headline = d.say("[Synthetic data] ", "[가상 데이터] ")
		d.out.Synthetic = true
		d.warn(warn.Synthetic)
	}
	if len(d.q.Houses) > 0 && d.whole.Rows > 0 {
		d.warn(HouseWarnings(d.q.Houses, d.whole.Houses())...)
	}
	return v
}

// absent returns the listed markets of which the feed is known to have no such lot.
func (d *decision) absent() (absent []string) {
	if d.Evidence == nil || !d.doubts.Whole() || !d.named() {
		return nil
	}
	mayHave := append(marketsOf(d.doubts.Unseen, d.q.Narrowing), d.Elsewhere...)
	for _, m := range d.pair.Markets {
		mayHave = append(mayHave, m.Name)
	}
	for _, s := range d.Settled {
		mayHave = append(mayHave, s.Market)
	}
	for _, v := range d.doubts.Awaited {
		mayHave = append(mayHave, v.Market)
	}
	for _, listed := range naming.Roster() {
		if d.q.Takes(lots.Venue{Market: listed.Name}) && !slices.Contains(mayHave, listed.Name) {
			absent = append(absent, listed.Name)
		}
	}
	return absent
}
