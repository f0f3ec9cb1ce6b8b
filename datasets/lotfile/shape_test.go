package lotfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/warn"
)

// withColumns returns lots at these prices, each followed by the rest of its line.
func withColumns(names string, rows ...string) string {
	return strings.Replace(header, "\n", ","+names+"\n", 1) + "2026-08-14,안동,배,10,kg,2," + strings.Join(rows, "\n2026-08-14,안동,배,10,kg,2,") + "\n"
}

func TestTotalsAreKnownByTheirShape(t *testing.T) {
	averages := []string{"20000,12000,25000", "31000,30000,45000", "9000,4000,9500"}
	plain := make([]string, 600)
	for i := range plain {
		plain[i] = fmt.Sprint(9000+i, ",,")
	}
	const jsonLot = `{"일자":"2026-08-14","시장":"안동","품목":"배","규격":"10kg","가격":%d%s}`
	for name, content := range map[string]string{
		"the price is the average":   withColumns("a,b", averages...),
		"the price is a sum":         withColumns("x,y,z", "900000,25000,20000,12000", "70000,45000,31000,30000", "18000,9500,9000,4000"),
		"one row, with usual names":  withColumns("최저가,최고가", averages[0]),
		"after many lots":            withColumns("a,b", append(plain, averages...)...),
		"an average and no price":    withColumns("평균가", "9000,", ",8000"),
		"a second table":             header + strings.Repeat(body, 30) + "\n거래일자,도매시장,품목,단위수량,단위,거래량,경락가,최고가\n",
		"in the feed's JSON, later":  lot + strings.Replace(lot, "scsbd_prc", "avgprc", 1),
		"under names that come late": strings.Repeat(fmt.Sprintf(jsonLot, 9000, ""), 600) + fmt.Sprintf(jsonLot, 9000, `,"최저가":8000,"최고가":9900`),
	} {
		if _, err := read(t, options{}, content); !strings.Contains(fmt.Sprint(err), "totals, not lots") {
			t.Errorf("%s: got error %v", name, err)
		}
	}
	for name, content := range map[string]string{
		"beside the day's range":   withColumns("최저가,최고가", "20000,12000,25000", "13000,12000,25000", "25000,12000,25000"),
		"beside the day's figures": withColumns("최저가,평균가,최고가", "20000,12000,18000,25000", "31000,30000,33000,45000"),
		"with net and gross sums":  withColumns("실수령,합", "20000,18600,40000", "31000,28830,62000", "9000,8370,18000"),
		"with serial numbers":      withColumns("순번,출하자번호", "20000,1,880101", "31000,2,770102", "9000,3,990103"),
	} {
		if _, err := read(t, options{}, content); err != nil {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}

func TestNoFlagOverridesAColumnInSilence(t *testing.T) {
	for _, content := range []string{edit("거래일자", "기준"), strings.Replace(lot, "trd_clcln_ymd", "기준", 1)} {
		_, err := read(t, options{Date: "2026-08-15"}, content)
		wantError(t, err, "give --map '기준=date' in place of --date")
	}
	_, err := read(t, options{}, edit("거래일자", "기준"))
	wantError(t, err, "if 기준 does, give --map '기준=date'")
	if got := mustRead(t, options{Date: "2026-08-14"}, edit("거래일자", "기준")).lots(); got != cleanLots {
		t.Errorf("with the column's own date, got\n%s", got)
	}
	for code, out := range map[string]outcome{
		"other_market":      mustRead(t, options{Market: "안동"}, edit("도매시장", "곳")),
		"column_overridden": mustRead(t, options{Map: []string{"값=price"}}, withColumns("값", "9000,8000")),
		"feed_overridden":   mustRead(t, options{Feed: lots.Realtime}, strings.Replace(lot, "{", `{"auctn_seq2":"1",`, 1)),
	} {
		if !out.warns(code) {
			t.Errorf("no warning %s among %v", code, out.Warnings)
		}
	}
}

func TestATableThatStandsTwice(t *testing.T) {
	rows := sampleDay("2026-03-02", 300).Rows
	for content, want := range map[string]bool{
		clean + clean: true, clean + body + body: true, jsonArray(rows) + jsonArray(rows): true, jsonLines(rows[200:]) + jsonLines(rows): true,
		clean: false, jsonArray(rows): false, strings.Repeat(lot, 300): false,
	} {
		if got := mustRead(t, options{}, content).warns("table_twice"); got != want {
			t.Errorf("warned: %v, for %.200s", got, content)
		}
	}
}

func TestTwoTablesWithDifferentHeaders(t *testing.T) {
	for _, content := range []string{clean + withColumns("품종", "900,신고"), clean + edit("단위수량", "거래량", "거래량", "단위수량")} {
		_, err := read(t, options{}, content)
		wantError(t, err, "two tables with different headers")
	}
}

func TestTimesSince1970(t *testing.T) {
	for _, date := range []string{"1786665600000", "1786633200000", "1786665600000000", "1.7866656e18"} { // midnight in UTC, and in KST
		if got := mustRead(t, options{}, edit("2026-08-14", date)).lots(); got != cleanLots {
			t.Errorf("%s: got\n%s", date, got)
		}
	}
	_, err := read(t, options{}, edit("2026-08-14", "1786640400000"))
	wantError(t, err, "on another if it is in KST")
	for _, clock := range []string{"093015", "130501"} {
		_, err = read(t, options{}, edit("2026-08-14", clock))
		wantError(t, err, "is not a date")
	}
	for cell, want := range map[string]string{"53015": "53015", "130501": "13:05:01", "46248.25": "2026-08-14 06:00:00", "1786687200000": "2026-08-14 06:00:00"} {
		if got := mustRead(t, options{}, withColumns("경매시간", "900,"+cell)).days[0].Rows[0].Get(feed.AwardedAt); got != want {
			t.Errorf("%s became %s, want %s", cell, got, want)
		}
	}
}

func TestAnExportWithAMistypedYearIsImported(t *testing.T) {
	day := sampleDay("2026-03-02", 2)
	day.MeasuredAt = day.MeasuredAt.AddDate(3000, 0, 0)
	if got := mustRead(t, options{}, write(t, lotfile.CSV, day)).days[0]; !got.MeasuredAt.Equal(day.MeasuredAt) {
		t.Errorf("got %v", got.MeasuredAt)
	}
}

// A stream too large for memory waits in a temporary file, which is then removed.
func TestALargeStreamIsRead(t *testing.T) {
	temp := t.TempDir()
	content := zipped(t, map[string]string{"a.csv": clean, "photo.png": strings.Repeat("x", 33<<20)})
	t.Setenv("TMPDIR", filepath.Join(temp, "missing"))
	_, err := read(t, options{}, content)
	wantError(t, err, "needs a temporary file")
	t.Setenv("TMPDIR", temp)
	got := mustRead(t, options{}, content).lots()
	if left, _ := os.ReadDir(temp); got != cleanLots || len(left) > 0 {
		t.Errorf("got\n%sand left %v behind", got, left)
	}
}

func zipped(tb testing.TB, files map[string]string) string {
	var b bytes.Buffer
	out := zip.NewWriter(&b)
	for name, content := range files {
		w, err := out.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			tb.Fatal(err)
		}
		_, _ = io.WriteString(w, content)
	}
	if err := out.Close(); err != nil {
		tb.Fatal(err)
	}
	return b.String()
}

func TestFoldersAndArchives(t *testing.T) {
	files := map[string]string{
		"date=2026-08-14/market=%EC%84%9C%EC%9A%B8%EA%B0%80%EB%9D%BD/part-0.csv": "8월\n품목,규격,수량,단가\n배,7.5kg,1200,12500\n※ 끝\n",
		"date=2026-08-14/market=안동/run=7/part-0.json.gz":                         gzipped(`{"품목":"배추","규격":"500g","수량":3,"단가":900}`),
		"_SUCCESS": "", ".part-0.crc": "x", "README.txt": "lots", "__MACOSX/._a": "x",
	}
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil || os.WriteFile(path, []byte(content), 0o666) != nil {
			t.Fatal("cannot write", path)
		}
	}
	for _, f := range []lotfile.File{lotfile.Path(dir), file("a.zip", zipped(t, files))} {
		if out, err := readFiles(t, options{}, f); err != nil || out.lots() != cleanLots || len(out.Files) != 2 || !out.warns("file_skipped") {
			t.Errorf("%s: got %+v, error %v", f.Name, out.Import, err)
		}
		_, err := readFiles(t, options{Date: "2026-08-15"}, f)
		wantError(t, err, "part-0.csv: row 3: it settled on 2026-08-14")
	}
	out := mustRead(t, options{}, zipped(t, map[string]string{encode(t, lotfile.CP949, "일자=2026-08-01/경락.xlsx"): workbook(t, nil)}))
	if out.lots() != cleanLots || out.days[0].Source[0] != "a/일자=2026-08-01/경락.xlsx" {
		t.Errorf("a workbook's own dates must win over its folder: got\n%sfrom %q", out.lots(), out.days[0].Source)
	}
	for content, want := range map[string]string{
		zipped(t, map[string]string{"a.csv": clean, "b.csv": "x,y\n"}):  "b.csv: found no header",
		zipped(t, map[string]string{"a.csv": clean, "b.csv": clean}):    "two captures",
		zipped(t, map[string]string{"b.zip": zipped(t, files)}):         "inside another",
		zipped(t, map[string]string{"a.pdf": ""}):                       "no file to read",
		zipped(t, map[string]string{"mimetype": "", "content.xml": ""}): "save it as xlsx",
	} {
		_, err := read(t, options{}, content)
		wantError(t, err, want)
	}
}

