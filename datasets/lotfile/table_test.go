package lotfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/internal/feed"
)

const (
	header = "거래일자,도매시장,품목,단위수량,단위,거래량,경락가\n"
	body   = "2026-08-14,서울가락,배,7.5,kg,1200,12500\n2026-08-14,안동,배추,500,g,3,900\n"
	clean  = header + body

	cleanLots = "2026-08-14 서울가락 배 12500 1200 7.5\n2026-08-14 안동 배추 900 3 0.5\n"
)

func encode(tb testing.TB, e lotfile.Encoding, s string) string {
	out, err := map[lotfile.Encoding]encoding.Encoding{
		lotfile.CP949:   korean.EUCKR,
		lotfile.UTF16LE: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		lotfile.UTF16BE: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	}[e].NewEncoder().String(s)
	if err != nil {
		tb.Fatal(err)
	}
	return out
}

// edit returns the clean file with each old text replaced by the new one after it.
func edit(oldnew ...string) string { return strings.NewReplacer(oldnew...).Replace(clean) }

// withSpec returns the clean file with one column for size and unit.
func withSpec(name, first, second string) string {
	return edit("단위수량,단위", name, "7.5,kg", first, "500,g", second)
}

// variations are the clean file as people save it.
func variations(tb testing.TB) []string {
	files := []string{
		clean, "\uFEFF" + clean, norm.NFD.String(clean), gzipped(clean), strings.TrimSpace(clean),
		encode(tb, lotfile.CP949, clean), encode(tb, lotfile.UTF16LE, "\uFEFF"+edit(",", "\t")),
		encode(tb, lotfile.UTF16BE, "\uFEFF"+clean), encode(tb, lotfile.UTF16LE, clean),
		edit("\n", "\r\n"), edit("\n", "\r"), edit(",", ";"), edit(",", "\t"), edit(",", "|"), edit(",", " , "), edit("\n", ",,\n"), edit("배추", "배추\x00"),
		"sep=;\n" + edit(",", ";"), edit(",", ";", "7.5", "7,5", "12500", "12.500"), edit(",", ";", "7.5", "7,500", "12500", "12 500,000"),
		"8월 경락 내역\n조회: 품목,전체\n\n" + clean, "[8월 시세]\n" + clean, "<8월 시세>\n" + clean, edit("\n", "\n\n,,,,,,\n"),
		clean + "합계,,,,,1203,13400\n", clean + ",,합 계,,,1203,\n", clean + ",,,,,1203,13400\n", clean + "※ 자료: aT\n",
		clean + "2026-08-14,안동 소계,,,,3,900\n", edit("12500\n", "12500\n"+header),
		edit("12500", `"12,500"`, "1200", `"1,200"`), edit("12500", `"12,500원"`, "1200", "1200상자"), edit("12500", `"₩12,500"`),
		edit("12500", `"\12,500"`), edit("12500", "１２５００"), edit("12500", "1.25E+04"), edit("12500", `"=""12500"""`),
		withSpec("규격", "7.5kg 상자", "500g"), withSpec("규격", "상자 7.5 KG", "0.5㎏(1개)"), withSpec("거래단량", "7.5kg", "500g 봉지"),
		withSpec("중량(kg)", "7.5", "0.5"), withSpec("중량 (g)", "7500", "500"), withSpec("단위", "7.5kg", "500g"), withSpec("pack_kg", "7.5", ".5"),
		withSpec("규격,단위", "7.5kg,상자", "500kg,g"), withSpec("규격,단위수량,단위", "특,7.5,kg", "500kg 단,500,g"),
		withSpec("규격,단위", "7.5kg,kg", "500g,kg"), withSpec("중량,단위", "7500g,kg", "500그람,kg"), withSpec("중량,단위", "7.5,1kg", "500,500g"),
		withSpec("규격,pack_kg,단위", "7500g,7.5,kg", "500kg 단,0.5,g"), withSpec("중량,단위", "7.5kg,20개", "0.5kg,500g"),
		withSpec("규격", "7.5kg 2개", "500g 100개"), withSpec("규격", "7.500kg(20~25과)", "500.000g"), withSpec("규격", "7.5kg 30봉", "500g 1팩"),
		withSpec("규격,중량", "7.5kg 2박스,7.5", "500g 8개,500"),
		withSpec("규격,중량(kg),단위", "7.5kg,7.5,g", "500g,0.5,g"),
		withSpec("pack_kg,unit", "7.5,kg", "0.5,g"), withSpec("규격,중량", "7.5kg 상자,7.5", "500g,500"),
		edit("경락가", "경락가(천원)", "12500", "12.5", "900", "0.9"), edit("거래량", "거래량(kg)", "1200", "9000", ",3,", ",1.5,"),
		edit("서울가락", "서울가락도매", "안동", "안동도매시장"), edit("서울가락", "가락시장", "안동", "안동시 농수산물도매시장"),
		edit("도매시장", "도매시장코드", "서울가락", "110001", "안동", "370401"),
		"TRD_CLCLN_YMD,Whsl_Mrkt_Nm,gds_mclsf_nm,unit_qty,unit_nm,qty,scsbd_prc\n" + body,
		"Date,Market,Product,Unit Size,Unit,Quantity,Price (KRW)\n" + body,
		"거래정산일자,도매시장명,상품중분류명,단위물량,단위명,수량,단량당 낙찰가(원)\n" + body,
		"정산일자,도매시장,품목,거래단량,단위,수량(개),단가[원]\n" + body,
		edit("거래일자", "거래일자,정산일자", "2026-08-14", "2026-08-13,2026-08-14"),
		`[{"거래일자":20260814,"도매시장":"가락","품목":"배","규격":"7.5kg","수량":1200,"낙찰가":"12,500"},
		  {"거래일자":20260814,"도매시장":"안동","품목":"배추","규격":"500g","수량":3,"낙찰가":900,"비고":null}]`,
	}
	for _, date := range []string{
		"2026.8.14", "2026. 8. 14.", "20260814", "2026년 8월 14일", "2026년 08월 14일 (금)", "2026/08/14", "46248", "46248.0",
		"2026-08-14 00:00:00", "2026-08-13T15:00:00Z", "2026-08-14 오후 3:05", "8/14/2026", "14.08.2026", "14-Aug-2026", `"Aug 14, 2026"`,
	} {
		files = append(files, edit("2026-08-14", date))
	}
	return files
}

