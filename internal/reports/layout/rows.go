package layout

import (
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

func coverage(l result.Language, f measure.FirstPages) reports.Document {
	t := reports.Table{Columns: []string{
		"date", "seen", "total", "share", "markets seen", "traded", "listed", "largest", "its share", "largest missed", "its share of day",
	}}
	for _, c := range f.Days {
		row := []reports.Cell{
			reports.Day(c.Date), reports.Int(c.Seen), orUnknown(c.Total, reports.Int), percent(c.Share),
			reports.Int(c.MarketsSeen), orUnknown(c.MarketsTraded, reports.Int), reports.Int(c.MarketsListed),
		}
		for _, s := range []*stats.Share{c.Largest, c.LargestMissed} {
			switch {
			case s != nil:
				row = append(row, reports.Text(s.Market), reports.Percent(s.Share))
			case c.MarketsTraded == nil:
				row = append(row, unknown, unknown)
			default:
				row = append(row, word(l, "none"), reports.Cell{})
			}
		}
		t.Add(row...)
	}
	d := reports.Document{Title: l.Say("Coverage: what the first %s rows show of a day",
		"첫 페이지: 처음 %s행이 보여 주는 하루", reports.Int(f.First)), Tables: []reports.Table{t}}
	if c := f.Coverage; c != nil && c.Total != nil {
		d.Lead = []string{l.Say("%s: %s of %s rows (%s), from %d of the %d markets.",
			"%[1]s: %[3]s행 가운데 %[2]s행(%[4]s), %[6]d개 시장 가운데 %[5]d곳.",
			c.Date, reports.Int(c.Seen), reports.Int(*c.Total), percent(c.Share), c.MarketsSeen, c.MarketsListed)}
	}
	return d
}

func markets(l result.Language, m stats.Markets) reports.Document {
	t := reports.Table{Columns: []string{"market", "rows", "share"}}
	for _, s := range m.Markets {
		t.Add(reports.Text(s.Market), reports.Int(s.Rows), reports.Percent(s.Share))
	}
	d := reports.Document{Title: l.Pick("Markets: where the rows come from", "시장: 행의 출처"), Tables: []reports.Table{t}}
	listed := min(m.MarketsSeen, m.MarketsListed-len(m.Absent))
	d.Lead = []string{l.Say("%s rows in %d of the %d markets. Their share of the whole day: %s.",
		"%[3]d개 시장 가운데 %[2]d곳의 %[1]s행. 하루 전체에서의 비율: %[4]s.",
		reports.Int(m.Rows), listed, m.MarketsListed, term(l, percent(m.ShareOfDay).String()))}
	if others := m.MarketsSeen - listed; others > 0 {
		d.Lead = append(d.Lead, l.Say("Other markets seen: %d.", "그 밖의 시장: %d곳.", others))
	}
	if m.LargestToNext != nil {
		d.Lead = append(d.Lead, l.Say("%s has %.1f times the rows of the next.", "%s의 행 수는 2위의 %.1f배입니다.", m.Markets[0].Market, *m.LargestToNext))
	}
	if len(m.Absent) > 0 {
		d.Notes = []string{l.Say("No row here from: %s.", "행이 없는 시장: %s.", reports.List(m.Absent))}
	}
	return d
}

func quality(l result.Language, q stats.Quality) reports.Document {
	houses := reports.Table{Title: l.Pick("Rows left out, by auction house", "제외한 행, 법인별"), Columns: []string{
		"market", "house", "rows", "resent", "no_market", "no_price", "no_quantity", "no_weight",
	}}
	for _, h := range append([]stats.HouseQuality{{Market: term(l, "all"), Rows: q.Rows, LeftOut: q.LeftOut}}, q.Houses...) {
		if n := h.LeftOut; n.Total() > 0 || len(houses.Rows) == 0 {
			houses.Add(reports.Text(h.Market), reports.Text(h.House), reports.Int(h.Rows), reports.Int(n.Resent),
				reports.Int(n.NoMarket), reports.Int(n.NoPrice), reports.Int(n.NoQuantity), reports.Int(n.NoWeight))
		}
	}
	weights := reports.Table{Title: l.Pick("Weight overstated by re-sent lots", "중복 전송으로 부풀려지는 물량"), Name: term(l, "resent"),
		Columns: []string{"market", "tonnes", "re-sent tonnes", "overstated"}}
	for _, m := range q.Markets {
		if m.ResentTonnes > 0 {
			weights.Add(reports.Text(m.Market), reports.Number(m.Tonnes, 1), reports.Number(m.ResentTonnes, 1), reports.Percent(m.Overstated))
		}
	}
	late := l.Pick("The rows have no load time, so it is not known which came late.",
		"적재 시각이 없어 어느 행이 늦게 들어왔는지 알 수 없습니다.")
	if q.Late.N > 0 {
		late = l.Say("Loaded after their day: %s rows. Without them the top market changes in %s pairs.",
			"당일이 지나 들어온 행: %s. 이를 빼면 1위가 바뀌는 쌍: %s.", kOfN(l, q.Late), kOfN(l, q.LateChangesTop))
	}
	lead := []string{late}
	if q.ResentUnlike > 0 {
		lead = append(lead, l.Say("Re-sent at another price and quantity, so perhaps sales of their own: %s rows.",
			"가격과 수량이 달라 별개의 거래일 수 있는 중복 전송: %s행.", reports.Int(q.ResentUnlike)))
	}
	return reports.Document{Title: l.Pick("Quality: rows that cannot be used", "품질: 쓸 수 없는 행과 의심 거래"), Lead: lead, Tables: []reports.Table{houses, suspects(l, q.Suspects), weights}}
}
