package agent

import (
	"cmp"
	"context"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/stats/measure"
)

// addVolumeOfDays adds up the days of a run, and words the sum. A working day whose volume is not known is counted, and never as zero.
func (r *request) addVolumeOfDays(ctx context.Context, reply *Reply) (string, error) {
	a, first := &reply.Result, reply.Result.Asked.First()
	e, err := r.prices(ctx, first, a.Date, "")
	if err != nil {
		return "", err
	}
	restOn(reply, e.Header)
	reply.Sample = e.Sample
	days := slices.DeleteFunc(slices.Clone(e.Result.Prices), func(p *measure.PeriodPrice) bool { return p.Tonnes == nil })
	if a.Volume.Days = days; len(days) == 0 {
		return r.say("%s: the data has no volume.", "%s: 자료에 물량이 없습니다.", a.scope(true)), nil
	}
	text := r.say("%s: %s were sold over %d days, by the settled totals.", "%s: 정산 기준으로 %s(%d일 합계)이 팔렸습니다.", a.scope(true), a.Weight(tonnes(days)), len(days))
	if slices.ContainsFunc(days, func(p *measure.PeriodPrice) bool { return p.VolumeSource != stats.FromTotals }) {
		text = r.say("%s: the feed shows %s over %d days.", "%s: 경매 자료에 잡힌 물량은 %s(%d일 합계)입니다.", a.scope(true), a.Weight(tonnes(days)), len(days))
	}
	unknown := len(e.Result.Prices) - len(days)
	for day := first; day <= a.Date; day = day.AddDays(1) {
		if !day.IsDayOff() && (day < e.Result.From || day > e.Result.To || slices.Contains(e.Result.Missing[r.Product], day)) {
			unknown++
		}
	}
	if unknown > 0 {
		text += r.say(" Days left out, since their volume is not known: %d.", " 물량을 알 수 없는 %d일은 빠졌습니다.", unknown)
	}
	most, err := r.sayMostOfDays(ctx, a, days)
	return text + most + r.sayDailyVolumes(a, days), err
}

// sayMostOfDays names the market or the house that had most on some days together, if there are several.
func (r *request) sayMostOfDays(ctx context.Context, a *Advice, days []*measure.PeriodPrice) (string, error) {
	by := lots.MarketName
	if r.ByHouse {
		by = lots.House
	}
	e, err := r.prices(ctx, days[0].Period, a.Date, by)
	sums := map[string]float64{}
	for _, p := range e.Result.Prices {
		if p.Tonnes != nil && slices.ContainsFunc(days, func(day *measure.PeriodPrice) bool { return day.Period == p.Period }) {
			sums[p.Series()] += *p.Tonnes
		}
	}
	return r.sayMost(a, sums), err
}

// sayDailyVolumes words the range of the days and, of two weeks, each week's mean working day.
func (r *request) sayDailyVolumes(a *Advice, days []*measure.PeriodPrice) (text string) {
	if len(days) < 2 {
		return ""
	}
	working := slices.DeleteFunc(slices.Clone(days), func(p *measure.PeriodPrice) bool { return p.Period.IsDayOff() })
	if n := slices.IndexFunc(working, func(p *measure.PeriodPrice) bool { return p.Period > a.Date.AddDays(-7) }); n > 0 && r.From == "" {
		before, after := working[:n], working[n:]
		text = r.say(" A working day had a mean of %s in the last week (%d days), against %s in the week before (%d days).",
			" 일요일을 뺀 하루 평균은 마지막 한 주가 %s(%d일), 그 전 주가 %s(%d일)입니다.",
			a.Weight(tonnes(after)/float64(len(after))), len(after), a.Weight(tonnes(before)/float64(n)), n)
	}
	byWeight := func(a, b *measure.PeriodPrice) int { return cmp.Compare(*a.Tonnes, *b.Tonnes) }
	return text + r.say(" A day had %s to %s.", " 하루 물량은 %s~%s입니다.", a.Weight(*slices.MinFunc(days, byWeight).Tonnes), a.Weight(*slices.MaxFunc(days, byWeight).Tonnes))
}

func tonnes(days []*measure.PeriodPrice) (sum float64) {
	for _, p := range days {
		sum += *p.Tonnes
	}
	return sum
}
