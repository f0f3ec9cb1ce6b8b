package evidence

import (
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/stats"
)

// A Verdict holds either an Answer or a Refusal, never both.
type Verdict struct {
	Verdict  string          `json:"verdict"` // "answer" or "refusal"
	Product  string          `json:"product"`
	Date     lots.Date       `json:"date"`
	Narrowed stats.Narrowing `json:"narrowed,omitzero"`
	Headline string          `json:"headline"`

	// MarketsSeen counts the markets with a row of what was asked for. Absent
	// names the listed markets without one, and is empty unless the snapshot is
	// complete and closed: otherwise they were only not seen.
	MarketsSeen   int      `json:"markets_seen"`
	MarketsListed int      `json:"markets_listed"`
	Absent        []string `json:"absent"`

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
	Slips       int             `json:"slips,omitzero"` // 0 if the source has no slip numbers
	Median      float64         `json:"median"`
	Interval    *stats.Interval `json:"interval"` // of the median; nil if untested, or with too few slips
	Wins        *float64        `json:"wins,omitzero"`
	Mean        float64         `json:"mean"`
	MeanPackage float64         `json:"mean_package"`
	PackKg      float64         `json:"pack_kg"`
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

// A Count is the number of usable lots in a market.
type Count struct {
	Market string `json:"market"`
	Lots   int    `json:"lots"`
}

// open starts a verdict with what answers and refusals share.
func (h *hearing) open(kind string) *Verdict {
	v := &h.out.Result
	*v = Verdict{Verdict: kind, Product: h.q.Product, Date: h.q.Date, Narrowed: h.q.Narrowing, MarketsSeen: len(h.pair.Markets)}
	whole := h.Evidence != nil && h.CompleteFor(h.q.Product) && h.Closed()
	for _, listed := range lots.Roster() {
		v.MarketsListed++
		asked := len(h.q.Markets) == 0 || slices.Contains(h.q.Markets, listed.Name)
		if whole && asked && !slices.ContainsFunc(h.pair.Markets, func(m stats.Market) bool { return m.Name == listed.Name }) {
			v.Absent = append(v.Absent, listed.Name)
		}
	}
	h.out.Sample.N, h.out.Sample.Unit = h.pair.Lots(), "lots"
	for reason, n := range h.pair.LeftOut.ByReason() {
		h.out.Sample.Exclude(reason, n)
	}
	if h.Evidence != nil && h.Synthetic {
		v.Headline = h.say("[Synthetic data] ", "[가상 데이터] ")
		h.out.Synthetic = true
		h.warn("synthetic", "The data is synthetic. It says nothing about real markets.", "가상 데이터입니다. 실제 시장과는 관계가 없습니다.")
	}
	return v
}
