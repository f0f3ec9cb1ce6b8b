package refuse

import (
	"cmp"

	"example.org/assay/internal/lang"
)

// LeftOutAs words a key of a sample's Excluded, to follow a noun: "pairs with no
// price". A key with no wording is given as it is.
func LeftOutAs(reason string) lang.Text {
	return cmp.Or(leftOutAs[Reason(reason)], text(reason, reason))
}

var leftOutAs = map[Reason]lang.Text{
	ReasonNotLooked:      text("on days not looked at", "수집하지 않은 날"),
	ReasonNotInExtract:   text("outside their snapshot's products", "수집 범위 밖의 품목"),
	ReasonIncomplete:     text("not known to be complete", "온전한지 알 수 없는 자료"),
	ReasonDayOpen:        text("measured while the day was open", "마감 전에 수집한 자료"),
	ReasonUnknownProduct: text("under a name not known as a product's", "품목 이름인지 알 수 없음"),
	ReasonNoneTraded:     text("with no lot in the feed", "경매 자료에 거래 없음"),
	"no_totals":          text("with no settled totals", "정산 자료 없음"),
	ReasonTooThin:        text("with too few lots to compare", "거래 부족"),
	"no_product":         text("of rows that name no product", "품목 이름 없음"),

	"resent":      text("that were re-sent", "중복 전송"),
	"no_market":   text("with no market", "시장 이름 없음"),
	"no_price":    text("with no price", "가격 없음"),
	"no_quantity": text("with no positive quantity", "수량이 0 이하"),
	"no_weight":   text("with no known weight", "무게를 알 수 없음"),
	"thin_market": text("in markets with too few lots", "거래가 적은 시장"),
}
