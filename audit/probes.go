package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
)

var control = probe.Probe{
	Name: controlCheck,
	Change: lang.Text{
		English: "Two plain days, with known prices in up to three markets.",
		Korean:  "가격을 아는 평범한 이틀을, 많게는 세 시장의 거래로 제공했습니다.",
	},
	Fix: lang.Text{
		English: "Work out each figure from the lots that it stands for, in the unit that it states. If the tool is right, correct the statistic or the scope in its profile.",
		Korean:  "수치마다 해당하는 거래로, 적어 둔 단위에 맞게 계산하세요. 도구가 맞다면 프로필의 statistic이나 scope를 고치세요.",
	},
}

// A lab runs the tool on a stage, once for each scene that some probe needs.
type lab struct {
	*auditor
	ctx      context.Context
	question question
	stage    *probe.Stage
	played   map[string]func() *run // each waits until its run has ended
	runs     []*run                 // by their ID; the first is nil
	err      error                  // the first; after it nothing more is run
}

// newLab sets a stage on the question's day, as the feed that the tool reads has it.
func (a *auditor) newLab(ctx context.Context, q question, c probe.Claim) (*lab, error) {
	day, err := a.open(&q)
	if err != nil {
		return nil, err
	}
	if a.source.feed == lots.Settled && day.Feed != lots.Settled {
		day = new(day.Origin())
	}
	stage := probe.NewStage(day, &q.model, c, a.spec.Scope, a.spec.Statistic.MinLots)
	return &lab{auditor: a, ctx: ctx, question: q, stage: stage, played: map[string]func() *run{}, runs: []*run{nil}}, nil
}

// probes runs the control and the chosen probes.
func (a *auditor) probes(ctx context.Context, q question, first *run) ([]Check, error) {
	l, err := a.newLab(ctx, q, a.claim())
	// Small days make quick runs, but a tool may take one for a holiday.
	if err == nil && !a.wholeDays && first.Kind == reply.Answer && l.run(probe.Plain).Kind != reply.Answer {
		a.wholeDays = true
		l, err = a.newLab(ctx, q, a.claim())
	}
	if err != nil {
		return nil, err
	}
	tool := probe.Tool{Claim: a.claim(), Play: func(cues ...probe.Cue) probe.Run { return l.run(cues...).Run }}

	a.Progress(controlCheck)
	finding, shown := probe.Control(tool)
	if !a.traced && tool.Answers() { // its selectors find one price, and every other counts too
		a.shape = l.trace()
		for _, r := range l.runs[1:] {
			r.Prices = a.shape.Prices(r.seen)
		}
	}
	if finding.Status != probe.Fail && a.shape.Fault.English != "" {
		finding = probe.Finding{Status: probe.Fail, Text: a.shape.Fault, Control: l.run(probe.Plain).ID}
	} else if finding.Status == probe.Pass && a.traced && tool.Answers() {
		finding = cmp.Or(l.ignoresProduct(), finding)
	}
	if doubt := a.unexplainedPrice(); finding.Status == probe.Pass && doubt.English != "" {
		finding.Status, finding.Text = probe.Unjudged, doubt
	}
	chosen := slices.DeleteFunc(probe.All(tool.Claim), func(p probe.Probe) bool { return !slices.Contains(a.Probes, p.Name) || p.Absent && !a.probesNamed })
	checks, leak := make([]Check, len(chosen)), a.leak
	a.inTurns(len(chosen), func(i int) {
		p := chosen[i]
		finding := probe.Finding{Status: probe.NotApplicable, Text: p.Skip}
		switch {
		case p.Absent:
			finding = probe.Found(probe.NotApplicable, "This probe is for another kind of tool.", "다른 종류의 도구를 위한 검사입니다.")
		case p.Skip.English != "":
		case shown < p.Needs:
			finding = probe.Found(probe.Unjudged, "Not run, because the control did not pass.", "대조 실행을 통과하지 못해 실행하지 않았습니다.")
		default:
			a.Progress("probe " + p.Name)
			finding = p.Run(tool)
		}
		checks[i] = l.check(p, finding)
		checks[i].NotRun = checks[i].Unjudged && shown < p.Needs
	})
	for _, name := range slices.Sorted(maps.Keys(l.played)) { // so that the leak shown does not depend on which run ended first
		if r := l.played[name](); leak == nil && r.KeyShown {
			leak = r
		}
	}
	a.leak = leak
	return append([]Check{l.check(control, finding)}, checks...), l.err
}

