package cells

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
)

// A Pack is what a cell says of a package, such as "10kg 상자", "500g" or "kg".
type Pack struct {
	Size      float64
	Sized     bool   // the cell gives a size
	Unit      string // as the feed writes it
	Packaging string
}

var (
	errManyAmounts = hint.New("does not give one weight for the package", "put that in a column of its own, and name it with %s", hint.Map.To("COLUMN=unit_size"))
	errScaled      = hint.New("is shown as another number by its format", "give its unit, as in %s", hint.Map.To("COLUMN=unit_size(g)"))
)

// Pack reads a cell that describes a package. Of several amounts, as in
// "5kg(20개)", the one weight counts.
func (n Notation) Pack(c Cell) (Pack, error) {
	if c.IsMissing() || c.IsError() {
		return Pack{}, nil
	} else if err := c.checkAmount(); err != nil {
		return Pack{}, err
	}
	if f := c.Format; f != nil && f.Scaled {
		return Pack{}, errScaled
	} else if f != nil {
		c.Text += " " + f.Words
	}
	cell, mark := norm.NFKC.String(Plain(c.Text)), n.decimalOf(c) // ㎏ is one character
	if x, rest, err := parseAmount(cell, mark); err == nil && rest == "" {
		return Pack{Size: x, Sized: true}, nil
	}
	var weights, counts []Pack
	for rest := cell; strings.ContainsAny(rest, "0123456789"); {
		start := strings.IndexAny(rest, "0123456789")
		if start > 0 && (rest[start-1] == '.' || rest[start-1] == '-' && len(rest) == len(cell) && start == 1) {
			start--
		}
		before := cell[:len(cell)-len(rest)+start]
		x, after, err := parseAmount(rest[start:], mark)
		if err != nil {
			return Pack{}, err
		}
		unit, after := feed.CutMeasure(after)
		if rest = after; unit != "" {
			weights = append(weights, Pack{x, true, unit, strings.Trim(before+" "+after, " /()")})
		} else {
			counts = append(counts, Pack{x, true, strings.TrimSpace(after), ""})
		}
	}
	switch amounts := len(weights) + len(counts); {
	case amounts == 0:
		unit, rest := feed.CutMeasure(cell)
		return Pack{Unit: unit, Packaging: strings.Trim(rest, " /()")}, nil
	case len(weights) > 1, len(weights) == 1 && amounts > 1 && areJoined(cell):
		return Pack{}, errManyAmounts
	case len(weights) == 1:
		return weights[0], nil
	}
	counts[0].Unit = cmp.Or(counts[0].Unit, ".") // the feed's unit for a size that is no weight
	return counts[0], nil
}

// areJoined reports whether two amounts are joined, as in "5~6kg", "500g×4" or "1/2kg".
func areJoined(cell string) bool {
	outside, _, _ := strings.Cut(cell, "(")
	return joiner.MatchString(outside)
}

// joiner takes a slash only between digits, since "10kg/20개" is one weight. NFKC writes ½ with the second slash.
var joiner = regexp.MustCompile(`[-~∼×*+xX]|\d[/⁄]\d`)

// IsCounter reports whether a word counts packages or pieces.
func IsCounter(word string) bool {
	switch strings.ToLower(word) {
	case "개", "상자", "박스", "망", "단", "봉", "봉지", "포기", "포", "팩", "속", "통", "접", "건", "입", "과", "수", "ea", "box", "boxes", "pcs", "pack", "packs", "packages":
		return true
	}
	return false
}
