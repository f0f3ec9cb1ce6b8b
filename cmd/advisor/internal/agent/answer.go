package agent

import (
	"context"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/warn"
	"example.org/assay/stats/evidence"
)

// answer measures what the question asks for, and leads with it.
func (r *request) answer(ctx context.Context, reply *Reply) (err error) {
	advice := &reply.Result
	var lead string
	switch r.Intent {
	case question.Ranking:
		lead, err = r.addLevel(ctx, reply)
		if r.needsGaps() && err == nil && r.addLately(ctx, reply) != nil { // the day's own answer stands
			reply.Add(warn.EarlierDaysUnreadable.In(r.language()))
		}
	case question.Gaps:
		if err = r.addLately(ctx, reply); err == nil {
			lead = advice.Lately.inBrief()
		}
	case question.Trend:
		if lead, err = r.addTrend(ctx, reply); err == nil && r.From != "" {
			lead, err = r.addEnds(ctx, reply, lead)
		}
	case question.Volume:
		lead, err = r.addVolume(ctx, reply)
	case question.Houses:
		if lead, err = r.addHouses(ctx, reply); err == nil && r.Recent {
			if err = r.addLately(ctx, reply); err == nil {
				lead = advice.Lately.inBrief()
			}
		}
	}
	if lead != "" {
		advice.DayHeadline, advice.Headline = advice.Headline, lead+r.unseen(reply)
		if reply.Synthetic {
			advice.Headline = r.say("[Synthetic data] ", "[가상 데이터] ") + advice.Headline
		}
	}
	return err
}

// unseen says what may be missing, as the gate's headline does. One that replaces it must too.
func (r *request) unseen(reply *Reply) (text string) {
	if advice := reply.Result; len(advice.Awaited) > 0 {
		text = " " + warn.Awaited.With(advice.Date, lots.VenueNames(advice.Awaited)).In(r.language()).Message
	}
	for _, w := range reply.Warnings {
		if slices.Contains([]string{warn.RowsLost.Code, warn.LotsUnseen.Code, warn.OrphanedRows.Code, warn.Unchecked.Code}, w.Code) {
			text += " " + w.Message
		}
	}
	return text
}

// scope names a reply's day or run of days, its goods and its places, to begin a sentence.
func (a *Advice) scope(ofDays bool) string {
	q := a.Asked
	subject := q.Subject()
	if ofDays {
		subject = a.Language.Say("%s to %s", "%s~%s", q.First(), subject)
	}
	return subject + a.places()
}

// places names a reply's markets or houses in brackets, if it has any.
func (a *Advice) places() string {
	q := a.Asked
	if n := len(q.Markets); n > FewMarkets {
		return a.Language.Say(" (%d markets)", " (시장 %d곳)", n)
	} else if houses := narrowing(q).Houses; houses != nil {
		return " (" + strings.Join(houses, ", ") + ")"
	} else if n > 0 {
		return " (" + strings.Join(q.Markets, ", ") + ")"
	}
	return ""
}

// perKg words a median, with the price of a box if the question names a pack.
func (r *request) perKg(median float64, lots int) string {
	if r.PackKg != 0 {
		return r.say("%[1]s won/kg (%[3]s won a %[2]s box, %[4]s lots)", "kg당 %s원(%s 한 상자 %s원, %s건)", whole(median), question.Pack(r.PackKg), whole(median*r.PackKg), whole(lots))
	}
	return r.say("%s won/kg (%s lots)", "kg당 %s원(%s건)", whole(median), whole(lots))
}

// addLevel words the price in the one market that was named, or in all together if the
// question is what the price was. It returns "" where the gate's headline is the answer.
func (r *request) addLevel(ctx context.Context, reply *Reply) (string, error) {
	a := &reply.Result
	switch i := a.indexOf(a.Focus); {
	case i >= 0:
		m := a.Markets[i]
		return r.say("%[2]s paid a median of %[3]s for %[1]s. That is number %[4]d of %[5]d markets.",
			"%[2]s의 %[1]s 중앙값은 %[3]s입니다. 시장 %[5]d곳 가운데 %[4]d위입니다.",
			r.language().Pick(r.Goods()+" on "+string(a.Date), a.Asked.Subject()), a.Focus, r.perKg(m.Median, m.Lots), a.Place(m), a.Compared), nil
	case a.Focus != "":
		return r.say("%s: the data has too few such lots from there to give a price.", "%s: 자료에 해당 거래가 없거나 적어 값을 알려 드릴 수 없습니다.", a.scope(false)), nil
	case r.Lowest:
		m := a.Markets[len(a.Markets)-1]
		tied := slices.DeleteFunc(slices.Clone(a.Markets), func(other evidence.Market) bool { return a.Place(other) != a.Place(m) })
		if len(tied) > 1 {
			return r.say("%s: of %d markets, %d tied for the lowest median, %s won/kg.", "%s: 시장 %d곳 가운데 %d곳의 중앙값이 kg당 %s원으로 똑같이 가장 낮았습니다.",
				a.scope(false), a.Compared, len(tied), whole(m.Median)), nil
		}
		return r.say("%s: of %d markets, %s had the lowest median, %s. That is untested, and may be only a difference in goods.",
			"%s: 시장 %d곳 가운데 %s의 중앙값이 %s으로 가장 낮았습니다. 우연인지는 검증하지 않았고, 들어온 물건이 달라서일 수 있습니다.",
			a.scope(false), a.Compared, m.Market, r.perKg(m.Median, m.Lots)), nil
	case !r.Level || len(r.Markets) > 0:
		return "", nil
	}
	prices, err := r.dayPrices(ctx, reply, "")
	if err != nil || len(prices) == 0 || prices[0].Median == nil {
		return "", err
	}
	a.Level = &prices[0]
	return r.say("%s: the median of all markets was %s.", "%s: 전체 시장의 중앙값은 %s입니다.", a.scope(false), r.perKg(*a.Level.Median, a.Level.Lots)), nil
}
