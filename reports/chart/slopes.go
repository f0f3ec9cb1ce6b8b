package chart

import (
	"cmp"
	"slices"
	"strconv"
)

// Slopes shows how ranks move from one way of ranking to the next. What comes
// first in any column is followed in colour. The labels stand by the last column.
type Slopes struct {
	Frame
	Columns []string // two or more
	Lines   []Slope
}

// A Slope is one thing that is ranked.
type Slope struct {
	Label string
	// Values has one value for each column, and the highest ranks first. Equal
	// values share a rank. A slope without a finite value for each is left out.
	Values []float64
}

// A track is a slope's rank and row in each column. They differ in a tie.
type track struct {
	Slope
	ranks, rows []int
	color       string // empty unless it comes first somewhere
}

func (ch Slopes) tracks() []*track {
	var tracks []*track
	for _, line := range ch.Lines {
		if len(line.Values) == len(ch.Columns) && !slices.ContainsFunc(line.Values, func(x float64) bool { return !finite(x) }) {
			tracks = append(tracks, &track{Slope: line})
		}
	}
	colors, used := []string{orange, blue, green, purple}, 0
	for column := range ch.Columns {
		// A stable sort keeps ties in the order of the column before, so they do not cross.
		slices.SortStableFunc(tracks, func(a, b *track) int { return cmp.Compare(b.Values[column], a.Values[column]) })
		rank := 1
		for row, t := range tracks {
			if row > 0 && t.Values[column] < tracks[row-1].Values[column] {
				rank = row + 1
			}
			t.ranks, t.rows = append(t.ranks, rank), append(t.rows, row)
			if rank == 1 && t.color == "" {
				t.color = colors[used%len(colors)]
				used++
			}
		}
	}
	// The coloured lines are drawn last, over the grey ones.
	slices.SortStableFunc(tracks, func(a, b *track) int { return cmp.Compare(a.color, b.color) })
	return tracks
}

func (ch Slopes) draw(c *canvas) {
	last := len(ch.Columns) - 1
	if last < 1 {
		return
	}
	tracks := ch.tracks()
	ranks := small.width(strconv.Itoa(len(tracks))) + 4
	labels := margin(plain.strong(true), 0.38*c.width, tracks, func(t *track) string { return t.Label })
	s := scale{0, float64(last), ranks + 2*gap, c.width - labels - ranks - gap}

	lines := 0
	for i, name := range ch.Columns {
		head := small.wrap(name, min((s.right-s.left)/s.high-4, 2*s.left))
		for j, line := range head {
			c.text(s.at(float64(i)), c.y+7+14*float64(j), line, small.centred())
		}
		lines = max(lines, len(head))
	}
	c.y += 14*float64(lines) + 4
	for _, t := range tracks {
		y := func(column int) float64 { return c.y + (float64(t.rows[column])+0.5)*rowHeight }
		f := font{size: plain.size, bold: t.color != "", color: t.color}
		color, width, opacity := t.color, 2.5, 1.0
		if color == "" {
			color, width, opacity = grey, 1, 0.5
		}
		path := strconv.Itoa(t.ranks[0])
		for _, rank := range t.ranks[1:] {
			path += " → " + strconv.Itoa(rank)
		}
		c.group(tip(t.Label, path), func() {
			for i := range ch.Columns {
				if i > 0 {
					c.line(s.at(float64(i-1)), y(i-1), s.at(float64(i)), y(i), color, width, opacity)
				}
				c.dot(s.at(float64(i)), y(i), width+1, color)
			}
			c.text(s.left-gap, y(0), strconv.Itoa(t.ranks[0]), small.right())
			c.text(s.right+gap, y(last), strconv.Itoa(t.ranks[last]), small)
			c.label(c.width-labels, y(last), t.Label, f, labels)
		})
	}
	c.y += float64(len(tracks))*rowHeight + 6
}
