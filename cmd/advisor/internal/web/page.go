package web

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/internal/naming"
	"example.org/assay/internal/warn"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

//go:embed page.html style.css
var assets embed.FS

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page.html").Funcs(template.FuncMap{
		"won":   func(x float64) string { return reports.Number(x, 0).String() },
		"count": func(n int) string { return reports.Int(n).String() },
		"pack":  question.Pack,
		"has":   slices.Contains[[]string],
	}).ParseFS(assets, "page.html"))
})

// A page is what the template shows.
type page struct {
	Language result.Language
	// Chosen is the language that links and forms pass on. If it is empty, the
	// next reply is in the language of its question.
	Chosen   result.Language
	Typed    string
	Day      lots.Date    // tapped before the question, and passed on until one is answered
	Reply    *agent.Reply // nil before a question
	Share    string       // the question with its date written out, if it has one
	Holdings agent.Holdings
	Controls agent.Controls
	Unlisted bool // the holdings could not be listed

	asked question.Question // what the controls keep
}

func (s server) page(w http.ResponseWriter, r *http.Request) {
	ctx, query := r.Context(), r.URL.Query()
	p := page{Typed: strings.TrimSpace(strings.ToValidUTF8(query.Get("q")+" "+strings.Join(query["market"], ", "), " "))}
	p.Chosen, _ = lang.Parse(query.Get("lang")) // an unknown language is none
	p.Language = cmp.Or(p.Chosen, result.Korean)
	p.Day, _ = lots.ParseDate(query.Get("date")) // and so is a bad date
	p.asked = question.Question{English: p.Language == result.English, Date: p.Day}
	if p.Typed != "" {
		chosen := agent.Chosen{Language: p.Chosen, Date: p.Day}
		// A form leads on to an address that names its date, since that is what gets shared.
		if p.Share = s.advisor.Restate(ctx, chosen, p.Typed); p.Share != "" && query.Has("form") {
			location := link(p.Share, p.Day, p.Chosen)
			if !query.Has("list") {
				location += "&typed=" + url.QueryEscape(p.Typed)
			}
			w.Header().Set("Location", location) // relative, so that it holds behind a proxy
			w.WriteHeader(http.StatusSeeOther)
			return
		}
		// The words that were typed stay for as long as they mean the same. Tomorrow 어제 will not.
		if typed := query.Get("typed"); typed != "" && p.Share != "" && s.advisor.Restate(ctx, chosen, typed) == p.Share {
			p.Typed = typed
		}
		p.Reply = new(s.ask(r, chosen, p.Typed))
		if p.Language, p.asked = p.Reply.Result.Language, p.Reply.Result.Asked; p.Reply.Result.Refusal == nil {
			p.Day = ""
		}
	}
	if p.Language == result.English {
		p.Chosen = result.English
	}
	var err error
	if p.Holdings, err = s.advisor.Holdings(ctx, p.Language); err == nil {
		p.Controls, err = s.advisor.Controls(ctx, p.asked, p.Holdings)
	}
	if err != nil {
		s.Report(err)
		p.Unlisted = true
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

// Named returns a text with a Latin form beside each Korean name, if the page is in English.
func (p page) Named(text string) string { return p.Language.Pick(naming.WithLatin(text), text) }

// Title says what the page is about, for a browser's tab and a shared link.
func (p page) Title() string {
	title, q := p.Say("Where to sell", "어디에 낼까"), p.asked
	if q.Product == "" {
		return title
	}
	parts := []string{q.Subject()}
	if q.From != "" {
		parts = append(parts, p.Say("since %s", "%s부터", q.From))
	} else if q.Recent {
		parts = append(parts, p.Say("last 2 weeks", "최근 2주"))
	}
	if n := len(q.Markets); n > 0 && n <= agent.FewMarkets {
		parts = append(parts, strings.Join(q.Markets, ", "))
	}
	return p.Named(strings.Join(append(parts, title), " · "))
}

// Span names the first and last day held.
func (p page) Span() string {
	days := p.Holdings.Days
	return p.Say("It can answer about %[3]d of the days from %[1]s to %[2]s.", "%[1]s부터 %[2]s까지 %[3]d일의 자료로 답할 수 있습니다.",
		days[len(days)-1], days[0], len(days))
}

// pressing are the codes of the warnings that change what an answer means, and
// so stand beside it. The gate's headline already holds any that changes the top.
var pressing = []string{
	warn.UnreadWords.Code, warn.PlaceNotCovered.Code, warn.UnlikePacks.Code,
	warn.GapsNotHeld.Code, warn.EarlierDaysUnreadable.Code, warn.OlderDay.Code, warn.OldData.Code,
}

// Warnings returns the messages that stand beside the headline, or else those that are folded away.
func (p page) Warnings(beside bool) (messages []string) {
	for _, w := range p.Reply.Warnings {
		switch {
		case slices.Contains(pressing, w.Code) != beside:
		case w.Code == warn.UnreadWords.Code: // quoted as they were typed
			messages = append(messages, w.Message)
		default:
			messages = append(messages, p.Named(w.Message))
		}
	}
	return messages
}

// Answers reports whether the page has an answer.
func (p page) Answers() bool { return p.Reply != nil && p.Reply.Result.Refusal == nil }

// Old returns the warning that the store is old, where the page is about its newest day and the reply does not say so.
func (p page) Old() string {
	if p.Reply != nil && (slices.ContainsFunc(p.Reply.Warnings, func(w result.Warning) bool { return w.Code == warn.OldData.Code }) ||
		p.Answers() && slices.Index(p.Holdings.Days, p.asked.Date) != 0) {
		return ""
	}
	return p.Holdings.Old
}

// A heading is a text split after its first sentence.
type heading struct{ First, Rest string }

// Heading sets a text's first sentence apart.
func (p page) Heading(text string) heading {
	text = p.Named(text)
	if i := strings.Index(text, ". "); i >= 0 {
		return heading{text[:i+1], text[i+2:]}
	}
	return heading{First: text}
}
