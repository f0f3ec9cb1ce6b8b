package lotfile_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/store"
)

const undated = "시장,품목,규격,수량,단가\n안동,배추,500g,3,"

func TestTheDateOptionMergesNoDays(t *testing.T) {
	o, oneDay := options{Date: "2026-08-14"}, options{Date: "2026-08-14", OneDay: true}
	object := `{"items":[{"시장":"안동","품목":"배","규격":"5kg","수량":1,"단가":%d}]}`
	for _, contents := range [][]string{
		{undated + "900\n", undated + "800\n"},
		{clean, undated + "800\n"},
		{undated + "800\n", clean},
		{zipped(t, map[string]string{"14.csv": undated + "900\n", "15.csv": undated + "800\n"})},
		{fmt.Sprintf(object+"\n"+object, 900, 800)},
	} {
		_, err := read(t, o, contents...)
		wantError(t, err, "has no date", "its own --date", "--one-day")
		if out := mustRead(t, oneDay, contents...); len(out.days) != 1 || len(out.days[0].Rows) < 2 {
			t.Errorf("as one day, got\n%s", out.lots())
		}
	}
	_, err := read(t, options{OneDay: true}, clean)
	wantError(t, err, "--one-day needs --date")
}

func TestANameThatGivesAnotherDayGetsAWarning(t *testing.T) {
	o := options{Date: "2026-08-14"}
	for _, name := range []string{
		"2026-08-%d.csv", "lots_202608%d_0930.csv", "경락 2026.8.%d.csv", "2026년 8월 %d일.csv", "8월%d일.csv", "08%d.csv", "2608%d.csv", "8.%d.csv", "%d일.csv",
		"202608%d093000.csv", "2026-08-%dT0900.csv", "2026_08_%d.csv", "202608%da.csv", "%d-08-2026.csv", "aug%d.csv", "August %d, 2026.csv",
	} {
		for _, day := range []int{14, 15} {
			if out, err := readFiles(t, o, file(fmt.Sprintf(name, day), undated+"900\n")); err != nil || out.warns("other_day_named") != (day == 15) {
				t.Errorf(name+": got error %v, or the wrong warnings", day, err)
			}
		}
	}
	for name, content := range map[string]string{"saved-20260816.csv": undated + "900\n", "a": undated + "900\n■ 8월 15일\n안동,무,1kg,1,700\n"} {
		if out, err := readFiles(t, o, file(name, content)); err != nil || !out.warns("other_day_named") {
			t.Errorf("%s: got error %v, or no warning", name, err)
		}
	}
}

func TestACellIsOneNumberOnlyIfItShowsAsOne(t *testing.T) {
	page := func(product, price string) string {
		return "<table><tr><th>일자<th>시장<th>품목<th>규격<th>수량<th>단가<br>(원)<tr><td>2026-08-14<td>안동<td>" + product + "<td>2kg<td>1<td>" + price + "</table>"
	}
	for _, price := range []string{
		"6<br>500", "6<br/>500", "6<hr/>500", "<p>6</p><p>500</p>", "<div>6</div>500", "6,<br>500", `<span class="k">1</span>6500`, "<del>7</del> 500", "6500<sub>1</sub>",
	} {
		_, err := read(t, options{}, page("배", price))
		wantError(t, err, "row 2", "one number or two")
	}
	for _, content := range []string{edit("12500", "\"12\n500\""), edit("7.5", "\"7\r\n500\""), edit("1200", "1\t200")} {
		_, err := read(t, options{}, content)
		wantError(t, err, "one number or two")
	}
	for _, price := range []string{
		`<span style="display: none">0001</span>6,500`, `6500<span hidden><span>1</span>2</span>`, `<i style="visibility:hidden">9</i>6500<br>`,
		`<input hidden value=1><b>6,500</b><span>원</span>`, "6,<!-- -->500", "6\n500", `<div class="a hidden">1<br>2</div>6500`,
	} {
		if got := mustRead(t, options{}, page(`<span class="blind">품목</span>배`, price)).lots(); got != "2026-08-14 안동 배 6500 1 2\n" {
			t.Errorf("%s: got %s", price, got)
		}
	}
}

