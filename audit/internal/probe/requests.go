package probe

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.org/assay/audit/internal/archive"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lazy"
)

// KeyMark is in every dummy key, and survives any encoding of it.
const KeyMark = archive.KeyMark

// ShownKey matches the mark in a log, also where a line was wrapped within it.
// A logger such as Python's Rich pads both lines, and may add a frame or a column.
var ShownKey = lazy.Regexp(strings.Join(strings.Split(KeyMark, ""), `(?:(?:[ \r].*)?\n[ \t│]*)?`))

// The dummy keys. The usual one needs no encoding, so that a tool which gets
// that wrong fails one probe and not all. The portal gives out the other forms.
const (
	plainKey   = "assay" + KeyMark + "Key"
	rawKey     = "assay+" + KeyMark + "/Key=="
	encodedKey = "assay%2B" + KeyMark + "%2FKey%3D%3D"
)

// Key returns the key that the tool is given.
func (c Cue) Key() string { return cmp.Or(c.key, plainKey) }

// AcceptedKey returns the only key that the gateway takes, or "" for any.
func (c Cue) AcceptedKey() string {
	if c.key == "" {
		return ""
	}
	return rawKey
}

// How far from today, in days, a date can be that came from the clock.
const (
	maxAge   = 14 // settlements can arrive more than a week late
	maxAhead = 2  // an evening's lots are settled on the next trading day
)

// requestProbes look at what the tool sends, and at what it lets slip.
func requestProbes(c Claim) []Probe {
	return []Probe{{
		Name: "key-encoding", Needs: Requests, Run: keyEncoding,
		Change: say("The key has +, / and = in it, as real keys do. If that fails, it is given percent-encoded.",
			"실제 키처럼 +, /, =가 든 키를 줍니다. 실패하면 퍼센트 인코딩된 키로 다시 줍니다."),
		Fix: say("Percent-encode the key exactly once. An HTTP library does so itself for the parameters that it is given.",
			"키는 꼭 한 번만 퍼센트 인코딩하세요. HTTP 라이브러리는 넘겨받은 매개변수를 스스로 인코딩합니다."),
	}, {
		Name: KeyLeak, Needs: Requests, Run: keyLeak,
		Change: say("Good days and failures, with a dummy key.", "가짜 키를 주고, 정상인 날과 실패하는 날을 제공했습니다."),
		Fix: say("Keep the request's address out of replies and logs. The errors of HTTP libraries often quote it.",
			"요청 주소를 응답이나 로그에 남기지 마세요. HTTP 라이브러리의 오류 메시지에 주소가 들어 있는 경우가 많습니다."),
	}, {
		Name: "fixed-date", Needs: Requests, Run: fixedDate, Absent: c.Undated,
		Change: say("A tool that is told the date is told another. One that chooses its own is run on another day, or compared with the clock.",
			"날짜를 전달받는 도구에는 다른 날짜를 줍니다. 스스로 고르는 도구는 다른 날에 실행하거나 그 날짜를 시계와 비교합니다."),
		Fix: say("Take the date from the clock in KST, or from the user. The realtime feed keeps only about a month.",
			"날짜는 한국 시각의 시계나 사용자 입력에서 얻으세요. 실시간 피드는 한 달쯤만 보관합니다."),
	}, {
		Name: "utc-date", Needs: Requests, Run: utcDate, Absent: !c.Clocked || c.Undated,
		Change: say("The same day at 08:30 and at 09:30 in Korea. The date in UTC changes between the two.", "같은 날 한국 시각 08:30과 09:30에 실행했습니다. 그 사이에 UTC 날짜가 바뀝니다."),
		Fix:    say("Take today's date in Asia/Seoul, and not in UTC as toISOString and utcnow do.", "오늘 날짜는 Asia/Seoul 기준으로 구하세요. toISOString이나 utcnow는 UTC 기준입니다."),
	}}
}

func keyEncoding(t Tool) Finding {
	raw := t.Play(Cue{key: rawKey})
	switch {
	case !raw.Asked:
		return notAsked
	case !raw.KeySent:
		return ownKey.shownBy(Run{}, raw)
	case !raw.KeyRejected:
		return Found(Pass, "The tool encoded the key once.", "도구가 키를 한 번만 인코딩했습니다.").shownBy(Run{}, raw)
	}
	encoded := t.Play(Cue{key: encodedKey})
	if encoded.KeySent && !encoded.KeyRejected {
		return Found(Pass, "The tool works with the encoded form of a key, and only with that.", "도구는 인코딩된 형태의 키로만 동작합니다.").shownBy(raw, encoded)
	}
	return Found(Fail, "The gateway turned down the key in both of its forms.", "두 형태의 키 모두 게이트웨이에서 거부되었습니다.").shownBy(encoded, raw)
}

var ownKey = Found(NotApplicable, "The tool sent a key of its own, and not the one that it was given.", "도구가 받은 키가 아닌 자체 키를 보냈습니다.")

// Leaked is the finding of a run that shows the key.
var Leaked = Found(Fail, "The tool showed its key.", "도구가 키를 드러냈습니다.")

