package lotfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.org/assay/datasets/lotfile"
)

// The clean file with its prices in thousands, by the kg, and with its quantities in kg.
var (
	inThousands = edit("12500", "12.5", "900", "0.9")
	byTheKg     = edit("12500", "2000", "900", "1800")
	byTheKgLots = strings.Replace(cleanLots, "12500", "15000", 1)
	inKg        = edit("1200", "9000", ",3,", ",1.5,")
)

func under(row, file string) string { return strings.Replace(file, "\n", "\n"+row+"\n", 1) }

func TestStatedUnitsAreApplied(t *testing.T) {
	want := map[string]string{
		under(",,,,,,(천원)", inThousands): cleanLots,
		under(",,,,,(상자),원/kg", byTheKg): byTheKgLots,
		under(",,,,,kg,원", inKg):         cleanLots,
		"(단위: g)\n" + edit(",단위,", ",", "거래량", "수량", "7.5,kg", "7500", "500,g", "500"): cleanLots,
		"거래량은 kg 기준\n" + inKg:                                         cleanLots,
		"물량: kg\n" + inKg:                                             cleanLots,
		"(단위: 물량 kg, 가격 원)\n" + inKg:                                  cleanLots,
		"(단위: 천원)\n" + inThousands + "※ 단위: 천원\n":                     cleanLots,
		"(단위: 원)\n" + strings.Replace(byTheKg, "경락가", "경락가(원/kg)", 1): byTheKgLots,
		"<table><caption>단위: 천원</caption><tr><td>" + strings.NewReplacer(",", "<td>", "\n", "<tr><td>").Replace(inThousands) + "</table>": cleanLots,
		`{"unit":"천원","data":[{"일자":"2026-08-14","시장":"안동","품목":"배추","규격":"500g","수량":3,"단가":0.9}]}`:                                      "2026-08-14 안동 배추 900 3 0.5\n",
	}
	beside := strings.NewReplacer("경락가\n", "경락가,(단위: 천원)\n", "5\n", "5,\n", "9\n", "9,\n").Replace(inThousands)
	want[beside] = cleanLots
	for _, title := range []string{
		"(단위: 천원)", "8월 경락 내역,,,,,,단위 : 천 원", "경락가격(천원)", "단위,천원", `"[단위: 1,000원]"`, "(단위: 1,000원)", "천원 단위", "가격단위：천원",
		"(단위: 천원, 상자)", "Unit: 1000 KRW", "8월 경락 내역\n\n경락가: 천원",
	} {
		want[title+"\n"+inThousands] = cleanLots
	}
	for _, title := range []string{"(단위: 원/kg)", "단위: 원 / ㎏", "(원/1kg)", "kg당 가격", "(단위: kg당 원)", "KRW/kg", "※ 가격은 kg 기준"} {
		want[title+"\n"+byTheKg] = byTheKgLots
	}
	for _, title := range []string{
		"(단위: 원)", "강원 원주 수원 창원 8월", "인천원예농협 경락 내역", "총 거래금액 1,234천원", "10,000원 이상", "최저가: 10,000원", "거래단위: 전체", "담당: 경매과",
		"시장 단위 집계", "(단위: 원/상자)", "포도 5kg 상자",
	} {
		want[title+"\n"+clean] = cleanLots
	}
	for content, lots := range want {
		if out, err := read(t, options{}, content); err != nil {
			t.Errorf("%v, in:\n%s", err, content)
		} else if out.lots() != lots {
			t.Errorf("got\n%sfrom:\n%s", out.lots(), content)
		}
	}
}

func TestUnclearUnitsNameTheFlag(t *testing.T) {
	const price, quantity = "경락가=price(원)", "거래량=quantity(개)"
	for content, remedy := range map[string]string{
		"(단위: 원/10kg)\n" + clean:                     price,
		"(단위: 엔)\n" + clean:                          price,
		"8월 kg당 경락가\n" + clean:                       price,
		"Prices in USD\n" + clean:                    price,
		"금액 단위: 천원\n" + clean:                        price,
		"(단위: 천원)\n(단위: 원/kg)\n" + clean:             price,
		clean + "※ 단위: 천원\n":                         price,
		under(",,,,,,(USD)", clean):                  price,
		"(단위: 원/kg)\n" + edit("경락가", "경락가(원)"):       "경락가(원)=price(원)",
		edit("경락가", "경락가,가격단위", "00\n", "00,원/kg\n"): price,
		"(단위: 원, kg)\n" + clean:                      quantity,
		"(단위: 톤)\n" + clean:                          quantity,
	} {
		_, err := read(t, options{}, content)
		column, _, _ := strings.Cut(remedy, "=")
		wantError(t, err, "--map '"+column+"=")
		if got := mustRead(t, options{Map: []string{remedy}}, content).lots(); got != cleanLots {
			t.Errorf("got\n%sfrom:\n%s", got, content)
		}
	}
	_, err := read(t, options{}, edit("900", "1800원/kg"))
	wantError(t, err, "row 3", "--map '경락가=price(원/kg)'")
	_, err = read(t, options{Map: []string{"price_per_kg=price"}}, edit("경락가", "price_per_kg"))
	wantError(t, err, "--map 'price_per_kg=price(원)'")
}