func TestWebPages(t *testing.T) {
	page := `<!DOCTYPE html><html><body><table><tr><td><table border=1>
		<tr><th rowspan=2>거래일자<th rowspan=2>도매시장<th rowspan=2>품목<th rowspan=2>규격<th>거래량<th>경락가
		<tr><th>(상자)<th>(천원)
		<tr><td rowspan="2">2026-08-14<td>서울가락<td><a href="#">배</a><td>7.5kg<td>1,200<td>12.5
		<tr><td>안동<td>배추<td>500g<br>봉지<td>3<td>0.9<script>document.write("<td>7")</script>
		<tr><td colspan=4>합계<td>1,203<td></table></table></body></html>`
	if got := mustRead(t, options{}, page).lots(); got != cleanLots {
		t.Errorf("got\n%s", got)
	}
	_, err := read(t, options{}, strings.Replace(page, "1,200<td>12.5", "1,200<td>12.5<sup>1</sup>", 1))
	wantError(t, err, `"12.5^1" is not a number`)
}

func TestPickingRows(t *testing.T) {
	byColumn := `{"일자":{"0":1786665600000,"10":1786665600000},"시장":{"0":"서울가락","10":"안동"},"품목":{"0":"배","10":"배추"},` +
		`"규격":{"0":"7.5kg","10":"500g"},"수량":{"0":1200,"10":3},"단가":{"0":12500,"10":900}}`
	if got := mustRead(t, options{}, byColumn).lots(); got != cleanLots {
		t.Errorf("as pandas writes it, got\n%s", got)
	}
	rows := sampleDay("2026-03-02", 20).Rows
	nested := `{"result":{"a1":` + jsonArray(rows[:5]) + `,"b":` + jsonArray(rows[5:]) + `}}`
	_, err := read(t, options{}, nested)
	wantError(t, err, "--rows '.result[][]'")
	for _, program := range []string{".result[][]", ".result[]", `select($file == "a") | .result | .a1 + .b`} {
		if !sameRows(mustRead(t, options{Rows: program}, nested).days[0].Rows, rows) {
			t.Errorf("%s changes the rows", program)
		}
	}
	for _, tc := range []struct{ program, content, want string }{
		{".results[]?", nested, "picks no row"},
		{".results[]", nested, "failed after 0 rows: cannot iterate over: null; correct --rows"},
		{".result[][].qty", nested, "must give objects"},
		{".result[][]", nested[:len(nested)-1], "cut short"},
		{"input", nested, "not a jq program"},
		{".", clean, "it is CSV, and a jq program reads only JSON; leave out --rows"},
		{".records[]", write(t, extract, sampleDay("2026-03-02", 3)), "import the extract by itself"},
		{".a.records[]", `{"a":` + write(t, extract, sampleDay("2026-03-02", 3)) + "}", "import the extract by itself"},
		{".[].response.body.items.item[]?", "[" + reply(1, 20, rows) + `,{"response":{"header":{"resultCode":"22"}}}]`, "the feed's error 22"},
	} {
		_, err := read(t, options{Rows: tc.program, Date: "2026-03-02"}, tc.content)
		wantError(t, err, tc.want)
	}
}

