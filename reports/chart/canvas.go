package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// The colours stand out on white and on near-black, and differ for readers who
// confuse red with green.
const (
	ink    = "currentColor"
	blue   = "#2f7ed8"
	orange = "#cf6509"
	green  = "#1b9a7c"
	purple = "#a767c9"
	grey   = "#8b949e"
)

const (
	rowHeight = 17
	gap       = 8 // between a label and what it names
)

// A canvas is a drawing that grows downward.
type canvas struct {
	body  strings.Builder
	width float64
	y     float64 // the top of what is still free
}

// add writes an element. Its numbers are rounded, and its strings must have
// been escaped.
func (c *canvas) add(format string, args ...any) {
	for i, arg := range args {
		if x, ok := arg.(float64); ok {
			args[i] = math.Round(x*100) / 100
		}
	}
	fmt.Fprintf(&c.body, format, args...)
}

// group draws one datum, with a tooltip.
func (c *canvas) group(tip string, draw func()) {
	c.add("\n"+`<g class="mark"><title>%s</title>`, escape(tip))
	draw()
	c.add(`</g>`)
}

func (c *canvas) line(x1, y1, x2, y2 float64, color string, width, opacity float64) {
	c.add(`<path d="M%v %vL%v %v" stroke="%s" stroke-width="%v" opacity="%v"/>`, x1, y1, x2, y2, color, width, opacity)
}

func (c *canvas) box(x, y, width, height float64, color string, opacity float64) {
	c.add(`<rect x="%v" y="%v" width="%v" height="%v" rx="2" fill="%s" opacity="%v"/>`, x, y, width, height, color, opacity)
}

func (c *canvas) dot(x, y, radius float64, color string) {
	c.add(`<circle cx="%v" cy="%v" r="%v" fill="%s"/>`, x, y, radius, color)
}

func (c *canvas) ring(x, y, radius float64, color string) {
	c.add(`<circle cx="%v" cy="%v" r="%v" fill="none" stroke="%s" stroke-width="1.5"/>`, x, y, radius-0.5, color)
}

// text writes one line, with its middle at the height y.
func (c *canvas) text(x, y float64, s string, f font) {
	if s == "" {
		return
	}
	c.add(`<text x="%v" y="%v" font-size="%v"`, x, y+0.35*f.size, f.size)
	if f.anchor != "" {
		c.add(` text-anchor="%s"`, f.anchor)
	}
	if f.bold {
		c.add(` font-weight="600"`)
	}
	if f.muted {
		c.add(` opacity=".72"`)
	}
	if f.length > 0 {
		c.add(` textLength="%v" lengthAdjust="spacingAndGlyphs"`, f.length)
	}
	if f.color != "" {
		c.add(` fill="%s"`, f.color)
	}
	c.add(`>%s</text>`, escape(s))
}

// label writes a name in the room that it has. It is condensed by up to a third before it is cut.
func (c *canvas) label(x, y float64, s string, f font, room float64) {
	if f.width(s) > room+0.01 {
		s, f.length = f.fit(s, 1.5*room), room
	}
	c.text(x, y, s, f)
}

// paragraph writes wrapped text across the canvas.
func (c *canvas) paragraph(s string, f font) {
	for _, line := range f.wrap(s, c.width) {
		c.text(0, c.y+0.75*f.size, line, f)
		c.y += 1.45 * f.size
	}
}

// A key explains one kind of mark, which it draws centred on a point.
type key struct {
	label string
	draw  func(x, y float64)
}

// legend writes the keys that have a label, on as many lines as they need.
func (c *canvas) legend(keys ...key) {
	const swatch = 20
	x := 0.0
	for _, k := range keys {
		if k.label == "" {
			continue
		}
		label := small.fit(k.label, c.width-swatch)
		width := swatch + small.width(label)
		if x > 0 && x+width > c.width {
			x, c.y = 0, c.y+rowHeight
		}
		k.draw(x+swatch/2-2, c.y+rowHeight/2.0)
		c.text(x+swatch, c.y+rowHeight/2.0, label, small)
		x += width + gap
	}
	if x > 0 {
		c.y += rowHeight + 4
	}
}

// swatch returns the key of a filled box.
func (c *canvas) swatch(label, color string, opacity float64) key {
	return key{label, func(x, y float64) { c.box(x-6, y-5, 12, 10, color, opacity) }}
}

// finite reports whether x is a number, and small enough that no scale overflows.
func finite(x float64) bool { return math.Abs(x) <= 1e300 }

// tip joins the parts of a tooltip.
func tip(parts ...string) string { return join(" · ", parts...) }

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}