func TestVariationsGiveTheSameLots(t *testing.T) {
	for _, content := range variations(t) {
		if out, err := read(t, options{}, content); err != nil {
			t.Errorf("%v, in:\n%s", err, content)
		} else if got := out.lots(); got != cleanLots {
			t.Errorf("got\n%sfrom:\n%s", got, content)
		}
	}
}

// Each file is refused with a message that names an option, and is read
// rightly with it.
func TestAmbiguityNamesItsRemedy(t *testing.T) {
	for _, tc := range []struct {
		content, message string
		remedy           options
	}{
		{edit("거래일자", "낙찰일시"), "give --date", options{Date: "2026-08-14"}},
		{edit("2026-08-14", "26.08.14"), `row 2: 거래일자 "26.08.14" can be read as more than one date; give --date-order`, options{DateOrder: lotfile.YMD}},
		{edit("12500", "12.500", "7.5,kg", "7500,g"), "give --decimal", options{Decimal: lotfile.Comma}},
		{withSpec("규격", "7.500g", "500g"), `규격 "7.500g" may have a decimal point or a mark of thousands`, options{Decimal: lotfile.Comma}},
		{edit("7.5,kg", "7.500,g"), "give --decimal", options{Decimal: lotfile.Comma}},
		{edit("경락가", "값"), "--map 'COLUMN=price'", options{Map: []string{"값=price"}}},
		{edit("경락가", "금액"), "totals, not lots", options{Map: []string{"금액=경락가"}}},
		{edit("경락가", "경락가,단가", "00\n", "00,1\n"), "경락가 and 단가 could both be the price", options{Map: []string{"경락가=price"}}},
		{edit("경락가", "경락가,단가", "00\n", "00,1\n"), "say which with --map", options{Map: []string{"단가=-"}}},
		{edit("경락가", "경락가(USD)"), "--map '경락가(USD)=price(원)'", options{Map: []string{"경락가(USD)=price(원)"}}},
		{edit("1200", "9000kg", ",3,", ",1.5kg,"), "--map '거래량=quantity(kg)'", options{Map: []string{"거래량=quantity(kg)"}}},
		{withSpec("규격,중량(kg)", "7.5kg 상자,9000", "500g,1.5"), "--map '중량(kg)=-' or --map '규격=-'", options{Map: []string{"중량(kg)=-"}}},
		{withSpec("단위수량,단위", "1,7.5kg", "1,500g"), `단위수량 "1" and 단위 "7.5kg" give the package two weights`, options{Map: []string{"단위수량=-"}}},
		{"d,m,p,s,u,q,w\n" + body, "--map", options{Map: []string{"d=date", "m=market", "p=product", "s=unit_size", "u=unit", "q=quantity", "w=price"}}},
	} {
		_, err := read(t, options{}, tc.content)
		wantError(t, err, tc.message)
		if got := mustRead(t, tc.remedy, tc.content).lots(); got != cleanLots {
			t.Errorf("got\n%sfrom:\n%s", got, tc.content)
		}
	}
}

