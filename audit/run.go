package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/result"
)

// Options say what to audit, and on which days. Command and Store are required.
type Options struct {
	// Command starts the tool. Placeholders such as {base_url} are filled in.
	Command []string
	Profile *Profile // nil to measure coverage alone
	Version string   // of the tool, in place of the profile's

	Store    *store.Store
	Filter   store.Filter
	Products []string // in place of the profile's

	// Pairs is the most pairs on which agreement is measured: 0 for none.
	Pairs int
	// Probes names the probes to run. If it is nil they are the profile's, or
	// else all; if it is empty there are none.
	Probes  []string
	Timeout time.Duration // of one run, in place of the profile's or [DefaultTimeout]

	Getenv   func(string) string // nil for the process's environment
	Now      func() time.Time    // nil for the clock
	Progress func(step string)   // told of each step before it runs; may be nil
}

// DefaultTimeout is how long a tool has for one question.
const DefaultTimeout = time.Minute

// Errors of [Run] wrap these.
var (
	ErrStart = driver.ErrStart
	ErrNoDay = errors.New("there is no day to serve")
)

// An auditor is an audit under way.
type auditor struct {
	Options
	spec    spec
	card    result.Envelope[Scorecard]
	day     *replay.Day
	folder  *driver.Folder // listed once, and copied for each workspace
	server  string
	refused []string
}

// Run audits a tool. Whatever the tool does once it has started is in the
// scorecard, and is no error.
func Run(ctx context.Context, o Options) (result.Envelope[Scorecard], error) {
	a, err := newAuditor(o)
	if err == nil {
		err = a.audit(ctx)
	}
	if err != nil {
		return result.Envelope[Scorecard]{}, err
	}
	a.card.Result.Format = scorecardFormat
	a.card.Result.Tool, a.card.Result.Refused = a.tool(), slices.Compact(slices.Sorted(slices.Values(a.refused)))
	slices.SortFunc(a.card.Inputs, func(p, q result.Input) int { return cmp.Compare(p.Date, q.Date) })
	return a.card, nil
}

func newAuditor(o Options) (*auditor, error) {
	if len(o.Command) == 0 || o.Store == nil {
		return nil, errors.New("an audit needs a command and a store")
	}
	a := &auditor{Options: o}
	if o.Profile != nil {
		a.spec = o.Profile.spec
	}
	switch {
	case o.Pairs < 0 || o.Timeout < 0:
		return nil, errors.New("neither the number of pairs nor the timeout can be negative")
	case len(o.Probes) > 0 && !a.spec.readsAnswers():
		return nil, errors.New("probes need a profile that says where the market or the price is in the reply")
	}
	if a.Probes == nil {
		if a.Probes = a.spec.Probes; a.Probes == nil {
			a.Probes = Probes()
		}
	}
	if len(a.Products) == 0 {
		a.Products = a.spec.Products
	}
	if a.spec.Reply.Market == nil {
		a.Pairs = 0
	}
	a.Timeout = cmp.Or(o.Timeout, a.spec.Timeout, DefaultTimeout)
	if a.Getenv == nil {
		a.Getenv = os.Getenv
	}
	if a.Now == nil {
		a.Now = time.Now
	}
	if a.Progress == nil {
		a.Progress = func(string) {}
	}
	return a, checkNames(a.Probes, Probes())
}

func (a *auditor) audit(ctx context.Context) error {
	qs, err := a.questions(ctx)
	if err != nil {
		return err
	}
	a.Progress("coverage")
	first, err := a.askAbout(ctx, qs[0])
	if err != nil {
		return err
	}
	card := &a.card.Result
	card.First, a.card.Sample = *first.trial(), result.Sample{N: first.snapshot.Rows, Unit: "rows"}
	if !a.knowsProduct() {
		card.First.Product = ""
	}
	if !first.traffic.asked() {
		return a.notAudited(first)
	}
	card.Coverage = a.coverage(first)

	var probes []Check
	if a.spec.readsAnswers() && len(a.Probes) > 0 {
		if probes, err = a.probes(ctx, probeQuestion(qs)); err != nil {
			return err
		}
	}
	if a.Pairs > 0 {
		if card.Agreement, err = a.agreement(ctx, qs, first); err != nil {
			return err
		}
	}
	card.Checks = []Check{card.Coverage.check(card.Agreement)}
	if card.Agreement != nil {
		card.Checks = append(card.Checks, card.Agreement.check())
	}
	card.Checks = append(card.Checks, probes...)
	a.conclude()
	return nil
}

// askAbout puts a question to the tool on its day as it was stored.
func (a *auditor) askAbout(ctx context.Context, q question) (*run, error) {
	day, err := a.open(&q)
	if err != nil {
		return nil, err
	}
	return a.ask(ctx, q, probe.Scene{Day: day})
}

// probeQuestion prefers 배추, which has real look-alikes.
func probeQuestion(qs []question) question {
	return qs[max(0, slices.IndexFunc(qs, func(q question) bool { return q.product == "배추" && q.date == qs[0].date }))]
}

// notAudited explains a first run in which the tool was served nothing.
func (a *auditor) notAudited(first *run) error {
	if first.unready {
		said := strings.TrimSpace(cmp.Or(first.reading.Failure, "it was not ready within "+a.Timeout.String()) + "\n" + first.reading.Excerpt)
		return a.cannotStart(errors.New(said))
	}
	why := "the tool sent the feed no request. It may have failed early, kept a cache, or ignored the proxy; if it takes a base URL, pass it {base_url}"
	if xs := first.traffic.feedExchanges(); len(xs) > 0 && xs[0].Feed != first.snapshot.Feed {
		why = fmt.Sprintf("the tool asked for the %s feed, and the %s feed was served", xs[0].Feed, first.snapshot.Feed)
	} else if len(xs) > 0 {
		why = `the tool sent no key. Name its variable in the profile, as env: {NAME: "{key}"}`
	}
	a.card.Result.Verdict, a.card.Result.Headline = NotAudited, "Not audited: "+why+"."
	a.card.Sample.N = 0
	return nil
}
