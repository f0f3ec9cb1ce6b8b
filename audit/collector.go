package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.org/assay/audit/internal/archive"
	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lang"
)

var archiveFix = lang.Text{
	English: "Save every row once, as it came. Identical rows can be real. If the tool leaves some out on purpose, state its scope.",
	Korean:  "모든 행을 받은 그대로 한 번씩 저장하세요. 똑같은 행도 실제 거래일 수 있습니다. 일부러 빼는 행이 있다면 scope에 적으세요.",
}

// A collection follows one day of a collector's archive through the runs in one workspace.
type collection struct {
	date          lots.Date
	before, after *archive.Contents // as the first run found it, and as the last left it
	day           *replay.Day       // the fullest that any run's scene held
	others        []*replay.Day     // the other days that were served

	other     archive.Held // rows of another day, which must stay
	otherDate lots.Date    // that for which the archive was read to find them
}

// begin notes what the archive holds before a run, unless the last was for the same date.
func (a *auditor) begin(ctx context.Context, c *collection, r *run, w *workspace, date lots.Date) {
	if c.before != nil && c.date == date {
		return
	}
	layout, before := a.layout(), a.readArchive(ctx, r, w, date)
	next := collection{date: date, before: &before, otherDate: date}
	if c.before == nil {
		next.other = layout.NewestBesides(before, date)
	} else {
		next.other, next.otherDate = layout.Gained(*c.before, *c.after, c.date), c.date
	}
	*c = next
}

func (a *auditor) layout() *archive.Layout {
	if a.traced {
		return &a.shape.Rows.Layout
	}
	return a.spec.Archive
}

// savesRows reports whether tracing found rows in files, where they outlast a run.
func (a *auditor) savesRows() bool {
	return a.shape.Rows != nil && a.shape.Rows.Output() != trace.Reply && !strings.HasPrefix(a.shape.Rows.Output(), sentPrefix)
}

// readArchive reads the rows that the collector has saved by now, or that a run listed or sent.
func (a *auditor) readArchive(ctx context.Context, r *run, w *workspace, date lots.Date) (c archive.Contents) {
	layout, job := a.layout(), dated(r.job, date)
	switch {
	case a.traced && a.savesRows():
		saved := w.read(job, func(name string, _ stamp) bool { return trace.Family(name, r.product) == a.shape.Rows.Output() })
		return a.shape.Rows.Read(&trace.Run{Outputs: saved, Date: cmp.Or(date, r.date), Product: r.product, Rows: a.day.Rows})
	case a.traced && r.seen != nil:
		return a.shape.Rows.Read(r.seen)
	case a.traced:
		return c
	}
	if layout.Files == "" {
		job.Command = layout.Command
		switch said, err := new(driver.Command).Ask(ctx, job); {
		case err != nil, said.Hung, said.Failure != "":
			c.Err = fmt.Errorf("the command %s failed", filepath.Base(layout.Command[0]))
		default:
			layout.Add(&c, "the command's output", []byte(said.Text), job.Vars)
			c.Empty = nil // an empty table records nothing about a day
		}
		return c
	}
	pattern := job.Vars.Expand(job.Locate(layout.Files))
	if !filepath.IsAbs(pattern) {
		pattern = filepath.Join(job.Dir, pattern)
	}
	paths, _ := filepath.Glob(pattern) // the profile's pattern has been checked
	if len(paths) == 0 {
		c.Err = fmt.Errorf("no file matches %s", layout.Files)
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			name, _ := filepath.Rel(job.Dir, path)
			layout.Add(&c, filepath.ToSlash(name), []byte(job.ReadFile(path)), job.Vars)
		}
	}
	return c
}

// compareArchive adds to a run what it did to the archive. For a tool that gives
// no other answer, that is its reply.
func (a *auditor) compareArchive(ctx context.Context, r *run, w *workspace, c *collection) {
	after := a.readArchive(ctx, r, w, r.Day)
	c.after = &after
	other := after
	if c.otherDate != c.date && !a.traced { // the layout may have the date in it
		other = a.readArchive(ctx, r, w, c.otherDate)
	}
	r.OtherRows, r.Disturbed = c.other.In(other)
	if day := moved(r.traffic.scene.Day, r.Day); c.day == nil || len(day.Rows) > len(c.day.Rows) {
		c.day = day
	}
	for _, date := range slices.Sorted(maps.Keys(r.traffic.days)) {
		if day := r.traffic.days[date]; day != nil && date != r.Day {
			c.others = append(c.others, day)
		}
	}
	served := a.source.rows(*c.day)
	wanted := a.worthSaving(r, served)
	for _, day := range c.others {
		served = slices.Concat(served, a.source.rows(*day))
	}
	r.Saved = new(a.layout().Compare(*c.before, after, served, wanted))
	r.leak = cmp.Or(r.leak, findLeak([]trace.Output{{Name: "the archive", Text: after.Leak}}, func(text string) string { return a.scrub(text, w, r.job.Vars) }))

	switch {
	case a.claim().Answers(), r.Failure != "", r.Kind == reply.Hang:
	case a.traced && r.Saved.Saved > 0 && !a.shape.Admits(r.seen):
		r.Kind, r.Words = reply.Answer, ""
	case r.Kind == reply.Refusal, a.traced:
	case after.Incomplete > c.before.Incomplete:
		r.Kind, r.Words = reply.Refusal, "marked as incomplete"
	case r.Saved.Saved > 0:
		r.Kind = reply.Answer
	case slices.ContainsFunc(after.Empty, func(name string) bool { return !slices.Contains(c.before.Empty, name) }):
		r.Kind = reply.NoTrades
	case r.Kind == reply.Unreadable:
		r.Kind = reply.Nothing
	}
}

// worthSaving returns the rows that an archive must hold: those in scope, less
// the ones that a collector may fairly clean away.
func (a *auditor) worthSaving(r *run, served []feed.Row) []feed.Row {
	sales := a.spec.Statistic.Lots(a.source.feed, served)
	inScope, about := a.spec.Scope.Holds(sales), a.about(r.question)
	if a.traced && r.traffic.scene.Staged { // whether it wants the other products is not known
		about = func(row *feed.Row) bool { return row.Get(feed.Product) == r.product }
	}
	var wanted []feed.Row
	for i, l := range sales {
		if about(&served[i]) && inScope(l) && !l.Resent && l.Price > 0 && l.Quantity > 0 {
			wanted = append(wanted, served[i])
		}
	}
	return wanted
}
