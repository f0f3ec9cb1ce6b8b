package lots

import "fmt"

// Rules name a way of deciding which rows count. docs/methods.md defines them.
type Rules string

// The rule sets.
const (
	Clean     Rules = "clean"     // the default: drops re-sent lots and converts units
	Published Rules = "published" // the write-up's method, for re-deriving its figures
)

// ParseRules returns the rule set named s.
func ParseRules(s string) (Rules, error) {
	if r := Rules(s); r == Clean || r == Published {
		return r, nil
	}
	return "", fmt.Errorf("there is no rule set %q; choose clean or published", s)
}
