package audit

import (
	"example.org/assay/internal/feed"
)

// realCodes are the feed's codes for the products that tools most often have
// built in. Each counts within its class, whose code a synthetic day has right.
var realCodes = map[string]string{
	"감자": "01", "고구마": "02",
	"사과": "01", "배": "02", "포도": "03", "복숭아": "04", "단감": "05", "자두": "08", "참다래": "11", "바나나": "12",
	"파인애플": "13", "감귤": "14", "만감": "15", "레몬": "17", "오렌지": "18", "망고": "36",
	"수박": "01", "참외": "02", "토마토": "03", "딸기": "04", "메론": "05", "방울토마토": "06",
	"오이": "01", "호박": "02", "가지": "03",
	"배추": "01", "얼갈이배추": "02", "양배추": "04", "상추": "05", "열무": "06", "시금치": "08", "미나리": "09", "부추": "10", "깻잎": "11",
	"무": "01", "당근": "03",
	"양파": "01", "대파": "02", "쪽파": "03", "풋고추": "05", "마늘": "09",
	"파프리카": "26",
}

// giveRealCodes changes the codes of a synthetic day's products. One whose real
// code is not known keeps its own, unless that is another's.
func giveRealCodes(rows []feed.Row) {
	taken := map[[2]string]bool{}
	for i := range rows {
		taken[[2]string{rows[i].Get(feed.ClassCode), realCodes[rows[i].Get(feed.Product)]}] = true
	}
	for i := range rows {
		row := &rows[i]
		own := row.Get(feed.ProductCode)
		code := realCodes[row.Get(feed.Product)]
		if code == "" && taken[[2]string{row.Get(feed.ClassCode), own}] {
			code = "X" + own
		}
		if code != "" && own != "" && code != own {
			row.Set(feed.ProductCode, code)
		}
	}
}
