package chart

import (
	"math"

	"example.org/assay/reports"
)

// A scale maps values to places along the width.
type scale struct {
	low, high   float64
	left, right float64
}

func (s scale) at(value float64) float64 {
	return s.left + (s.right-s.left)*min(max((value-s.low)/(s.high-s.low), 0), 1)
}

// axis draws round values on the next line, and rules from them down over the
// height that follows.
func (c *canvas) axis(s scale, height float64) {
	room := small.width(reports.Number(s.high, 0).String()) + 1.5*gap
	step := roundUp((s.high - s.low) * min(max(room, 40)/(s.right-s.left), 1))
	if math.Floor(s.high/step) <= math.Ceil(s.low/step) { // one value gives no sense of the scale
		step = roundUp(0.35 * step)
	}
	free := 0.0 // where the last label ended
	decimals := max(0, -int(math.Floor(math.Log10(step))))
	for i, first := 0.0, math.Ceil(s.low/step); (first+i)*step <= s.high && i < s.right; i++ {
		value := (first + i) * step
		x := s.at(value)
		c.line(x, c.y+rowHeight, x, c.y+rowHeight+height, ink, 1, 0.12)
		label := reports.Number(value, decimals).String()
		if half := small.width(label) / 2; x-half >= free && x+half < s.right+gap/2 {
			c.text(x, c.y+rowHeight/2.0, label, small.centred())
			free = x + half + gap/2
		}
	}
}

// roundUp returns the least of 1, 2 and 5 times a power of ten that reaches x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}
