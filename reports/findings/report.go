package findings

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/reports/layout"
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
	missing  []lots.Date
	chosen   []string  // the products to measure; empty for all
	products []product // those of them that can be compared, largest first
	all      []product // every one that can be compared, largest first
	// basis is the header of the reported products' pairs. Its warnings are given
	// once, and not again under each figure.
	basis      result.Header
	standalone bool             // a chart will be shown without the page around it
	forCaller  []result.Warning // see [File.Warnings]
}

func newReport(ctx context.Context, o Options) (*report, error) {
	sel, err := o.Store.Days(o.Query.Filter)
	if err != nil || len(sel.Days) == 0 {
		return nil, cmp.Or(err, ErrNoSnapshot)
	}
	sel = sel.PreferReal()
	r := &report{Options: o, days: sel.Days, missing: sel.Missing()}
	return r, r.chooseProducts(ctx)
}

func (r *report) file(data []byte) File {
	summary := strings.Join(reports.Basis(r.basis), " ")
	if len(r.Query.Products) == 0 && len(r.chosen) > 0 {
		summary += fmt.Sprintf(" Products: the %d largest of %d (%s).", len(r.chosen), len(r.all), reports.List(r.chosen))
	}
	return File{Data: data, Summary: reports.Printable(summary), Pairs: r.basis.Sample.N, Warnings: r.forCaller}
}

// A section fills in one part of the page.
type section struct {
	id   string
	fill func(*report, context.Context) (page.Section, error)
}

var chartSections = []section{
	{"gaps", (*report).gaps},
	{"medians", (*report).medians},
	{"prices", (*report).prices},
	{"ranks", (*report).ranks},
	{"spreads", (*report).spreads},
	{"tops", (*report).tops},
	{"first-page", (*report).firstPage},
	{"revisions", (*report).revisions},
}

// page measures the days and lays out the whole report.
func (r *report) page(ctx context.Context) (page.Page, error) {
	p := page.Page{
		Language: r.pick("en", "ko"),
		Title:    r.pick("Which market paid most, and how sure is that?", "어느 시장의 값이 가장 높았고, 그 답은 얼마나 확실한가?"),
		Subtitle: r.pick("Korea's wholesale produce auctions", "전국 공영도매시장 경매") + " · " + r.span() + prefixed(" · ", r.withEnglish(lang.Some(names(r.products), namesInSentence).In(r.Language))),
		Footer:   r.footer(),
		Command:  commandLine(r.Command...),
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
	for _, s := range slices.Concat([]section{{"data", (*report).data}, {"findings", (*report).questions}}, chartSections) {
		filled, err := s.fill(r, ctx)
		if err != nil {
			return p, err
		}
		filled.ID = s.id
		p.Sections = append(p.Sections, r.addEnglish(filled))
	}
	ofProject := slices.DeleteFunc([]page.Section{audits, claims}, func(s page.Section) bool { return len(s.Cards) == 0 })
	p.Sections = append(append(p.Sections, ofProject...), r.terms())
	return p, nil
}

// frame returns the frame of a chart that a command gives.
func (r *report) frame(title, subtitle, command string) chart.Frame {
	f := chart.Frame{Title: r.withEnglish(title), Subtitle: r.withEnglish(subtitle), Width: chart.NarrowWidth}
	if r.synthetic() {
		f.Stamp = layout.SyntheticStamp.In(r.Language)
	}
	if r.standalone {
		f.Width, f.Footer = 720, strings.Join(append([]string{command}, r.credits()...), " · ")
	}
	return f
}

func (r *report) synthetic() bool { return r.days[0].Best().Synthetic }

func (r *report) first() lots.Date { return r.days[0].Date }
func (r *report) last() lots.Date  { return r.days[len(r.days)-1].Date }
func (r *report) span() string     { return r.between(string(r.first()), string(r.last())) }

func (r *report) credits() (credits []string) {
	for _, day := range r.days {
		for _, snap := range day.Snapshots {
			if credit := r.pick("Data: ", "자료 출처: ") + snap.Credit; snap.Credit != "" && !slices.Contains(credits, credit) {
				credits = append(credits, credit)
			}
		}
	}
	return credits
}

func (r *report) footer() []string {
	lines := append(r.credits(), r.pick("Written by assay. The page holds figures only, and no lots.",
		"assay로 작성했습니다. 이 문서에는 통계만 있고 개별 거래 내역은 없습니다."))
	if len(r.Command) > 0 {
		lines[len(lines)-1] += r.pick(" On the same snapshots, this command writes it again:", " 같은 자료에 아래 명령을 실행하면 같은 문서가 나옵니다.")
	}
	return lines
}
