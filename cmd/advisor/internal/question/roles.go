package question

// A role is what a word does in a question. A word may have several.
type role uint64

// roleNames are the headings of words.txt and forms.txt, which explain them.
var roleNames = map[string]role{}

func newRole(name string) role {
	roleNames[name] = 1 << len(roleNames)
	return roleNames[name]
}

var (
	// What the question is about.
	goods, pack, place, house = newRole("goods"), newRole("pack"), newRole("place"), newRole("house")
	market, hall, kind, farm  = newRole("market"), newRole("hall"), newRole("kind"), newRole("farm")
	// When.
	day, weekday, span, now, number = newRole("day"), newRole("weekday"), newRole("span"), newRole("now"), newRole("number")
	lately, habit, earlier, vague   = newRole("lately"), newRole("habit"), newRole("earlier"), newRole("vague")
	recent, direction               = newRole("recent"), newRole("direction")
	// What is asked for.
	price, pay, what, how, change = newRole("price"), newRole("pay"), newRole("what"), newRole("how"), newRole("change")
	volume, much, howMuch, traded = newRole("volume"), newRole("much"), newRole("howmuch"), newRole("traded")
	where, which, compare, sell   = newRole("where"), newRole("which"), newRole("compare"), newRole("sell")
	good, cheap, more, most       = newRole("good"), newRole("cheap"), newRole("more"), newRole("most")
	// What cannot be answered.
	other, forecast, buy, unknown = newRole("other"), newRole("forecast"), newRole("buy"), newRole("unknown")
	// Of no effect, and of none unless it stands between spaces.
	filler, plain, alone = newRole("filler"), newRole("plain"), newRole("alone")

	// A particle is no word of its own. It gives its other roles to the word before it, or to the next.
	ending, postfix, prefix = newRole("ending"), newRole("postfix"), newRole("prefix")
	at, to, from, home, and = newRole("at"), newRole("to"), newRole("from"), newRole("home"), newRole("and")
	since, until, than      = newRole("since"), newRole("until"), newRole("than")
	subject, grown, without = newRole("subject"), newRole("grown"), newRole("without")
	verb, will, pause       = newRole("verb"), newRole("will"), newRole("pause")
)

// Some sets of roles. Conditions say what a question is about, and ask for nothing.
var (
	times      = day | weekday | span | now | number | earlier
	conditions = times | goods | pack | place | market | hall | kind | plain | alone
	particles  = at | to | from | home | and | since | until | than | subject | grown | verb | will | pause
)

// has reports whether r holds any of some roles.
func (r role) has(some role) bool { return r&some != 0 }
