package columns

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/rowfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// A role is what a column means: the name of a snapshot's column, of an
// export's, or one of those below.
type role = lots.Column

const (
	dateRole      role = "settlement_date"
	awardedRole   role = "awarded_at"
	unitRole      role = "unit"
	packagingRole role = "packaging"
	codeRole      role = "market_code"
	specRole      role = "spec" // size, unit and packaging in one, such as "10kg 상자"
	sumRole       role = "total_price"
	weightRole    role = "total_size"
	averageRole   role = "average" // found only in totals
	ignoredRole   role = "-"
)

// synonyms lists the headers that people use, besides the feed's names and a
// snapshot's. Where a file has several for one role, those before a bar win over
// those after it; two on the same side are ambiguous.
var synonyms = map[role]string{
	dateRole:        "거래정산일자 정산일자 정산일 | date 거래일자 거래일 tradedate | 일자 날짜 | clclnymd settledate",
	awardedRole:     "낙찰일시 경락일시 | 경매일시 거래일시 | 낙찰시간 경락시간 경매시간 | auctiontime",
	lots.LoadedAt:   "수정일시",
	lots.MarketName: "도매시장명 도매시장 | 시장명 시장 | marketname",
	codeRole:        "도매시장코드 시장코드",
	lots.House:      "법인명 법인 | 도매법인 도매법인명 도매시장법인 청과법인 | corpname",
	"house_code":    "법인코드",
	"class":         "상품대분류명 | 대분류명 대분류 부류 부류명",
	"class_code":    "상품대분류코드 | 대분류코드 부류코드",
	lots.Product:    "상품중분류명 | 품목 품목명 | 중분류명 중분류",
	"product_code":  "상품중분류코드 | 품목코드 중분류코드",
	lots.Variety:    "상품소분류명 | 품종 품종명 | 소분류명 소분류",
	"variety_code":  "상품소분류코드 | 품종코드 소분류코드",
	lots.Grade:      "등급 등급명",
	lots.Origin:     "원산지명 원산지 | 산지 산지명 | 출하지",
	"origin_code":   "원산지코드 | 산지코드",
	"method":        "매매방법 | 매매구분 거래구분",
	lots.Price:      "단량당낙찰가 단량당경락가 | 경락가 낙찰가 단가 경락가격 낙찰가격 경락단가 낙찰단가 거래가격 가격 unitprice",
	lots.Quantity:   "수량 거래량 거래수량",
	lots.UnitSize:   "단위물량 단위수량 | 거래단량 단량 단위중량 | 중량 | unitweight",
	unitRole:        "단위명 단위 | 거래단위",
	"unit_code":     "단위코드",
	specRole:        "규격 spec",
	packagingRole:   "포장명 포장 | 포장상태",
	lots.Slip:       "원표번호 | 전표번호",
	"line":          "경매순번",
	sumRole:         "총금액 거래금액 totamt | 금액",
	weightRole:      "총물량 총중량 거래물량 totqty totalqty totalweight | 물량",
	averageRole:     "avgprc hgprc lwprc 평균가 평균가격 평균단가 최고가 최저가 avgprice averageprice lowprice highprice minprice maxprice",
}

// A meaning is what a header says of its column.
type meaning struct {
	role    role
	rank    int    // the lowest wins among columns of one role
	unit    string // from the brackets, as written
	given   bool   // the unit is that of Options.Map, which overrules whatever the file says
	mapping string // the entry of Options.Map that gave the role, if one did
}

// portalHeaders are those of the portals that came before the feed, and of the Garak market's own. Any other header wins over them.
var portalHeaders = map[role]string{
	dateRole:        "saledate adjdt | delngde aucngde",
	lots.MarketName: "whsalnm whsalname whsalmrktnewnm pblmngwhsalmrktnm | whsalmrktnm",
	lots.House:      "cmpnm cmpname cprnm insttnewnm | insttnm",
	lots.Product:    "pumnm midname prdlstnm stdprdlstnewnm pummok | stdprdlstnm",
	lots.Variety:    "kindnm smallname spciesnm stdspciesnewnm pumjong | stdspciesnm",
	lots.Grade:      "lvnm grad stdqlitynewnm ddd",
	lots.Origin:     "sannm sanname sanjinm stdmtcnewnm ssangi",
	lots.Price:      "sbidpric pprice | cost",
	lots.Quantity:   "delngqy",
	lots.UnitSize:   "danq delngbundleqy delngprut",
	unitRole:        "dannm stdunitnewnm",
	specRole:        "stndrd uun | std",
	packagingRole:   "pojnm stdfrmlcnewnm",
	averageRole:     "avrgamt mummamt mxmmamt avgamt minamt maxamt",
}

var meanings = sync.OnceValue(func() map[string]meaning {
	m := map[string]meaning{}
	for _, c := range rowfile.ExportLayout() {
		m[Fold(string(c.Name))] = meaning{role: c.Name}
		if c.Field != "" {
			m[Fold(string(c.Field))] = meaning{role: c.Name}
		}
	}
	for i, headers := range []map[role]string{synonyms, portalHeaders} {
		for role, list := range headers {
			for rank, names := range strings.Split(list, "|") {
				for name := range strings.FieldsSeq(names) {
					m[name] = meaning{role: role, rank: 5*i + rank + 1}
				}
			}
		}
	}
	m[Fold(string(lots.PackKg))] = meaning{role: lots.UnitSize, rank: 2, unit: "kg"}
	return m
})

// Fold reduces a header to its letters and digits, in lower case.
func Fold(header string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, norm.NFKC.String(header))
}

// meaningOf reads a header such as "경락가(원)". Its role is empty if it is not known.
func meaningOf(header string) meaning {
	header = norm.NFKC.String(header)
	name, unit := header, ""
	if i := strings.IndexAny(header, "(["); i > 0 {
		name, unit = header[:i], cells.UnitName(header[i:])
	}
	m := meanings()[Fold(name)]
	if unit != "" {
		m.unit = unit
	}
	if m.role == unitRole && feed.Measure(unit) != "" { // 단위(kg) holds sizes
		m.role, m.rank = lots.UnitSize, 3
	}
	return m
}

// fieldOf returns the field that a role fills, or "" if it fills none.
func fieldOf(r role) feed.Field {
	for _, c := range rowfile.Columns {
		if c.Name == r {
			return c.Field
		}
	}
	return ""
}
