package audit

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"example.org/assay/audit/internal/confine"
	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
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
	// Unconfined runs the tool with all of the user's rights.
	Unconfined bool

	Getenv   func(string) string // nil for the process's environment
	Now      func() time.Time    // nil for the clock
	Progress func(step string)   // told of each step before it runs; may be nil
}

// DefaultTimeout is how long a tool has for one question.
const DefaultTimeout = time.Minute

// Errors of [Run] wrap these.
var (
	ErrStart = driver.ErrStart
	// ErrCannotConfine is the error of a system that needs [Options.Unconfined].
	ErrCannotConfine = confine.ErrUnavailable
	ErrNoDay         = errors.New("there is no day to serve")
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
	leak    *Trial // the first run that showed the key

	probesNamed       bool // by the options or the profile
	source            source
	lastDay           lots.Date // the newest day that a series or a collector asks for by its own clock
	latest            lots.Date // the day that any tool took for the present in its first run
	unknown, unlisted []string  // conditions that the tool sent
	otherCodes        []string  // products of a synthetic day that it asked for by other codes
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
	a.card.Result.Tool, a.card.Result.Refused = a.tool(), distinct(a.refused)
	if len(a.unlisted) > 0 {
		a.card.Add(warn.UnlistedConditions.With(strings.Join(distinct(a.unlisted), ", ")))
	}
	slices.SortFunc(a.card.Inputs, func(p, q result.Input) int { return cmp.Compare(p.Date, q.Date) })
	return a.card, nil
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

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
	case len(o.Probes) > 0 && !a.spec.canProbe():
		return nil, errors.New("probes need a profile that says where the answer is in the reply, or where the rows are saved")
	}
	if a.Probes == nil {
		a.Probes = a.spec.Probes
	}
	if a.probesNamed = a.Probes != nil; !a.probesNamed {
		a.Probes = Probes()
	}
	if len(a.Products) == 0 {
		a.Products = a.spec.Products
	}
	if !a.spec.readsAnswers() {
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
	if err := checkNames(a.Probes, Probes()); err != nil {
		return nil, err
	}
	return a, a.noteConfinement()
}

func (a *auditor) audit(ctx context.Context) error {
	qs, err := a.questions(ctx)
	if err != nil {
		return err
	}
	a.Progress("coverage")
	first, err := a.firstRun(ctx, qs[0])
	if err != nil {
		return err
	}
	a.latest = first.Latest(lots.DateOf(a.Now()))
	card := &a.card.Result
	card.First, a.card.Sample = *first.trial(), result.Sample{N: first.snapshot.Rows, Unit: "rows"}
	if !a.knowsProduct() {
		card.First.Product = ""
	}
	if !first.traffic.asked() {
		return a.notAudited(first)
	}
	card.Coverage = a.coverage(first)
	if _, found := a.doubt(); found {
		a.reportLeak()
		a.conclude()
		return nil
	}

	var probes []Check
	if a.spec.canProbe() && len(a.Probes) > 0 {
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
	if a.spec.collects() {
		c := newCheck(probe.Probe{Name: archiveCheck, Fix: archiveFix}, probe.JudgeArchive(first.Run))
		c.Control = first.trial()
		card.Checks = append(card.Checks, c)
	}
	card.Checks = slices.Concat(card.Checks, a.firstRunFailures(first, card.Agreement != nil && len(card.Agreement.Pairs) > 0), probes)
	a.reportLeak()
	a.hintAtCodes(first)
	a.conclude()
	return nil
}

// firstRun asks the first question. A series or a collector that picks its own
// dates must be served the day once only, as its newest. That is taken to be
// today, and if the tool does not ask for that the question is asked again.
func (a *auditor) firstRun(ctx context.Context, q question) (*run, error) {
	if !a.claim().OwnDate || !a.claim().Series && !a.spec.collects() {
		return a.askAbout(ctx, q)
	}
	a.lastDay = lots.DateOf(a.Now())
	r, err := a.askAbout(ctx, q)
	if err != nil {
		return nil, err
	}
	if latest := r.Latest(a.lastDay); latest != "" && latest != a.lastDay {
		a.lastDay, a.source = latest, source{}
		return a.askAbout(ctx, q)
	}
	return r, nil
}

// askAbout puts a question to the tool on its day as it was stored. For a
// series, the days before it are made up.
func (a *auditor) askAbout(ctx context.Context, q question) (*run, error) {
	day, err := a.open(&q)
	if err != nil {
		return nil, err
	}
	scene := probe.Scene{Day: day}
	if a.claim().Series {
		scene.Earlier = probe.NewStage(day, &q.model, probe.Claim{}, a.spec.Scope, a.spec.Statistic.MinLots).Earlier
	}
	r, err := a.ask(ctx, q, scene)
	if err == nil {
		a.noteOtherCodes(r)
	}
	return r, err
}

// claim returns what is known of the tool so far.
func (a *auditor) claim() probe.Claim {
	c := a.spec.claim()
	c.Totals, c.OwnDate, c.Strict = a.source.totals, !a.mentions("{date"), a.spec.Strict || a.probesNamed
	if a.mentions("{from") && !c.OwnDate {
		c.Span = seriesDays
	}
	return c
}

// probeQuestion prefers 배추, which has real look-alikes.
func probeQuestion(qs []question) question {
	return qs[max(0, slices.IndexFunc(qs, func(q question) bool { return q.product == "배추" && q.date == qs[0].date }))]
}

// notAudited explains a first run in which the tool was served nothing.
func (a *auditor) notAudited(first *run) error {
	if first.unready {
		said := strings.TrimSpace(cmp.Or(first.Failure, "it was not ready within "+a.Timeout.String()) + "\n" + first.Excerpt)
		return a.cannotStart(errors.New(said))
	}
	why := lang.Text{
		English: "the tool sent the feed no request. It may have failed early, kept a cache, or ignored the proxy; if it takes a base URL, pass it {base_url}",
		Korean:  "도구가 피드에 요청을 보내지 않았습니다. 일찍 실패했거나, 캐시를 썼거나, 프록시를 무시했을 수 있습니다. 기본 주소를 받는 도구라면 {base_url}을 넘기세요",
	}
	if xs := first.traffic.feedExchanges(); len(xs) > 0 && xs[0].Feed != first.snapshot.Feed && xs[0].Feed != lots.Settled {
		why = lang.Text{English: "the tool asked for the %s feed, and the %s feed was served", Korean: "도구는 %s 피드를 요청했는데 제공한 것은 %s 피드입니다"}.
			With(xs[0].Feed, first.snapshot.Feed)
	} else if len(xs) > 0 {
		why = lang.Text{
			English: `the tool sent no key. Name its variable in the profile, as env: {NAME: "{key}"}`,
			Korean:  `도구가 키를 보내지 않았습니다. 프로필에 env: {NAME: "{key}"}처럼 변수 이름을 적으세요`,
		}
	}
	a.card.Result.decide(NotAudited, "Not audited: %s.", "감사하지 못했습니다. %s.", why)
	a.card.Sample.N = 0
	return nil
}
