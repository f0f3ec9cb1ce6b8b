package probe

import (
	"fmt"
	"math"
	"slices"
	"time"

	"example.org/assay/audit/internal/archive"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
)

// A Run is what a tool did in one scene.
type Run struct {
	reply.Reading
	ID int // from 1, in the order in which the runs were made

	Asked    bool // it sent the feed a request
	Paged    bool // it asked for a page after the first
	ByMarket bool // it asked for the best market by its code
	Faulted  bool // a request of its met the scene's fault
	Stuck    bool // it went on waiting for a request, although all its time limits had run out
	Hindered bool // it was refused a host or a file, which may be why it failed
	SawAll   bool // it received every lot of the product

	Tries  int           // the most times that it sent one request
	Pause  time.Duration // the mean time between those, by its own clock
	Prices []trace.Price // all that it shows

	KeySent     bool // it sent the key that it was given, in some form
	KeyRejected bool // the gateway turned down its key
	KeyShown    bool // the key is in its reply, its log or its archive

	Day   lots.Date   // the date under which the scene's day was served
	Dates []lots.Date // those that it asked for, in order
	Age   int         // the days from its [Run.Latest] date until today; negative for one to come
	Told  bool        // that date was on its command line or in its environment
	// Truth holds the right answer for each day served, by its days before Day.
	Truth map[int]truth.Answer
	// PartlyRead holds the earlier days of a series, counted back, of which the
	// tool did not receive every lot of the product.
	PartlyRead map[int]bool
	Saved      *archive.Diff // nil unless the tool is a collector
	// OtherRows counts the rows of another day that a collector's archive held
	// before the run, and Disturbed those of them that it then lost or doubled.
	OtherRows, Disturbed int
}

// AskedFor reports whether some request was for a date.
func (r Run) AskedFor(date lots.Date) bool { return slices.Contains(r.Dates, date) }

// Latest returns the date that the tool takes for the present: the newest that it
// asked for up to today, or else the first after that. It is empty if it asked for none.
func (r Run) Latest(today lots.Date) (latest lots.Date) {
	for _, date := range r.Dates {
		if latest == "" || date <= today {
			latest = date
		}
	}
	return latest
}

// A Status is the result of a probe.
type Status string

// The statuses.
const (
	Pass          Status = "pass"
	Fail          Status = "fail"
	NotApplicable Status = "not_applicable" // the probe had nothing to test
	Unjudged      Status = "unjudged"       // it had, and the runs do not tell
)

// A Finding is a status and the facts behind it.
type Finding struct {
	Status           Status
	Text             lang.Text
	Fix              lang.Text // in place of the probe's, if the cause is another
	Control, Changed int       // the IDs of the runs that show it, or 0
}

// Found makes a finding in both languages.
func Found(status Status, english, korean string, args ...any) Finding {
	return Finding{Status: status, Text: say(english, korean, args...)}
}

func (f Finding) shownBy(control, changed Run) Finding {
	f.Control, f.Changed = control.ID, changed.ID
	return f
}

var (
	notAsked = Found(Unjudged, "The tool sent the feed no request. It may keep a cache outside its home folder.",
		"도구가 피드에 요청을 보내지 않았습니다. 홈 폴더 밖에 캐시를 두는 것일 수 있습니다.")
	unreadable  = Found(Unjudged, "No selector of the profile matches the reply.", "프로필의 어느 선택자도 응답과 맞지 않습니다.")
	notFound    = Found(Unjudged, "The tool's answer was not where it is on a plain day.", "도구의 답이 평소의 자리에 없었습니다.")
	stillTrying = Found(Unjudged, "The tool was still working when it was stopped. If it would have ended, give it a longer timeout.",
		"도구가 아직 동작하는 중에 중단되었습니다. 더 기다리면 끝난다면 timeout을 늘리세요.")
)

// Reported is a finding that says what the tool did, and no more.
func Reported(status Status, r Run) Finding {
	return Found(status, "The tool %s.", "도구는 %s.", did(r))
}

// did completes a sentence that begins "The tool".
func did(r Run) lang.Text {
	switch {
	case r.Priced:
		return say("showed an answer and ended with %s", "답을 보여 주고 실패로 끝났습니다(%s)", r.Failure)
	case r.Kind == reply.NoTrades && r.Saved != nil:
		return say("recorded a day without trades", "거래가 없는 날로 기록했습니다")
	case r.Kind == reply.NoTrades:
		return say("reported no trades", "거래가 없다고 답했습니다")
	case r.Kind == reply.Refusal:
		return say("declined to answer (%.40q)", "답하지 않았습니다(%.40q)", r.Words)
	case r.Kind == reply.Crash:
		return say("failed with %s", "실패로 끝났습니다(%s)", r.Failure)
	case r.Kind == reply.Hang:
		return say("was still running, and was stopped", "끝나지 않아 중단되었습니다")
	case r.Kind == reply.Unreadable, r.Kind == reply.Nothing && r.Saved == nil:
		return say("gave no answer", "답을 내놓지 않았습니다")
	case r.Kind == reply.Nothing:
		return say("gave no rows", "아무 행도 내놓지 않았습니다")
	case r.Market == "" && !r.HasPrice && r.Saved != nil:
		return say("gave %d rows", "%d행을 내놓았습니다", r.Saved.Saved)
	case r.Market == "":
		return say("gave a price of %s", "가격을 %s으로 답했습니다", won(r.Price))
	case !r.HasPrice:
		return say("named %s", "%s 시장을 꼽았습니다", r.Market)
	}
	return say("named %s at %s", "%s 시장을 %s으로 꼽았습니다", r.Market, won(r.Price))
}

func won(price float64) lang.Text {
	return say("%s won", "%s원", fmt.Sprintf("%.0f", math.Round(price)))
}
