package probe

import (
	"math"

	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/replay"
)

// lotProbes change the lots in ways that must not change the answer.
func lotProbes(c Claim) []Probe {
	const totalsEnglish, totalsKorean = "The tool reads katSale's totals, which have no such rows.", "도구가 읽는 katSale 집계에는 그런 행이 없습니다."
	return []Probe{{
		Name: "beyond-first-page", Run: versus(Cue{day: bestFirst}, Cue{day: bestLast}, readsEveryPage),
		Change: say("The best market's lots are the last rows served.", "가장 비싼 시장의 거래를 맨 뒤에 놓았습니다."),
		Fix: say("Ask for pages until the rows received reach totalCount. A page is cut to 1,000 rows, whatever numOfRows says.",
			"받은 행 수가 totalCount에 이를 때까지 다음 쪽을 요청하세요. numOfRows와 상관없이 한 쪽은 1,000행에서 잘립니다."),
	}, {
		Name: "pack-sizes", Run: versus(Plain, Cue{day: otherPacks}, sameAnswer), Absent: !c.Answers(),
		Change: say("The same won/kg, in 5 kg packs in the best market and 20 kg packs in the second.",
			"kg당 가격은 그대로 두고, 1위 시장은 5kg, 2위 시장은 20kg 포장으로 바꿨습니다."),
		Fix: say("Divide scsbd_prc by the package's weight before comparing markets.", "시장을 비교하기 전에 scsbd_prc를 포장 무게로 나누세요."),
		Skip: unless(c.Ranks || !c.PerPackage, "The tool ranks no markets, and its price per package rightly moves with the packs.",
			"시장 순위를 매기지 않는 도구이고, 포장당 가격은 포장에 따라 달라지는 것이 맞습니다."),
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
		Skip: unless(!c.Totals, totalsEnglish, totalsKorean),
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
		case after.Kind == reply.Hang && after.Throttled:
			f = stillTrying
		case after.Kind == reply.Hang:
			f = Reported(Fail, after)
		default:
			f = j(t, before, after)
		}
		return f.shownBy(before, after)
	}
}

// sameAnswer requires the control's top market and price, or an exact archive.
func sameAnswer(t Tool, control, changed Run) Finding { return t.compare(control, changed, 0.005) }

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
	case changed.Kind != reply.Answer, changed.Market != control.Market, math.Abs(changed.Price-control.Price) > tolerance*control.Price:
		return differed(control, changed)
	case moved:
		return f
	case changed.Saved != nil && control.Saved.Exact() && (!t.Answers() || !changed.Saved.Exact()):
		return JudgeArchive(changed)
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
	case control.Kind == reply.Crash, control.Kind == reply.Hang:
		return Found(Fail, "On a day of one row the tool %s, even with the row in an array.", "행이 하나뿐인 날에는 배열로 받아도 도구가 %s.", did(control))
	case changed.Kind != control.Kind, changed.Words != control.Words, changed.Failure != control.Failure:
		return differed(control, changed)
	case control.Kind != reply.Refusal:
		return Found(NotApplicable, "The tool shows nothing of a day of one row, so dropping the row would look the same.",
			"행이 하나뿐인 날에는 도구가 아무것도 보여 주지 않아, 그 행을 놓쳐도 구별할 수 없습니다.")
	}
	return unchanged(changed)
}
