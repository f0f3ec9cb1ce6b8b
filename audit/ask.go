package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/proxy"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/audit/replay"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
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
	text    string // the reply, whole
	unready bool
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
	t := newTraffic(scene, a.Now(), !a.mentions("{date"), lastDay)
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
	if scene.Fault == replay.Hang { // for the tool's own timeout, which may be as long as a run
		job.Timeout *= 2
	}
	if a.spec.collects() {
		a.begin(ctx, c, job, date)
	}
	d, _ := a.spec.driver()
	said, err := d.Ask(ctx, job)
	if err != nil {
		return nil, err
	}
	t.close()
	a.note(t)
	a.refused, a.server = append(a.refused, p.Refused()...), cmp.Or(a.server, said.Server)

	r := &run{question: q, Run: t.observed(), traffic: t, unready: said.Unready}
	r.job, r.KeyShown = dated(job, r.Day), probe.ShownKey.MatchString(said.Text+said.Log) || w.logged(probe.ShownKey)
	said.Text, said.Log = a.scrub(said.Text, w, job.Vars), a.scrub(said.Log, w, job.Vars)
	r.text, r.Reading = said.Text, a.spec.Reply.Read(said, r.job.Vars)
	_, r.SawAll = a.relevantCoverage(r)
	if today := lots.DateOf(a.Now()); len(r.Dates) > 0 {
		r.Age, r.Told = daysBetween(r.Latest(today), today), !a.choseDate(r.Latest(today), q)
	}
	r.Truth, r.PartlyRead = map[int]truth.Answer{0: a.answer(scene.Day, q.product)}, map[int]bool{}
	for date, day := range t.days {
		if back := daysBetween(date, r.Day); back > 0 && a.spec.Reply.Series != nil {
			r.Truth[back], r.PartlyRead[back] = a.answer(day, q.product), t.missed(date, a.relevant(q))
		}
	}
	if a.spec.collects() {
		a.compareArchive(ctx, r, c)
	}
	if r.KeyShown && a.leak == nil {
		a.leak = r.trial()
	}
	return r, ctx.Err()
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
	return regexp.MustCompile(`(erviceKey=)[\w%+/=-]+|assay[\w%+ ]{0,7}`+probe.KeyMark+`[\w%/=]*`).ReplaceAllString(strings.NewReplacer(pairs...).Replace(text), "${1}{key}")
}

// trial returns what a scorecard keeps of the run.
func (r *run) trial() *Trial {
	return &Trial{
		Date: string(r.date), Product: r.product,
		Reply: string(r.Kind), Market: r.Market, Price: r.Price,
		Failure: r.Failure, Excerpt: r.Excerpt,
		Requests: len(r.traffic.feedExchanges()), Shown: r.traffic.shown(),
	}
}
