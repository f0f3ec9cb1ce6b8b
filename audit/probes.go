package audit

import (
	"context"
	"fmt"
	"slices"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
)

var (
	controlChange = lang.Text{
		English: "Nothing: the product has made-up lots at the head of the day. A tool that answers gets a second day, with other prices.",
		Korean:  "바꾼 것은 없습니다. 그 품목의 가상 거래를 맨 앞에 놓았습니다. 답을 내는 도구에는 가격이 다른 날도 하나 더 줍니다.",
	}
	controlFix = lang.Text{
		English: "Check that the profile's selectors, statistic and scope are the tool's, then how the tool works out its answer.",
		Korean:  "프로필의 선택자, 통계, 범위가 도구와 맞는지 확인한 다음, 도구가 답을 계산하는 방식을 살펴보세요.",
	}
)

// A lab runs the tool on a stage, once for each scene that some probe needs.
type lab struct {
	*auditor
	stage  *probe.Stage
	played map[string]probe.Run
	trials []*Trial // by the ID of their run; the first is nil
	err    error    // the first; after it nothing more is run
}

// probes runs the control and the chosen probes on a stage set on the day.
func (a *auditor) probes(ctx context.Context, q question) ([]Check, error) {
	stage, err := a.stage(&q, a.claim())
	if err != nil {
		return nil, err
	}
	l := &lab{auditor: a, stage: stage, played: map[string]probe.Run{}, trials: []*Trial{nil}}
	tool := probe.Tool{Claim: a.claim(), Play: func(cues ...probe.Cue) probe.Run { return l.play(ctx, q, cues) }}

	a.Progress(controlCheck)
	control, followsData := probe.Control(tool)
	checks := []Check{l.check(probe.Probe{Name: controlCheck, Change: controlChange, Fix: controlFix}, control)}
	for _, p := range probe.All(tool.Claim) {
		finding := probe.Finding{Status: probe.NotApplicable, Text: p.Skip}
		switch {
		case !slices.Contains(a.Probes, p.Name), p.Absent && !a.probesNamed:
			continue
		case p.Absent:
			finding = probe.Found(probe.NotApplicable, "This probe is for another kind of tool.", "다른 종류의 도구를 위한 검사입니다.")
		case p.Skip.English != "":
		case !followsData:
			finding = probe.Found(probe.Unjudged, "Not run, because the control did not pass.", "대조 실행을 통과하지 못해 실행하지 않았습니다.")
		default:
			a.Progress("probe " + p.Name)
			finding = p.Run(tool)
		}
		checks = append(checks, l.check(p, finding))
	}
	return checks, l.err
}

// stage sets a stage on the question's day, as the feed that the tool reads has it.
func (a *auditor) stage(q *question, c probe.Claim) (*probe.Stage, error) {
	day, err := a.open(q)
	if err != nil {
		return nil, err
	}
	if a.source.feed == lots.Settled && day.Feed != lots.Settled {
		day = new(day.Origin())
	}
	return probe.NewStage(day, &q.model, c, a.spec.Scope, a.spec.Statistic.MinLots), nil
}

func (l *lab) play(ctx context.Context, q question, cues []probe.Cue) probe.Run {
	for i := range cues {
		cues[i] = cues[i].Normal()
	}
	name := fmt.Sprint(cues)
	if r, done := l.played[name]; done || l.err != nil {
		return r
	}
	var scenes []probe.Scene
	for _, cue := range cues {
		scenes = append(scenes, l.stage.Scene(cue))
	}
	r, err := l.ask(ctx, q, scenes...)
	if err != nil {
		l.err = err
		return probe.Run{}
	}
	if slices.Equal(cues, []probe.Cue{probe.Plain}) {
		l.noteOtherCodes(r)
	}
	r.ID, l.trials = len(l.trials), append(l.trials, r.trial())
	l.played[name] = r.Run
	return r.Run
}

func (l *lab) check(p probe.Probe, f probe.Finding) Check {
	c := newCheck(p, f)
	c.Control, c.Changed = l.trials[f.Control], l.trials[f.Changed]
	return c
}

func newCheck(p probe.Probe, f probe.Finding) Check {
	c := Check{
		Name: p.Name, Status: NotApplicable, Unjudged: f.Status == probe.Unjudged,
		Change: p.Change.English, Finding: f.Text.English, Korean: &Wording{Change: p.Change.Korean, Finding: f.Text.Korean},
	}
	switch f.Status {
	case probe.Pass:
		c.Status = Pass
	case probe.Fail:
		c.Status, c.Fix, c.Korean.Fix = Fail, p.Fix.English, p.Fix.Korean
	}
	return c
}

// firstRunFailures are the faults that any run shows, for an audit with no other
// check that would find them. One run cannot pass them, so only failures are listed.
func (a *auditor) firstRunFailures(first *run, answersChecked bool) []Check {
	var checks []Check
	if !answersChecked && !a.spec.collects() && first.broke() {
		c := newCheck(probe.Probe{Name: firstRunCheck, Fix: lang.Text{
			English: "Make the tool end with success on a good day. If it means to refuse, give its words under reply.refusal.",
			Korean:  "정상인 날에는 도구가 성공으로 끝나게 하세요. 일부러 답하지 않는 것이라면 그 문구를 reply.refusal에 적으세요.",
		}}, probe.Reported(probe.Fail, first.Run))
		c.Control = first.trial()
		checks = append(checks, c)
	}
	if !a.spec.canProbe() && slices.Contains(a.Probes, probe.FixedDate) {
		p := probe.Named(probe.FixedDate)
		if f := p.Run(probe.Tool{Claim: a.claim(), Play: func(...probe.Cue) probe.Run { return first.Run }}); f.Status == probe.Fail {
			c := newCheck(probe.Probe{Name: p.Name, Fix: p.Fix}, f)
			c.Control = first.trial()
			checks = append(checks, c)
		}
	}
	return checks
}

// reportLeak fails the check of the key if any run showed it, whichever check that run was for.
func (a *auditor) reportLeak() {
	if a.leak == nil || !slices.Contains(a.Probes, probe.KeyLeak) {
		return
	}
	p, checks := probe.Named(probe.KeyLeak), &a.card.Result.Checks
	switch i := slices.IndexFunc(*checks, func(c Check) bool { return c.Name == p.Name }); {
	case i < 0:
		c := newCheck(probe.Probe{Name: p.Name, Fix: p.Fix}, probe.Leaked)
		c.Control = a.leak
		*checks = append(*checks, c)
	case (*checks)[i].Status != Fail:
		(*checks)[i] = newCheck(p, probe.Leaked)
		(*checks)[i].Changed = a.leak
	}
}
