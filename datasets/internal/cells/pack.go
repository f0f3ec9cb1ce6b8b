package cells

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/datasets/internal/hint"
	"example.org/assay/internal/feed"
	"example.org/assay/internal/lazy"
)

// A Pack is what a cell says of a package, such as "10kg 상자", "500g" or "kg".
type Pack struct {
	Size      float64
	Sized     bool   // the cell gives a size
	Unit      string // as the feed writes it
	Packaging string
}

// HeavyKg is a weight that hardly any package reaches. A reading that gives as much is no rival to another.
const HeavyKg = 50

const ownColumn = "put the package's weight in a column of its own, and name it with %s"

var (
	errManyAmounts = hint.New("does not give one weight for the package", ownColumn, hint.Map.To("COLUMN=unit_size"))
	errEachOrAll   = hint.New("may give the weight of the package, or of each thing in it", ownColumn, hint.Map.To("COLUMN=unit_size"))
	errScaled      = hint.New("is shown as another number by its format", "give its unit, as in %s", hint.Map.To("COLUMN=unit_size(g)"))
)

// Pack reads a cell that describes a package. Of several amounts, as in
// "5kg(20개)", the one weight counts. If that may be the weight of
// each, as in "500g 8개", it comes with an error.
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
	case len(weights) == 1 && slices.ContainsFunc(counts, func(count Pack) bool { return mayBeEach(cell, weights[0], count.Size) }):
		return weights[0], errEachOrAll
	case len(weights) == 1:
		return weights[0], nil
	}
	counts[0].Unit = cmp.Or(counts[0].Unit, ".") // the feed's unit for a size that is no weight
	return counts[0], nil
}

// mayBeEach reports whether a count may multiply the weight beside it. A count is a grade of size where pieces
// of produce fill a box of over a kilo, as in "5kg 8개", or where the product would be too heavy for a package.
func mayBeEach(cell string, weight Pack, count float64) bool {
	kg, ok := feed.Kilograms(weight.Size, weight.Unit)
	return ok && count > 1 && kg*count < HeavyKg && (kg <= 1 || countsPacks().MatchString(cell))
}

var countsPacks = lazy.Regexp(`(?i)[×*x] ?\d|\d ?([×*x]|상자|박스|망|봉|팩|box|bag|pack)`)

// areJoined reports whether two amounts are joined, as in "5~6kg", "500g×4" or "1/2kg".
func areJoined(cell string) bool {
	outside, _, _ := strings.Cut(cell, "(")
	return joiner().MatchString(outside)
}

// joiner takes a slash only between digits, since "10kg/20개" is one weight. NFKC writes ½ with the second slash.
var joiner = lazy.Regexp(`[-~∼×*+xX]|\d[/⁄]\d`)

// IsCounter reports whether a word counts packages or pieces.
func IsCounter(word string) bool {
	switch strings.ToLower(word) {
	case "개", "상자", "박스", "망", "단", "봉", "봉지", "포기", "포", "팩", "속", "통", "접", "건", "입", "과", "수", "ea", "box", "boxes", "pcs", "pack", "packs", "packages":
		return true
	}
	return false
}
