package web

import (
	"cmp"
	"maps"
	"net/url"
	"slices"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/datasets/lots"
	"example.org/assay/stats/result"
)

// How many buttons show before the rest are folded away.
const (
	shownDays     = 3
	shownProducts = 4
)

// A button is a link that looks like one.
type button struct {
	Kind, Label, Link string
	Chosen            bool
}

// A buttonRow is some buttons, and more behind a fold.
type buttonRow struct {
	Title, More   string
	Shown, Folded []button
}

// Link returns the address of a question.
func (p page) Link(text string) string { return link(text, "", p.Chosen) }

// OtherLanguage returns the address of this page in its other language.
func (p page) OtherLanguage() string {
	other := result.Language(p.Say("ko", "en"))
	if p.Reply == nil {
		return link("", p.asked.Date, other)
	}
	return link(cmp.Or(p.Share, p.Typed), p.Day, other)
}

func link(text string, date lots.Date, l result.Language) string {
	query := url.Values{"q": {text}, "date": {string(date)}, "lang": {string(l)}}
	maps.DeleteFunc(query, func(_ string, values []string) bool { return values[0] == "" })
	return "?" + query.Encode()
}

// Buttons returns follow-ups as buttons: those of some kinds, or all of them.
func (p page) Buttons(next []agent.FollowUp, kinds ...string) (buttons []button) {
	for _, f := range next {
		if len(kinds) == 0 || slices.Contains(kinds, f.Kind) {
			buttons = append(buttons, button{Kind: f.Kind, Label: p.Named(f.Label), Link: p.Link(f.Question)})
		}
	}
	return buttons
}

// Days returns the buttons for the days. Before a product is chosen, they choose only the day.
func (p page) Days() buttonRow {
	var buttons []button
	add := func(date lots.Date, link string) {
		buttons = append(buttons, button{"day", p.dayLabel(date), link, date == p.asked.Date})
	}
	for _, day := range p.Controls.Days {
		add(lots.Date(day.Label), p.Link(day.Question))
	}
	if p.Reply == nil {
		for _, date := range p.Holdings.Days {
			add(date, link("", date, p.Chosen))
		}
	}
	return p.row(p.Say("Days", "날짜"), buttons, shownDays)
}

// Products returns the buttons for the products.
func (p page) Products() buttonRow {
	var buttons []button
	for _, product := range p.Controls.Products {
		buttons = append(buttons, button{"product", p.Named(product.Label), p.Link(product.Question), product.Label == p.asked.Product})
	}
	return p.row(p.Say("Products", "품목"), buttons, shownProducts)
}

// row shows the first buttons, or those around the chosen one.
func (p page) row(title string, buttons []button, shown int) buttonRow {
	shown = min(shown, len(buttons))
	chosen := slices.IndexFunc(buttons, func(b button) bool { return b.Chosen })
	first := max(0, min(chosen-shown/2, len(buttons)-shown))
	return buttonRow{title, p.Say("%d more", "%d개 더", len(buttons)-shown), buttons[first : first+shown], slices.Concat(buttons[:first], buttons[first+shown:])}
}

func (p page) dayLabel(date lots.Date) string {
	t := date.Time()
	label := p.Language.Pick(t.Format("Mon 1/2"), t.Format("1/2 ")+string([]rune("일월화수목금토")[t.Weekday()]))
	if t.Year() != p.Holdings.Days[0].Time().Year() {
		label += t.Format(" 2006")
	}
	return label
}