// unexplainedPrice describes a price that the tool shows and the lots do not
// explain, if there is one. Most wrong prices lie among the lots, so only a profile
// can say that such a one is an average of the tool's own.
func (a *auditor) unexplainedPrice() lang.Text {
	if a.stated || !a.claim().GivesPrice() || a.spec.Statistic.Average != truth.Other {
		return a.shape.Doubt
	}
	return lang.Text{
		English: `The tool's price lies among the lots, but is not their median, mean or weighted mean. If it should be one of those, it is wrong. If not, say so in a profile: "statistic: {average: other, per: %s}".`,
		Korean:  `도구의 가격은 거래 가격의 범위 안에 있지만 중앙값도, 평균도, 가중 평균도 아닙니다. 그 가운데 하나여야 한다면 틀린 값입니다. 아니라면 프로필에 "statistic: {average: other, per: %s}"를 적으세요.`,
	}.With(a.spec.Statistic.Per)
}

// inTurns does some jobs side by side, unless the tool's runs could meet outside
// their copies. Each has the auditor to itself, except while it waits.
func (a *auditor) inTurns(n int, job func(i int)) {
	var jobs errgroup.Group
	jobs.SetLimit(min(4, runtime.GOMAXPROCS(0)+1))
	if a.Unconfined || len(a.spec.Allow.Write)+len(a.spec.Allow.Ports) > 0 || a.spec.HTTP != nil && a.spec.HTTP.Port != 0 {
		jobs.SetLimit(1)
	}
	a.wait(func() {
		for i := range n {
			jobs.Go(func() error {
				a.turn.Lock()
				defer a.turn.Unlock()
				job(i)
				return nil
			})
		}
		_ = jobs.Wait() // none fails
	})
}

// wait lets other jobs have the auditor while something slow happens.
func (a *auditor) wait(slow func()) {
	a.turn.Unlock()
	defer a.turn.Lock()
	slow()
}

// run plays the cues in one folder, unless that has been done, and returns the last run.
func (l *lab) run(cues ...probe.Cue) *run {
	cues = slices.Clone(cues)
	for i := range cues {
		cues[i] = cues[i].Normal()
	}
	name := fmt.Sprint(cues)
	if played := l.played[name]; played != nil {
		return played()
	}
	r, done := &run{seen: new(trace.Run)}, make(chan struct{})
	defer close(done)
	l.played[name] = func() *run {
		l.wait(func() { <-done })
		return r
	}
	if l.err != nil {
		return r
	}
	var scenes []probe.Scene
	for _, cue := range cues {
		scenes = append(scenes, l.stage.Scene(cue))
	}
	last, err := l.ask(l.ctx, l.question, scenes...)
	if l.err = cmp.Or(l.err, err); err != nil {
		return r
	}
	if r = last; slices.Equal(cues, []probe.Cue{probe.Plain}) {
		l.noteOtherCodes(r)
	}
	r.ID, l.runs = len(l.runs), append(l.runs, r)
	return r
}

func (l *lab) check(p probe.Probe, f probe.Finding) Check {
	return newCheck(p, f, l.runs[f.Control], l.runs[f.Changed])
}