func TestStrayBytes(t *testing.T) {
	titled := encode(t, lotfile.CP949, "8월 도매시장 경락 내역 (단위: 원)\n") + clean
	_, err := read(t, options{}, titled)
	wantError(t, err, "bytes that are not UTF-8", "--encoding 'utf-8'")
	for _, out := range []outcome{mustRead(t, options{Encoding: lotfile.UTF8}, titled), mustRead(t, options{}, "\uFEFF"+titled)} {
		if out.lots() != cleanLots || !out.warns("title_unreadable") {
			t.Errorf("got\n%sand warnings %v", out.lots(), out.Warnings)
		}
	}
}

func TestTotalsMayShareARangeByChance(t *testing.T) {
	few := withColumns("최저가,최고가", "15000,10000,20000", "16000,10000,20000", "5000,4000,7000", "9000,8000,12000", "7000,3000,9000")
	twoProducts := strings.Replace(withColumns("최저가,최고가", "15000,10000,20000", "16000,10000,20000"), ",배,", ",무,", 1)
	for _, content := range []string{few, twoProducts} {
		_, err := read(t, options{}, content)
		wantError(t, err, "totals, not lots")
	}
}

func TestASubtotalIsLabelledInAnyColumn(t *testing.T) {
	for name, label := range map[string]string{"법인": "소계", "등급": "합 계", "산지": "[소계]", "구분": "평균"} {
		out := mustRead(t, options{}, withColumns(name, "9000,월계", "8000,상계", "17000,"+label))
		if rows := len(out.days[0].Rows); rows != 2 || !out.warns(warn.RowsOfTotals.Code) {
			t.Errorf("%s under %s: got %d rows, and warnings %v", label, name, rows, out.Warnings)
		}
	}
}

