package question

import (
	"slices"
	"strings"
)

// goods are the products and varieties that a question names.
type goods struct {
	products, varieties []string
	guesses             []string          // products that an unsure or a wide name may mean
	guessedVariety      map[string]string // by product, where an unsure name holds one
}

// commonWords are products or varieties that more often mean something else: a
// town, "situation", "health". They are ignored beside another product, unless
// a word such as "and" joins them to it.
var commonWords = strings.Fields("마 박 조 피 밀 삼 갓 여주 기장 동부 고수 은행 상황 건강 황금 부자 대조 지정 산장 열매 새싹 씨앗 비타민 " +
	"신고 기타 일반 수입 저장 노지 하우스 미얀마 부유 대저 온주 orange")

var (
	joinedAfter  = pattern(`^(이?랑|하고|[과와]|이?나| ?[,/&·]| and | or )`)
	joinedBefore = pattern(`\x02(이?랑|하고|[과와]|이?나| ?[,/&·]| and| or) ?[가-힣]{0,3}$`)
)

// goods decides which products and varieties the mentions come to.
func (t *text) goods(found []mention) goods {
	var plain, common, unsure []mention
	g := goods{guessedVariety: map[string]string{}}
	for _, m := range found {
		joined := joinedAfter.matches(t.s[m.to:]) && strings.Contains(t.s[m.to:], "\x02") || joinedBefore.matches(t.s[:m.from])
		switch {
		case !m.isGoods():
		case !m.wholeWord && joined:
			unsure = append(unsure, m)
		case !m.wholeWord:
			g.guesses = appendNew(g.guesses, m.meanings()...)
			for _, v := range m.varieties {
				g.guessedVariety[v.product] = v.name
			}
		case slices.Contains(commonWords, m.key) && !joined:
			common = append(common, m)
		default:
			plain = append(plain, m)
		}
	}
	if len(plain) == 0 && len(g.guesses) == 0 {
		plain = common
	}
	for _, m := range plain {
		if product := single(m.meanings()); product != "" {
			g.products = appendNew(g.products, product)
		}
	}
	// A wide name adds nothing beside one of its own products (고추 beside 청양),
	// and beside any other it is a second product.
	named := g.products
	for _, m := range plain {
		switch means := m.meanings(); {
		case slices.ContainsFunc(means, func(p string) bool { return slices.Contains(named, p) }):
		case len(named) > 0:
			g.products = appendNew(g.products, means...)
		default:
			g.guesses = appendNew(g.guesses, means...)
		}
	}
	for _, m := range unsure { // 포도랑 개복숭아 names two things, whatever the second is
		if len(named) > 0 {
			g.products = appendNew(g.products, m.meanings()...)
		}
		g.guesses = appendNew(g.guesses, m.meanings()...)
	}
	for _, m := range slices.Concat(plain, common) {
		product := single(g.products)
		if i := slices.IndexFunc(m.varieties, func(v variety) bool { return v.product == product }); i >= 0 {
			g.varieties = appendNew(g.varieties, m.varieties[i].name)
		} else if product != "" && !slices.Contains(m.products, product) {
			t.leaveUnused(m)
		}
	}
	return g
}

// grade returns the one grade that is named, if the product's lots have it.
func (t *text) grade(found []mention, held Held) string {
	named := slices.DeleteFunc(slices.Clone(found), func(m mention) bool { return m.grade == "" || !m.wholeWord })
	if len(named) == 1 && slices.Contains(held.Grades, named[0].grade) {
		return named[0].grade
	}
	t.leaveUnused(named...)
	return ""
}

func (t *text) leaveUnused(mentions ...mention) {
	for _, m := range mentions {
		t.unused = append(t.unused, m.span)
	}
}

// meanings returns the products that a name can stand for.
func (e entry) meanings() []string {
	products := slices.Clone(e.products)
	for _, v := range e.varieties {
		products = appendNew(products, v.product)
	}
	return products
}
