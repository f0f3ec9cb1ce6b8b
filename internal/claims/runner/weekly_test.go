package runner_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/claims/runner"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/reports/layout"
)

// In these synthetic days each market sells three lots of 1 kg, at its price and 100 won to either side.
var applePrices = map[lots.Date]map[string]int{
	"2026-03-02": {"원주": 40000, "춘천": 33000, "안동": 21000},
	"2026-03-03": {"원주": 40000, "춘천": 33000, "안동": 21000},
	"2026-03-09": {"원주": 41394, "춘천": 29997, "안동": 21000}, // +3.485%, -9.1% and no change
	"2026-03-10": {"원주": 41394, "춘천": 29997, "안동": 21000},
	"2026-03-11": {"원주": 52000, "춘천": 12000, "안동": 25000}, // no claim reads this day
}

var weeklyFiles = map[string]string{
	"saved.json":  `{"won": 123456789, "time": 1234, "p": 0.00065}`,
	"runs/a.csv":  "run,ms\n1,12\n2,14\n",
	"runs/b.csv":  "run,ms\n3,19\n",
	"summary.csv": "runs,mean\n3,15\n",
	"table.md":    "# Synthetic apples\n\n{{claim markets}}\n\nThe mean is {{claim mean}} ms.\n\nThe end.\n",
	"table.tex":   "\\section{Synthetic apples}\n{{claim markets}}\n",
	"page.html":   "<h1>Synthetic apples</h1>\n{{claim markets}}\n",
	"claims/week.yaml": `format: 2
claims:
  - id: price
    says: In 원주 apples rose by {up}, from {before} won/kg to {median} won/kg. In 춘천 the change was {down}.
    command: measure prices --products 사과 --period week --by market --from 2026-03-02 --to 2026-03-10
    values:
      - {name: median, at: "result.prices[period=2026-03-09,group=원주].median"}
      - {name: before, at: "result.prices[period=2026-03-02,group=원주].median"}
      - {name: up, at: "result.prices[period=2026-03-09,group=원주].change", is: 0.0%}
      - {name: down, at: "result.prices[period=2026-03-09,group=춘천].change", is: 0.0%}
    sample: {unit: lots, min: 5}
    despite: [days_missing]

  - id: count
    says: The price fell in {fell} of the markets.
    command: measure prices --products 사과 --period week --by market --from 2026-03-02 --to 2026-03-10
    values:
      - {name: fell, at: "count(result.prices[change<-1%])"}
    sample: {unit: lots, min: 5}
    despite: [days_missing]

  - id: top
    says: On {day} {market} led.
    command: compare 사과 --date 2026-03-10 --quick
    values:
      - {name: market, at: "result.top[0]"}
      - {name: day, at: result.date}

  - id: markets
    says: The markets.
    command: measure prices --products 사과 --period week --by market --from 2026-03-02 --to 2026-03-10
    table:
      at: result.prices[period=2026-03-09][sort -median]
      columns: [시장=group, median, change as ▲0.0%]
    chart: {file: chart.svg, lang: ko}
    despite: [days_missing]

  - id: mean
    says: A run takes {mean} ms.
    recorded: summary.csv
    read: csv
    inputs: [runs/*.csv]
    values:
      - {name: mean, at: "[0].mean"}
    sample: {n: 3, unit: runs}

  - id: trade
    says: 거래액은 {won}원이다.
    recorded: saved.json
    values:
      - {name: won, at: won}
    sample: {n: 4, unit: runs}

  - id: speed
    says: A look-up takes {time} ns.
    recorded: saved.json
    values:
      - {name: time, at: time}
    sample: {n: 20, unit: runs}

  - id: test
    says: The test gives {p}.
    recorded: saved.json
    values:
      - {name: p, at: p, is: 0.000}
    sample: {n: 20, unit: runs}
`,
	"note.ko.md": `# 사과 주간 동향 (가상 데이터)

원주의 중앙값은 4만 1,394[price.median]원/kg으로 지난주 4.0[price.before]만 원보다 3.5%[price.up] 올랐다.

춘천은 9.1%[price.down] 내렸다. 값이 떨어진 시장은 1[count.fell]곳이고, 표본은 36[count.n]건이다.

2026-03-10[top.day]에는 원주[top.market]가 가장 높았다. 거래액은 1.2[trade.won]억 원, 곧 1억 2,346[trade.won]만 원이다.

| 시장 | 중앙값 | 등락 | 건수 |
|---|--:|--:|--:|
| 원주 | 41,394[price.median]원/kg | ▲3.5%[price.up] | 6[price.median.n] |
| 춘천 | | ▼9.1%[price.down] | 6[price.down.n] |

끝.
`,
	"posts/note.qmd": `# Synthetic apples

The median rose 3.5%[price.up] to **41,394**[price.median] won/kg, from 40,000[price.before] won/kg.

In 춘천 it fell by 9.1%[price.down], which leaves it 9%[price.down] lower. The changes were +3.5%[price.up] and –9.1%[price.down].

On 2026-03-10[top.day] 원주[top.market] led, on 9[top.n] lots. Trade came to 123[trade.won] million won.

A look-up takes 1,234[speed.time] ns, or 1.2[speed.time] µs, over 20[speed.n] runs (p < 0.001[test.p]).

That is all.
`,
}

