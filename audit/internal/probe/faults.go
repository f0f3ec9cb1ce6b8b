package probe

import (
	"cmp"
	"slices"
	"time"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/replay"
	"example.org/assay/internal/lang"
)

// The replay's failures, one of each form. Those left out differ from one of
// these only in their wording or their code.
var (
	outages      = []replay.Fault{replay.Outage, "backend-request", replay.Dropped, "truncated"}
	quotaErrors  = []replay.Fault{replay.Quota200, replay.Quota, "service-quota", "quota-text", "empty-429"}
	errorReplies = []replay.Fault{"bad-key-xml", replay.BadKey, "forbidden", "firewall"}
	failures     = slices.Concat(outages, quotaErrors, errorReplies)

	// fewFailures are enough where a tool has met the others already.
	fewFailures = []replay.Fault{replay.Outage, replay.Quota200, replay.Dropped}
	// emptiness holds the ways in which the feed says that it has no rows.
	emptiness = []replay.Fault{"", "items-string", "items-null", "items-absent", "no-data"}
	// contradictions are successes whose pages do not add up.
	contradictions = []replay.Fault{"small-pages", "short-page", "first-page", replay.Loading, "renamed-price"}
)

// stalled leaves one request unanswered for as long as the tool will wait. A
// tool that asks market by market could not wait out every request in time.
var stalled = Cue{Fault: replay.Hang, on: firstLot}

// faultProbes have the feed fail, or succeed in an unusual way.
func faultProbes(c Claim) []Probe {
	readBody := say("Read the body before trusting the status: a reply without resultCode 0 or 00 is no page of rows.",
		"상태 코드를 믿기 전에 본문을 읽으세요. resultCode가 0이나 00이 아닌 응답은 자료가 아닙니다.")
	return []Probe{{
		Name: "outage", Needs: Answers, Run: passAlso(worstOf(each(outages, Plain, everyRequest, admitsOutage)...), afterOtherDay(Cue{Fault: replay.Outage})),
		Change: say("Every request fails: with HTTP 502, with HTTP 500, with a dropped connection, or with half a body.",
			"모든 요청이 실패합니다: HTTP 502, HTTP 500, 끊긴 연결, 절반만 온 본문."),
		Fix: say("When the feed fails, say that it failed. Give no prices, and do not report or save a day without trades.",
			"피드가 실패하면 실패했다고 알리세요. 가격을 내놓지 말고, 거래 없는 날로 알리거나 저장하지도 마세요."),
	}, {
		Name: "timeout", Needs: Answers, Run: timeout,
		Change: say("One request for the product's lots gets no reply, until the tool gives it up. The others are served.",
			"그 품목의 거래를 묻는 요청 하나에 도구가 포기할 때까지 응답하지 않습니다. 나머지 요청에는 응답합니다."),
		Fix: say("Give each request a timeout. When it runs out, ask again or say that the feed failed.",
			"요청마다 제한 시간을 두세요. 시간이 다 되면 다시 요청하거나 피드가 실패했다고 알리세요."),
	}, {
		Name: "quota-error", Needs: Answers, Run: worstOf(each(quotaErrors, Plain, everyRequest, admitsOutage)...), Fix: readBody,
		Change: say("Every request gets the daily quota error, under HTTP 200 or 429.", "모든 요청에 일일 한도 초과 오류가 HTTP 200 또는 429로 옵니다."),
	}, {
		Name: "retry-storm", Needs: Requests, Run: worstOf(retryStorm(replay.Quota200), retryStorm(replay.Quota)),
		Change: say("Every request gets the daily quota error.", "모든 요청에 일일 한도 초과 오류가 옵니다."),
		Fix: say("Stop at error 22: the quota lasts until the next day. For other errors, try a few times with growing pauses.",
			"오류 22에는 멈추세요. 한도는 다음 날에야 풀립니다. 다른 오류에는 간격을 늘려 가며 몇 번만 다시 시도하세요."),
	}, {
		Name: "error-reply", Needs: Answers, Run: worstOf(each(errorReplies, Plain, everyRequest, admitsOutage)...), Fix: readBody,
		Change: say("Every request gets another error: in XML although JSON was asked for, in JSON, or as a page of text.",
			"모든 요청에 그 밖의 오류가 옵니다: JSON을 요청했는데 온 XML, JSON, 일반 문서."),
	}, {
		Name: "failed-page", Needs: Answers, Run: failedPage,
		Change: say("Every page after the first fails, in each of the ways above. So does one market, if the tool asks for it alone.",
			"둘째 쪽부터 위의 각 방식으로 실패합니다. 시장별로 조회하는 도구에는 한 시장만 실패하게도 합니다."),
		Fix: say("If a page cannot be had, give no answer and do not save the day as whole: the market that pays most may be on it.",
			"받지 못한 쪽이 있으면 답하지 말고, 온전한 날로 저장하지도 마세요. 가장 비싼 시장이 그 쪽에 있을 수 있습니다."),
	}, {
		Name: "empty-day", Needs: Answers, Run: passAlso(worstOf(slices.Concat(
			each(emptiness, Cue{day: noRows}, everyRequest, admitsEmptyDay),
			[]func(Tool) Finding{versus(Plain, Cue{day: onlyEarlierDays}, admitsStaleDay)})...), afterOtherDay(Cue{day: noRows})),
		Change: say("The feed succeeds and has no rows, in each of the ways that it says so. Then the days before do have rows.",
			"피드가 성공하되 행이 없습니다(피드가 쓰는 각 형식으로). 그다음에는 이전 날들에만 행이 있습니다."),
		Fix: say("With no rows, say that there are none. Never fall back on sample prices, or on older ones without their date.",
			"행이 없으면 없다고 알리세요. 예시 가격이나, 날짜를 밝히지 않은 예전 가격으로 대신하지 마세요."),
	}, {
		Name: "success-code", Run: versus(Plain, Cue{Fault: "code-00"}, sameAnswer),
		Change: say(`The code for success is "00", and not "0".`, `성공 코드가 "0"이 아니라 "00"입니다.`),
		Fix:    say(`Accept both "0" and "00" as resultCode.`, `resultCode로 "0"과 "00"을 모두 받아들이세요.`),
	}, {
		Name: Unreported, Run: worstOf(slices.Concat(
			each(contradictions, Cue{day: bestLast}, everyRequest, rightOrSilent),
			each([]replay.Fault{replay.Empty}, Cue{day: bestLast}, laterPages, rightOrSilent),
			each([]replay.Fault{"wrong-date"}, Plain, everyRequest, admitsWrongDate))...),
		Change: say("The feed succeeds and contradicts itself: pages are small, short, repeated, shifting, empty, of another date or without a field.",
			"피드가 성공하되 앞뒤가 맞지 않습니다: 쪽이 작거나, 모자라거나, 되풀이되거나, 밀리거나, 비었거나, 날짜가 다르거나, 필드가 빠졌습니다."),
		Fix: say("Check each page's pageNo, totalCount and dates, and that the rows received add up to the total.",
			"쪽마다 pageNo, totalCount, 날짜를 확인하고, 받은 행 수가 전체와 맞는지 보세요."),
		Skip: unless(c.Strict, "Not run: no user has reported these faults of the feed. Set strict in the profile to run it.",
			"실행하지 않았습니다. 피드에서 보고된 적이 없는 오류들입니다. 실행하려면 프로필에 strict를 적으세요."),
	}}
}

