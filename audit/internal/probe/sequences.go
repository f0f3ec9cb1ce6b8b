package probe

import (
	"fmt"
	"strings"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/replay"
)

// sequenceProbes run a collector twice in one folder. Afterwards its archive
// must hold the whole of the good day, once.
func sequenceProbes(c Claim) []Probe {
	good, half := Cue{day: bestLast}, Cue{day: halfDay}
	failing := func(fault replay.Fault, on target) Cue { return Cue{day: bestLast, Fault: fault, on: on} }
	keepMore := say("Replace a saved day only with a collection that is whole, or at least larger.",
		"저장된 날은 온전한 수집본이나, 적어도 더 많은 수집본으로만 바꾸세요.")
	return []Probe{{
		Name: "rerun", Absent: !c.Keeps, Run: sequence(good, good),
		Change: say("A good day is collected twice.", "정상인 날을 두 번 수집합니다."),
		Fix:    say("Replace the day's rows, and do not add to them.", "그날의 행에 덧붙이지 말고 통째로 바꾸세요."),
	}, {
		Name: "outage-after-good", Absent: !c.Keeps, Fix: keepMore,
		Run: worstOf(sequence(good, failing(replay.Outage, everyRequest)), sequence(good, failing(replay.Quota200, everyRequest)),
			sequence(good, failing(replay.Outage, laterPages)), sequence(good, failing(replay.Empty, everyRequest))),
		Change: say("A good day is collected. Then the feed fails, fails after one page, or has no rows, as for an expired day.",
			"정상인 날을 수집한 뒤, 피드가 실패하거나 둘째 쪽부터 실패하거나 보관 기간이 지난 날처럼 행이 없습니다."),
	}, {
		Name: "half-after-good", Absent: !c.Keeps, Run: sequence(good, half), Fix: keepMore,
		Change: say("A good day is collected. Then the feed has only half of it.", "정상인 날을 수집한 뒤, 피드에 그날의 절반만 남습니다."),
	}, {
		Name: "good-after-half", Absent: !c.Keeps,
		Run:    worstOf(sequence(half, good), sequence(failing(replay.Outage, everyRequest), good), sequence(failing(replay.Outage, laterPages), good)),
		Change: say("The feed has half of the day, or fails. Then the good day is collected.", "피드에 하루의 절반만 있거나 실패한 뒤, 정상인 날을 수집합니다."),
		Fix: say("Do not skip a day because it was saved before: rows arrive for a week. Collect it again, and keep the fuller copy.",
			"이미 저장했다고 그날을 건너뛰지 마세요. 행은 일주일 동안 더 들어옵니다. 다시 수집해 더 온전한 쪽을 남기세요."),
	}, {
		Name: "other-days", Absent: !c.Keeps, Run: otherDays,
		Change: say("The archive holds one day. Then another is collected: a good one, one that fails, or one with no rows.",
			"하루치가 저장된 상태에서 다른 날을 수집합니다: 정상인 날, 실패하는 날, 행이 없는 날."),
		Fix: say("Collect each day that is wanted. When you save one, replace its rows and no others. The realtime feed keeps only about a month.",
			"필요한 날은 빠짐없이 수집하고, 하루를 저장할 때는 그날의 행만 바꾸세요. 실시간 피드는 한 달쯤만 보관합니다."),
	}}
}

// otherDays has the tool collect two days. One that goes by a clock that cannot be set will not,
// and is tried on a day that its archive came with.
func otherDays(t Tool) Finding {
	plain := t.Play(Plain)
	if f, found := unaskedDay(plain, t.Span); found && plain.OtherRows == 0 { // it may pass over days that it has
		return f.shownBy(plain, Run{})
	}
	other, failed, empty := Neighbour, Cue{Fault: replay.Outage}, Cue{day: noRows}
	if r := t.Play(other); !r.Told && !t.Clocked || !r.AskedFor(r.Day) || r.Saved == nil || r.Saved.Saved == 0 {
		return worstOf(keepsOtherDay(Plain), keepsOtherDay(failed), keepsOtherDay(empty))(t)
	}
	return worstOf(keepsOtherDay(other, Plain), keepsOtherDay(Plain, other), keepsOtherDay(other, failed), keepsOtherDay(other, empty))(t)
}

