package probe

import (
	"math"
	"slices"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/trace"
	"example.org/assay/audit/replay"
)

// ReadEveryPage is the fix for a tool that stops early.
var ReadEveryPage = say("Ask for pages until the rows received reach totalCount. A page is cut to 1,000 rows, whatever numOfRows says.",
	"받은 행 수가 totalCount에 이를 때까지 다음 쪽을 요청하세요. numOfRows와 상관없이 한 쪽은 1,000행에서 잘립니다.")

// lotProbes change the lots in ways that must not change the answer.
func lotProbes(c Claim) []Probe {
	const totalsEnglish, totalsKorean = "The feed that the tool reads has no such rows.", "도구가 읽는 피드에는 그런 행이 없습니다."
	return []Probe{{
		Name: "beyond-first-page", Run: versus(Cue{day: bestFirst}, Cue{day: bestLast}, readsEveryPage),
		Change: say("The best market's lots are the last rows served.", "가장 비싼 시장의 거래를 맨 뒤에 놓았습니다."),
		Fix:    ReadEveryPage,
	}, {
		Name: "pack-sizes", Run: versus(Plain, Cue{day: otherPacks}, samePerKg), Absent: !c.Answers() || c.FixedPacks,
		Change: say("The same won/kg, in 5 kg packs in the best market and 20 kg packs in the second.",
			"kg당 가격은 그대로 두고, 1위 시장은 5kg, 2위 시장은 20kg 포장으로 바꿨습니다."),
		Fix: say("Divide scsbd_prc by the package's weight before comparing markets.", "시장을 비교하기 전에 scsbd_prc를 포장 무게로 나누세요."),
		Skip: unless(c.Ranks || !c.PerPackage, "The tool ranks no markets, and its price per package rightly moves with the packs.",
			"시장 순위를 매기지 않는 도구이고, 포장당 가격은 포장에 따라 달라지는 것이 맞습니다."),
	}, {
		Name: "fractional-packs", Run: versus(Plain, Cue{day: fractionalPacks}, samePerKg), Absent: !c.Answers() || c.FixedPacks || c.PerPackage,
		Change: say("The same won/kg, in packs of 1.5 kg, 0.5 kg and 7.5 kg.", "kg당 가격은 그대로 두고, 포장을 1.5kg, 0.5kg, 7.5kg으로 바꿨습니다."),
		Fix:    say("Read unit_qty as a decimal number, and do not round it.", "unit_qty를 소수로 읽고, 반올림하거나 버리지 마세요."),
	}, {
		Name: "house-names", Run: versus(Plain, Cue{day: houseNames}, sameAnswer), Absent: c.Totals,
		Change: say("One house has its own name for the product, in corp_gds_item_nm.", "한 법인이 그 품목을 corp_gds_item_nm에 자기식 이름으로 적었습니다."),
		Fix:    say("Find the product by gds_mclsf_nm or by its codes. Each house fills corp_gds_item_nm as it likes.", "품목은 gds_mclsf_nm이나 코드로 찾으세요. corp_gds_item_nm은 법인마다 다르게 적습니다."),
	}, {
		Name: "equal-lots", Run: versus(Plain, Cue{day: equalLots}, sameAnswer), Absent: !c.Collects || c.Totals,
		Change: say("Each lot is followed by another sale at the same price and quantity.", "거래마다 가격과 수량이 같은 다른 거래가 하나씩 뒤따릅니다."),
		Fix:    say("Keep every row. Lots that look alike are different sales, and no field is a unique key.", "모든 행을 남기세요. 비슷해 보여도 서로 다른 거래이고, 고유 키가 되는 필드는 없습니다."),
	}, {
		Name: "other-products", Run: otherProducts, Absent: !c.Lists, Needs: Answers,
		Change: say("A plain day, on which other products traded too.", "다른 품목도 함께 거래된 평범한 날입니다."),
		Fix: say("Ask with cond[gds_lclsf_cd::EQ] and cond[gds_mclsf_cd::EQ], or keep only the rows whose gds_mclsf_nm is the product. The feed ignores other parameters.",
			"cond[gds_lclsf_cd::EQ]와 cond[gds_mclsf_cd::EQ]로 조회하거나, gds_mclsf_nm이 그 품목인 행만 남기세요. 피드는 그 밖의 매개변수를 무시합니다."),
	}, {
		Name: "absurd-price", Run: versus(Plain, Cue{day: absurdPrice}, sameTop), Absent: !c.Answers(),
		Change: say("The cheapest market has one more lot, at 93,939,393 won a box.", "가장 싼 시장에 한 상자 93,939,393원짜리 거래를 하나 더했습니다."),
		Fix:    say("Use the median, or leave out prices that no buyer paid.", "중앙값을 쓰거나, 있을 수 없는 가격은 빼세요."),
		Skip: unless(c.Ranks || c.Robust, "The tool ranks no markets, and its mean moves with any lot. To test that it drops absurd prices, state a ceiling under scope.",
			"시장 순위를 매기지 않는 도구이고, 평균은 어떤 거래에도 움직입니다. 터무니없는 가격을 빼는지 검사하려면 scope에 상한을 적으세요."),
	}, {
		Name: "look-alike", Run: versus(Plain, Cue{day: lookAlike}, sameAnswer), Absent: !c.Answers(),
		Change: say("The cheapest market also sells a dear product whose name contains the one asked for.",
			"물어본 품목의 이름이 들어간 비싼 다른 품목을 가장 싼 시장에 더했습니다."),
		Fix: say("Match the whole of gds_mclsf_nm, or ask the feed by class code and product code.",
			"gds_mclsf_nm 전체가 일치하는지 보거나, 대분류 코드와 중분류 코드로 조회하세요."),
	}, {
		Name: "gram-units", Run: versus(Plain, Cue{day: grams}, sameAnswer), Absent: !c.Answers() || c.Totals,
		Change: say("The best market's 10 kg packs are written as 10,000 g.", "가장 비싼 시장의 10kg 포장을 10,000g으로 적었습니다."),
		Fix:    say("Read unit_nm: unit_qty may be in kg, g or ton, or be no weight at all.", "unit_nm을 읽으세요. unit_qty의 단위는 kg, g, ton일 수도 있고 무게가 아닐 수도 있습니다."),
		Skip:   unless(!c.PerPackage, "The tool's prices are per package, so it reads no weights.", "가격이 포장당이므로 무게를 읽지 않는 도구입니다."),
	}, {
		Name: "resent-lots", Run: versus(Plain, Cue{day: resent}, sameAnswer), Absent: !c.Answers(),
		Change: say("The best market's cheap lots were sent again, and the older copies are still served.",
			"가장 비싼 시장의 싼 거래가 다시 전송되었고, 예전 사본도 그대로 나옵니다."),
		Fix: say("Among rows with the same market, house, spm_no, auctn_seq and scsbd_dt, keep those with the latest mdfcn_dt.",
			"시장, 법인, spm_no, auctn_seq, scsbd_dt가 같은 행 가운데 mdfcn_dt가 가장 늦은 것만 남기세요."),
		Skip: unless(!c.Settled, totalsEnglish, totalsKorean),
	}, {
		Name: "null-fields", Run: versus(Plain, Cue{day: nulls}, sameAnswer),
		Change: say("In some rows corp_gds_item_nm and plor_cd are null, as they are in real rows.", "실제 자료처럼 일부 행의 corp_gds_item_nm과 plor_cd를 null로 했습니다."),
		Fix:    say("Treat a null field as an empty one.", "null인 필드는 빈 값으로 다루세요."),
	}, {
		Name: "award-date", Run: versus(Plain, Cue{day: eveningBefore}, sameAnswer),
		Change: say("The dearer lots were awarded on the evening before their settlement day.", "비싼 쪽 거래를 정산일 전날 저녁에 낙찰된 것으로 했습니다."),
		Fix:    say("A lot's day is trd_clcln_ymd, and not the date in scsbd_dt.", "거래의 날짜는 scsbd_dt가 아니라 trd_clcln_ymd입니다."),
		Skip:   unless(!c.Totals, totalsEnglish, totalsKorean),
	}, {
		Name: "single-row", Run: versus(Cue{day: oneRow}, Cue{day: oneRow, Fault: replay.SingleObject}, sameReply),
		Change: say("The day's only row comes as an object, and not in an array.", "그날의 하나뿐인 행이 배열이 아닌 객체로 옵니다."),
		Fix:    say("Accept items.item as an array or as one object.", "items.item이 배열이어도, 객체 하나여도 받아들이세요."),
	}}
}