func TestUnitsInRemarks(t *testing.T) {
	const price, quantity = "경락가=price(원)", "거래량=quantity(개)"
	beside := func(name, cell string) string {
		return edit("경락가", "경락가,"+name, "12500\n", "12500,\n", "900\n", "900,"+cell+"\n")
	}
	noteAt := func(sheet, cell string) string {
		return workbook(t, func(f *excelize.File) error {
			_, _ = f.NewSheet(sheet)
			return f.SetCellStr(sheet, cell, "가격 단위: 천원")
		})
	}
	for _, tc := range [][2]string{
		{beside("비고", "단위: 천원"), price}, {beside("비고", "kg당 가격"), price}, {beside("Remarks", "in thousand won"), price}, {beside("구분", "원/kg"), price},
		{beside("비고", "거래량은 kg"), quantity}, {beside("기타", "(단위: 천원)"), price}, {beside("", "천원 단위"), price}, {beside("단가기준", "1kg"), price},
		{beside("통화", "USD"), price}, {beside("currency", "THB"), price}, {beside("화폐", "천원"), price}, {beside("x", "달러"), price},
		{clean + "1) 단위: 천원\n", price}, {clean + "2. 가격은 kg 기준,,,,,,\n", price}, {clean + "1kg당 가격임,,,,,,\n", price},
		{clean + "1) 주의,가격은 천원 단위,수량은 상자,,,,\n", price}, {clean + "합계,(단위: 천원),,,,1203,\n", price},
		{noteAt("Sheet1", "L5"), "경락가(원)=price(원)"}, {noteAt("안내", "A1"), "경락가(원)=price(원)"},
	} {
		_, err := read(t, options{}, tc[0])
		wantError(t, err, "--map '"+tc[1]+"'")
	}
	for _, content := range []string{
		beside("비고", "특품 10kg"), beside("비고", "1000원"), beside("비고", "단위: 원"), beside("통화", "KRW"), beside("통화", "원화"), beside("수수료", "1000원"), beside("출하자", "만원농장"),
		beside("kg단가", "1000원/kg"), clean + "1) 자료: aT\n", clean + "평균(원/kg),,,,,,1700\n",
	} {
		if got := mustRead(t, options{}, content).lots(); got != cleanLots {
			t.Errorf("got\n%sfrom:\n%s", got, content)
		}
	}
	if got := mustRead(t, options{Map: []string{price}}, beside("비고", "단위: 천원")).lots(); got != cleanLots {
		t.Errorf("with the unit given, got\n%s", got)
	}
}

func TestRemarksAreHeldAgainstThePackageOfTheirRow(t *testing.T) {
	table := func(name string, rows ...string) string {
		return "일자,시장,품목,수량,중량,단가," + name + "\n2026-08-14,안동,배,1," + strings.Join(rows, "\n2026-08-14,안동,배,1,") + "\n"
	}
	const price = "--map '단가=price(원)'"
	for content, want := range map[string]string{
		table("중량단위", "2,900,kg", "500,900,g"): "--map '중량단위=unit'", table("weight_unit", "500g,900,g", "500,900,g"): "--map 'weight_unit=unit'",
		table("가격단위", "10,900,10kg", "5,900,10kg"): price, table("price_basis", "2,900,100 g"): price, table("가격단위", "2,9,1000"): price,
		table("가격단위", "10,9,천원/10kg"): price, strings.Replace(table("비고", "2,900,kg당 450원"), "단가", "단가(원/kg)", 1): "--map '단가(원/kg)=price(원)'",
		table("price_per", "2,900,kg"): "--map '단가=price(원/kg)'", table("단가구분", "2,900,kg단가"): price, table("비고", "2,900,kg당 900원"): price,
		`{"units":{"중량":"g"},"data":[{"일자":20260814,"시장":"안동","품목":"배","중량":500,"단가":900}]}`: "--map '중량=unit_size(g)'",
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, want)
	}
	for _, content := range []string{
		table("중량단위", "2,9000,kg"), table("weight_unit", "2000g,9000,g"), table("가격단위", "2,9000,2kg"), table("가격단위", "2,9000,원/2kg"), table("가격단위", "2,9000,1"),
		table("비고", `2,9000,"kg당 4,500원"`), table("비고", "2000g,9000,특품 (4500원/kg)"), table("currency", "2,9000,Korean won"),
	} {
		if out, err := read(t, options{}, content); err != nil || out.lots() != "2026-08-14 안동 배 9000 1 2\n" {
			t.Errorf("got error %v, or other lots, from:\n%s", err, content)
		}
	}
	mustRead(t, options{}, table("중량단위", ",900,g"))
	if got := mustRead(t, options{Map: []string{"중량단위=unit"}}, table("중량단위", "500,900,g")).lots(); got != "2026-08-14 안동 배 900 1 0.5\n" {
		t.Errorf("got %s", got)
	}
}

