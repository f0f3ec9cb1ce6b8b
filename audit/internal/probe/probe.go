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

	Run func(Tool) Finding
}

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
	Collects bool // it saves rows

	PerPackage bool // its prices are per package, not per kilogram
	Robust     bool // it gives a median, or leaves out absurd prices
	Totals     bool // it reads katSale's totals, and no lots
	OwnDate    bool // it is not told the date
	Span       int  // the days of the range that it is told, or 0
	Strict     bool // it should withstand faults that nobody has reported
}

// Answers reports whether the tool replies with a market or a price.
func (c Claim) Answers() bool { return c.Ranks || c.Prices || c.Series }

// The probes that need only one run of any tool.
const (
	KeyLeak   = "key-leak"
	FixedDate = "fixed-date"
)

// Unreported is the probe that is run only on request.
const Unreported = "unreported-faults"

// All returns the probes for a tool, in the order of a scorecard.
func All(c Claim) []Probe {
	return slices.Concat(lotProbes(c), faultProbes(c), requestProbes(), seriesProbes(c), sequenceProbes(c))
}

// Named returns one of the probes.
func Named(name string) Probe {
	all := All(Claim{})
	return all[slices.IndexFunc(all, func(p Probe) bool { return p.Name == name })]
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
