package lotfile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A pack is what a cell says of a package, such as "10kg 상자", "500g" or "kg".
type pack struct {
	size      float64
	sized     bool
	unit      string // as the feed writes it
	packaging string
}

// measures are the units of content, by the ways in which people write them.
var measures = map[string]string{
	"kg": "kg", "kgs": "kg", "k": "kg", "킬로그램": "kg", "킬로": "kg", "키로": "kg",
	"g": "g", "gr": "g", "그램": "g", "ton": "ton", "t": "ton", "톤": "ton",
	"ml": "ml", "l": "L", "리터": "L",
}

// cutMeasure takes a unit of content off the start of s, if one is there.
func cutMeasure(s string) (unit, rest string) {
	lower := strings.ToLower(s)
	word := ""
	for name := range measures {
		after, ok := strings.CutPrefix(lower, name)
		if ok && len(name) > len(word) && len(lower) == len(s) && (after == "" || after[0] < 'a' || after[0] > 'z' || after[0] == 'x') {
			word = name
		}
	}
	return measures[word], s[len(word):]
}

var errManyAmounts = errors.New("does not give one weight for the package; put that in a column of its own, and name it with --map COLUMN=unit_size")

// parsePack reads a plain cell. Of several amounts, as in "5kg(20개)", the one
// weight counts.
func parsePack(cell string, mark Decimal) (pack, error) {
	if isBlank(cell) {
		return pack{}, nil
	}
	cell = norm.NFKC.String(cell) // ㎏ is one character
	if x, rest, err := parseAmount(cell, mark); err == nil && rest == "" {
		return pack{size: x, sized: true}, nil
	}
	var weights, counts []pack
	for rest := cell; strings.ContainsAny(rest, "0123456789"); {
		start := strings.IndexAny(rest, "0123456789")
		if start > 0 && (rest[start-1] == '.' || rest[start-1] == '-' && len(rest) == len(cell) && start == 1) {
			start--
		}
		before := cell[:len(cell)-len(rest)+start]
		x, after, err := parseAmount(rest[start:], mark)
		if err != nil {
			return pack{}, err
		}
		unit, after := cutMeasure(after)
		if rest = after; unit != "" {
			weights = append(weights, pack{x, true, unit, strings.Trim(before+" "+after, " /()")})
		} else {
			counts = append(counts, pack{x, true, strings.TrimSpace(after), ""})
		}
	}
	switch amounts := len(weights) + len(counts); {
	case amounts == 0:
		unit, rest := cutMeasure(cell)
		return pack{unit: unit, packaging: strings.Trim(rest, " /()")}, nil
	case len(weights) > 1, len(weights) == 1 && amounts > 1 && isRangeOrProduct(cell):
		return pack{}, errManyAmounts
	case len(weights) == 1:
		return weights[0], nil
	}
	counts[0].unit = cmp.Or(counts[0].unit, ".") // there is more to it than a number, and no weight
	return counts[0], nil
}

// isRangeOrProduct reports whether two amounts are joined, as in "5~6kg" or "500g×4".
func isRangeOrProduct(cell string) bool {
	outside, _, _ := strings.Cut(cell, "(")
	return strings.ContainsFunc(outside, func(c rune) bool { return strings.ContainsRune("~∼-×*+", c) || unicode.ToLower(c) == 'x' })
}

// A packing is what the size, unit and specification columns say together.
type packing struct {
	pack
	hasUnit  bool // even if it is an empty one
	conflict bool // the unit column overruled another unit
}

// packing reads a row's package. A column of its own always wins over a
// specification such as "10kg 상자".
func (t *table) packing(cells []string) (packing, error) {
	var size, unit, spec pack
	headed := false // the size's header gives its unit, as in 중량(kg)
	for i, target := range [...]*pack{&size, &unit, &spec} {
		c := t.packColumns[i]
		if c == nil {
			continue
		}
		cell := plain(cells[c.index])
		p, err := parsePack(cell, t.decimal)
		if err == nil && target == &size && !isBlank(cell) && (!p.sized || p.unit != "" && measures[strings.ToLower(p.unit)] == "" && !isCounter(p.unit)) {
			err = errNotNumber
		}
		if err != nil && (target != &spec || !size.sized && !unit.sized) {
			return packing{}, fmt.Errorf("%s %.40q %w", c.header, cell, err)
		}
		if *target = p; p.sized && p.unit == "" {
			target.unit = c.unit
			headed = headed || target == &size && c.unit != ""
		}
	}
	if headed {
		unit.unit = "" // that column is about some other number
	}
	var p packing
	for _, source := range []pack{size, unit, spec} {
		if source.sized && !p.sized {
			p.pack = source
		}
	}
	if p.unit == "" && (spec.size == p.size || !spec.sized) {
		p.unit = spec.unit
	}
	p.conflict = unit.unit != "" && cmp.Or(p.unit, spec.unit, unit.unit) != unit.unit
	p.packaging = cmp.Or(spec.packaging, size.packaging, unit.packaging)
	// A unit column with no measure in it, such as "." or "개", says that the size is no weight.
	p.unit = cmp.Or(unit.unit, p.unit, unit.packaging)
	p.hasUnit = p.unit != "" || t.packColumns[1] != nil
	return p, nil
}

// isCounter reports whether a word counts packages or pieces.
func isCounter(word string) bool {
	switch strings.ToLower(word) {
	case "개", "상자", "박스", "망", "단", "봉", "봉지", "포기", "포", "팩", "속", "통", "접", "건", "입", "과", "수", "ea", "box", "boxes", "pcs", "pack", "packs", "packages":
		return true
	}
	return false
}
