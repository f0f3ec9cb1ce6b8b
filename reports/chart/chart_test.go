package chart

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"
)

// A picture is a chart read back by an XML parser.
type picture struct {
	Texts []string `xml:"g>text"`
	Marks []struct {
		Tip     string   `xml:"title"`
		Texts   []string `xml:"text"`
		Circles []shape  `xml:"circle"`
		Boxes   []shape  `xml:"rect"`
		Paths   []shape  `xml:"path"`
	} `xml:"g>g"`
}

type shape struct {
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	CX     float64 `xml:"cx,attr"`
	Width  float64 `xml:"width,attr"`
	Fill   string  `xml:"fill,attr"`
	Stroke string  `xml:"stroke,attr"`
}

func read(t *testing.T, c Chart) picture {
	t.Helper()
	var p picture
	data := File(c)
	if err := xml.Unmarshal(data, &p); err != nil {
		t.Fatalf("%v in\n%s", err, data)
	}
	return p
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.05 }

// everyKind returns a chart of each kind, with one text and one number throughout.
func everyKind(s string, x float64) []Chart {
	f := Frame{Title: s, Subtitle: s, Stamp: s, Footer: s}
	return []Chart{
		Intervals{f, []Estimate{{s, x, &[2]float64{x, x}, 1, true}, {Label: s, Value: 1}}, false, false, s, s, s, s, s},
		Intervals{f, []Estimate{{s, x, &[2]float64{x, x}, 1, true}, {Label: s, Value: 1}}, true, true, s, s, s, s, s},
		Bars{f, []BarRow{{s, []Bar{{x, s, true}, {1, s, false}}, s}}, [2]string{s, s}, s},
		Slopes{f, []string{s, s}, []Slope{{Label: s, Values: []float64{x, x}}, {Label: s, Values: []float64{1, 1}}}},
		Grid{f, []GridColumn{{s, true}, {s, false}}, []GridRow{{s, []GridMark{{1, true, s}}}}, s, s, s},
		Trend{f, []TrendStep{{s, false, true}, {s, true, false}}, []TrendSeries{{s, []TrendPoint{{0, 1, x, true, s}, {1, x, 1, false, s}, {7, 1, 1, false, s}}}}, s, s, s, s, s},
	}
}

func TestTextStaysText(t *testing.T) {
	const text = `"><b>&amp;%d`
	for _, c := range everyKind(text+"\x00\xff\uffff", 2) {
		if p := read(t, c); !strings.HasPrefix(p.Texts[0], text) || !strings.Contains(p.Marks[0].Tip, text) {
			t.Errorf("%T: title %q and tip %q, want %q in both", c, p.Texts[0], p.Marks[0].Tip, text)
		}
		if svg := string(Inline(c)); strings.Contains(svg, "<b>") {
			t.Errorf("%T has markup from its text:\n%s", c, svg)
		}
	}
}

func TestOddValuesBreakNothing(t *testing.T) {
	charts := []Chart{Intervals{}, Bars{}, Slopes{}, Grid{}, Trend{}}
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, 1, -5, 1e-300, 1e300, math.MaxFloat64} {
		charts = append(charts, everyKind("포도", x)...)
	}
	for _, c := range charts {
		read(t, c)
		if svg := string(Inline(c)); strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") || strings.Contains(svg, "%!") {
			t.Errorf("%+v:\n%s", c, svg)
		}
	}
}

func TestIntervals(t *testing.T) {
	p := read(t, Intervals{IntervalKey: "interval", BareKey: "bare", StrongKey: "strong", Rows: []Estimate{
		{Label: "부산국제수산", Value: 4000, Interval: &[2]float64{3500, 1e6}, Count: 1234},
		{Label: "b", Value: 2000, Interval: &[2]float64{1900, 2100}},
		{Label: "c", Value: 1000},
	}})
	a, b, c := p.Marks[0], p.Marks[1], p.Marks[2]
	if want := []string{"부산국제수산", "4,000", "1,234"}; !slices.Equal(a.Texts, want) {
		t.Errorf("the first row says %q, want %q", a.Texts, want)
	}
	if ab, bc := a.Circles[0].CX-b.Circles[0].CX, b.Circles[0].CX-c.Circles[0].CX; !near(ab, 2*bc) || bc < 10 {
		t.Errorf("4000, 2000 and 1000 are %v and %v apart", ab, bc)
	}
	if len(a.Paths) != 2 || len(b.Paths) != 1 || len(c.Paths) != 0 || c.Circles[0].Fill != "none" {
		t.Errorf("want a line with an arrow, a line, and a bare ring; got %+v", p.Marks)
	}
	if !slices.Contains(p.Texts, "bare") || slices.Contains(p.Texts, "strong") {
		t.Errorf("the legend should explain just what is drawn: %q", p.Texts)
	}
}

