package audit

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"example.org/assay/audit/internal/confine"
	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/internal/truth"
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
	Profile *Profile // nil to infer everything
	// Path makes the tool an HTTP service, which is asked at that path and query.
	Path    string
	Version string // of the tool, in place of the profile's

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
	turn    sync.Mutex // held by whoever uses the rest
	spec    spec
	card    result.Envelope[Scorecard]
	day     *replay.Day
	folder  *driver.Folder // listed once, and copied for each workspace
	server  string
	refused []string
	leak    *run // the first run that showed the key

	probesNamed bool // by the options or the profile
	traced      bool // the profile has no selector of an answer or an archive
	stated      bool // the profile has a statistic

	// What is found out about the tool.
	calendar
	source            source
	variables         map[string]string // that it needed
	offers            []driver.MCP
	shape             *trace.Shape
	keeps             bool     // the rows that were traced stay when it saves another day
	wholeDays         bool     // it gives no answer on the probes' small days
	hurried           bool     // its time limits can be cut short
	unknown, unlisted []string // conditions that the tool sent
	otherCodes        []string // products of a synthetic day that it asked for by other codes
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
	a.card.Result.Format, a.card.Result.Inferred = scorecardFormat, a.inferred()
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
	a.turn.Lock()
	if o.Profile != nil {
		a.spec = o.Profile.spec
	}
	if o.Pairs < 0 || o.Timeout < 0 {
		return nil, errors.New("neither the number of pairs nor the timeout can be negative")
	}
	if o.Path != "" {
		service := *cmp.Or(a.spec.HTTP, new(driver.HTTP))
		service.Path, a.spec.HTTP = o.Path, &service
		if err := a.spec.checkDriver(); err != nil {
			return nil, err
		}
	}
	a.shape, a.traced, a.stated = new(trace.Shape), !a.spec.readsAnswers() && !a.spec.collects(), a.spec.Statistic.Average != ""
	if a.Probes == nil {
		a.Probes = a.spec.Probes
	}
	if a.probesNamed = a.Probes != nil; !a.probesNamed {
		a.Probes = Probes()
	}
	if len(a.Products) == 0 {
		a.Products = a.spec.Products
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

// learn gets the tool to run, and finds out what the profile does not say. It
// returns the questions that suit the tool, and its run on the first.
func (a *auditor) learn(ctx context.Context) (qs []question, first *run, err error) {
	if qs, err = a.questions(ctx); err != nil {
		return nil, nil, err
	}
	a.Progress("first run")
	a.setClock(qs[0].date)
	if first, err = a.start(ctx, qs[0]); err != nil || !a.traced {
		return qs, first, err
	}
	// One that did not ask may not know the product, or may have other MCP tools.
	if !first.Asked && (first.unready || first.Kind == reply.Hang || len(a.offers) == 0 && !a.mentions("{product")) {
		return qs, first, nil
	}
	if qs, err = a.infer(ctx, qs, first); err != nil {
		return nil, nil, err
	}
	a.otherCodes = nil
	first, err = a.firstRun(ctx, qs[0])
	return qs, first, err
}

func (a *auditor) audit(ctx context.Context) error {
	qs, first, err := a.learn(ctx)
	if err != nil {
		return err
	}
	card := &a.card.Result
	card.First, a.card.Sample = *first.trial(), result.Sample{N: first.snapshot.Rows, Unit: "rows"}
	if !a.claim().Answers() && !a.mentions("{product") && len(a.Products) != 1 {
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

	probes, err := a.probes(ctx, probeQuestion(qs), first)
	if err != nil {
		return err
	}
	claim := a.claim()
	if a.Pairs > 0 && claim.Answers() && (!a.traced || !a.shape.Constant) {
		if card.Agreement, err = a.agreement(ctx, qs, first); err != nil {
			return err
		}
	}
	card.Checks = []Check{card.Coverage.check(first, card.Agreement)}
	if card.Agreement != nil {
		card.Checks = append(card.Checks, card.Agreement.check(a.traced && !a.stated))
	}
	if claim.Collects && (first.SawAll || !a.traced) {
		f := claim.JudgeArchive(first.Run)
		if f.Status == probe.Fail && a.traced {
			f = f.MayBeAFilter()
		}
		card.Checks = append(card.Checks, newCheck(probe.Probe{Name: archiveCheck, Change: ordinaryDay, Fix: archiveFix}, f, first, nil))
	}
	card.Checks = slices.Concat(card.Checks, a.requestFailures(first), probes)
	a.reportLeak()
	a.conclude()
	return nil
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
	selectors, statistic := a.spec.Reply, a.spec.Statistic
	c := probe.Claim{
		Ranks: selectors.Market != nil, Prices: selectors.Price != nil, Series: selectors.Series != nil, Collects: a.spec.collects(), Keeps: a.spec.collects(),
	}
	if s := a.shape; a.traced {
		c = probe.Claim{Traced: true, Ranks: s.Top != nil, Prices: s.Price != nil, Series: s.Series != nil, Collects: s.Rows != nil, Keeps: a.keeps}
		c.Lists = c.Collects && s.Rows.Output() == trace.Reply && a.mentions("{product")
	}
	c.PerPackage, c.Robust = statistic.Per == truth.PerPackage, statistic.Average == truth.Median || a.spec.Scope.HasCeiling()
	c.Totals, c.Settled, c.FixedPacks = a.source.totals, a.source.feed == lots.Settled, len(a.spec.Scope.Packs) > 0
	c.OwnDate, c.Clocked, c.Undated, c.Strict = !a.mentions("{date"), a.clockDay != "", a.undated != nil, a.spec.Strict || a.probesNamed
	c.WholeDays = a.wholeDays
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
	a.card.Result.decide(NotAudited, "Not audited: %s.", "감사하지 못했습니다. %s.", a.whyNotAsked(first))
	a.card.Sample.N = 0
	return nil
}

func (a *auditor) whyNotAsked(first *run) lang.Text {
	switch xs := first.traffic.feedExchanges(); {
	case len(xs) > 0 && xs[0].Feed != first.snapshot.Feed && xs[0].Feed != lots.Settled:
		return lang.Text{English: "the tool asked for the %s feed, and the %s feed was served", Korean: "도구는 %s 피드를 요청했는데 제공한 것은 %s 피드입니다"}.
			With(xs[0].Feed, first.snapshot.Feed)
	case len(xs) > 0:
		return lang.Text{
			English: `the tool sent no key. Name its variable in a profile, as env: {NAME: "{key}"}`,
			Korean:  `도구가 키를 보내지 않았습니다. 프로필에 env: {NAME: "{key}"}처럼 변수 이름을 적으세요`,
		}
	case first.Hindered:
		return lang.Text{
			English: "the tool sent the feed no request, and was refused a file, a port or a host. A profile can name a path or a port under allow, and a reply under canned",
			Korean:  "도구가 피드에 요청을 보내지 않았고, 파일이나 포트나 호스트 접근이 거부되었습니다. 프로필의 allow에 경로나 포트를, canned에 응답을 적을 수 있습니다",
		}
	case first.Kind == reply.Hang:
		return lang.Text{
			English: "the tool sent the feed no request, and did not end. If it is an HTTP service, give its path with --path",
			Korean:  "도구가 피드에 요청을 보내지 않았고 끝나지도 않았습니다. HTTP 서비스라면 --path로 경로를 알려 주세요",
		}
	}
	return lang.Text{
		English: "the tool sent the feed no request. It may have failed early, kept a cache, or ignored the proxy; if it takes a base URL, pass it {base_url}",
		Korean:  "도구가 피드에 요청을 보내지 않았습니다. 일찍 실패했거나, 캐시를 썼거나, 프록시를 무시했을 수 있습니다. 기본 주소를 받는 도구라면 {base_url}을 넘기세요",
	}
}