func TestNumberFormats(t *testing.T) {
	for _, tc := range []struct {
		column, header string
		formats        [2]string
		values         [2]float64
		want           string // the lots, or part of an error
	}{
		{"H", "경락가", [2]string{`#,##0"원"`, `[$₩-412]#,##0`}, [2]float64{12500, 900}, cleanLots},
		{"H", "경락가", [2]string{`_-* #,##0_-;\-* #,##0_-;_-* "-"_-;_-@_-`, `#,##0_);[Red]\(#,##0\)`}, [2]float64{12500, 900}, cleanLots},
		{"H", "경락가", [2]string{`0.0"천원"`, `0.0\ "천원"`}, [2]float64{12.5, 0.9}, cleanLots},
		{"H", "경락가", [2]string{`#,##0,"천원"`, `0.0,`}, [2]float64{12500, 900}, cleanLots},
		{"H", "경락가", [2]string{`0"원/kg"`, `0"원/kg"`}, [2]float64{2000, 1800}, byTheKgLots},
		{"G", "거래량", [2]string{`0"kg"`, `0.0"kg"`}, [2]float64{9000, 1.5}, cleanLots},
		{"F", "중량", [2]string{`0.0"kg"`, `0"g"`}, [2]float64{7.5, 500}, cleanLots},

		{"H", "경락가(천원)", [2]string{`#,##0,`, `#,##0,`}, [2]float64{12500, 900}, "shown as another number"},
		{"H", "경락가", [2]string{`0.0"천원"`, `0`}, [2]float64{12.5, 900}, "row 5: 경락가 \"900\" has another unit"},
		{"H", "경락가(원)", [2]string{`0.0"천원"`, `0.0"천원"`}, [2]float64{12.5, 0.9}, "in 천원 by its number format"},
		{"H", "경락가", [2]string{`[$$-409]0`, `[$$-409]0`}, [2]float64{12, 9}, `the unit "$"`},
		{"H", "경락가", [2]string{`0`, `m"월" d"일"`}, [2]float64{12500, 46248}, "is a date or a time"},
		{"F", "중량", [2]string{`0.0,"kg"`, `0.0,"kg"`}, [2]float64{7500, 500}, "shown as another number"},
		{"F", "중량", [2]string{`m/d`, `0`}, [2]float64{46148, 1}, "is a date or a time"},
		{"B", "거래일자", [2]string{`h:mm`, `h:mm`}, [2]float64{0.25, 0.25}, "is not a date"},
	} {
		out, err := read(t, options{}, workbook(t, func(f *excelize.File) error {
			for i, format := range tc.formats {
				cell := fmt.Sprint(tc.column, 4+i)
				style, _ := f.NewStyle(&excelize.Style{CustomNumFmt: &format})
				_, _ = f.SetCellValue("Sheet1", cell, tc.values[i]), f.SetCellStyle("Sheet1", cell, cell, style)
			}
			return f.SetCellStr("Sheet1", tc.column+"3", tc.header)
		}))
		if err != nil {
			wantError(t, err, tc.want)
		} else if out.lots() != tc.want {
			t.Errorf("%s in %q: got\n%s", tc.header, tc.formats, out.lots())
		}
	}
}

func TestAPointIsInDoubtInAnyRow(t *testing.T) {
	_, err := read(t, options{}, header+strings.Repeat("2026-08-14,안동,배추,500,g,3,9000\n", 600)+"2026-08-14,안동,배추,500,g,3,12.500\n")
	wantError(t, err, "row 602", "give --decimal")
	_, err = read(t, options{}, edit("900", "17.000"))
	wantError(t, err, "row 3", "give --decimal")
	if got := mustRead(t, options{Decimal: lotfile.Point}, edit("900", "900.000")).lots(); got != cleanLots {
		t.Errorf("got\n%s", got)
	}
}

func TestUnitsInOtherWordsAreNotPassedOver(t *testing.T) {
	const price, quantity = "경락가=price(원)", "거래량=quantity(개)"
	beside := func(name, cell string) string { return edit("경락가", "경락가,"+name, "00\n", "00,"+cell+"\n") }
	for content, remedy := range map[string]string{
		"(1kg 기준)\n" + clean:             price,
		"Prices in KRW 1000\n" + clean:   price,
		clean + "※ kg 환산 가격\n":           price,
		beside("가격단위", "kg"):             price,
		beside("price_unit", "KRW/100g"): price,
		beside("수량단위", "kg"):             quantity,
	} {
		_, err := read(t, options{}, content)
		column, _, _ := strings.Cut(remedy, "=")
		wantError(t, err, "--map '"+column+"=")
		if got := mustRead(t, options{Map: []string{remedy}}, content).lots(); got != cleanLots {
			t.Errorf("got\n%sfrom:\n%s", got, content)
		}
	}
	for _, content := range []string{"포도 5kg 기준\n" + clean, "수박 11 kg 기준\n" + clean, beside("가격단위", "원/상자"), beside("가격단위", "상자"), beside("수량단위", "상자"), beside("포장단위", "kg")} {
		if got := mustRead(t, options{}, content).lots(); got != cleanLots {
			t.Errorf("got\n%sfrom:\n%s", got, content)
		}
	}
}
