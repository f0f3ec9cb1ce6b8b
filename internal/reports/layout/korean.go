package layout

import (
	"cmp"
	"strings"

	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// korean has the names of the measurements' columns, and the words in their cells.
var korean = func() map[string]string {
	words := map[string]string{}
	for entry := range strings.FieldsFuncSeq(glossary, func(r rune) bool { return r == ';' || r == '\n' }) {
		english, word, _ := strings.Cut(strings.TrimSpace(entry), " = ")
		words[english] = word
	}
	return words
}()

const glossary = `date = 날짜; period = 기간; from = 시작; to = 끝; product = 품목; market = 시장; house = 법인; variety = 품종; origin = 산지
grade = 등급; method = 거래 방법; pack kg = 포장(kg); slip = 원표 번호; line = 경매 순번; lots = 거래 건수; slips = 출하 건수; rows = 행 수
days = 일수; note = 비고; n = 표본 수; of = 전체; share = 비율; 95% low = 95% 하한; 95% high = 95% 상한; all = 전체; none = 없음; unknown = 알 수 없음
flip = 유형; flips = 1위 바뀜; their flips = 비교 대상의 1위 바뀜; Fisher's p = 피셔 p값; ranking changes from = 순위 기준의 변화; pairs = 쌍
unit = 단위; outlier = 이상값; combined = 종합; spread = 격차; unlike packs = 포장이 다름; skewed = 치우침
high = 최고; high won/kg = 최고(원/kg); high lots = 최고 건수; high kg = 최고 포장(kg); low = 최저; low won/kg = 최저(원/kg); low lots = 최저 건수; low kg = 최저 포장(kg)
effect = 영향; dearest = 최고가; mean = 평균; mean without = 최고가를 뺀 평균; median = 중앙값; min = 최소; max = 최대
seen = 본 행; total = 전체 행; markets seen = 본 시장; traded = 거래가 있는 시장; listed = 전국 시장; largest = 가장 많은 시장; its share = 그 비율
largest missed = 놓친 최대 시장; its share of day = 그날의 비율; tonnes = 물량(톤); re-sent tonnes = 중복 물량(톤); overstated = 과대 비율
resent = 중복 전송; no_market = 시장 없음; no_price = 가격 없음; no_quantity = 수량 없음; no_weight = 무게 없음
won a package = 포장당 가격(원); packages = 수량; won/kg = 원/kg; usual won/kg = 평소 원/kg; reason = 사유; in sums = 합계에 포함; yes = 예; no = 아니요
impossible_price = 불가능한 가격; impossible_weight = 불가능한 무게; high_price = 높은 가격; low_price = 낮은 가격
rank = 순위; median won/kg = 중앙값(원/kg); weighted won/kg = 가중평균(원/kg); turnover won = 거래액(원); change = 가격 증감; volume change = 물량 증감
since = 비교 기간; days missing = 빠진 날; volume share = 물량 점유율; turnover share = 거래액 점유율; volume from = 물량 출처
Mon = 월; Tue = 화; Wed = 수; Thu = 목; Fri = 금; Sat = 토; Sun = 일; tied = 공동 순위; new = 신규; gone = 이탈
settled kg = 정산 물량(kg); lots kg = 경매 자료 물량(kg); covered = 포착률; outcome = 결과; house days = 법인·품목·일
agrees = 일치; short = 부족; over = 초과; not_in_lots = 경매 자료에 없음; no_totals = 정산 자료 없음; not_weighed = 물량을 알 수 없음
a = 대상; b = 기준; against = 기준; gap = 차이; clear = 뚜렷함; unclear = 뚜렷하지 않음; matches = 같은 상품 수; plain gap = 단순 차이; matched = 비교된 비율; clear gaps = 뚜렷한 차이
track record = 검증 결과; clear gaps that held = 유지된 뚜렷한 차이; held = 유지됨; not held = 유지되지 않음; too few gaps = 차이 수 부족; too few days = 일수 부족
steps = 검증 횟수; clear held = 뚜렷함 유지; of clear = 뚜렷함 전체; unclear held = 나머지 유지; of unclear = 나머지 전체
ours held = 이 방법 적중; baseline held = 단순 비교 적중; of both = 비교 전체; weekly change = 주간 증감; verdict = 판정; plain change = 단순 증감
alike in = 같은 조건; top changes = 1위 바뀜; random lots = 무작위 거래; random slips = 무작위 출하; lots kept = 남은 거래; spread left = 남은 격차
too thin = 거래 부족; not stated = 기재 없음; variety_pack = 품종·포장; variety_pack_origin = 품종·포장·산지; variety_pack_origin_grade = 품종·포장·산지·등급
top again = 1위 유지; lots asked = 목표 건수; lots drawn = 뽑은 거래; slips drawn = 뽑은 출하; draws = 추출 횟수; median error = 오차 중앙값
90th percentile = 오차 90백분위; within error = 오차 이내; top survives = 1위 보존; figure = 수치; as asked = 요청한 방법; min under = 최소일 때; max under = 최대일 때
variant = 변형; ours = 이 방법; baseline = 단순 비교; repeats = 1위 유지; gain = 이득
before = 이전; after = 이후; scope = 범위; whole day = 하루 전체; rows before = 이전 행 수; added = 추가; removed = 삭제; rows after = 이후 행 수`

// term returns a word of the glossary in a language.
func term[S ~string](l result.Language, english S) string {
	return l.Pick(string(english), cmp.Or(korean[string(english)], string(english)))
}

// word returns a cell of a word of the glossary.
func word[S ~string](l result.Language, english S) reports.Cell {
	return reports.Text(term(l, english))
}

// wordIf is the word, or an empty cell.
func wordIf(l result.Language, set bool, english string) reports.Cell {
	return textIf(set, term(l, english))
}

// translated returns a measurement's document with the names of its columns, and its unknown cells, in a language.
func translated(l result.Language, d reports.Document) reports.Document {
	if d.Language = l; l != result.Korean {
		return d
	}
	translate := func(t reports.Table) reports.Table {
		out := reports.Table{Title: t.Title, Name: t.Name}
		for _, name := range t.Columns {
			out.Columns = append(out.Columns, term(l, name))
		}
		out.Generate(t.Len(), func(i int) []reports.Cell {
			row := t.Row(i)
			for j := range row {
				if row[j] == unknown {
					row[j] = word(l, unknown.String())
				}
			}
			return row
		})
		return out
	}
	for _, tables := range [][]reports.Table{d.Tables, d.Sheets} {
		for i, t := range tables {
			tables[i] = translate(t)
		}
	}
	if d.Flat != nil {
		d.Flat = new(translate(*d.Flat))
	}
	return d
}
