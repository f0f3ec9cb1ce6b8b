package question

// A role is what a word does in a question. A word may have several.
type role uint64

// roleNames are the headings of words.txt, which explains them.
var roleNames = map[string]role{}

func newRole(name string) role {
	roleNames[name] = 1 << len(roleNames)
	return roleNames[name]
}

var (
	// Of time.
	forecast, will, period, now           = newRole("forecast"), newRole("will"), newRole("period"), newRole("now")
	lately, usually, habit, earlier, same = newRole("lately"), newRole("usually"), newRole("habit"), newRole("earlier"), newRole("same")
	// Of what is asked for.
	price, pay, what, cheap, change = newRole("price"), newRole("pay"), newRole("what"), newRole("cheap"), newRole("change")
	volume, much, howMuch, traded   = newRole("volume"), newRole("much"), newRole("howmuch"), newRole("traded")
	send, sell, buy, how, other     = newRole("send"), newRole("sell"), newRole("buy"), newRole("how"), newRole("other")
	// Of a choice.
	where, which, compare, kind   = newRole("where"), newRole("which"), newRole("compare"), newRole("kind")
	good, more, most, than        = newRole("good"), newRole("more"), newRole("most"), newRole("than")
	market, hall, house, box, gap = newRole("market"), newRole("hall"), newRole("house"), newRole("box"), newRole("gap")
	// Around a place.
	here, from, farm, grown   = newRole("here"), newRole("from"), newRole("farm"), newRole("grown")
	at, link, within, without = newRole("at"), newRole("link"), newRole("within"), newRole("without")
	// Of no effect.
	context, filler, plain = newRole("context"), newRole("filler"), newRole("plain")
	// Of names and numbers. A word is unread if it is unknown, or known and of no use here.
	goods, place, day, pack = newRole("goods"), newRole("place"), newRole("day"), newRole("pack")
	unread, unknown         = newRole("unread"), newRole("unknown")
)

// has reports whether r holds any of some roles.
func (r role) has(some role) bool { return r&some != 0 }
