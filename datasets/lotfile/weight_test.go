package lotfile_test

import (
	"fmt"
	"strings"
	"testing"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
)

// byWeight returns a table of two sales of peaches, with these last headers and cells.
func byWeight(headers, first, second string) string {
	return "일자,시장,법인,품목," + headers + "\n2026-07-15,안동,가청과,복숭아," + first + "\n2026-07-15,안동,가청과,복숭아," + second + "\n"
}

func TestALotMayBeItsMoneyAndItsWeight(t *testing.T) {
	const want = "2026-07-15 안동 복숭아 3000 10 1\n2026-07-15 안동 복숭아 3100 2000 1\n"
	object := `{"trd_clcln_ymd":"2026-07-15","whsl_mrkt_nm":"안동","gds_mclsf_nm":"복숭아","totprc":"%d","unit_tot_qty":"%d","unit_nm":"kg"}`
	objects := "[" + fmt.Sprintf(object, 30000, 10) + "," + fmt.Sprintf(object, 6200000, 2000) + "]"
	for _, content := range []string{
		byWeight("총금액,총물량(kg)", "30000,10", `"6,200,000","2,000"`),
		byWeight("금액,수량(kg)", "30000,10", "6200000,2000"),
		byWeight("금액(천원),물량(톤)", "30,0.01", "6200,2"),
		byWeight("금액,물량,단위", "30000,10000,g", "6200000,2,ton"),
		byWeight("수량,금액,총중량(kg)", "1,30000,10", "7,6200000,2000"),
		byWeight("물량,금액,총중량(kg)", "1,30000,10", "7,6200000,2000"),
		"(단위: 천원, 톤)\n" + byWeight("금액,물량", "30,0.01", "6200,2"),
		strings.Replace(byWeight("금액,물량", "30,0.01", "6200,2"), "\n", "\n,,,,(천원),(톤)\n", 1),
		objects,
		`{"response":{"header":{"resultCode":"0"},"body":{"totalCount":2,"items":{"item":` + objects + `}}}}`,
	} {
		if out, err := read(t, options{}, content); err != nil || out.lots() != want || !out.warns("no_pack") || out.warns("unit_assumed") {
			t.Errorf("%s\ngave %v\n%s", content, err, out.lots())
		}
	}
	// 물량 may count boxes.
	for _, content := range []string{
		byWeight("금액,물량", "30000,10", "6200000,2000"),
		byWeight("금액,물량(상자)", "30000,10", "6200000,2000"),
		"(물량: 상자)\n" + byWeight("금액,물량", "30000,10", "6200000,2000"),
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, "nothing says that 물량", "=total_size(kg)")
	}
	if out := mustRead(t, options{Map: []string{"물량=total_size(kg)"}}, byWeight("금액,물량", "30000,10", "6200000,2000")); out.lots() != want {
		t.Errorf("a weight with its unit given gave %s", out.lots())
	}
	// A return keeps its sign, and no weight gives no price.
	if got := mustRead(t, options{}, byWeight("금액,물량(kg)", "-30000,-10", "30000,0")).lots(); got != "2026-07-15 안동 복숭아 3000 -10 1\n2026-07-15 안동 복숭아 0 0 1\n" {
		t.Errorf("got %s", got)
	}
}

func TestMoneyAndWeightNeedEvidenceOfLots(t *testing.T) {
	oneRowEach := byWeight("품종,금액,물량(kg)", "백도,30000,10", "황도,6200000,2000")
	for _, content := range []string{
		oneRowEach,
		byWeight("분류,금액,물량(kg)", "가,30000,10", "나,6200000,2000"),
		byWeight("평균가,금액,물량(kg)", "3000,30000,10", "3100,6200000,2000"),
		byWeight("규격,금액,물량(kg)", "5kg,30000,10", "5kg,6200000,2000"),
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, "totals, not lots", "--feed 'totals'")
	}
	if out := mustRead(t, options{Feed: lots.Settled}, oneRowEach); len(out.days[0].Rows) != 2 {
		t.Errorf("with their feed named, got %s", out.lots())
	}
}

func TestTotalsAreReadOnlyWhenTheirFeedIsNamed(t *testing.T) {
	object := `{"avgprc":"9000.000","corp_nm":"가청과","gds_mclsf_nm":"복숭아","totprc":"%d.000","trd_clcln_ymd":"2026-07-15","unit_tot_qty":"%d.000","whsl_mrkt_nm":"안동"}`
	objects := "[" + fmt.Sprintf(object, 30000, 10) + "," + fmt.Sprintf(object, -6200000, -2000) + "]"
	totals := options{Feed: lots.Totals}
	for _, content := range []string{
		objects,
		`{"response":{"header":{"resultCode":"0"},"body":{"totalCount":2,"items":{"item":` + objects + `}}}}`,
		byWeight("수량,최저가,최고가,금액(천원),물량(톤)", "2,100,200,30,0.01", "9,300,400,-6200,-2"),
		byWeight("규격,totprc,unit_tot_qty", "500g,30000,10", "5kg,-6200000,-2000"),
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, "totals, not lots")
		day, got := mustRead(t, totals, content).days[0], ""
		for _, row := range day.Rows {
			got += fmt.Sprintln(row.Get(feed.House), row.Get(feed.TotalPrice), row.Get(feed.TotalSize), row.Value(feed.Price) == nil && row.Value(feed.Quantity) == nil)
		}
		if day.Feed != lots.Totals || got != "가청과 30000.000 10.000 true\n가청과 -6200000.000 -2000.000 true\n" {
			t.Errorf("%s\ngave %s\n%s", content, day.Feed, got)
		}
	}
	if got := jsonArray(mustRead(t, totals, objects).days[0].Rows); got != objects {
		t.Errorf("the feed's rows were not kept as served: %s", got)
	}
	rows := sampleDay("2026-03-02", 10).Rows
	for content, want := range map[string]string{
		jsonArray(rows):    "lots, not totals",
		reply(1, 10, rows): "lots, not totals",
		byWeight("경락가,금액,물량", "1,2,3", "4,5,6"):                         "lots, not totals",
		byWeight("금액,물량(상자)", "2,3", "5,6"):                             "nothing says that 물량",
		byWeight("금액,수량", "2,3", "5,6"):                                 "no column gives the weight",
		strings.Replace(byWeight("금액,물량", "2,3", "5,6"), "법인", "구분", 1): "no column gives the auction house",
	} {
		_, err := read(t, totals, content)
		wantError(t, err, want)
	}
}