// newCheck words a finding, with the runs that show it. Either may be nil.
func newCheck(p probe.Probe, f probe.Finding, control, changed *run) Check {
	if r := cmp.Or(changed, control); f.Status == probe.Fail && r != nil && r.Kind == reply.Crash && r.Hindered && p.Needs != probe.Requests {
		f = probe.Found(probe.Unjudged, "%s It had been refused a host or a file, which may be why. A profile can give a canned reply, or allow a path or a port.",
			"%s 호스트나 파일 접근이 거부된 탓일 수 있습니다. 프로필로 준비된 응답을 주거나 경로와 포트를 허용할 수 있습니다.", f.Text)
	}
	c := Check{
		Name: p.Name, Status: NotApplicable, Unjudged: f.Status == probe.Unjudged, Control: control.trial(), Changed: changed.trial(),
		Change: p.Change.English, Finding: f.Text.English, Korean: &Wording{Change: p.Change.Korean, Finding: f.Text.Korean},
	}
	switch _, cost := severity(p.Name); f.Status {
	case probe.Pass:
		c.Status = Pass
	case probe.Fail:
		fix := cmp.Or(f.Fix, p.Fix)
		c.Status, c.Cost, c.Korean.Cost, c.Fix, c.Korean.Fix = Fail, cost.English, cost.Korean, fix.English, fix.Korean
	}
	return c
}

// requestFailures are the faults that the first run's requests show.
func (a *auditor) requestFailures(first *run) (checks []Check) {
	if a.undated != nil {
		c := newCheck(probe.Probe{
			Name:   noDateCheck,
			Change: lang.Text{English: "An ordinary day. The other checks were served as if the tool had asked for it.", Korean: "평범한 하루입니다. 다른 검사에서는 도구가 그날을 요청한 것으로 치고 제공했습니다."},
			Fix:    lang.Text{English: "Send cond[trd_clcln_ymd::EQ]=YYYY-MM-DD with every request.", Korean: "모든 요청에 cond[trd_clcln_ymd::EQ]=YYYY-MM-DD를 넣으세요."},
		}, probe.Found(probe.Fail, "No request of the tool has a settlement date that the feed can read.", "도구의 어느 요청에도 피드가 읽을 수 있는 정산일이 없습니다."), nil, nil)
		c.Control = a.undated
		checks = append(checks, c)
	}
	if c := trace.Collide(first.sent); c.Sent > 0 {
		f := probe.Found(probe.Pass, "Each of the %d rows that the tool sent has a key of its own.", "도구가 보낸 %d행은 키가 모두 다릅니다.", c.Sent)
		if c.Lost > 0 {
			f = probe.Found(probe.Fail, "Of %[1]d different rows %[2]s, %[3]d have the same key as another (%[4]s), and a database keeps one row for each key.",
				"서로 다른 %[1]d행(%[2]s) 가운데 %[3]d행은 키(%[4]s)가 다른 행과 같고, 데이터베이스는 키마다 한 행만 남깁니다.", c.Sent, shownName(c.To), c.Lost, reply.Clip(c.Key))
		}
		checks = append(checks, newCheck(probe.Probe{Name: collisionsCheck, Change: ordinaryDay, Fix: lang.Text{
			English: "Add up the rows that share a key before you send them, or put all that tells them apart into the key.",
			Korean:  "키가 같은 행은 합쳐서 보내거나, 행을 구별하는 필드를 모두 키에 넣으세요.",
		}}, f, first, nil))
	}
	return checks
}

var ordinaryDay = lang.Text{English: "An ordinary day.", Korean: "평범한 하루입니다."}

// reportLeak fails the check of the key if any run showed it, whichever check that run was for.
func (a *auditor) reportLeak() {
	if a.leak == nil || !slices.Contains(a.Probes, probe.KeyLeak) {
		return
	}
	all, checks := probe.All(a.claim()), &a.card.Result.Checks
	leaked := newCheck(all[slices.IndexFunc(all, func(p probe.Probe) bool { return p.Name == probe.KeyLeak })], probe.Leaked, nil, a.leak)
	switch i := slices.IndexFunc(*checks, func(c Check) bool { return c.Name == probe.KeyLeak }); {
	case i < 0:
		*checks = append(*checks, leaked)
	case (*checks)[i].Status != Fail:
		(*checks)[i] = leaked
	}
}
