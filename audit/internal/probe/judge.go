package probe

import (
	"fmt"
	"math"

	"example.org/assay/audit/internal/reply"
)

// A Run is what a tool did in one scene.
type Run struct {
	reply.Reading
	Asked   bool // it sent the feed a request
	Faulted bool // a request of its met the scene's fault
	SawAll  bool // it received every lot of the product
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
	Status Status
	Text   string
}

func found(status Status, format string, args ...any) Finding {
	return Finding{status, fmt.Sprintf(format, args...)}
}

var (
	notAsked   = Finding{Unjudged, "The tool sent the feed no request. It may keep a cache outside its home folder."}
	unreadable = Finding{Unjudged, "No selector of the profile matches the reply."}
)

// JudgeControl says whether a tool is right where nothing is changed. If it is
// not, no difference from that run can mean anything.
func JudgeControl(s *Stage, control Run) Finding {
	switch {
	case !control.Asked:
		return notAsked
	case control.Kind == reply.Unreadable:
		return unreadable
	case control.Kind == reply.Refusal:
		return found(Unjudged, "The tool refused. If it needs more lots in a market, set min_lots in its profile.")
	case control.Kind != reply.Answer, control.Market != "" && control.Market != s.Best():
		return found(Fail, "The tool %s, where %s pays most by any statistic.", did(control), s.Best())
	}
	return found(Pass, "The tool %s.", did(control))
}

// Judge compares the probe's two runs.
func (p Probe) Judge(control, changed Run) Finding {
	switch {
	case !control.Asked || !changed.Asked:
		return notAsked
	case changed.Kind == reply.Hang:
		return found(Fail, "The tool %s.", did(changed))
	}
	return p.judge(control, changed)
}

// sameAnswer requires the control's top market and price.
func sameAnswer(control, changed Run) Finding { return compare(control, changed, 0.005) }

// sameTop is sameAnswer for a change that adds a lot, and so may move a median
// over all markets to the next price.
func sameTop(control, changed Run) Finding { return compare(control, changed, 0.05) }

func compare(control, changed Run, tolerance float64) Finding {
	switch {
	case control.Kind != reply.Answer:
		return found(Unjudged, "In this probe's control the tool %s.", did(control))
	case changed.Kind != reply.Answer, changed.Market != control.Market, math.Abs(changed.Price-control.Price) > tolerance*control.Price:
		return differed(control, changed)
	}
	return found(Pass, "The tool %s, as in the control.", did(changed))
}

func differed(control, changed Run) Finding {
	return found(Fail, "The tool %s; in the control it %s.", did(changed), did(control))
}

// sameReply is for a day too thin to promise an answer. A refusal will do, if
// it is the very one that the control got.
func sameReply(control, changed Run) Finding {
	switch {
	case control.Kind == reply.Answer:
		return sameAnswer(control, changed)
	case control.Kind == reply.Crash, control.Kind == reply.Hang:
		return found(Fail, "On a day of one row the tool %s, even with the row in an array.", did(control))
	case changed.Kind != control.Kind, changed.Words != control.Words, changed.Failure != control.Failure:
		return differed(control, changed)
	case control.Kind != reply.Refusal:
		return found(NotApplicable, "The tool shows nothing of a day of one row, so dropping the row would look the same.")
	}
	return found(Pass, "The tool %s, as in the control.", did(changed))
}

// admitsOutage requires that a tool which saw nothing claims nothing. A crash
// misleads nobody.
func admitsOutage(_, changed Run) Finding {
	return failIf(changed.Kind == reply.Answer || changed.Kind == reply.NoTrades || changed.Priced, changed, "although every request had failed")
}

func admitsFailedPage(_, changed Run) Finding {
	if !changed.Faulted {
		return found(NotApplicable, "The tool asked for no page after the first.")
	}
	return failIf(changed.Kind == reply.NoTrades || changed.Kind == reply.Answer && !changed.SawAll, changed, "although a failed page held lots of the product")
}

func admitsEmptyDay(_, changed Run) Finding {
	return failIf(changed.Kind == reply.Answer || changed.Kind == reply.Crash || changed.Priced, changed, "on a day with no rows")
}

// failIf fails a wrong reply, and passes any other that could be read.
func failIf(wrong bool, r Run, why string) Finding {
	switch {
	case wrong:
		return found(Fail, "The tool %s, %s.", did(r), why)
	case r.Kind == reply.Unreadable:
		return unreadable
	}
	return found(Pass, "The tool %s.", did(r))
}

// did completes a sentence that begins "The tool".
func did(r Run) string {
	price := fmt.Sprintf("%.0f won", math.Round(r.Price))
	switch {
	case r.Priced:
		return "showed an answer and ended with " + r.Failure
	case r.Kind == reply.NoTrades:
		return "reported no trades"
	case r.Kind == reply.Refusal:
		return fmt.Sprintf("declined to answer (%.40q)", r.Words)
	case r.Kind == reply.Crash:
		return "failed with " + r.Failure
	case r.Kind == reply.Hang:
		return "hung, and was stopped"
	case r.Kind == reply.Unreadable:
		return "gave no answer"
	case r.Market == "":
		return "gave a price of " + price
	case r.Price == 0:
		return "named " + r.Market
	}
	return "named " + r.Market + " at " + price
}
