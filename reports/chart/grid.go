package chart

// Grid shows which of several things held a place at each step of a sequence,
// such as who came first on each day.
type Grid struct {
	Frame
	Columns []GridColumn
	Rows    []GridRow
	// MarkKey explains a dot, WeakKey a ring and MissingKey a shaded column. Each
	// is shown only if it applies.
	MarkKey, WeakKey, MissingKey string
}

// A GridColumn is one step. As many of the labels are shown as there is room for.
type GridColumn struct {
	Label   string
	Missing bool // nothing is known of it, so its lack of marks says nothing
}

// A GridRow is one thing, and its marks.
type GridRow struct {
	Label string
	Marks []GridMark
}

// A GridMark is a mark in one column.
type GridMark struct {
	Column int
	Weak   bool
	Tip    string
}

func (ch Grid) draw(c *canvas) {
	labels := margin(plain, 0.38*c.width, ch.Rows, func(r GridRow) string { return r.Label })
	s := scale{0, float64(max(len(ch.Columns), 1)), labels + gap, c.width - gap}
	step, height := s.at(1)-s.left, float64(len(ch.Rows))*rowHeight
	radius := min(max(step/2, 2.5), 4.5)

	var keys [3]key
	free := 0.0 // where the last column label ended
	for i, column := range ch.Columns {
		x, half := s.at(float64(i)+0.5), small.width(column.Label)/2
		if x-half >= free && x+half <= s.right+gap/2 {
			c.text(x, c.y+rowHeight/2.0, column.Label, small.centred())
			c.line(x, c.y+rowHeight-2, x, c.y+rowHeight+height, ink, 1, 0.12)
			free = x + half + gap
		}
		if column.Missing {
			c.box(x-step/2, c.y+rowHeight, step, height, grey, 0.25)
			keys[2] = c.swatch(ch.MissingKey, grey, 0.25)
		}
	}
	c.y += rowHeight
	for _, row := range ch.Rows {
		y := c.y + rowHeight/2.0
		c.group(row.Label, func() {
			c.label(labels, y, row.Label, plain.right(), labels)
			c.line(s.left, y, s.right, y, ink, 1, 0.12)
		})
		for _, mark := range row.Marks {
			shape, kind, label := c.dot, 0, ch.MarkKey
			if mark.Weak {
				shape, kind, label = c.ring, 1, ch.WeakKey
			}
			c.group(tip(row.Label, mark.Tip), func() { shape(s.at(float64(mark.Column)+0.5), y, radius, blue) })
			keys[kind] = key{label, func(x, y float64) { shape(x, y, 4, blue) }}
		}
		c.y += rowHeight
	}
	c.y += 6
	c.legend(keys[:]...)
}
