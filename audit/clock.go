package audit

import (
	"cmp"
	"context"
	"strings"
	"time"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lazy"
)

// A calendar is what is known of the dates that a tool asks for.
type calendar struct {
	clockDay lots.Date // to which its clock is set; empty if that does not move its date
	latest   lots.Date // that it takes for the present
	lastDay  lots.Date // under which it is served the day, if that is settled
	undated  *Trial    // a run in which it sent no date; later ones are served as if it had
}

var writtenDate = lazy.Regexp(`20\d\d-?[01]\d-?[0-3]\d`)

// setClock chooses the day of a tool that is not told one. It is the day served,
// unless that is so recent that a tool which goes by the real clock would look the same.
func (a *auditor) setClock(served lots.Date) {
	const fourWeeks = 28
	if a.mentions("{date") || writtenDate().MatchString(a.spec.question()+strings.Join(a.Command[1:], " ")) {
		return
	}
	if a.clockDay = served; truth.DaysBetween(served, lots.DateOf(a.Now())) < fourWeeks {
		a.clockDay = served.AddDays(-fourWeeks)
	}
}

// now returns the time on the tool's clock in a scene. At noon in Korea the date is that of UTC too.
func (a *auditor) now(scene probe.Scene) time.Time {
	if a.clockDay == "" {
		return a.Now()
	}
	return a.clockDay.AddDays(scene.DaysLater).Time().Add(12*time.Hour + scene.Later)
}

func (a *auditor) today() lots.Date { return lots.DateOf(a.now(probe.Scene{})) }

// firstRun asks the first question, and asks again for as long as the run changes
// what is known of the tool's dates.
func (a *auditor) firstRun(ctx context.Context, q question) (r *run, err error) {
	for range 4 {
		a.source, a.leak, a.refused, a.unknown, a.unlisted = source{}, nil, nil, nil, nil
		if r, err = a.askAbout(ctx, q); err != nil || !r.Asked || !a.learnDates(r) {
			break
		}
	}
	return r, err
}

// learnDates reports whether a run was served wrongly for a tool with its dates.
func (a *auditor) learnDates(r *run) (again bool) {
	a.hurried = r.clocked
	if len(r.Dates) == 0 && a.undated == nil && len(a.unknown) == 0 {
		a.undated = r.trial()
		return true
	}
	claim, realToday := a.claim(), lots.DateOf(a.Now())
	if !claim.OwnDate {
		return false
	}
	if age := truth.DaysBetween(cmp.Or(r.Latest(realToday), a.clockDay, realToday), realToday); a.clockDay != "" && (!r.clocked || age >= 0 && age <= 2) {
		a.clockDay, a.lastDay = "", ""
		return true
	}
	// A tool that asks for several days must get the day served once, as its newest.
	several := len(r.Dates) > 1 && (claim.Series || claim.Collects || a.traced)
	if a.latest = r.Latest(a.today()); a.lastDay != a.latest && (several || claim.Series || claim.Collects || claim.Clocked) {
		a.lastDay = a.latest
		return several
	}
	return false
}
