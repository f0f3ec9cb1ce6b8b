package rowfile

import "example.org/assay/datasets/feed"

// UndatedCopies counts the rows that look re-sent, but that [Resent] must keep
// because they have no award time. The origin feed has many rows without one.
func UndatedCopies(rows []feed.Row) (n int) {
	var (
		awarded, loaded, product = text(feed.AwardedAt), text(feed.LoadedAt), text(feed.Product)
		market, marketCode       = text(feed.Market), text(feed.MarketCode)
		house, houseCode         = text(feed.House), text(feed.HouseCode)
		slip, line, line2        = text(feed.Slip), text(feed.Line), text(feed.Line2)
	)
	type copies struct {
		latest        string // the last load time
		all, ofLatest int
	}
	sales := map[[6]string]copies{}
	for i := range rows {
		r := &rows[i]
		if awarded(r) != "" || loaded(r) == "" || slip(r) == "" || line(r) == "" {
			continue
		}
		key := [6]string{codeOr(marketCode, market, r), codeOr(houseCode, house, r), slip(r), line(r), line2(r), product(r)}
		c := sales[key]
		if loaded(r) > c.latest {
			c.latest, c.ofLatest = loaded(r), 0
		}
		if c.all++; loaded(r) == c.latest {
			c.ofLatest++
		}
		sales[key] = c
	}
	for _, c := range sales {
		n += c.all - c.ofLatest
	}
	return n
}
