package chart

import (
	"fmt"
	"math"

	"example.org/assay/reports"
)

// Intervals shows estimates on one scale, each with its interval and the size
// of its sample.
type Intervals struct {
	Frame
	Rows []Estimate
	// Relative says that the values are per cent above or below something, which
	// is drawn as a line at zero. Only the rows that are singled out then have a colour.
	Relative bool
	// Doubted draws every row in grey, and singles out none.
	Doubted bool
	// ValueHead and CountHead head the two columns of numbers.
	ValueHead, CountHead string
	// IntervalKey explains a dot on a line, BareKey a ring without one, and
	// StrongKey the rows that are singled out. Each is shown only if it applies.
	IntervalKey, BareKey, StrongKey string
}

// An Estimate is one row of [Intervals].
type Estimate struct {
	Label    string
	Value    float64
	Interval *[2]float64 // nil if it has none
	Count    int
	Strong   bool
}

func (e Estimate) label() string { return e.Label }
func (e Estimate) count() string { return reports.Int(e.Count).String() }

func (ch Intervals) value(e Estimate) string {
	if !finite(e.Value) {
		return ""
	}
	return ch.number(e.Value)
}

func (ch Intervals) number(x float64) string {
	if ch.Relative {
		return fmt.Sprintf("%+.1f%%", x)
	}
	return rounded(x)
}

func (e Estimate) bounded() bool {
	return e.Interval != nil && finite(e.Interval[0]) && finite(e.Interval[1])
}

// rounded keeps decimals only in small numbers.
func rounded(x float64) string {
	if math.Abs(x) < 10 {
		return reports.Number(x, 2).String()
	}
	return reports.Number(x, 0).String()
}

func (ch Intervals) draw(c *canvas) {
	bold := plain.strong(true)
	labels := margin(bold, 0.38*c.width, ch.Rows, Estimate.label)
	counts := min(max(margin(plain, c.width, ch.Rows, Estimate.count), small.width(ch.CountHead)), 0.18*c.width)
	values := min(max(margin(bold, c.width, ch.Rows, ch.value), small.width(ch.ValueHead)), 0.22*c.width)
	valueEdge := c.width - counts - gap
	s := ch.scale(labels+gap, valueEdge-values-gap)

	c.axis(s, float64(len(ch.Rows))*rowHeight)
	c.text(valueEdge, c.y+rowHeight/2.0, small.fit(ch.ValueHead, values), small.right())
	c.text(c.width, c.y+rowHeight/2.0, small.fit(ch.CountHead, counts), small.right())
	c.y += rowHeight
	if ch.Relative {
		c.line(s.at(0), c.y, s.at(0), c.y+float64(len(ch.Rows))*rowHeight, ink, 1, 0.6)
	}
	var keys [3]key
	usual, strong := blue, orange
	if ch.Relative || ch.Doubted {
		usual, strong = grey, blue
	}
	for i, e := range ch.Rows {
		e.Strong = e.Strong && !ch.Doubted
		y, f, span := c.y+rowHeight/2.0, plain.strong(e.Strong).right(), ""
		if e.bounded() {
			span = ch.number(e.Interval[0]) + "–" + ch.number(e.Interval[1])
			keys[0] = key{ch.IntervalKey, func(x, y float64) { drawKey(c, x, y, true, usual) }}
		} else {
			keys[1] = key{ch.BareKey, func(x, y float64) { drawKey(c, x, y, false, usual) }}
		}
		color := usual
		if e.Strong {
			color = strong
			keys[2] = key{ch.StrongKey, func(x, y float64) { drawKey(c, x, y, e.bounded(), strong) }}
		}
		c.group(tip(e.Label, ch.value(e), span, "n = "+e.count()), func() {
			if i%2 == 0 {
				c.box(0, c.y, c.width, rowHeight, ink, 0.04)
			}
			c.label(labels, y, e.Label, f, labels)
			e.draw(c, s, y, color)
			c.text(valueEdge, y, f.fit(ch.value(e), values), f)
			c.text(c.width, y, plain.fit(e.count(), counts), plain.right())
		})
		c.y += rowHeight
	}
	c.y += 6
	c.legend(keys[:]...)
}

// drawKey draws for the legend the mark of an estimate, with its interval or without one.
func drawKey(c *canvas, x, y float64, bounded bool, color string) {
	if !bounded {
		c.ring(x, y, 3.5, color)
		return
	}
	c.line(x-8, y, x+8, y, color, 2.5, 0.6)
	c.dot(x, y, 3.5, color)
}

func (e Estimate) draw(c *canvas, s scale, y float64, color string) {
	switch {
	case !finite(e.Value):
	case !e.bounded():
		c.ring(s.at(e.Value), y, 3.5, color)
	default:
		c.line(s.at(e.Interval[0]), y, s.at(e.Interval[1]), y, color, 2.5, 0.6)
		if e.Interval[0] < s.low {
			c.add(`<path d="M%v %vl5 -4v8z" fill="%s"/>`, s.left-2, y, color)
		}
		if e.Interval[1] > s.high {
			c.add(`<path d="M%v %vl-5 -4v8z" fill="%s"/>`, s.right+2, y, color)
		}
		c.dot(s.at(e.Value), y, 3.5, color)
	}
}

// scale spans the values and their intervals. An interval so long that it would
// squeeze the rest into a corner runs off the end, with an arrow.
func (ch Intervals) scale(left, right float64) scale {
	least, most := math.Inf(1), math.Inf(-1)
	if ch.Relative {
		least, most = 0, 0
	}
	low, high := least, most
	for _, e := range ch.Rows {
		if finite(e.Value) {
			least, most = min(least, e.Value), max(most, e.Value)
		}
		if e.bounded() {
			low, high = min(low, e.Interval[0]), max(high, e.Interval[1])
		}
	}
	if least > most {
		return scale{0, 1, left, right}
	}
	reach := max(math.Abs(least), math.Abs(most), 1)
	low, high = max(min(low, least), least-reach), min(max(high, most), most+reach)
	pad := max(high-low, reach/10) / 25
	return scale{low - pad, high + pad, left, right}
}
