package chart

// Bars shows amounts from zero, with one or two bars to a row. Each bar has its
// value written beside it, so there is no axis.
type Bars struct {
	Frame
	Rows []BarRow
	// Series explains the first and the second bar of each row, and StrongKey the
	// bars that are singled out, if there are any.
	Series    [2]string
	StrongKey string
}

// A BarRow is one row of [Bars].
type BarRow struct {
	Label string
	Bars  []Bar
	Note  string // in a column on the right
}

// A Bar is an amount.
type Bar struct {
	Value  float64
	Text   string // the value as people should read it
	Strong bool
}

func (ch Bars) draw(c *canvas) {
	const thickness = 13 // of a bar with the space around it
	labels := margin(plain, 0.38*c.width, ch.Rows, func(r BarRow) string { return r.Label })
	notes := margin(small, 0.4*c.width, ch.Rows, func(r BarRow) string { return r.Note })
	s, texts := scale{left: labels + gap}, 0.0
	colors := [2]string{blue, grey}
	keys := []key{c.swatch(ch.Series[0], colors[0], 1), c.swatch(ch.Series[1], colors[1], 1), {}}
	for _, row := range ch.Rows {
		texts = max(texts, margin(small, 0.18*c.width, row.Bars, func(b Bar) string { return b.Text }))
		for _, bar := range row.Bars {
			if finite(bar.Value) {
				s.high = max(s.high, bar.Value)
			}
			if bar.Strong {
				keys[2] = c.swatch(ch.StrongKey, orange, 1)
			}
		}
	}
	s.right = c.width - notes - texts - gap
	c.legend(keys...)
	top := c.y
	for i, row := range ch.Rows {
		height := float64(max(len(row.Bars), 1))*thickness + 4
		c.group(tip(row.Label, row.Note), func() {
			if i%2 == 0 {
				c.box(0, c.y, c.width, height, ink, 0.04)
			}
			c.label(labels, c.y+height/2, row.Label, plain.right(), labels)
			c.label(c.width, c.y+height/2, row.Note, small.right(), notes)
			for j, bar := range row.Bars {
				y, end, color := c.y+2+(float64(j)+0.5)*thickness, s.left, colors[j%2]
				if bar.Strong {
					color = orange
				}
				if finite(bar.Value) && bar.Value > 0 {
					end = max(s.at(bar.Value), s.left+1)
					c.box(s.left, y-5, end-s.left, 10, color, 1)
				}
				c.text(end+4, y, small.fit(bar.Text, texts), font{size: small.size})
			}
		})
		c.y += height
	}
	c.line(s.left, top, s.left, c.y, ink, 1, 0.3)
	c.y += 6
}
