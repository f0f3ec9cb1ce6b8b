package chart

import (
	"math"

	"example.org/assay/reports"
)

// Trend shows values over time as lines, and under them amounts as stacked bars.
// A line joins neighbouring steps only, so a step with no point is a gap.
type Trend struct {
	Frame
	Steps  []TrendStep
	Series []TrendSeries // the first [TrendColors] are drawn
	// ValueHead and AmountHead head the two panels. MissingKey explains a shaded step,
	// PartialKey a pale bar and WeakKey a ring. Each key is shown only if it applies.
	ValueHead, AmountHead, MissingKey, PartialKey, WeakKey string
}

// TrendColors is how many series a [Trend] can tell apart.
const TrendColors = 5

// A TrendStep is one period. As many of the labels are shown as there is room for.
type TrendStep struct {
	Label   string
	Missing bool // nothing is known of it, so its lack of points says nothing
	Partial bool // only some of it is known, so its amounts are too low
}

// A TrendSeries is one line, and its part of the bars.
type TrendSeries struct {
	Label  string
	Points []TrendPoint // in the order of their steps
}

// A TrendPoint is a series at one step.
type TrendPoint struct {
	Step          int
	Value, Amount float64
	Weak          bool
	Tip           string
}

func (ch Trend) draw(c *canvas) {
	const valueHeight, amountHeight = 120, 64
	colors := [TrendColors]string{blue, orange, green, purple, grey}
	ch.Series = ch.Series[:min(len(ch.Series), TrendColors)]
	values, amounts := ch.scales()
	labels := max(margin(small, 0.3*c.width, values.ticks(), tick.text), margin(small, 0.3*c.width, amounts.ticks(), tick.text))
	steps := scale{0, float64(max(len(ch.Steps), 1)), labels + gap/2, c.width}
	width := steps.at(1) - steps.left

	var keys [TrendColors + 3]key
	panel := func(head string, s *scale, height float64) {
		c.text(0, c.y+rowHeight/2.0, small.fit(head, c.width), small)
		c.y += rowHeight + 6
		s.left, s.right = c.y+height, c.y // from the bottom up
		for i, step := range ch.Steps {
			if step.Missing {
				c.box(steps.at(float64(i)), c.y, width, height, grey, 0.2)
				keys[TrendColors] = c.swatch(ch.MissingKey, grey, 0.2)
			}
		}
		for _, t := range s.ticks() {
			c.line(steps.left, s.at(t.value), steps.right, s.at(t.value), ink, 1, 0.12)
			c.text(labels, s.at(t.value), small.fit(t.label, labels), small.right())
		}
		c.y += height + 6
	}
	panel(ch.ValueHead, &values, valueHeight)
	panel(ch.AmountHead, &amounts, amountHeight)

	stacked := make([]float64, len(ch.Steps))
	for i, series := range ch.Series {
		color, points := colors[i], ch.drawable(series)
		if len(ch.Series) > 1 {
			keys[i] = c.swatch(series.Label, color, 1)
		}
		for j, p := range points {
			x, y := steps.at(float64(p.Step)+0.5), values.at(p.Value)
			c.group(tip(series.Label, p.Tip), func() {
				if j > 0 && points[j-1].Step == p.Step-1 {
					c.line(x-width, values.at(points[j-1].Value), x, y, color, 2, 1)
				}
				if radius := min(max(width/3, 1.5), 3.5); p.Weak {
					c.ring(x, y, radius+1, color)
					keys[TrendColors+2] = key{ch.WeakKey, func(x, y float64) { c.ring(x, y, 4, color) }}
				} else {
					c.dot(x, y, radius, color)
				}
				opacity := 1.0
				if ch.Steps[p.Step].Partial {
					opacity = 0.4
					keys[TrendColors+1] = c.swatch(ch.PartialKey, colors[0], opacity)
				}
				if finite(p.Amount) && p.Amount > 0 {
					bottom := amounts.at(stacked[p.Step])
					stacked[p.Step] += p.Amount
					top, bar := amounts.at(stacked[p.Step]), min(0.75*width, 40)
					c.box(x-bar/2, top, bar, bottom-top, color, opacity)
				}
			})
		}
	}

	free := 0.0 // where the last label ended
	for i, step := range ch.Steps {
		if x, half := steps.at(float64(i)+0.5), small.width(step.Label)/2; x-half >= free && x+half <= c.width {
			c.line(x, c.y-6, x, c.y-1, ink, 1, 0.4)
			c.text(x, c.y+7, step.Label, small.centred())
			free = x + half + gap
		}
	}
	c.y += rowHeight + 2
	c.legend(keys[:]...)
}

// drawable returns the points of a series that have a step and a value.
func (ch Trend) drawable(s TrendSeries) (points []TrendPoint) {
	for _, p := range s.Points {
		if p.Step >= 0 && p.Step < len(ch.Steps) && finite(p.Value) {
			points = append(points, p)
		}
	}
	return points
}

// scales span the values, and the stacked amounts from zero.
func (ch Trend) scales() (values, amounts scale) {
	low, high, most := math.Inf(1), math.Inf(-1), 0.0
	stacked := make([]float64, len(ch.Steps))
	for _, s := range ch.Series {
		for _, p := range ch.drawable(s) {
			low, high = min(low, p.Value), max(high, p.Value)
			if finite(p.Amount) && p.Amount > 0 {
				stacked[p.Step] += p.Amount
				most = max(most, stacked[p.Step])
			}
		}
	}
	if low > high {
		low, high = 0, 0
	}
	pad := max(high-low, math.Abs(high)/5, 1) / 10
	return scale{low: low - pad, high: high + pad}, scale{high: max(most, 0.001)}
}

// A tick is a round value on a scale.
type tick struct {
	value float64
	label string
}

func (t tick) text() string { return t.label }

// ticks returns a few round values.
func (s scale) ticks() (ticks []tick) {
	step := roundUp((s.high - s.low) / 5)
	decimals := max(0, -int(math.Floor(math.Log10(step))))
	for i, first := 0.0, math.Ceil(s.low/step); (first+i)*step <= s.high && i <= 5; i++ {
		ticks = append(ticks, tick{(first + i) * step, reports.Number((first+i)*step, decimals).String()})
	}
	return ticks
}