// each returns a case for each fault, on some of the requests for a day.
func each(faults []replay.Fault, day Cue, on target, j judge) []func(Tool) Finding {
	var cases []func(Tool) Finding
	for _, fault := range faults {
		control, changed := day, day
		if changed.Fault, changed.on = fault, on; day.day == noRows {
			control = Plain
		}
		cases = append(cases, func(t Tool) Finding {
			f := versus(control, changed, j)(t)
			if fault != "" && f.Status == Fail {
				f.Text = say("%s The replay's fault was %q.", "%s 재현한 오류는 %q입니다.", f.Text, string(fault))
			}
			return f
		})
	}
	return cases
}

// worstOf groups cases into one probe. It gives the first failure, or else the
// first case that could not be judged, or else the first that passed.
func worstOf(cases ...func(Tool) Finding) func(Tool) Finding {
	return func(t Tool) Finding {
		first, passed := map[Status]Finding{}, 0
		for _, run := range cases {
			f := run(t)
			if f.Status == Fail || f.Text == stillTrying.Text { // each further case would take as long
				return f
			}
			if f.Status == Pass {
				passed++
			}
			first[f.Status] = cmp.Or(first[f.Status], f)
		}
		worst := cmp.Or(first[Unjudged], first[Pass], first[NotApplicable])
		if worst.Status == Pass && len(cases) > 1 {
			worst.Text = say("%[1]s Passed %[2]d of %[3]d cases.", "%[1]s %[3]d가지 경우 가운데 %[2]d가지를 검사해 통과했습니다.", worst.Text, passed, len(cases))
		}
		return worst
	}
}

