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
	"example.org/assay/datasets/feed"
)

// dummyKey needs no encoding, so a tool cannot get that wrong.
const dummyKey = "assayAuditDummyKey"

// keyVariables are where tools look for a key. A profile can name any other.
var keyVariables = []string{"DATA_GO_KR_API_KEY", "DATA_GO_KR_KEY", "SERVICE_KEY", "API_KEY"}

var feedHost = strings.TrimPrefix(feed.BaseURL, "https://")

// A run is one question put to the tool, and all that came of it.
type run struct {
	question
	reading reply.Reading
	traffic *traffic
	job     driver.Job
	text    string // the reply, whole
	unready bool
}

// ask puts a question to a new process of the tool, in a fresh copy of its
// folder, while the feed plays a scene.
func (a *auditor) ask(ctx context.Context, q question, scene probe.Scene) (*run, error) {
	w, err := a.newWorkspace()
	if err != nil {
		return nil, err
	}
	defer w.remove()
	return a.askIn(ctx, w, q, scene)
}

// askIn is ask in a workspace that may hold the files of earlier runs.
func (a *auditor) askIn(ctx context.Context, w *workspace, q question, scene probe.Scene) (*run, error) {
	t := newTraffic(scene, a.Now(), !a.mentions("{date"))
	p, err := proxy.Start(feedHost, t.handler(), a.spec.Canned...)
	if err != nil {
		return nil, a.cannotStart(err)
	}
	defer p.Close()
	job, err := a.job(q, p, w)
	if err != nil {
		return nil, a.cannotStart(err)
	}
	d, _ := a.spec.driver()
	said, err := d.Ask(ctx, job)
	if err != nil {
		return nil, err
	}
	t.close()
	a.refused = append(a.refused, p.Refused()...)
	for _, x := range t.exchanges {
		if x.Service == "" { // another service on the feed's host
			a.refused = append(a.refused, feedHost+x.Path)
		}
	}
	a.server = cmp.Or(a.server, said.Server)
	said.Text, said.Log = a.scrub(said.Text, w, job.Vars), a.scrub(said.Log, w, job.Vars)
	return &run{question: q, reading: a.spec.Reply.Read(said, job.Vars), traffic: t, job: job, text: said.Text, unready: said.Unready}, nil
}

func (a *auditor) cannotStart(cause error) error {
	return fmt.Errorf("%s %w: %w", a.Command[0], ErrStart, cause)
}

// mentions reports whether the question has a placeholder with this prefix.
func (a *auditor) mentions(prefix string) bool {
	return strings.Contains(a.spec.question()+strings.Join(a.Command, " "), prefix)
}

// job prepares the surroundings of one run.
func (a *auditor) job(q question, p *proxy.Proxy, w *workspace) (driver.Job, error) {
	job := driver.Job{Command: a.Command, Dir: w.dir, Locate: w.path, Timeout: a.Timeout, Vars: driver.Vars{
		"product": q.product, "class_code": q.classCode, "product_code": q.productCode,
		"date": string(q.date), "date_compact": strings.ReplaceAll(string(q.date), "-", ""),
		"base_url": p.URL(), "key": dummyKey, "home": w.home,
	}}
	var err error
	if job.Env, err = driver.Environment(a.Getenv, w.home); err != nil {
		return job, err
	}
	if a.spec.inEmptyFolder() {
		job.Command = absolute(a.Command)
	}
	variables := map[string]string{"ASSAY_BASE_URL": "{base_url}", "ASSAY_DATE": "{date}", "ASSAY_PRODUCT": "{product}"}
	for _, name := range keyVariables {
		variables[name] = "{key}"
	}
	if a.spec.HTTP != nil {
		variables["PORT"] = "{port}"
		if job.Vars["port"], err = driver.FreePort(a.spec.HTTP.Port); err != nil {
			return job, err
		}
	}
	if paths := a.Getenv("PYTHONPATH"); paths != "" {
		variables["PYTHONPATH"] = paths // which may lead into the tool's folder
	}
	maps.Copy(variables, a.spec.Env)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		job.Env = append(job.Env, name+"="+job.Vars.Expand(w.path(variables[name])))
	}
	job.Env, err = p.Env(job.Env, w.root) // last, so that no profile can undo it
	return job, err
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
	return regexp.MustCompile(`(erviceKey=)[\w%+/=-]+`).ReplaceAllString(strings.NewReplacer(pairs...).Replace(text), "${1}{key}")
}

// trial returns what a scorecard keeps of the run.
func (r *run) trial() *Trial {
	return &Trial{
		Date: string(r.date), Product: r.product,
		Reply: string(r.reading.Kind), Market: r.reading.Market, Price: r.reading.Price,
		Failure: r.reading.Failure, Excerpt: r.reading.Excerpt,
		Requests: len(r.traffic.feedExchanges()), Shown: r.traffic.shown(),
	}
}
