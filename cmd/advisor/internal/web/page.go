package web

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/reports"
	"example.org/assay/stats/evidence"
)

//go:embed page.html style.css
var assets embed.FS

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page.html").Funcs(template.FuncMap{
		"won":   func(x float64) string { return reports.Number(x, 0).String() },
		"count": func(n int) string { return reports.Int(n).String() },
		"pack":  func(kg float64) string { return question.Question{PackKg: kg}.Subject() },
		"has":   slices.Contains[[]string],
		"ask":   askLink,
	}).ParseFS(assets, "page.html"))
})

// How many buttons show before the rest are folded away.
const (
	shownDays     = 3
	shownProducts = 4
)

// A page is what the template shows.
type page struct {
	Language evidence.Language
	Asked    string
	Reply    *agent.Reply // nil before a question
	Holdings agent.Holdings
	Unread   bool // the holdings could not be listed

	chosen question.Question // the day and product that the buttons keep
}

func (s server) page(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	p := page{Language: evidence.Korean, Asked: strings.TrimSpace(strings.ToValidUTF8(query.Get("q"), " "))}
	if l, err := evidence.ParseLanguage(query.Get("lang")); err == nil {
		p.Language = l
	}
	p.chosen.Date = lots.Date(query.Get("date"))
	if p.Asked != "" {
		p.Reply = new(s.ask(r, p.Asked))
		p.Language, p.chosen.Date, p.chosen.Product = p.Reply.Result.Language, p.Reply.Result.Date, p.Reply.Result.Product
	}
	var err error
	if p.Holdings, err = s.advisor.Holdings(r.Context(), p.Language); err != nil {
		s.Report(err)
		p.Unread = true
	}
	if p.chosen.English = p.Language == evidence.English; !slices.Contains(p.Holdings.Days, p.chosen.Date) {
		p.chosen.Date = ""
	}
	var html bytes.Buffer
	if err := pageTemplate().Execute(&html, p); err != nil {
		s.Report(err)
		fail(w, http.StatusInternalServerError, "the page could not be made")
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(html.Bytes()) // fails only when the asker has gone
}

// Say words a text in the page's language.
func (p page) Say(english, korean string, args ...any) string {
	return p.Language.Say(english, korean, args...)
}

// A button is a link that looks like one.
type button struct {
	Label, Link string
	Chosen      bool
}

// A buttonRow is some buttons, and more behind a fold.
type buttonRow struct {
	Title, More   string
	Shown, Folded []button
}

// Choices returns the buttons for the days and products held. A day keeps the
// product last asked about, and a product keeps the day.
func (p page) Choices() []buttonRow {
	var days, products []button
	for _, date := range p.Holdings.Days {
		q := p.chosen
		q.Date = date
		link := askLink(q.String())
		if q.Product == "" {
			link = "?" + url.Values{"date": {string(date)}, "lang": {string(p.Language)}}.Encode()
		}
		days = append(days, button{p.dayLabel(date), link, date == p.chosen.Date})
	}
	for _, product := range p.Holdings.Products {
		q := p.chosen
		q.Product = product.Name
		products = append(products, button{product.Name, askLink(q.String()), product.Name == p.chosen.Product})
	}
	return []buttonRow{p.row(p.Say("Days", "날짜"), days, shownDays), p.row(p.Say("Products", "품목"), products, shownProducts)}
}

func (p page) row(title string, buttons []button, shown int) buttonRow {
	shown = min(shown, len(buttons))
	return buttonRow{title, p.Say("%d more", "%d개 더 보기", len(buttons)-shown), buttons[:shown], buttons[shown:]}
}

func (p page) dayLabel(date lots.Date) string {
	t := date.Time()
	label := p.Language.Pick(t.Format("Mon 1/2"), t.Format("1/2 ")+string([]rune("일월화수목금토")[t.Weekday()]))
	if t.Year() != p.Holdings.Days[0].Time().Year() {
		label += t.Format(" 2006")
	}
	return label
}

// Span names the first and last day held.
func (p page) Span() string {
	days := p.Holdings.Days
	return p.Say("It can answer about %[3]d of the days from %[1]s to %[2]s.", "%[1]s부터 %[2]s까지 %[3]d일의 자료로 답할 수 있습니다.",
		days[len(days)-1], days[0], len(days))
}

func askLink(text string) string { return "?q=" + url.QueryEscape(text) }

// Place returns where a price lies on a bar. The scale runs from zero to a quarter
// beyond the best median, so that one wide interval cannot flatten every bar.
func (p page) Place(won float64) string {
	return fmt.Sprintf("%.1f%%", min(100, 80*won/p.Reply.Result.Markets[0].Median))
}
