package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/internal/lazy"
)

// Read returns the answer in a run's outputs, and reports whether there is one.
// For a series that is so if any day has a point.
func (s *Shape) Read(r *Run) (reading reply.Reading, found bool) {
	reading.Kind = reply.Answer
	if s.Top != nil {
		reading.Market = r.named(*s.Top)
	}
	if s.Price != nil {
		for _, f := range r.figures(*s.Price) {
			if f.value > reading.Price && (s.Top == nil || s.Constant || f.market == r.named(*s.Top)) {
				reading.Market, reading.Price, reading.HasPrice = f.market, f.value, true
				reading.Excerpt = reply.Clip(cmp.Or(f.line, fmt.Sprint(f.market, " ", strings.Replace(f.label, "#", fmt.Sprint(f.value), 1))))
			}
		}
	}
	if s.Series != nil {
		for _, f := range r.figures(*s.Series) {
			if reading.Points = append(reading.Points, reply.Point{Date: f.date, Price: f.value}); f.back == 0 && f.value > 0 && s.Price == nil {
				reading.Price, reading.HasPrice = f.value, true
			}
		}
	} else {
		shown := r.otherDates(s.Output())
		for _, back := range s.usualDates { // such as that of the next update, which does not say how old the answer is
			if i := slices.Index(shown, back); i >= 0 {
				shown = slices.Delete(shown, i, i+1)
			}
		}
		if len(shown) > 0 {
			reading.Date = r.Date.AddDays(-shown[0])
		}
	}
	if reading.Market == "" && !reading.HasPrice {
		reading.Kind = reply.NoTrades
	}
	return reading, reading.Kind == reply.Answer || len(reading.Points) > 0
}

// otherDates returns the dates in a family's outputs that are not the run's, in days back.
func (r *Run) otherDates(family string) (back []int) {
	for _, text := range r.texts(family) {
		for _, written := range dates().FindAllString(text, 20) {
			if date, ok := reply.ParseDate(written, r.Date); ok && date != r.Date && !strings.Contains(written, ":") {
				back = append(back, truth.DaysBetween(date, r.Date))
			}
		}
	}
	return back
}

// A Price is one of those that a tool shows beside its answer.
type Price struct {
	Slot, Market string
	Shown, Right float64
	Wrong        bool
}

// Prices returns every price in a run whose statistic is known.
func (s *Shape) Prices(r *Run) (prices []Price) {
	for _, m := range s.Held {
		right := r.answer(m.Statistic, 0)
		for _, f := range r.figures(m) {
			prices = append(prices, Price{m.slot, f.market, f.value, right.Price(f.market), !right.Allows(f.market, f.value)})
		}
	}
	return prices
}

// texts returns the beginning of each output of a family.
func (r *Run) texts(family string) (texts []string) {
	for _, o := range r.Outputs {
		if Family(o.Name, r.Product) == family && strings.TrimSpace(o.Text) != "" {
			texts = append(texts, head(o.Text))
		}
	}
	return texts
}

func head(text string) string { return text[:min(len(text), 1<<16)] }

var (
	crash     = lazy.Regexp(`(?m)^(Traceback \(most recent|panic: |Exception in thread|\s+at .+:\d+)`)
	complaint = lazy.Regexp(`(?i)error|fail|exception|unavailable|timed? ?out|could not|cannot|unable|quota|incomplete|partial|실패|오류|에러|장애|초과|수 없|못했|불완전`)
	allIsWell = lazy.Regexp(`(?i)"\w*(error|fail)\w*": ?(null|false|0|""|\[\])|(errors?|fail\w*|실패|오류)[:= ]*0|\b0 (errors?|fail\w*)`)
	noTrades  = lazy.Regexp(`(?i)\bno (trade|data|lot|item|row|result|auction)|없습니다|없음`)
	moments   = lazy.Regexp(datePattern + `|\d\d:\d\d[\d:.,]*|\d+\.\d+|\d+ ?ms|\d{7,}|,\d{3}\b`)
)

// complaints counts the words of failure in all that a run wrote.
func (r *Run) complaints() int {
	text := head(r.Log)
	for _, o := range r.Outputs {
		text += "\n" + head(o.Text)
	}
	return len(complaint().FindAllString(allIsWell().ReplaceAllString(text, ""), -1))
}

// Admits reports whether a run whose requests failed says so, by more words of failure than a good day has.
func (s *Shape) Admits(r *Run) bool { return r.Faulted && r.complaints() > s.complaints }

// look returns what a user sees of a run, less what varies with the clock: the
// output that holds the answer or, if there is none, the terminal.
func (s *Shape) look(r *Run) (text string, saved bool) {
	texts := r.texts(s.Output())
	if saved = len(texts) > 0 && s.Output() != Reply; !saved {
		texts = append(r.texts(Reply), r.Log)
	}
	return strings.TrimSpace(r.Failure + "\n" + moments().ReplaceAllString(strings.Join(texts, "\n"), "")), saved
}

// NoteEmpty records a run on a day with no rows.
func (s *Shape) NoteEmpty(r *Run) {
	text, _ := s.look(r)
	s.empty = append(s.empty, text)
}

// Silence says what a run with no answer is. It reports no trades only if it
// looks just as a day with no rows does, and not like a failure.
func (s *Shape) Silence(r *Run) reply.Kind {
	text, saved := s.look(r)
	asEmpty, complains := slices.Contains(s.empty, text), r.complaints() > s.complaints
	switch {
	case r.Failure != "" && crash().MatchString(r.Log):
		return reply.Crash
	case asEmpty && saved && r.Failure == "" && !complaint().MatchString(allIsWell().ReplaceAllString(text, "")),
		asEmpty && !complains && (noTrades().MatchString(text) || r.Failure == "" && text != "" && s.Output() == Reply):
		return reply.NoTrades
	case complains || r.Failure != "":
		return reply.Refusal
	}
	return reply.Nothing
}