func TestBarsStartAtZero(t *testing.T) {
	p := read(t, Bars{Rows: []BarRow{{}, {Bars: []Bar{{Value: 30}, {Value: 10}, {Value: 0}}}}})
	if bars := p.Marks[1].Boxes; len(bars) != 2 || !near(bars[0].Width, 3*bars[1].Width) || bars[0].X != bars[1].X {
		t.Errorf("30, 10 and 0 are drawn as %+v", bars)
	}
}

func TestSlopesShareRanksInATie(t *testing.T) {
	p := read(t, Slopes{Columns: []string{"x", "y"}, Lines: []Slope{
		{Label: "a", Values: []float64{9, 1}}, {Label: "b", Values: []float64{8, 5}}, {Label: "c", Values: []float64{7, 5}}, {Label: "d", Values: []float64{6, 2}},
	}})
	coloured := map[string]bool{"a · 1 → 4": true, "b · 2 → 1": true, "c · 3 → 1": true, "d · 4 → 3": false}
	for _, m := range p.Marks {
		if want, ok := coloured[m.Tip]; !ok || want != (m.Paths[0].Stroke != grey) {
			t.Errorf("%q is drawn in %s", m.Tip, m.Paths[0].Stroke)
		}
	}
	if len(p.Marks) != len(coloured) {
		t.Errorf("%d lines, want %d", len(p.Marks), len(coloured))
	}
}

func TestGridPlacesMarks(t *testing.T) {
	p := read(t, Grid{Columns: make([]GridColumn, 4), Rows: []GridRow{{"a", []GridMark{{Column: 0}, {Column: 1}, {Column: 3, Weak: true}}}}})
	x := func(i int) float64 { return p.Marks[i].Circles[0].CX }
	if !slices.Equal(p.Marks[0].Texts, []string{"a"}) || !near(x(3)-x(2), 2*(x(2)-x(1))) || p.Marks[3].Circles[0].Fill != "none" {
		t.Errorf("got %+v", p.Marks)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":          nil,
		"포도 수박":     {"포도", "수박"},
		"가나다라 마":    {"가나다라", "마"},
		"가나다라마바 사":  {"가나다라", "마바 사"},
		" 가\n\n나  ": {"가 나"},
	} {
		if got := plain.wrap(text, 4*plain.size); !slices.Equal(got, want) {
			t.Errorf("wrap(%q) = %q, want %q", text, got, want)
		}
	}
	if got := plain.fit("가나다라마", 4*plain.size); got != "가나다…" {
		t.Errorf("fit gives %q", got)
	}
}

func TestATrendJoinsNothingAcrossAGap(t *testing.T) {
	p := read(t, Trend{MissingKey: "missing", Steps: []TrendStep{{}, {}, {Missing: true}, {}}, Series: []TrendSeries{{Points: []TrendPoint{
		{Step: 0, Value: 1, Amount: 1}, {Step: 1, Value: 2, Amount: 2}, {Step: 3, Value: 3},
	}}}})
	var lines, bars []int
	for _, m := range p.Marks {
		lines, bars = append(lines, len(m.Paths)), append(bars, len(m.Boxes))
	}
	if !slices.Equal(lines, []int{0, 1, 0}) || !slices.Equal(bars, []int{1, 1, 0}) || !slices.Contains(p.Texts, "missing") {
		t.Errorf("the points have the lines %v and the bars %v, under %q", lines, bars, p.Texts)
	}
}

func TestTheKeyOfAStrongEstimateIsItsMark(t *testing.T) {
	svg := string(Inline(Intervals{StrongKey: "top", Rows: []Estimate{{Value: 1, Strong: true}}}))
	if rings := strings.Count(svg, `fill="none" stroke="`+orange); rings != 2 || strings.Contains(svg, `fill="`+orange) {
		t.Errorf("want an orange ring in the row and in the legend:\n%s", svg)
	}
}
