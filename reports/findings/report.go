package findings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/reports/chart"
	"example.org/assay/reports/page"
	"example.org/assay/stats/result"
)

// A report is the selected days and products, from which the sections are made.
type report struct {
	Options
	days     []store.Day
	from, to lots.Date
	held     []store.Snapshot // every one that a command may read
	asOf     string           // when the newest of those was measured

	chosen     []string  // the products to measure; empty for all
	products   []product // those of them that can be compared, largest first
	latest     lots.Date // the last day on which any of them can
	comparable int       // products, chosen or not
	// basis has the sample of the whole page: the pairs in which markets can be compared.
	basis answer[stats.Spreads]

	results    map[string]result.Envelope[any] // of the commands that have run
	warned     []string                        // what the page has already said
	standalone bool                            // a chart will be shown without the page around it
	forCaller  []result.Warning                // see [File.Warnings]
}

func newReport(ctx context.Context, o Options) (*report, error) {
	if len(o.Query.Pins) > 0 || !o.Query.Narrowing.IsZero() {
		return nil, errors.New("a report takes no pins and no narrowing, since the commands under its figures could not")
	}
	sel, err := o.Store.Days(o.Query.Filter)
	if err != nil || len(sel.Days) == 0 {
		return nil, cmp.Or(err, ErrNoSnapshot)
	}
	r := &report{Options: o, days: sel.PreferReal().Days, results: map[string]result.Envelope[any]{}}
	r.from, r.to = cmp.Or(o.Query.From, r.days[0].Date), cmp.Or(o.Query.To, r.last())
	r.held, _ = o.Store.Snapshots(store.Filter{To: r.to, AsOf: o.Query.AsOf}) // a command that needs a damaged one says so
	var newest time.Time
	for _, snap := range r.held {
		if snap.MeasuredAt.After(newest) {
			newest = snap.MeasuredAt
		}
	}
	r.asOf = newest.In(lots.KST).Format("2006-01-02T15:04:05.999999999")
	if err := r.chooseProducts(ctx); err != nil {
		return nil, err
	}
	r.basis, err = ask[stats.Spreads](ctx, r, r.request("measure spreads"))
	return r, err
}

func (r *report) file(data []byte) File {
	summary := strings.Join(reports.Basis(r.basis.Header), " ")
	if len(r.Query.Products) == 0 && len(r.chosen) > 0 {
		summary += fmt.Sprintf(" Products: the %d largest of %d (%s).", len(r.chosen), r.comparable, reports.List(r.chosen))
	}
	return File{Data: data, Summary: reports.Printable(summary), Pairs: r.basis.Sample.N, Warnings: r.forCaller}
}

// A section fills in one part of the page. With no cards it is left out.
type section struct {
	id    string
	fill  func(*report, context.Context) (page.Section, error)
	needs string // for a chart, if it has any
}

const needsPair = "a complete, closed day on which markets can be compared"

// outline runs from what was paid to the data and the method.
var outline = []section{
	{"gaps", (*report).gaps, "two markets that sold the same goods on five days"},
	{"prices", (*report).prices, needsPair},
	{"medians", (*report).medians, needsPair},
	{"data", (*report).data, ""},
	{"findings", (*report).questions, ""},
	{"ranks", (*report).ranks, needsPair},
	{"spreads", (*report).spreads, needsPair},
	{"tops", (*report).tops, "two trading days in a row on which markets can be compared"},
	{"first-page", (*report).firstPage, "a whole day's rows in the order served, as 'assay fetch' collects them"},
	{"revisions", (*report).revisions, "a day that was measured twice, and changed"},
}

// page measures the days and lays out the whole report.
func (r *report) page(ctx context.Context) (page.Page, error) {
	p := page.Page{
		Language: r.pick("en", "ko"),
		Title:    r.pick("What the wholesale markets paid", "도매시장 경락가 보고서"),
		Subtitle: r.between(string(r.days[0].Date), string(r.last())) + prefixed(" · ", r.name(lang.Some(names(r.products), namesInSentence).In(r.Language))),
		Command:  r.again(),
	}
	if r.synthetic() {
		p.Title = r.pick("[Synthetic] ", "[가상 데이터] ") + p.Title
		p.Banner = r.pick("Synthetic data. It says nothing about real markets.", warn.Synthetic.Korean)
	}
	// The user's own files come first, so that a mistake in one is found at once.
	if _, err := os.Stat(r.Project); r.Project != "" && err != nil {
		return p, err
	}
	audits, err := r.audits()
	if err != nil {
		return p, err
	}
	claims, err := r.claims(ctx)
	if err != nil {
		return p, err
	}
	if p.Opening, err = r.opening(ctx); err != nil {
		return p, err
	}
	for _, s := range outline {
		filled, err := s.fill(r, ctx)
		if err != nil {
			return p, err
		}
		filled.ID = s.id
		p.Sections = append(p.Sections, filled)
	}
	p.Sections = slices.DeleteFunc(append(p.Sections, audits, claims, r.terms()), func(s page.Section) bool { return len(s.Cards) == 0 })
	p.Footer = append(r.credits(), r.pick("The page holds figures only, and no lots.", "이 문서에는 통계만 있고 개별 거래 내역은 없습니다."))
	return p, nil
}

// frame returns the frame of a chart that a command gives.
func (r *report) frame(title, subtitle, command string) chart.Frame {
	f := chart.Frame{Title: r.heading(title), Subtitle: r.name(subtitle), Width: chart.NarrowWidth}
	if r.synthetic() {
		f.Stamp = layout.SyntheticStamp.In(r.Language)
	}
	if r.standalone {
		f.Width, f.Footer = 720, strings.Join(append([]string{command}, r.credits()...), " · ")
	}
	return f
}

func (r *report) synthetic() bool { return r.days[0].Best().Synthetic }
func (r *report) last() lots.Date { return r.days[len(r.days)-1].Date }

// koreanCredit words the credit of the built-in datasets. Any other is shown as its owner wrote it.
var koreanCredit = strings.NewReplacer(
	"Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr", "한국농수산식품유통공사(aT), 공공데이터포털(data.go.kr)", "; saved by ", ". 수집: ")

// credits returns those of the snapshots that the commands have read so far.
func (r *report) credits() (credits []string) {
	read := map[string]bool{}
	for _, e := range r.results {
		for _, in := range e.Inputs {
			read[in.Digest] = true
		}
	}
	for _, snap := range r.held {
		credit := r.pick("Data: "+snap.Credit, "자료 출처: "+koreanCredit.Replace(snap.Credit))
		if snap.Credit != "" && read[snap.Identity()] && !slices.Contains(credits, credit) {
			credits = append(credits, credit)
		}
	}
	return credits
}
