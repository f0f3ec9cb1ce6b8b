package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/proxy"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lazy"
)

// keyVariables are where tools look for a key. A profile can name any other.
var keyVariables = []string{"DATA_GO_KR_API_KEY", "DATA_GO_KR_KEY", "SERVICE_KEY", "API_KEY"}

var feedHost = strings.TrimPrefix(feed.BaseURL, "https://")

// A run is one question put to the tool, and all that came of it.
type run struct {
	question
	probe.Run
	traffic *traffic
	job     driver.Job
	seen    *trace.Run
	sent    []trace.Output // to other hosts
	leak    *Leak

	unready   bool
	offers    []driver.MCP
	complaint string // its last words, in which it may name what it lacks
	clocked   bool   // it connected from a runtime whose clock we set
}

// ask puts a question to a new process of the tool for each scene that the feed
// plays, all in one fresh copy of its folder. It returns the last run.
func (a *auditor) ask(ctx context.Context, q question, scenes ...probe.Scene) (r *run, err error) {
	w, err := a.newWorkspace()
	if err != nil {
		return nil, err
	}
	defer w.remove()
	var c collection
	for _, scene := range scenes {
		if r, err = a.askIn(ctx, w, &c, q, scene); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// askIn is one run, in a workspace that may hold the files of earlier ones.
// Only a collector needs c.
func (a *auditor) askIn(ctx context.Context, w *workspace, c *collection, q question, scene probe.Scene) (*run, error) {
	q.date = q.date.AddDays(scene.DaysLater)
	lastDay := a.lastDay
	if scene.Earlier != nil { // the first day that it asks for may be one of those
		lastDay = cmp.Or(lastDay, a.latest)
	}
	if lastDay != "" {
		lastDay = lastDay.AddDays(scene.DaysLater)
	}
	t := newTraffic(scene, a.now(scene), !a.mentions("{date"), lastDay)
	t.addsDate, t.hurried = a.undated != nil, a.hurried && scene.Fault == replay.Hang
	date := t.date // which requests may change, once the proxy runs
	p, err := proxy.Start(feedHost, t.handler(), a.spec.Canned...)
	if err != nil {
		return nil, a.cannotStart(err)
	}
	defer p.Close()
	var port driver.Port
	if a.spec.HTTP != nil {
		if port, err = driver.ReservePort(ctx, a.spec.HTTP.Port); err != nil {
			return nil, a.cannotStart(err)
		}
		defer port.Release()
	}
	job, err := a.job(q, scene.Key(), port, p, w)
	if err != nil {
		return nil, a.cannotStart(err)
	}
	clock := proxy.Clock{Hurried: t.hurried}
	if a.clockDay != "" {
		clock.Shift = time.Until(a.now(scene))
	}
	job.Env, job.Enough = append(job.Env, clock.Env(w.root)...), t.enough
	if scene.Fault == replay.Hang { // for the tool's own timeout, which may be as long as a run
		job.Timeout *= 2
	}
	if a.claim().Collects {
		a.begin(ctx, c, &run{question: q, job: job}, w, date)
	}
	before := w.files()
	d, _ := a.spec.driver()
	var said driver.Reply
	if a.wait(func() { said, err = d.Ask(ctx, job) }); err != nil {
		return nil, err
	}
	t.close()
	a.note(t)
	a.refused, a.server = append(a.refused, p.Refused()...), cmp.Or(a.server, said.Server)

	slept, clocked := proxy.Skipped(w.root, job.ReadFile)
	r := &run{question: q, Run: t.observed(slept), traffic: t, sent: sentOutputs(p.Sent()), unready: said.Unready, offers: said.Offers, clocked: clocked}
	r.job, r.Hindered = dated(job, r.Day), len(p.Refused()) > 0 || denied().MatchString(said.Log) || a.missesFile(said.Log)
	a.observe(r, w, said, w.read(job, func(name string, now stamp) bool { return now != before[name] }))
	if a.claim().Collects {
		a.compareArchive(ctx, r, w, c)
	}
	if r.KeyShown = r.leak != nil; r.KeyShown && a.leak == nil {
		a.leak = r
	}
	return r, ctx.Err()
}

// denied is how runtimes report what the confinement refuses.
var denied = lazy.Regexp(`(?i)permission denied|EACCES|operation not permitted`)

// observe adds to a run what the tool said and wrote, and what it should have said.
func (a *auditor) observe(r *run, w *workspace, said driver.Reply, written []trace.Output) {
	t, scrub := r.traffic, func(text string) string { return a.scrub(text, w, r.job.Vars) }
	public := slices.Concat([]trace.Output{{Name: trace.Reply, Text: said.Text}, {Name: "the log", Text: said.Log}}, r.sent)
	said.Text, said.Log = scrub(said.Text), scrub(said.Log)
	r.seen = &trace.Run{
		Outputs: []trace.Output{{Name: trace.Reply, Text: said.Text}}, Log: said.UsersLog(), Failure: said.Failure, Faulted: r.Faulted,
		Date: r.Day, Product: r.product, Scope: a.spec.Scope, Feed: a.source.feed, Sales: map[int][]feed.Row{},
	}
	for _, o := range written {
		isAnswer := a.traced && trace.Family(o.Name, r.product) == a.shape.Output()
		if isAnswer || logName().MatchString(o.Name) {
			public = append(public, o)
		}
		if !logName().MatchString(o.Name) {
			r.seen.Outputs = append(r.seen.Outputs, o)
		}
	}
	r.seen.Outputs, r.leak = append(r.seen.Outputs, r.sent...), findLeak(public, scrub)
	if !r.KeySent {
		r.complaint = tail(said.Text) + "\n" + tail(said.Log)
	}

	_, r.SawAll = a.relevantCoverage(r)
	if today := lots.DateOf(a.now(t.scene)); len(r.Dates) > 0 {
		r.Age, r.Told = truth.DaysBetween(r.Latest(today), today), !a.choseDate(r.Latest(today), r.question)
	}
	r.Truth, r.PartlyRead = map[int]truth.Answer{}, map[int]bool{}
	day := t.scene.Day
	if t.scene.Staged {
		day = moved(day, r.Day)
	}
	if a.traced && a.shape.Output() != "" || t.scene.Staged {
		r.seen.Rows = a.source.rows(*day)
	}
	r.seen.Sales[0] = a.sales(day, r.product)
	for date, day := range t.days {
		if back := truth.DaysBetween(date, r.Day); back > 0 && day != nil && t.scene.Earlier != nil {
			r.seen.Sales[back], r.PartlyRead[back] = a.sales(day, r.product), t.missed(date, a.relevant(r.question))
		}
	}
	for back, sales := range r.seen.Sales {
		r.Truth[back] = a.answer(a.spec.Statistic, sales)
	}
	r.Reading, r.Prices = a.read(r, said), a.shape.Prices(r.seen)
}

// tail returns the last lines of a text.
func tail(text string) string { return text[max(0, len(text)-600):] }

// read understands a reply: by the profile's selectors if it has any, and otherwise by what tracing found.
func (a *auditor) read(r *run, said driver.Reply) reply.Reading {
	reading := a.spec.Reply.Read(said, r.job.Vars)
	if a.shape.Output() == "" || !a.traced || reading.Kind == reply.Hang {
		return reading
	}
	answer, found := a.shape.Read(r.seen)
	answer.Excerpt = cmp.Or(answer.Excerpt, reading.Excerpt)
	if found && said.Failure == "" {
		return answer
	}
	reading.Priced, reading.Points = found && answer.Kind == reply.Answer, answer.Points
	if !a.claim().Keeps {
		reading.Date = answer.Date
	}
	if reading.Words == "" { // or the profile has said what its words mean
		if reading.Kind = a.shape.Silence(r.seen); reading.Priced && !r.Faulted {
			reading.Kind = reply.Crash
		}
		if reading.Kind == reply.Refusal {
			reading.Words = reading.Excerpt
		}
	}
	return reading
}

// choseDate reports whether a date was the tool's own choice.
func (a *auditor) choseDate(date lots.Date, q question) bool {
	return date != q.date && !a.mentions("{date") && !a.mentions(string(date)) && !a.mentions(compact(date))
}

// seriesDays is the length of the range from {from} to {date}.
const seriesDays = 7

// dated returns the job with its placeholders for dates set to a day.
func dated(job driver.Job, date lots.Date) driver.Job {
	from := date.AddDays(1 - seriesDays)
	job.Vars = maps.Clone(job.Vars)
	maps.Copy(job.Vars, driver.Vars{"date": string(date), "date_compact": compact(date), "from": string(from), "from_compact": compact(from)})
	return job
}

func compact(date lots.Date) string { return strings.ReplaceAll(string(date), "-", "") }

// broke reports whether the tool crashed or hung.
func (r *run) broke() bool { return r.Kind == reply.Crash || r.Kind == reply.Hang }

func (a *auditor) cannotStart(cause error) error {
	return fmt.Errorf("%s %w: %w", a.Command[0], ErrStart, cause)
}

// mentions reports whether the question or the command line has some text.
func (a *auditor) mentions(text string) bool {
	return strings.Contains(a.spec.question()+strings.Join(a.Command, " "), text)
}

// job prepares the surroundings of one run. Only a service has a port.
func (a *auditor) job(q question, key string, port driver.Port, p *proxy.Proxy, w *workspace) (driver.Job, error) {
	job := dated(driver.Job{Command: w.command(a.Command), Dir: w.dir, Locate: w.path, Timeout: a.Timeout, Vars: driver.Vars{
		"product": q.product, "class_code": q.model.Get(feed.ClassCode), "product_code": q.model.Get(feed.ProductCode),
		"base_url": p.URL(), "key": key, "home": w.home,
	}}, q.date)
	getenv := func(name string) string {
		if name == "PATH" || name == "NODE_PATH" { // a program that is found in the tool's folder writes beside itself
			return w.path(a.Getenv(name))
		}
		return a.Getenv(name)
	}
	var err error
	if job.Env, err = driver.Environment(getenv, w.home); err != nil {
		return job, err
	}
	if a.spec.inEmptyFolder() {
		job.Command = absolute(job.Command)
	}
	variables := map[string]string{"ASSAY_BASE_URL": "{base_url}", "ASSAY_DATE": "{date}", "ASSAY_PRODUCT": "{product}"}
	for _, name := range keyVariables {
		variables[name] = "{key}"
	}
	if port.Number != 0 {
		variables["PORT"], job.Vars["port"] = "{port}", fmt.Sprint(port.Number)
	}
	if paths := a.Getenv("PYTHONPATH"); paths != "" {
		variables["PYTHONPATH"] = paths // which may lead into the tool's folder
	}
	if a.clockDay != "" {
		variables["TZ"] = "Asia/Seoul"
	}
	maps.Copy(variables, a.spec.Env)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		job.Env = append(job.Env, name+"="+job.Vars.Expand(w.path(variables[name])))
	}
	job.Env, err = p.Env(job.Env, w.root) // last, so that no profile can undo it
	job.Policy = a.policy(w, append(p.Ports(), port.Number))
	return job, cmp.Or(err, a.writeSettings(w, variables, key))
}

// scrub takes out of a tool's words what belongs to this machine or this run,
// and any key that the tool found for itself.
func (a *auditor) scrub(text string, w *workspace, vars driver.Vars) string {
	pairs := []string{vars["home"], "{home}", vars["base_url"], "{base_url}"}
	if port := vars["port"]; port != "" {
		pairs = append(pairs, "127.0.0.1:"+port, "127.0.0.1:{port}", "localhost:"+port, "localhost:{port}")
	}
	for _, folder := range [][2]string{{w.copied, "."}, {w.root, "{copy}"}, {w.original, "."}, {a.Getenv("HOME"), "~"}} {
		if len(folder[0]) > 1 {
			pairs = append(pairs, folder[0]+string(filepath.Separator), folder[1]+"/")
		}
	}
	if text = strings.NewReplacer(pairs...).Replace(text); !strings.Contains(text, "erviceKey=") && !strings.Contains(text, probe.KeyMark) {
		return text
	}
	return anyKey().ReplaceAllString(text, "${1}{key}")
}

var anyKey = lazy.Regexp(`(erviceKey=)[\w%+/=-]+|assay[\w%+ ]{0,7}` + probe.KeyMark + `[\w%/=]*`)

// trial returns what a scorecard keeps of the run.
func (r *run) trial() *Trial {
	if r == nil {
		return nil
	}
	return &Trial{
		Date: string(r.date), Product: r.product,
		Reply: string(r.Kind), Market: r.Market, Price: r.Price,
		Failure: r.Failure, Excerpt: r.Excerpt, Leak: r.leak,
		Requests: len(r.traffic.feedExchanges()), Shown: r.traffic.shown(),
	}
}