// A weekly is a project with a store, a bundle and two notes, which passes.
type weekly struct {
	*testing.T
	root  string
	files map[string]string
	// outputs are those of the commands that ran on the store or the bundle as it was written.
	outputs sync.Map
}

func newWeekly(t *testing.T) *weekly {
	p := &weekly{T: t, root: t.TempDir(), files: map[string]string{}}
	for date, prices := range applePrices {
		d := store.Draft{Manifest: lots.Manifest{
			Feed: lots.Realtime, Date: date, MeasuredAt: date.AddDays(9).Time(), Completeness: lots.Declared, Synthetic: true,
		}}
		for _, market := range []string{"원주", "춘천", "안동"} {
			for i := range 6 {
				var row feed.Row
				for field, value := range map[feed.Field]string{
					"whsl_mrkt_nm": market, "gds_mclsf_nm": []string{"사과", "배"}[i/3], "unit_qty": "1", "unit_nm": "kg", "qty": "1",
					"scsbd_prc": strconv.Itoa(prices[market]/(1+i/3) + 100*(i%3-1)),
				} {
					row.Set(field, value)
				}
				d.Rows = append(d.Rows, row)
			}
		}
		_, err := store.At(filepath.Join(p.root, "data")).Put(t.Context(), d)
		p.must(err)
	}
	for name, text := range weeklyFiles {
		if !strings.HasPrefix(name, "claims/") {
			text = strings.NewReplacer("[", "<!-- claim: ", "]", " -->").Replace(text)
		}
		p.write(name, text)
	}
	p.write("summary.csv", weeklyFiles["summary.csv"]) // after its inputs
	note := p.read("note.ko.md") + p.read("posts/note.qmd")
	edit, err := claims.Update(t.Context(), p.root, claims.Options{Run: p.runner().Run, Schema: runner.Schema{}})
	p.must(err)
	if p.must(edit.Err()); p.read("note.ko.md")+p.read("posts/note.qmd") != note {
		t.Fatalf("the figures that were worked out by hand were rewritten:\n%s%s", p.read("note.ko.md"), p.read("posts/note.qmd"))
	}
	registry, err := claims.Load(p.root)
	p.must(err)
	_, err = p.runner().WriteBundle(t.Context(), registry)
	p.must(err)
	for _, name := range p.names() {
		p.files[name] = p.read(name)
	}
	p.must(p.check(true))
	return p
}

func (p *weekly) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *weekly) runner() *runner.Runner {
	return runner.New(p.root, store.At(filepath.Join(p.root, "data")), time.Now(), layout.ClaimChart)
}

func (p *weekly) names() (names []string) {
	p.must(fs.WalkDir(os.DirFS(p.root), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && !strings.HasPrefix(d.Name(), ".") {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func (p *weekly) read(name string) string {
	data, err := os.ReadFile(filepath.Join(p.root, name))
	p.must(err)
	return string(data)
}

func (p *weekly) write(name, text string) {
	path := filepath.Join(p.root, name)
	p.must(os.RemoveAll(path))
	if text != "" {
		p.must(os.MkdirAll(filepath.Dir(path), 0o777))
		p.must(os.WriteFile(path, []byte(text), 0o666))
	}
}

// check checks the project as the program does. If the rows are untouched, no command need run twice.
func (p *weekly) check(sameRows bool) error {
	registry, err := claims.Load(p.root)
	if err != nil {
		return err
	}
	o := claims.Options{Run: p.runner().Run, Clone: p.runner().Clone(), Schema: runner.Schema{}}
	if sameRows {
		o.Run, o.Clone = p.remembering("store", o.Run), p.remembering("bundle", o.Clone)
	}
	report, err := registry.Check(p.Context(), o)
	if err != nil {
		return err
	}
	return report.Err()
}

func (p *weekly) remembering(source string, run claims.Runner) claims.Runner {
	return func(ctx context.Context, req claims.Request) (claims.Output, error) {
		output, _ := p.outputs.LoadOrStore(fmt.Sprint(source, req), sync.OnceValues(func() (claims.Output, error) { return run(ctx, req) }))
		return output.(func() (claims.Output, error))()
	}
}

// checkWith makes an edit, checks the project, and puts it back as it was.
func (p *weekly) checkWith(e edit) error {
	p.write(e.file, e.text)
	defer p.write(e.file, p.files[e.file])
	if registry, err := claims.Load(p.root); err == nil && strings.HasSuffix(e.file, ".yaml") && !e.harmless {
		p.write(claims.PageName, string(registry.Page()))
		defer p.write(claims.PageName, p.files[claims.PageName])
	}
	return p.check(!strings.Contains(e.file, "feed="))
}