// The feed writes every size with three decimals, beside its unit.
func TestAFewGramsWithThreeDecimals(t *testing.T) {
	want := mustRead(t, options{}, edit("500,g", "20,g")).lots()
	for content, o := range map[string]options{edit("500,g", "20.000,g"): {}, withSpec("규격", "7.5kg", "20.000g"): {Decimal: lotfile.Point}} {
		if got := mustRead(t, o, content).lots(); got != want {
			t.Errorf("got\n%sfrom:\n%s", got, content)
		}
	}
}

func TestMarketOption(t *testing.T) {
	content := edit("도매시장,", "", "서울가락,", "", "안동,", "")
	_, err := read(t, options{}, content)
	wantError(t, err, "give --market")
	if got, want := mustRead(t, options{Market: "안동도매시장"}, content).lots(), strings.Replace(cleanLots, "서울가락", "안동", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPricePerKgBecomesThatOfAPackage(t *testing.T) {
	got := mustRead(t, options{}, edit("경락가", "단가(원/kg)", "12500", "1000", "900", "1800")).lots()
	if want := strings.Replace(cleanLots, "12500", "7500", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestUnreadableTables(t *testing.T) {
	for content, want := range map[string]string{
		edit("900", "3만"):                    `a: row 3: 경락가 "3만" is not a number`,
		"제목\n\n" + edit("900", "#N/A"):       `row 5: 경락가 "#N/A" is not a number`,
		edit("900", `"9,00"`):                "row 3: 경락가 \"9,00\" is a number only with the other decimal mark",
		edit("900", "$900"):                  "is not a number",
		edit("7.5", "약 7"):                   "is not a number",
		edit("7.5", "7만"):                    `row 2: 단위수량 "7만" is not a number`,
		edit("12500", "12,500"):              "row 2: it has 8 cells and the header 7",
		strings.TrimSuffix(clean, ",900\n"):  "row 3: it ends before its 경락가",
		edit("서울가락", `"서울가락`):                "row 2: a quote is left open",
		edit("2026-08-14,안동", ",안동"):         "row 3: it has no settlement date",
		edit("2026-08-14", "2026-02-30"):     "is not a date",
		edit("2026-08-14", "08/07/2026"):     "--date-order",
		withSpec("규격", "5~6kg", "1kg"):       "does not give one weight",
		withSpec("규격", "1/2kg", "1kg"):       "does not give one weight",
		withSpec("규격", "1kg", "500g×4"):      "row 3: 규격",
		withSpec("규격", "1kg", "500g 8개"):     `row 3: 규격 "500g 8개" may give the weight of the package, or of each thing in it`,
		withSpec("규격", "1kg", "8입 500g"):     "or of each thing in it",
		withSpec("규격", "1kg", "500g(8개)"):    "or of each thing in it",
		withSpec("중량", "1kg", "1kg/10개"):     "or of each thing in it",
		withSpec("규격", "1kg", "2kg 4팩"):      "or of each thing in it",
		withSpec("규격", "1kg", "2kg(x4)"):     "or of each thing in it",
		withSpec("규격", "7.5kg", "1.000g 봉지"): "mark of thousands",
		withSpec("중량(g)", "0.5", "1.000"):    "mark of thousands",
		`[{"거래일자":20260814,"도매시장":"가락","품목":"배","규격":"1.000g","낙찰가":900}]`: "mark of thousands",
		edit("경락가", "평균가"):       "totals, not lots",
		edit("단위수량,단위,", "a,b,"): "no column gives the weight of a package",
		edit("배추", "\xff"):       "row 3: 품목 \"\\xff\" is not valid utf-8; if Korean Windows saved the file, give --encoding",
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, want)
	}
	_, err := read(t, options{Map: []string{"없음=price"}}, clean)
	wantError(t, err, `no file has a column "없음"`)
	_, err = read(t, options{Map: []string{"경락가=money"}}, clean)
	wantError(t, err, "must be COLUMN=FIELD")
}

func TestAGarbledMarketIsQuotedInAWarning(t *testing.T) {
	for _, name := range []string{"????", "ì›ì£¼"} {
		if w := mustRead(t, options{}, edit("서울가락", name)).Warnings[0]; w.Code != "unknown_market" || !strings.Contains(w.Message, name) {
			t.Errorf("%s: got %v", name, w)
		}
	}
}

func TestOdditiesAreReported(t *testing.T) {
	for code, content := range map[string]string{
		"totals_row":     clean + "합계,,,,,1203,13400\n",
		"note_row":       clean + "출처: aT\n",
		"empty_cell":     edit("900", "-"),
		"unknown_market": edit("서울가락", "대구·북부"),
		"unknown_unit":   edit(",g,", ",근,"),
		"unit_conflict":  withSpec("규격,단위", "7.5kg,kg", "500kg,g"),
		"unit_assumed":   withSpec("중량", "7.5", "0.5"),
		"no_quantity":    edit("거래량", "비고"),
	} {
		if !mustRead(t, options{}, content).warns(code) || mustRead(t, options{}, clean).warns(code) {
			t.Errorf("%s is not given for, and only for:\n%s", code, content)
		}
	}
}

func TestEverydayHeadersFillTheirFields(t *testing.T) {
	row := mustRead(t, options{}, "정산일자,경락일시,도매시장,법인,품목,품종,등급,출하지,매매방법,규격,수량,낙찰가,비고\n"+
		"20260814,2026.8.13 오후 11:05:09,원주,한빛청과,배,신고,특,전남 나주,경매,15kg 상자,2,(500),파손\n").days[0].Rows[0]
	for field, want := range map[feed.Field]string{
		feed.Date: "2026-08-14", feed.AwardedAt: "2026-08-13 23:05:09", feed.House: "한빛청과", feed.Variety: "신고", feed.Grade: "특",
		feed.Origin: "전남 나주", feed.Method: "경매", feed.Packaging: "상자", feed.UnitSize: "15.000", feed.Price: "-500.000", "비고": "파손",
	} {
		if got := row.Get(field); got != want {
			t.Errorf("%s = %q, want %q", field, got, want)
		}
	}
}
