package web

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

// shownRows is how many rows of a list show before the rest are folded away.
const shownRows = 5

// A row is one line of a ranking, with a bar.
type row struct {
	Place               int // 0 for none
	Name, Detail, Value string
	Top, Focus          bool
	Length, Low, High   string // as percentages of the width
}

// A ranking is some rows, and more behind a fold.
type ranking struct {
	ID, More      string
	Shown, Folded []row
}

// fold shows the first rows, with a market that was asked about before them.
func (p page) fold(id string, rows []row) ranking {
	if i := slices.IndexFunc(rows, func(r row) bool { return r.Focus }); i > 0 {
		rows = slices.Concat(rows[i:i+1], rows[:i], rows[i+1:])
	}
	shown := min(shownRows, len(rows))
	return ranking{id, p.Say("%d more", "%d곳 더 보기", len(rows)-shown), rows[:shown], rows[shown:]}
}

// along returns where a value lies on a bar. The scale runs from zero to a quarter
// beyond the best, so that one wide interval cannot flatten every bar.
func along(value, best float64) string { return percentage(min(1, 0.8*value/best)) }

func percentage(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func (p page) perKg(won float64) string {
	return p.Say("%s won/kg", "%s원/kg", reports.Number(won, 0))
}

func (p page) lots(n int) string { return p.Say("%s lots", "%s건", reports.Int(n)) }

// box gives the price of the one pack that was chosen.
func (p page) box(wonPerKg float64) string {
	return p.Say("%[2]s won a %[1]s box", "%[1]s 한 상자 %[2]s원", question.Pack(p.asked.PackKg), reports.Number(wonPerKg*p.asked.PackKg, 0))
}

// Markets returns the answer's ranking.
func (p page) Markets() ranking {
	advice := p.Reply.Result
	best := advice.Markets[0].Median
	var rows []row
	for _, m := range advice.Markets {
		detail := p.lots(m.Lots)
		if p.asked.PackKg != 0 {
			detail = p.box(m.Median) + " · " + detail
		} else if m.PackKg != 0 { // the median of the lots' packs, which need not be a size that anyone sold
			detail = p.Say("median pack weight %s", "포장 무게 중앙값 %s", question.Pack(math.Round(1000*m.PackKg)/1000)) + " · " + detail
		}
		r := row{
			Place: advice.Place(m), Name: p.Named(m.Market), Detail: detail, Value: p.perKg(m.Median),
			Top: slices.Contains(advice.Top, m.Market), Focus: m.Market == advice.Focus, Length: along(m.Median, best),
		}
		if m.Interval != nil {
			r.Low, r.High = along(m.Interval[0], best), along(m.Interval[1], best)
		}
		rows = append(rows, r)
	}
	return p.fold("ranking", rows)
}

// Houses returns the auction houses by their median.
func (p page) Houses() ranking {
	prices := p.Reply.Result.Houses.Prices
	var rows []row
	for _, h := range prices {
		detail := p.Named(h.Market) + " · " + p.lots(h.Lots)
		if p.asked.PackKg != 0 {
			detail = p.box(*h.Median) + " · " + detail
		}
		rows = append(rows, row{
			Place: *h.Rank, Name: p.Named(h.House), Detail: detail, Value: p.perKg(*h.Median), Top: *h.Rank == 1,
			Focus: len(p.asked.Houses) == 1 && p.asked.Houses[0] == h.Market+" "+h.House, Length: along(*h.Median, *prices[0].Median),
		})
	}
	return p.fold("houses", rows)
}

// Volumes returns the markets, or the houses, by their volume.
func (p page) Volumes() ranking {
	advice := p.Reply.Result
	groups := advice.Volume.Markets
	if advice.Asked.ByHouse {
		groups = advice.Volume.Houses
	}
	var rows []row
	for _, g := range groups {
		rows = append(rows, row{Name: p.Named(g.Series()), Detail: p.lots(g.Lots), Value: advice.Weight(*g.Tonnes), Length: along(*g.Tonnes, *groups[0].Tonnes)})
	}
	return p.fold("volumes", rows)
}

// A trend is a chart of daily medians. Its places are percentages of its size.
type trend struct {
	From, To, Low, High string // the labels of the axes
	Series              []series
}

type series struct {
	Name   string
	Lots   int
	Points []point
	last   lots.Date
}

type point struct {
	X, Y, Title string
	Before      *point // that a line joins it to, unless a day between them is missing
}

// Trend returns the chart of the last two weeks, or nil if they have prices on one day at most.
func (p page) Trend() *trend {
	list := p.Controls.Trend
	if len(list.Prices) == 0 || list.Prices[0].Period == list.Prices[len(list.Prices)-1].Period {
		return nil
	}
	byMedian := func(a, b *measure.PeriodPrice) int { return cmp.Compare(*a.Median, *b.Median) }
	low, high := *slices.MinFunc(list.Prices, byMedian).Median, *slices.MaxFunc(list.Prices, byMedian).Median
	t := &trend{From: p.dayLabel(list.From), To: p.dayLabel(list.To), Low: reports.Number(low, 0).String(), High: reports.Number(high, 0).String()}
	for _, price := range list.Prices {
		name := cmp.Or(p.Named(price.Group), p.Say("these markets together", "시장 전체"))
		i := slices.IndexFunc(t.Series, func(s series) bool { return s.Name == name })
		if i < 0 {
			i, t.Series = len(t.Series), append(t.Series, series{Name: name})
		}
		s := &t.Series[i]
		x := float64(price.Period.Time().Sub(list.From.Time())) / float64(list.To.Time().Sub(list.From.Time()))
		y := (high - *price.Median) / cmp.Or(high-low, 1)
		next := point{X: percentage(0.19 + 0.79*x), Y: percentage(0.08 + 0.7*y), Title: p.dayLabel(price.Period) + ": " + p.perKg(*price.Median) + ", " + p.lots(price.Lots)}
		if s.Points != nil && !slices.ContainsFunc(list.Missing[price.Product], func(d lots.Date) bool { return s.last < d && d < price.Period }) {
			next.Before = new(s.Points[len(s.Points)-1])
		}
		s.Points, s.Lots, s.last = append(s.Points, next), s.Lots+price.Lots, price.Period
	}
	return t
}
