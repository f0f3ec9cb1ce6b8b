package audit

import (
	"context"
	"slices"

	"example.org/assay/audit/internal/probe"
)

const controlFix = "Check that the profile's selectors pick the market that pays most, then how the tool ranks markets."

// An outcome is a run on the stage, without the rows that it was served.
type outcome struct {
	probe.Run
	trial *Trial
}

// probes runs the control and the chosen probes on a stage set on the day.
func (a *auditor) probes(ctx context.Context, q question) ([]Check, error) {
	day, err := a.open(&q)
	if err != nil {
		return nil, err
	}
	stage := probe.NewStage(day, q.product, a.spec.Statistic.Markets, a.spec.Statistic.MinLots)
	played := map[probe.Cue]outcome{}
	play := func(cue probe.Cue) (outcome, error) {
		if o, done := played[cue]; done {
			return o, nil
		}
		r, err := a.ask(ctx, q, stage.Scene(cue))
		if err != nil {
			return outcome{}, err
		}
		_, sawAll := a.relevantCoverage(r)
		played[cue] = outcome{probe.Run{
			Reading: r.reading, Asked: r.traffic.asked(), Faulted: r.traffic.faulted(), SawAll: sawAll,
		}, r.trial()}
		return played[cue], nil
	}

	a.Progress("control")
	plain, err := play(probe.Plain)
	if err != nil {
		return nil, err
	}
	first := newCheck(controlCheck, probe.JudgeControl(stage, plain.Run), controlFix)
	first.Change, first.Control = "Nothing: the product has made-up lots in three markets, at the head of the day.", plain.trial
	checks := []Check{first}

	for _, p := range probe.All(a.spec.claim()) {
		if !slices.Contains(a.Probes, p.Name) {
			continue
		}
		var control, changed outcome
		finding := probe.Finding{Status: probe.NotApplicable, Text: p.Skip}
		switch {
		case finding.Text != "":
		case first.Status != Pass:
			finding = probe.Finding{Status: probe.Unjudged, Text: "Not run, because the control did not pass."}
		default:
			a.Progress("probe " + p.Name)
			if control, err = play(p.Control); err != nil {
				return nil, err
			}
			if changed, err = play(p.Changed); err != nil {
				return nil, err
			}
			finding = p.Judge(control.Run, changed.Run)
		}
		check := newCheck(p.Name, finding, p.Fix)
		check.Change, check.Control, check.Changed = p.Change, control.trial, changed.trial
		checks = append(checks, check)
	}
	return checks, nil
}

func newCheck(name string, f probe.Finding, fix string) Check {
	check := Check{Name: name, Status: NotApplicable, Unjudged: f.Status == probe.Unjudged, Finding: f.Text}
	switch f.Status {
	case probe.Pass:
		check.Status = Pass
	case probe.Fail:
		check.Status, check.Fix = Fail, fix
	}
	return check
}