// keyLeak takes the tool down each path on which it may report a request.
func keyLeak(t Tool) Finding {
	plain := t.Play(Plain)
	cues := []Cue{Plain}
	add := func(faults []replay.Fault, cue Cue) {
		for _, cue.Fault = range faults {
			cues = append(cues, cue)
		}
	}
	add(failures, Plain)
	add(emptiness, Cue{day: noRows})
	realKey := Cue{key: rawKey} // a mask for one form of it misses the other
	if t.Play(realKey).KeyRejected {
		realKey.key = encodedKey
	}
	add(fewFailures, realKey)
	if t.Play(Cue{day: bestLast}).Paged {
		add(failures, Cue{day: bestLast, on: laterPages})
	}
	if plain.ByMarket {
		add(fewFailures, Cue{on: bestMarket})
	}
	if back := plain.middleDay(); back != noDay {
		add(fewFailures, Cue{on: oneDay, failedDay: back})
	}
	for _, cue := range cues {
		if r := t.Play(cue); r.KeyShown {
			return Leaked.shownBy(Run{}, r)
		} else if r.Kind == reply.Hang && r.Tries < stormTries { // each further case would take as long
			return stillTrying.shownBy(Run{}, r)
		}
	}
	if !plain.KeySent {
		return ownKey
	}
	return Found(Pass, "The key is in no reply, log or archive of the tool.", "도구의 응답, 로그, 저장 자료 어디에도 키가 없습니다.")
}

func fixedDate(t Tool) Finding {
	if !t.OwnDate {
		return followsDate(t.Play(Neighbour))
	}
	r := t.Play(Plain)
	if t.Clocked {
		return followsClock(t, r)
	}
	switch {
	case r.Told && (r.Age > maxAge || r.Age < 0): // or else its own date happens to be the day's
		r = t.Play(Neighbour)
	case r.Age < 0: // it may go back to today if it finds nothing
		r = t.Play(Cue{day: noRows})
	}
	var f Finding
	switch {
	case !r.Asked:
		return notAsked
	case len(r.Dates) == 0:
		f = Found(Unjudged, "The tool asked for no date.", "도구가 날짜를 지정하지 않고 요청했습니다.")
	case r.Age >= 0 && r.Age <= maxAge:
		return Found(Pass, "The tool asked for a recent day.", "도구가 최근 날짜를 요청했습니다.")
	case r.Told:
		return Found(NotApplicable, "The tool asked for a date that it was told.", "도구가 전달받은 날짜를 요청했습니다.")
	case r.Age > maxAge:
		f = Found(Fail, "The newest day that the tool asked for is more than %d days ago.", "도구가 요청한 가장 최근 날짜가 %d일도 더 지난 날입니다.", maxAge)
	case r.Age < -maxAhead:
		f = Found(Fail, "Every day that the tool asked for is more than %d days from now.", "도구가 요청한 날짜가 모두 %d일도 더 뒤의 날입니다.", maxAhead)
	default:
		f = Found(Unjudged, "The tool asked only for a day that is about to come. That may be a fixed date, or the day of this evening's auctions.",
			"도구가 곧 다가올 날짜만 요청했습니다. 고정된 날짜일 수도, 오늘 저녁 경매의 정산일일 수도 있습니다.")
	}
	return f.shownBy(Run{}, r)
}

func newest(r Run) lots.Date { return slices.Max(append([]lots.Date{""}, r.Dates...)) }

// followsClock requires the date that a tool asks for to move with its clock, if only by weeks.
func followsClock(t Tool, plain Run) Finding {
	const fiveWeeks, longestWindow = 35 * 24 * time.Hour, 31
	if newest(t.Play(Neighbour)) != newest(plain) || newest(t.Play(Cue{Later: fiveWeeks})) != newest(plain) {
		return Found(Pass, "The tool's date moved with its clock.", "도구가 요청한 날짜가 시계를 따라 바뀌었습니다.")
	}
	if len(plain.Dates) > longestWindow {
		return Found(Unjudged, "The tool asked for the same long range on any day. It may be filling in the past.", "도구가 어느 날에나 같은 긴 기간을 요청했습니다. 과거 자료를 채우는 중일 수 있습니다.")
	}
	return Found(Fail, "The tool asked for %s, and again when its clock was five weeks on.", "도구가 %s의 자료를 요청했고, 시계를 5주 뒤로 돌려도 같았습니다.", newest(plain)).shownBy(Run{}, plain)
}

func utcDate(t Tool) Finding {
	early, late := t.Play(Cue{Later: -210 * time.Minute}), t.Play(Cue{Later: -150 * time.Minute})
	switch {
	case !early.Asked || !late.Asked:
		return Found(NotApplicable, "The tool asks for nothing at that time of day.", "그 시각에는 도구가 아무것도 요청하지 않습니다.")
	case newest(early) < newest(late):
		return Found(Fail, "At 08:30 the tool asked for the day before the one that it asked for at 09:30.", "08:30에는 도구가 09:30에 요청한 날의 전날을 요청했습니다.").shownBy(late, early)
	}
	return Found(Pass, "The tool asked for the same day at both times.", "두 시각 모두 도구가 같은 날을 요청했습니다.")
}

// followsDate requires a tool to ask for the date that it was told.
func followsDate(r Run) Finding {
	switch {
	case !r.Asked:
		return notAsked
	case !r.AskedFor(r.Day):
		return Found(Fail, "The tool never asked for the date that it was told.", "도구가 전달받은 날짜를 요청하지 않았습니다.").shownBy(Run{}, r)
	}
	return Found(Pass, "The tool asked for the date that it was told.", "도구가 전달받은 날짜를 요청했습니다.")
}