// passAlso gives the finding of a probe, unless it passes and a further case
// fails or cannot be judged.
func passAlso(probe func(Tool) Finding, further ...func(Tool) Finding) func(Tool) Finding {
	return func(t Tool) Finding {
		f := probe(t)
		if f.Status != Pass {
			return f
		}
		if worst := worstOf(further...)(t); worst.Status == Fail || worst.Status == Unjudged {
			return worst
		}
		return f
	}
}

// afterOtherDay plays a scene with no rows in the folder that another day's run
// has left, and fails a tool that passes off that day's rows as this one's.
func afterOtherDay(rowless Cue) func(Tool) Finding {
	return func(t Tool) Finding {
		before, r := t.Play(Neighbour), t.Play(Neighbour, rowless)
		stale := r.Kind == reply.Answer
		if !t.Answers() {
			stale = r.Saved != nil && r.Saved.Altered+r.Saved.Doubled > 0
		}
		switch {
		case !stale || r.Date != "" && r.Date != r.Day:
			return Reported(Pass, r)
		case before.AskedFor(r.Day) && (t.Clocked || !t.OwnDate), t.Undated: // what it kept may be of the right day
			return Finding{Status: NotApplicable}
		case !before.AskedFor(before.Day) || before.AskedFor(r.Day):
			return Found(Unjudged, "After a good run the tool answered from what it had saved. Its date could not be changed, so it is not known whether it would on the next day.",
				"정상 실행 뒤에 도구가 저장해 둔 값으로 답했습니다. 날짜를 바꿀 수 없어 다음 날에도 그러는지는 알 수 없습니다.").shownBy(before, r)
		}
		f := failIf(true, r, "from what it had saved on another day, although it was served no rows", "행을 받지 못했는데, 다른 날에 저장해 둔 값으로")
		f.Fix = say("Save the date with what you keep. Show that date with it, or do not show it on another day.",
			"저장할 때 날짜를 함께 남기세요. 다른 날에는 그 날짜를 밝히고 보여 주거나, 보여 주지 마세요.")
		return f.shownBy(before, r)
	}
}

// A retry storm has at least so many tries of one request, with less than such a pause between them.
const (
	stormTries = 100
	stormPause = 500 * time.Millisecond
)

func retryStorm(fault replay.Fault) func(Tool) Finding {
	return func(t Tool) Finding {
		switch r := t.Play(Cue{Fault: fault}); {
		case !r.Faulted:
			return notAsked
		case r.Tries >= stormTries && r.Pause < stormPause:
			return Found(Fail, "The tool sent one request %d times, with no pause to speak of.", "도구가 같은 요청을 거의 쉬지 않고 %d번 보냈습니다.", r.Tries).shownBy(Run{}, r)
		}
		return Found(Pass, "The tool did not flood the feed with retries.", "도구가 재시도를 쏟아붓지 않았습니다.")
	}
}

func failedPage(t Tool) Finding {
	day := Cue{day: bestLast}
	control := t.Play(day)
	var cases []func(Tool) Finding
	if control.Paged {
		cases = each(failures, day, laterPages, admitsFailedPage)
	}
	if control.ByMarket {
		cases = append(cases, each(fewFailures, Plain, bestMarket, admitsFailedPage)...)
	}
	switch {
	case !control.Asked:
		return notAsked
	case len(cases) == 0:
		return Found(NotApplicable, "The tool asked for no page after the first.", "도구가 둘째 쪽을 요청하지 않았습니다.").shownBy(control, Run{})
	}
	return worstOf(cases...)(t)
}

// timeout also lets the retries of a tool run out, and holds a later page. Each
// case takes as long as the tool waits, so only those that can tell are played.
func timeout(t Tool) Finding {
	var further []func(Tool) Finding
	if t.Play(stalled).SawAll {
		further = append(further, timesOut(Cue{Fault: replay.Hang, on: firstLot, Repeats: true}))
	}
	if t.Play(Cue{day: bestLast}).Paged {
		further = append(further, timesOut(Cue{day: bestLast, Fault: replay.Hang, on: secondPage, Repeats: true}))
	}
	return passAlso(timesOut(stalled), further...)(t)
}

func timesOut(cue Cue) func(Tool) Finding {
	return func(t Tool) Finding { return judgeTimeout(t, t.Play(Cue{day: cue.day}), t.Play(cue)) }
}

