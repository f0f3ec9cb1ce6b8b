package question

import (
	"slices"
	"unicode/utf8"
)

// named are the goods that a question names.
type named struct {
	products, varieties []string
	packs               []float64
	guesses             []variety // that an unsure or a wide name may mean
}

// goods decides which products, varieties and packs the names come to.
func (ws words) goods() (g named) {
	isPlain := func(w word) bool { return w.kinds != nil && w.also.role == 0 && !w.unsure }
	hasPlain := slices.ContainsFunc(ws, isPlain)
	for i := range ws {
		switch w := &ws[i]; {
		case w.has(goods) && w.also.role != 0 && hasPlain && !w.has(and) && !ws.at(i-1).has(and):
			w.also.role |= w.role &^ goods
			w.entry = w.also // 여주 고구마
		case w.has(pack):
			g.packs = appendNew(g.packs, w.parts["n"]+w.parts["grams"]/1000)
		case w.kinds != nil && w.unsure:
			if w.role = other; utf8.RuneCountInString(w.typed) > 1 {
				g.guesses = appendNew(g.guesses, w.kinds...)
			}
		case len(w.kinds) == 1:
			g.products = appendNew(g.products, w.kinds[0].product)
		}
	}
	certain := g.products
	for _, w := range ws {
		// A wide name adds nothing beside one of its own products (고추 beside 청양), and beside any other it is a second.
		switch i := slices.IndexFunc(w.kinds, func(v variety) bool { return slices.Contains(certain, v.product) }); {
		case !w.has(goods):
		case i >= 0 && w.kinds[i].name != "":
			g.varieties = appendNew(g.varieties, w.kinds[i].name)
		case i < 0 && certain == nil:
			g.guesses = appendNew(g.guesses, w.kinds...)
		case i < 0:
			for _, v := range w.kinds {
				g.products = appendNew(g.products, v.product)
			}
		}
	}
	return g
}

// grade returns the one grade that is named, if the product's lots have it.
func (ws words) grade(held Held) (grade string) {
	for i, w := range ws {
		if w.grade != "" && grade == "" && slices.Contains(held.Grades, w.grade) {
			grade = w.grade
		} else if w.grade != "" {
			ws[i].role = other
		}
	}
	return grade
}