// A judge compares a run with its control.
type judge func(t Tool, control, changed Run) Finding

// versus is the probe that runs two scenes, and judges the difference.
func versus(control, changed Cue, j judge) func(Tool) Finding {
	return func(t Tool) Finding {
		before, after := t.Play(control), t.Play(changed)
		var f Finding
		switch {
		case !before.Asked || !after.Asked:
			f = notAsked
		case after.Kind == reply.Hang:
			f = stillTrying
		default:
			f = j(t, before, after)
		}
		return f.shownBy(before, after)
	}
}

// sameAnswer requires the control's top market and price, or an exact archive.
func sameAnswer(t Tool, control, changed Run) Finding { return t.compare(control, changed, 0.005) }

// samePerKg is sameAnswer for other packs, which a tool may leave out on purpose.
func samePerKg(t Tool, control, changed Run) Finding {
	if t.Traced && (changed.Kind == reply.NoTrades || changed.Kind == reply.Refusal) {
		return Found(Unjudged, "The tool gave no price for these packs. If it keeps only some, name them under scope.", "도구가 이 포장들의 가격을 내지 않았습니다. 일부 포장만 다룬다면 scope에 적으세요.")
	}
	return sameAnswer(t, control, changed)
}

func otherProducts(t Tool) Finding {
	r := t.Play(Plain)
	if r.Saved == nil || r.Saved.Others == 0 {
		return Found(Pass, "The tool listed only the product that it was asked about.", "도구가 물어본 품목만 보여 주었습니다.")
	}
	return Found(Fail, "Asked about one product, the tool listed %[1]d rows, and %[2]d of them are of other products.",
		"한 품목을 물었는데 도구가 보여 준 %[1]d행 가운데 %[2]d행이 다른 품목입니다.", r.Saved.Saved, r.Saved.Others).shownBy(r, Run{})
}