func TestTheDateFlagMergesNoPartitions(t *testing.T) {
	const table = "시장,품목,규격,수량,단가\n안동,배추,500g,3,"
	content := zipped(t, map[string]string{"dt=2026-08-14/a.csv": table + "900\n", "dt=2026-08-15/a.csv": table + "800\n"})
	_, err := read(t, options{Date: "2026-08-14"}, content)
	wantError(t, err, "give --map 'dt=date' in place of --date")
	if out := mustRead(t, options{Map: []string{"dt=date"}}, content); len(out.days) != 2 {
		t.Errorf("got %d days, want 2", len(out.days))
	}
	if out := mustRead(t, options{Date: "2026-08-14", OneDay: true, Map: []string{"dt=-"}}, content); len(out.days) != 1 {
		t.Errorf("got %d days, want 1", len(out.days))
	}
	_, err = read(t, options{Date: "2026-08-14"}, zipped(t, map[string]string{
		"year=2026/month=08/day=14/a.csv": table + "900\n", "year=2026/month=08/day=15/a.csv": table + "800\n",
	}))
	wantError(t, err, "its folder says day=15")
	if got := mustRead(t, options{Date: "2026-08-14"}, zipped(t, map[string]string{"saved=2026-08-20/a.csv": clean})).lots(); got != cleanLots {
		t.Errorf("a table with dates of its own: got\n%s", got)
	}
}
