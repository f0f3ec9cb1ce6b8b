package layout

import (
	"fmt"

	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
)

func coverage(f measure.FirstPages) reports.Document {
	t := reports.Table{Columns: []string{
		"date", "seen", "total", "share", "markets seen", "traded", "listed", "largest", "its share", "largest missed", "its share of day",
	}}
	for _, c := range f.Days {
		row := []reports.Cell{
			reports.Text(c.Date), reports.Int(c.Seen), orUnknown(c.Total, reports.Int), percent(c.Share),
			reports.Int(c.MarketsSeen), orUnknown(c.MarketsTraded, reports.Int), reports.Int(c.MarketsListed),
		}
		for _, s := range []*stats.Share{c.Largest, c.LargestMissed} {
			switch {
			case s != nil:
				row = append(row, reports.Text(s.Market), reports.Percent(s.Share))
			case c.MarketsTraded == nil:
				row = append(row, unknown, unknown)
			default:
				row = append(row, reports.Text("none"), reports.Cell{})
			}
		}
		t.Add(row...)
	}
	d := reports.Document{Title: fmt.Sprintf("Coverage: what the first %s rows show of a day", reports.Int(f.First)), Tables: []reports.Table{t}}
	if c := f.Coverage; c != nil && c.Total != nil {
		d.Lead = []string{fmt.Sprintf("%s: %s of %s rows (%s), from %d of the %d markets.",
			c.Date, reports.Int(c.Seen), reports.Int(*c.Total), percent(c.Share), c.MarketsSeen, c.MarketsListed)}
	}
	return d
}

func markets(m stats.Markets) reports.Document {
	t := reports.Table{Columns: []string{"market", "rows", "share"}}
	for _, s := range m.Markets {
		t.Add(reports.Text(s.Market), reports.Int(s.Rows), reports.Percent(s.Share))
	}
	d := reports.Document{Title: "Markets: where the rows come from", Tables: []reports.Table{t}}
	listed := min(m.MarketsSeen, m.MarketsListed-len(m.Absent))
	d.Lead = []string{fmt.Sprintf("%s rows in %d of the %d markets. Their share of the whole day: %s.",
		reports.Int(m.Rows), listed, m.MarketsListed, percent(m.ShareOfDay))}
	if others := m.MarketsSeen - listed; others > 0 {
		d.Lead = append(d.Lead, fmt.Sprintf("Other markets seen: %d.", others))
	}
	if m.LargestToNext != nil {
		d.Lead = append(d.Lead, fmt.Sprintf("%s has %.1f times the rows of the next.", m.Markets[0].Market, *m.LargestToNext))
	}
	if len(m.Absent) > 0 {
		d.Notes = []string{fmt.Sprintf("No row here from: %s.", reports.List(m.Absent))}
	}
	return d
}

func quality(q stats.Quality) reports.Document {
	houses := reports.Table{Title: "Rows left out, by auction house", Columns: []string{
		"market", "house", "rows", "resent", "no_market", "no_price", "no_quantity", "no_weight",
	}}
	for _, h := range append([]stats.HouseQuality{{Market: "all", Rows: q.Rows, LeftOut: q.LeftOut}}, q.Houses...) {
		if l := h.LeftOut; l.Total() > 0 || len(houses.Rows) == 0 {
			houses.Add(reports.Text(h.Market), reports.Text(h.House), reports.Int(h.Rows), reports.Int(l.Resent),
				reports.Int(l.NoMarket), reports.Int(l.NoPrice), reports.Int(l.NoQuantity), reports.Int(l.NoWeight))
		}
	}
	weights := reports.Table{Title: "Weight overstated by re-sent lots", Columns: []string{"market", "tonnes", "re-sent tonnes", "overstated"}}
	for _, m := range q.Markets {
		if m.ResentTonnes > 0 {
			weights.Add(reports.Text(m.Market), reports.Number(m.Tonnes, 1), reports.Number(m.ResentTonnes, 1), reports.Percent(m.Overstated))
		}
	}
	late := "The rows have no load time, so it is not known which came late."
	if q.Late.N > 0 {
		late = fmt.Sprintf("Loaded after their day: %s rows. Without them the top market changes in %s pairs.", kOfN(q.Late), kOfN(q.LateChangesTop))
	}
	lead := []string{late}
	if q.ResentUnlike > 0 {
		lead = append(lead, fmt.Sprintf("Re-sent at another price and quantity, so perhaps sales of their own: %s rows.", reports.Int(q.ResentUnlike)))
	}
	return reports.Document{Title: "Quality: rows that cannot be used", Lead: lead, Tables: []reports.Table{houses, weights}}
}
