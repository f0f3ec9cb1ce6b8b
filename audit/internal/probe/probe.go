// Package probe holds the experiments of an audit.
//
// A [Stage] is the served day with one product's lots replaced by made-up ones,
// on whose ranking every statistic agrees. A [Probe] runs the tool on a control
// and on scenes with one change whose right effect is known, and judges it by
// what it did. A probe that cannot tell says so, and does not pass.
package probe

import (
	"slices"

	"example.org/assay/internal/lang"
)

// A Probe is one experiment.
type Probe struct {
	Name   string
	Change lang.Text // what differs from the control
	Fix    lang.Text // what a tool that fails should do
	Skip   lang.Text // why the probe does not apply to the tool, if it does not
	// Absent marks a probe for another kind of tool, which a scorecard leaves out.
	Absent bool
	Needs  Need

	Run func(Tool) Finding
}

// A Need is what a control must have shown for a probe to tell anything.
type Need int

// The needs, from the least.
const (
	Requests Need = iota - 2 // the tool asks the feed
	Answers                  // its answer can be found, right or wrong
	Data                     // that answer follows the data
)

// A Tool is the audited tool, as a probe sees it.
type Tool struct {
	Claim
	// Play runs the tool once for each cue, all in one folder, and returns the
	// last run.
	Play func(...Cue) Run
}

// A Claim is what is known of a tool, from its profile and its first run.
type Claim struct {
	Ranks    bool // it names a top market
	Prices   bool // it gives a price
	Series   bool // it gives a price for each of several days
	Collects bool // it lists, saves or sends rows
	Keeps    bool // it keeps those of many days
	Lists    bool // it shows them as its reply about a product that it was told
	Traced   bool // all this was inferred, and no selector says where to look

	PerPackage bool // its prices are per package, not per kilogram
	Robust     bool // it gives a median, or leaves out absurd prices
	Totals     bool // it reads katSale's totals, and no lots
	Settled    bool // it reads a settled feed
	FixedPacks bool // its scope names packs
	OwnDate    bool // it is not told the date
	Undated    bool // it sends no date
	Clocked    bool // it takes the date from a clock that we set
	WholeDays  bool // it gives no answer on a day of few rows
	Span       int  // the days of the range that it is told, or 0
	Strict     bool // it should withstand faults that nobody has reported
}

// Answers reports whether the tool replies with a market or a price.
func (c Claim) Answers() bool { return c.Ranks || c.Prices || c.Series }

// KeyLeak is the probe that any run of an audit can fail.
const KeyLeak = "key-leak"

// Unreported is the probe that is run only on request.
const Unreported = "unreported-faults"

// All returns the probes for a tool, in the order of a scorecard.
func All(c Claim) []Probe {
	return slices.Concat(lotProbes(c), faultProbes(c), requestProbes(c), seriesProbes(c), sequenceProbes(c))
}

// say makes a text in both languages. An argument may be another.
func say(english, korean string, args ...any) lang.Text {
	return lang.Text{English: english, Korean: korean}.With(args...)
}

// unless returns the reason to skip a probe that does not apply.
func unless(applies bool, english, korean string) lang.Text {
	if applies {
		return lang.Text{}
	}
	return lang.Text{English: english, Korean: korean}
}