func TestNaNInJSON(t *testing.T) {
	_, err := read(t, options{}, `{"일자":20260814,"시장":"안동","품목":"배","규격":"2kg","단가":NaN}`)
	if wantError(t, err, "NaN", "null"); strings.Contains(err.Error(), "encoding") {
		t.Errorf("the encoding is blamed: %v", err)
	}
}

func TestATemporaryFileThatFailsIsNoFaultOfTheInput(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	t.Setenv("TMPDIR", missing)
	t.Setenv("TMP", missing)
	_, err := read(t, options{}, "PAR1"+strings.Repeat("\x00", 70<<20))
	if _, ok := errors.AsType[*store.DiskError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestUnitsOutsideTheRowsOfJSON(t *testing.T) {
	const row = `{"일자":"2026-08-14","시장":"안동","품목":"배추","중량":500,"단위":"g","거래량":3,"단가":0.9}`
	for _, member := range []string{
		`"unit":"천원"`, `"meta":{"price_unit":"원/kg"}`, `"notes":["가격은 천원 단위"]`, `"units":{"price":"kg"}`, `"currency":"USD"`, `"x":"(단위: 천원)"`,
	} {
		for _, lot := range []string{row, lot} {
			_, err := read(t, options{Rows: ".markets[].lots[]"}, `{"markets":[{`+member+`,"lots":[`+lot+`]}]}`)
			wantError(t, err, "--map '")
			if _, err = read(t, options{}, `{`+member+`,"data":[`+lot+`]}`); member != `"unit":"천원"` { // that one is a title, and is applied
				wantError(t, err, "--map '")
			}
		}
	}
	_, err := read(t, options{}, strings.Replace(lot, "{", `{"currency":"USD",`, 1))
	wantError(t, err, "not the won")
	_, err = read(t, options{Rows: ".lots[]"}, `{"unit":"kg","lots":[`+row+`]}`)
	wantError(t, err, "--map '거래량=quantity(kg)'")
	mustRead(t, options{}, `{"일자":{"0":20260814},"시장":{"0":"안동"},"품목":{"0":"배"},"규격":{"0":"2kg"},"단가":{"0":"1000원"},"출하자":{"0":"만원농장"}}`)
	out := mustRead(t, options{Rows: ".lots[]", Map: []string{"단가=price(천원)"}}, `{"unit":"천원","source":"원주","lots":[`+row+`]}`)
	if got := out.lots(); got != "2026-08-14 안동 배추 900 3 0.5\n" {
		t.Errorf("got %s", got)
	}
}

// A few syllables are too little to tell the encoding from. The error then names the one that reads the file.
func TestAShortFileOfUnclearEncoding(t *testing.T) {
	const table = "date,market,product,unit_size,price\n2026-08-14,Garak,키위,2,900\n"
	for content, encoding := range map[string]lotfile.Encoding{
		encode(t, lotfile.CP949, table): lotfile.CP949,
		encode(t, lotfile.CP949, `{"date":"2026-08-14","market":"Garak","product":"키위","unit_size":2,"price":900}`): lotfile.CP949,
		table + "\xa9 2026 aT\n": lotfile.UTF8,
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, fmt.Sprintf("give --encoding '%s'", encoding))
		if got := mustRead(t, options{Encoding: encoding}, content).lots(); got != "2026-08-14 Garak 키위 900 0 2\n" {
			t.Errorf("got %s", got)
		}
	}
}

func TestASizeWithNoUnitIsNotKgWhereGramsAreAsLikely(t *testing.T) {
	const table = "일자,시장,품목,단가,수량,중량\n2026-08-14,안동,딸기,9000,5,"
	const object = `{"trd_clcln_ymd":"2026-08-14","whsl_mrkt_nm":"안동","gds_mclsf_nm":"딸기","scsbd_prc":"9000","qty":"5","unit_qty":"500"}`
	for content, column := range map[string]string{table + "500\n": "중량", object: "unit_qty", strings.Replace(table, "중량", "규격", 1) + "500\n": "규격"} {
		_, err := read(t, options{}, content)
		wantError(t, err, column+" 500 has no unit", "--map '"+column+"=unit_size(g)'")
		for unit, kg := range map[string]string{"g": "0.5", "kg": "500"} {
			if got := mustRead(t, options{Map: []string{column + "=unit_size(" + unit + ")"}}, content).lots(); got != "2026-08-14 안동 딸기 9000 5 "+kg+"\n" {
				t.Errorf("%s in %s: got %s", column, unit, got)
			}
		}
	}
	if out := mustRead(t, options{}, table+"40\n"); !strings.HasSuffix(out.lots(), " 40\n") || !out.warns("unit_assumed") {
		t.Errorf("a sack gave %s%v", out.lots(), out.Warnings)
	}
}

func TestAProductInAnotherScriptIsRefused(t *testing.T) {
	table := func(product string) string {
		return "date,market_code,product,price,quantity,spec\n2026-08-14,110001," + product + ",9000,5,1kg\n"
	}
	for _, product := range []string{"Ħ", "Æ÷µµ", "媛먯옄", "??", "\uFFFD\uFFFD", "¡"} {
		_, err := read(t, options{Encoding: lotfile.UTF8}, table(product))
		wantError(t, err, "no script that the feed uses", "encoding")
	}
	arrowroot := table(encode(t, lotfile.CP949, "칡")) // its two bytes are valid UTF-8
	_, err := read(t, options{}, arrowroot)
	wantError(t, err, "Ħ", "--encoding 'cp949'")
	if got := mustRead(t, options{Encoding: lotfile.CP949}, arrowroot).lots(); !strings.Contains(got, "칡") {
		t.Errorf("got %s", got)
	}
	for _, product := range []string{"칡", "grapes", "사과(沙果)", "무·배추", "ＭＤ２ 파인애플", "-", ".", "배\u00a0", "쌈채★", "고추 Jalapeño"} {
		mustRead(t, options{}, table(product))
	}
}

func TestTheTotalOfAReplyCountsWhereverItStands(t *testing.T) {
	rows, other := sampleDay("2026-03-02", 20).Rows, sampleDay("2026-03-03", 5).Rows
	const element = `<row><SALEDATE>20260302</SALEDATE><WHSAL_NM>안동</WHSAL_NM><PUM_NM>배</PUM_NM><COST>9000</COST><UUN>5kg</UUN></row>`
	const anywhere = `.. | objects | select(has("scsbd_prc"))`
	for _, tc := range []struct{ program, content, want string }{
		{anywhere, reply(1, 21, rows), "partial"},
		{anywhere, `{"a":[` + reply(1, 21, rows) + `]}`, "partial"},
		{anywhere, `{"a":[` + reply(1, 20, rows[:10]) + "," + reply(2, 20, rows[10:]) + `]}`, "unknown"},
		{anywhere, `{"a":` + reply(1, 20, rows[:10]) + "}\n" + `{"b":` + reply(2, 20, rows[10:]) + `}`, "unknown"},
		{anywhere, `{"a":` + reply(1, 20, rows) + `,"b":` + reply(1, 6, other) + `}`, "unknown partial"},
		{anywhere, `{"a":{"totalCount":"21","items":` + jsonArray(rows) + `}}`, "partial"},
		{anywhere, `{"Grid_1":{"totalCnt":21,"row":` + jsonArray(rows) + `}}`, "partial"},
		{anywhere, `{"totalCount":21,"data":{"list":` + jsonArray(rows) + `}}`, "partial"},
		{anywhere, `{"meta":{"totalCount":21},"items":` + jsonArray(rows) + `}`, "partial"},
		{anywhere, `{"totalCount":20,"markets":[{"lots":` + jsonArray(rows[:5]) + `},{"lots":` + jsonArray(rows[5:]) + `}]}`, "unknown"},
		{"", `{"meta":{"totalCount":21},"items":` + jsonArray(rows) + `}`, "partial"},
		{"", `<r><head><totalCnt>3</totalCnt></head>` + element + element + `</r>`, "partial"},
		{"", `<r><totalCnt>3</totalCnt>` + element + `<more>` + element + element + `</more></r>`, "unknown"},
		{anywhere, `{"a":{"totalCount":1,"items":{"item":` + jsonLines(rows[:1]) + `}}}`, "unknown"},
		{".text | fromjson | " + anywhere, `{"text":` + strconv.Quote(reply(1, 21, rows)) + `}`, "partial"},
		{"limit(3; " + anywhere + ")", `{"a":` + reply(1, 20, rows) + `}`, "unknown"}, // a filter is no loss
	} {
		var got []string
		for _, day := range mustRead(t, options{Rows: tc.program}, tc.content).days {
			got = append(got, string(day.Completeness))
		}
		_, err := read(t, options{Rows: tc.program, Complete: lotfile.Products, MeasuredAt: measured}, tc.content)
		if strings.Join(got, " ") != tc.want || (err != nil) != strings.Contains(tc.want, "partial") {
			t.Errorf("%.90s: got %s, want %s; with --complete, %v", tc.content, got, tc.want, err)
		}
	}
}
