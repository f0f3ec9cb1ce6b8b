// Package findings lays out what a store's days show as one page, in English or
// Korean.
//
// It computes no statistic. Each figure comes from the measurement whose
// command stands under it, with its sample. Its titles ask and do not tell, so
// that they are true of any data. Where the data cannot support a figure or a
// chart the page says why, and shows no zero.
package findings

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/reports"
	"example.org/assay/reports/page"
	"example.org/assay/stats/evidence"
	"example.org/assay/stats/measure"
	"example.org/assay/stats/result"
)

// Options say what to report on.
type Options struct {
	Store *store.Store
	// Query selects the days. If it names no product, the largest are chosen.
	Query    measure.Query
	Language evidence.Language
	// Source holds the flags that chose the snapshots, other than by date, for the
	// commands under the figures.
	Source []string
}

// ErrNoSnapshot is returned when the selection holds nothing to report on.
var ErrNoSnapshot = errors.New("no such snapshot")

// A Report is a selection that has been looked over, and can be laid out.
type Report struct {
	Options
	days     []store.Day
	chosen   []string  // as --products would name them; empty for all
	products []product // those of them that can be compared, largest first
	all      []product // every one that can be compared, largest first
	// basis is the header of the reported products' pairs. Its warnings are given
	// once, and not again under each figure.
	basis result.Header
	alone bool // a chart will be shown without the page around it
}

// New looks over the selected days and settles the products.
func New(ctx context.Context, o Options) (*Report, error) {
	days, err := o.Store.Days(o.Query.Filter)
	if err != nil {
		return nil, err
	}
	if len(days) == 0 {
		return nil, ErrNoSnapshot
	}
	r := &Report{Options: o, days: store.PreferReal(days)}
	return r, r.choose(ctx)
}

// Pairs returns the number of pairs in which markets can be compared.
func (r *Report) Pairs() int { return r.basis.Sample.N }

// Summary says in one line what is reported on.
func (r *Report) Summary() string {
	summary := strings.Join(reports.Basis(r.basis), " ")
	if len(r.Query.Products) == 0 && len(r.chosen) > 0 {
		summary += fmt.Sprintf(" Products: the %d largest of %d (%s).", len(r.chosen), len(r.all), reports.List(r.chosen))
	}
	return reports.Printable(summary)
}

// A section fills in one part of the page.
type section struct {
	id   string
	fill func(*Report, context.Context) (page.Section, error)
}

var chartSections = []section{
	{"medians", (*Report).medians},
	{"ranks", (*Report).ranks},
	{"spreads", (*Report).spreads},
	{"tops", (*Report).tops},
	{"first-page", (*Report).firstPage},
	{"revisions", (*Report).revisions},
}

// Page measures the days and lays out the whole report.
func (r *Report) Page(ctx context.Context, extras Extras) (page.Page, error) {
	p := page.Page{
		Language: r.pick("en", "ko"),
		Title:    r.pick("Which market paid most, and how sure is that?", "어느 시장의 값이 가장 높았고, 그 답은 얼마나 확실한가?"),
		Subtitle: r.pick("Korea's wholesale produce auctions", "전국 공영도매시장 경매") + " · " + r.span() + prefixed(" · ", few(names(r.products), r.Language)),
		Footer:   r.footer(),
		Command:  shell(extras.Command...),
	}
	if r.synthetic() {
		p.Title = r.pick("[Synthetic] ", "[가상 데이터] ") + p.Title
		p.Banner = r.pick("Synthetic data. It says nothing about real markets.", "가상 데이터입니다. 실제 시장과는 관계가 없습니다.")
	}
	for _, s := range slices.Concat([]section{{"data", (*Report).data}, {"findings", (*Report).findings}}, chartSections) {
		filled, err := s.fill(r, ctx)
		if err != nil {
			return p, err
		}
		filled.ID = s.id
		p.Sections = append(p.Sections, filled)
	}
	if len(extras.Scorecards) > 0 {
		p.Sections = append(p.Sections, r.audits(extras.Scorecards))
	}
	if extras.Claims != nil {
		p.Sections = append(p.Sections, r.claims(*extras.Claims))
	}
	p.Sections = append(p.Sections, r.terms())
	return p, nil
}

// Extras are what a page shows besides its own measurements.
type Extras struct {
	Scorecards []Scorecard
	Claims     *Claims
	Command    []string // that writes the page
}

func (r *Report) synthetic() bool { return r.days[0].Newest().Synthetic }

func (r *Report) first() lots.Date { return r.days[0].Date }
func (r *Report) last() lots.Date  { return r.days[len(r.days)-1].Date }
func (r *Report) span() string     { return r.between(string(r.first()), string(r.last())) }

func (r *Report) credits() []string {
	var credits []string
	for _, day := range r.days {
		for _, snap := range day.Snapshots {
			if credit := r.pick("Data: ", "자료 출처: ") + snap.Credit; snap.Credit != "" && !slices.Contains(credits, credit) {
				credits = append(credits, credit)
			}
		}
	}
	return credits
}

func (r *Report) footer() []string {
	return append(r.credits(), r.pick(
		"Written by assay. The page holds figures only, and no lots. On the same snapshots, this command writes it again:",
		"assay로 작성했습니다. 이 문서에는 통계만 있고 개별 거래 내역은 없습니다. 같은 자료에 아래 명령을 실행하면 같은 문서가 나옵니다."))
}