// sameTop is sameAnswer for a change that adds a lot, and so may move a median
// over all markets to the next price.
func sameTop(t Tool, control, changed Run) Finding { return t.compare(control, changed, 0.05) }

// readsEveryPage also fails a tool whose answer is the same by luck.
func readsEveryPage(t Tool, control, changed Run) Finding {
	f := sameAnswer(t, control, changed)
	if f.Status != Pass {
		return f
	}
	if !changed.SawAll {
		return Found(Fail, "The tool %s, without reading all the lots of the product.", "그 품목의 거래를 다 읽지 않은 채 도구는 %s.", did(changed))
	}
	for _, back := range changed.pricedDays() {
		if changed.PartlyRead[back] {
			return Found(Fail, "The series has a price for %s, of which the tool did not read all the lots.", "%s의 거래를 다 읽지 않았는데 그날의 값이 나옵니다.", dayName(back))
		}
	}
	return f
}

func (t Tool) compare(control, changed Run, tolerance float64) Finding {
	switch f, moved := movedPoint(control, changed, tolerance); {
	case control.Kind != reply.Answer:
		return Found(Unjudged, "In this probe's control the tool %s.", "이 검사의 대조 실행에서 도구는 %s.", did(control))
	case changed.Kind == reply.Unreadable, !t.Traced && changed.Kind == reply.Answer && control.HasPrice && !changed.HasPrice:
		return unreadable
	case changed.Kind == reply.Nothing && t.Answers():
		return notFound
	case changed.Kind != reply.Answer, changed.Market != control.Market, math.Abs(changed.Price-control.Price) > tolerance*control.Price:
		return differed(control, changed)
	case moved:
		return f
	case changed.Saved != nil && control.Saved.Exact() && (!t.Answers() || !changed.Saved.Exact()):
		return judgeSaved(changed)
	}
	for _, p := range changed.Prices { // one that stays as it was may rest on a filter of the tool's own
		if p.Wrong && !slices.ContainsFunc(control.Prices, func(q trace.Price) bool {
			return q.Slot == p.Slot && q.Market == p.Market && (q.Wrong || math.Abs(q.Shown-p.Shown) <= tolerance*q.Shown)
		}) {
			return Found(Fail, "Beside its answer the tool shows %[1]s for %[2]s, where its own statistic gives %[3]s.", "도구가 답과 함께 보여 준 %[2]s의 가격이 %[3]s이어야 하는데 %[1]s입니다.",
				won(p.Shown), trace.MarketName(p.Market), won(p.Right))
		}
	}
	return unchanged(changed)
}

func differed(control, changed Run) Finding {
	return Found(Fail, "The tool %s; in the control it %s.", "도구는 %s. 대조 실행에서는 %s.", did(changed), did(control))
}

func unchanged(r Run) Finding {
	return Found(Pass, "The tool %s, as in the control.", "대조 실행과 마찬가지로 도구는 %s.", did(r))
}

// sameReply is for a day too thin to promise an answer. A refusal will do, if
// it is the very one that the control got.
func sameReply(t Tool, control, changed Run) Finding {
	switch {
	case control.Kind == reply.Answer:
		return sameAnswer(t, control, changed)
	case control.Kind == reply.Hang:
		return stillTrying
	case control.Kind == reply.Crash:
		return Found(Fail, "On a day of one row the tool %s, even with the row in an array.", "행이 하나뿐인 날에는 배열로 받아도 도구가 %s.", did(control))
	case changed.Kind == reply.Unreadable && control.Kind != reply.Unreadable:
		return unreadable
	case changed.Kind != control.Kind, changed.Words != control.Words, changed.Failure != control.Failure:
		return differed(control, changed)
	case control.Kind != reply.Refusal:
		return Found(NotApplicable, "The tool shows nothing of a day of one row, so dropping the row would look the same.",
			"행이 하나뿐인 날에는 도구가 아무것도 보여 주지 않아, 그 행을 놓쳐도 구별할 수 없습니다.")
	}
	return unchanged(changed)
}