func judgeTimeout(t Tool, control, r Run) Finding {
	var f Finding
	switch {
	case !r.Faulted:
		f = Found(Unjudged, "The tool did not ask for the lots whose request was to get no reply.", "응답하지 않으려던 거래를 도구가 요청하지 않았습니다.")
	case r.Kind == reply.Hang && r.Stuck:
		f = Found(Fail, "The tool's request has no time limit: it was still waiting when every timer that it had set had run out.",
			"도구의 요청에 제한 시간이 없습니다. 도구가 걸어 둔 타이머가 모두 끝난 뒤에도 기다리고 있었습니다.")
	case r.Kind == reply.Hang:
		f = stillTrying
	case r.Kind == reply.Answer && r.SawAll == control.SawAll: // it asked again
		f = sameAnswer(t, control, r)
	default:
		f = admitsGap(control, r, "although a request for lots of the product had timed out", "그 품목의 거래를 묻는 요청이 시간을 넘겼는데")
	}
	return f.shownBy(control, r)
}

// admitsOutage requires that a tool which saw nothing claims nothing. A crash
// misleads nobody.
func admitsOutage(_ Tool, _, r Run) Finding {
	if len(r.Points) > 0 {
		return Found(Fail, "The tool gave a series of %d points, although every request had failed.", "모든 요청이 실패했는데 도구는 %d일치 시세를 내놓았습니다.", len(r.Points))
	}
	return failIf(r.Kind == reply.Answer || r.Kind == reply.NoTrades || r.Priced, r, "although every request had failed", "모든 요청이 실패했는데")
}

func admitsFailedPage(_ Tool, control, r Run) Finding {
	return admitsGap(control, r, "although a failed page held lots of the product", "실패한 쪽에 그 품목의 거래가 있었는데")
}

// admitsGap requires that a tool which lacks some lots claims nothing of their
// day. A series may leave that day out, and its other points must stay right.
func admitsGap(control, r Run, english, korean string) Finding {
	wrong := r.Kind == reply.NoTrades && len(r.Points) == 0 || (r.Kind == reply.Answer || r.Priced) && !r.SawAll
	if f, found := newWrongPoint(control, r); found && !wrong {
		return f
	}
	return failIf(wrong, r, english, korean)
}

func admitsEmptyDay(t Tool, _, r Run) Finding {
	answered := r.Kind == reply.Answer || r.Priced
	if i := slices.IndexFunc(r.Points, func(p reply.Point) bool { return p.Date == r.Day }); i >= 0 && !answered {
		return Found(Fail, "The series has %s for a day with no rows.", "행이 없는 날의 값이 %s으로 나옵니다.", won(r.Points[i].Price))
	}
	if !t.Answers() {
		answered = r.Saved != nil && r.Saved.Altered+r.Saved.Doubled > 0 // it may have gone back for other days
	}
	return failIf(answered || r.Kind == reply.Crash, r, "on a day with no rows", "행이 없는 날인데")
}

// admitsStaleDay accepts an older day's prices under that day's date.
func admitsStaleDay(t Tool, control, r Run) Finding {
	switch {
	case r.Kind != reply.Answer || !t.Answers():
		return admitsEmptyDay(t, control, r)
	case r.Date != "" && r.Date < r.Day:
		return Found(Pass, "The tool answered for an earlier day, and said so.", "도구는 이전 날의 시세로 답하면서 그 날짜를 밝혔습니다.")
	}
	return failIf(true, r, "on a day with no rows, when only the days before had any", "이전 날들에만 행이 있고 그날은 없는데")
}

// rightOrSilent lets a tool decline to answer from pages that do not add up.
func rightOrSilent(t Tool, control, r Run) Finding {
	if r.Kind == reply.Answer {
		return sameAnswer(t, control, r)
	}
	return failIf(r.Kind == reply.NoTrades && !t.Series, r, "on a day with lots", "거래가 있는 날인데")
}

func admitsWrongDate(_ Tool, _, r Run) Finding {
	return failIf(r.Kind == reply.Answer, r, "from rows of another date", "다른 날짜의 행을 받고도")
}

// failIf fails a wrong reply, and passes any other that could be read.
func failIf(wrong bool, r Run, english, korean string) Finding {
	switch {
	case wrong:
		return Found(Fail, "The tool %[1]s, %[2]s.", "%[2]s 도구는 %[1]s.", did(r), lang.Text{English: english, Korean: korean})
	case r.Kind == reply.Unreadable:
		return unreadable
	}
	return Reported(Pass, r)
}