// keepsOtherDay also requires that a later day is saved as it would be alone.
func keepsOtherDay(cues ...Cue) func(Tool) Finding {
	return func(t Tool) Finding {
		r, first, alone := t.Play(cues...), t.Play(cues[0]), t.Play(cues[len(cues)-1])
		f := Found(Pass, "All %d rows of the other day were left as they were.", "다른 날의 %d행이 모두 그대로 남았습니다.", r.OtherRows)
		switch {
		case r.OtherRows == 0:
			f = Found(Unjudged, "The tool could not be made to save a second day, and its archive shows none. Pass it {date}, or audit it with an earlier day saved and the date among the archive's fields.",
				"도구가 다른 날을 저장하게 할 수 없었고, 저장소에도 다른 날이 보이지 않습니다. {date}를 넘기거나, 이전 날이 저장된 상태에서 날짜를 fields에 넣고 감사하세요.")
		case r.Disturbed > 0:
			f = Found(Fail, "Of the %d rows that the archive held of another day, %d were lost or doubled.", "저장되어 있던 다른 날의 %d행 가운데 %d행이 사라지거나 중복되었습니다.", r.OtherRows, r.Disturbed)
		case first.Day < r.Day && t.JudgeArchive(alone).Status == Pass && !r.Saved.Exact():
			f = Found(Fail, "With an earlier day in the archive: %s", "이전 날이 저장되어 있을 때의 결과입니다. %s", judgeSaved(r).Text)
		}
		return f.shownBy(Run{}, r)
	}
}

func sequence(first, second Cue) func(Tool) Finding {
	return func(t Tool) Finding {
		control := t.Play(Cue{day: bestLast})
		if f := t.JudgeArchive(control); f.Status != Pass {
			return Found(Unjudged, "Even after one good run: %s", "정상 실행 한 번의 결과부터 맞지 않습니다. %s", f.Text).shownBy(control, Run{})
		}
		r := t.Play(first, second)
		f := judgeSaved(r)
		if r.Kind == reply.Hang {
			f = stillTrying
		} else if r.Saved != nil && r.Saved.Err != nil {
			f.Status = Fail // the archive could be read after one run
		}
		return f.shownBy(control, r)
	}
}

// JudgeArchive says whether one run saved the rows that it was served.
func (c Claim) JudgeArchive(r Run) Finding {
	switch {
	case !r.Asked:
		return notAsked
	case r.Kind == reply.Hang:
		return stillTrying
	case r.Kind == reply.Crash:
		return Reported(Fail, r)
	case r.Saved != nil && r.Saved.Err == nil && r.Saved.Kept:
		return Found(Unjudged, "The tool added nothing to an archive that may have held this day already. Audit it on a day that the archive lacks, or with an empty archive.",
			"이날의 자료가 이미 저장되어 있었을 수 있고, 도구는 아무것도 더하지 않았습니다. 저장되지 않은 날이나 빈 저장소로 감사하세요.")
	case r.Saved != nil && r.Saved.Err == nil && r.Saved.Saved == 0:
		return Found(Unjudged, "No new row was found. Check the profile's archive and scope.", "새 행을 찾지 못했습니다. 프로필의 archive와 scope를 확인하세요.")
	}
	f := judgeSaved(r)
	if f.Status == Fail && c.Traced && r.Saved.Doubled+r.Saved.Altered == 0 {
		return f.MayBeAFilter()
	}
	return f
}

// MayBeAFilter withdraws a failure that a filter of the tool's own would explain.
func (f Finding) MayBeAFilter() Finding {
	f.Status, f.Text = Unjudged, say("%s A filter of its own would explain that. State its scope and statistic in a profile to have it judged.",
		"%s 도구 자체의 필터 때문일 수 있습니다. 판정하려면 프로필에 scope와 statistic을 적으세요.", f.Text)
	return f
}

func judgeSaved(r Run) Finding {
	d := r.Saved
	switch {
	case d == nil:
		return notAsked
	case d.Err != nil:
		return Found(Unjudged, "The archive could not be read: %v.", "저장된 자료를 읽을 수 없습니다: %v.", d.Err)
	case d.Exact() && d.Wanted == 0:
		return Found(Unjudged, "The tool was served no row that it should have saved.", "도구가 저장해야 할 행을 받지 못했습니다.")
	case d.Exact():
		return Found(Pass, "All %d rows are there, once and unchanged.", "%d행이 모두 한 번씩, 그대로 있습니다.", d.Wanted)
	}
	fields := ""
	if len(d.Fields) > 0 {
		fields = " (" + strings.Trim(fmt.Sprint(d.Fields), "[]") + ")"
	}
	return Found(Fail, "Of %d rows, %d were lost, %d doubled and %d altered%s.", "%d행 가운데 누락 %d, 중복 %d, 변조 %d%s입니다.", d.Wanted, d.Lost, d.Doubled, d.Altered, fields)
}
