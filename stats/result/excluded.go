package result

import "cmp"

// LeftOutAs words a key of [Sample.Excluded], to follow a noun: "pairs with no
// trade". A key with no wording is given as it is.
func LeftOutAs(reason string) Text {
	return cmp.Or(leftOutAs[Reason(reason)], Text{reason, reason})
}

var leftOutAs = map[Reason]Text{
	NotLooked:    {"on days not looked at", "수집하지 않은 날"},
	NotInExtract: {"outside their snapshot's products", "수집 범위 밖의 품목"},
	Incomplete:   {"not known to be complete", "온전한지 알 수 없는 자료"},
	DayOpen:      {"measured while the day was open", "마감 전에 수집한 자료"},
	NoneTraded:   {"with no trade", "거래 없음"},
	TooThin:      {"with too few lots to compare", "거래 부족"},
	"no_product": {"of rows that name no product", "품목 이름 없음"},

	"resent":      {"that were re-sent", "중복 전송"},
	"no_market":   {"with no market", "시장 이름 없음"},
	"no_price":    {"with no price", "가격 없음"},
	"no_quantity": {"with no positive quantity", "수량이 0 이하"},
	"no_weight":   {"with no known weight", "무게를 알 수 없음"},
	"thin_market": {"in markets with too few lots", "거래가 적은 시장"},
}
