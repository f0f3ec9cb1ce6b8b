// Package chart draws small charts as SVG, and knows no kind of result.
//
// Fill in an [Intervals], [Bars], [Slopes], [Grid] or [Trend], and pass it
// to [Inline] for a page or to [File] for an image. A chart is as wide as a phone,
// so a wide page sets several side by side. It has no script, style or id, and
// takes its font and its text colour from the page, light or dark.
//
// Text stays text. Titles and legends wrap, and margins grow to fit their
// labels, Korean ones included. A label too long for any margin is condensed or shortened,
// with the whole of it as a tooltip. A value that is not finite is not drawn.
// The same chart gives the same bytes.
package chart

import (
	"cmp"
	"fmt"
	"html/template"
)

// A Chart is one of this package's kinds of chart.
type Chart interface {
	frame() Frame
	draw(*canvas)
}

// A Frame is what every chart has around its marks.
type Frame struct {
	Title    string
	Subtitle string
	// Stamp is a warning that must travel with the picture, such as that its
	// data is synthetic.
	Stamp  string
	Footer string
	Width  int // in pixels; 360 if zero, and never less than [NarrowWidth]
}

func (f Frame) frame() Frame { return f }

const phoneWidth = 360

// NarrowWidth is the least width of a chart. It fits inside a card on a phone
// without being scaled down, so its text stays at 11 pixels or more.
const NarrowWidth = 320

// Inline returns a chart as an svg element. Give it the style
// "width: 100%; height: auto" to make it follow its container.
func Inline(ch Chart) template.HTML {
	c := render(ch)
	return template.HTML(fmt.Sprintf(`<svg class="chart" role="img" aria-label="%s" viewBox="0 0 %.0[2]f %.0[3]f" width="%.0[2]f" height="%.0[3]f" fill="currentColor">%[4]s</svg>`,
		describe(ch.frame()), c.width, c.y, &c.body))
}

// File returns a chart as an SVG document. It brings its own background, light
// or dark as the reader prefers, so it reads on a page of any colour.
func File(ch Chart) []byte {
	const margin = 20
	c := render(ch)
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="%s" viewBox="0 0 %.0[2]f %.0[3]f" width="%.0[2]f" height="%.0[3]f" color="#1f2328" fill="currentColor" font-family="system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif">
<style>@media (prefers-color-scheme: dark) { svg { color: #e6edf3 } .paper { fill: #161b22 } }</style>
<rect class="paper" width="100%%" height="100%%" rx="8" fill="#fff"/>
<g transform="translate(%[4]d %[4]d)">%[5]s</g>
</svg>
`, describe(ch.frame()), c.width+2*margin, c.y+2*margin, margin, &c.body)
}

func render(ch Chart) *canvas {
	f := ch.frame()
	c := &canvas{width: float64(max(cmp.Or(f.Width, phoneWidth), NarrowWidth))}
	c.paragraph(f.Title, font{size: 15, bold: true})
	c.paragraph(f.Subtitle, small)
	c.paragraph(f.Stamp, font{size: 12, bold: true, color: orange})
	c.y += 8
	ch.draw(c)
	c.paragraph(f.Footer, small)
	c.y += 4
	return c
}

// describe names a chart for those who cannot see it.
func describe(f Frame) string {
	return escape(join(". ", cmp.Or(f.Title, "chart"), f.Subtitle, f.Stamp))
}
