package chart

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// Calendar shows how fully each day of a month is known. Weeks start on Monday,
// and only those with a day to show are drawn.
type Calendar struct {
	Frame
	Year     int
	Month    time.Month
	Weekdays [7]string   // from Monday
	Days     map[int]Day // by the day of the month; the others show only their number
}

// A Day is one day of a [Calendar].
type Day struct {
	Fill Fill
	Key  string // what the fill means here, for the legend
	Text string // a few characters under the day's number
	Tip  string // for the tooltip, in place of Text
}

// A Fill is a degree of fullness. The fills differ in more than colour.
type Fill int

// The fills.
const (
	Empty    Fill = iota // a dashed outline
	Doubtful             // a dotted orange outline
	Short                // a solid orange outline
	Pending              // a solid blue outline
	Light                // pale blue
	Full                 // solid blue
)

func (f Fill) draw(c *canvas, x, y, width, height float64) {
	outline := func(color, dashes string) {
		c.add(`<rect x="%v" y="%v" width="%v" height="%v" rx="2" fill="none" stroke="%s" stroke-width="1.3" stroke-dasharray="%s"/>`,
			x+0.65, y+0.65, width-1.3, height-1.3, color, dashes)
	}
	switch f {
	case Full:
		c.box(x, y, width, height, "#1f66b8", 1) // dark enough for white text
	case Light:
		c.box(x, y, width, height, blue, 0.25)
	case Pending:
		outline(blue, "none")
	case Short:
		c.box(x, y, width, height, orange, 0.25)
		outline(orange, "none")
	case Doubtful:
		outline(orange, "1.3 1.7")
	default:
		outline(grey, "4 3")
	}
}

func (ch Calendar) draw(c *canvas) {
	const height, space = 38, 3
	width := (c.width + space) / 7
	for i, name := range ch.Weekdays {
		c.text(float64(i)*width+4, c.y+rowHeight/2.0, small.fit(name, width-gap), small)
	}
	c.y += rowHeight
	first := time.Date(ch.Year, ch.Month, 1, 0, 0, 0, 0, time.UTC)
	last := first.AddDate(0, 1, -1).Day()
	var keys []key
	for monday := 1 - (int(first.Weekday())+6)%7; monday <= last; monday += 7 {
		if !ch.shows(monday) {
			continue
		}
		for n := max(monday, 1); n < monday+7 && n <= last; n++ {
			x, number, text := float64(n-monday)*width, plain.strong(true), font{size: small.size}
			day, shown := ch.Days[n]
			if !shown {
				c.text(x+4, c.y+11, strconv.Itoa(n), font{size: plain.size, color: grey})
				continue
			}
			if day.Fill == Full {
				number.color, text.color = "#fff", "#fff"
			}
			c.group(tip(first.AddDate(0, 0, n-1).Format(time.DateOnly), day.Key, cmp.Or(day.Tip, day.Text)), func() {
				day.Fill.draw(c, x, c.y, width-space, height-space)
				c.text(x+4, c.y+11, strconv.Itoa(n), number)
				c.text(x+width-space-2, c.y+26, text.fit(day.Text, width-space-1), text.right())
			})
			if !slices.ContainsFunc(keys, func(k key) bool { return k.label == day.Key }) {
				keys = append(keys, key{day.Key, func(x, y float64) { day.Fill.draw(c, x-7, y-6, 14, 12) }})
			}
		}
		c.y += height
	}
	c.y += 3
	c.legend(keys...)
}

// shows reports whether the week from a Monday has a day to show.
func (ch Calendar) shows(monday int) bool {
	for n := range ch.Days {
		if n >= monday && n < monday+7 {
			return true
		}
	}
	return false
}
