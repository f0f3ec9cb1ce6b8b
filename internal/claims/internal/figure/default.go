package figure

import (
	"math"

	"example.org/assay/internal/lazy"
)

var yearPath = lazy.Regexp(`(?i)(?:\byear|(?:fiscal|start|end|first|last)_year|연도|년도)\)?$`)

// The first group is a share in any JSON. The rest are fractions in a result envelope.
var sharePath = lazy.Regexp(`((?:^|[._])share|^count\(.*\) / sample\.n)$|^(?:(?:abs|min|max)\()?result\.(?:\S|\[[^\]]*\])*[._(](?:change|gap)\)?$`)

// ForPath is [For], but gives a percentage if the path that led to q names a share, and a year no comma.
// That chooses only a first style: either way the figure states the same number.
func ForPath(path string, q Quantity) Figure {
	if yearPath().MatchString(path) && q.Number == math.Trunc(q.Number) && q.Number < 3000 && !q.HasOf {
		return Figure{ungrouped: true}.Like(q)
	}
	m := sharePath().FindStringSubmatch(path)
	if m == nil || q.HasOf || m[1] != "" && (q.Number < 0 || q.Number > 1) {
		return For(q)
	}
	f := Figure{Percent: true, Decimals: 1}
	for q.Number != 0 && f.Decimals < 6 && math.Abs(q.Number) < f.step()/2 {
		f.Decimals++
	}
	return f.Like(q)
}
