package claims

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/assay/internal/claims/internal/expr"
	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
)

// converted returns a claim of format 1 as format 2 states it. verbatim is the same claim with its
// letters as written, which its seal may have hashed.
//
// A seal of one part gains its second, if nothing was edited. If something was, it may have been the
// command, so the claim must be pinned anew. A value gains the type that format 1 took from its path and its sentence.
func (c *Claim) converted(verbatim *Claim) *Claim {
	next := new(*c)
	values, pins, _ := strings.Cut(strings.Replace(c.Seal, "+", "-", 1), "-")
	if values == registry.Fingerprint(c.sealedText()) || values == registry.Fingerprint(verbatim.sealedText()) {
		if values = c.valueSeal(); c.Pinned() {
			pins = cmp.Or(pins, c.pinSeal())
		}
	}
	next.Seal, next.Values = strings.TrimSuffix(values+"-"+pins, "-"), slices.Clone(c.Values)
	for i, v := range c.Values {
		if v.Type == "" && (c.Command == nil || expr.Keys(v.At) == nil) && c.Over == nil {
			next.Values[i].Type = c.typeInFormat1(i)
		}
	}
	return next
}

var (
	changePath = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[^ ]*(?:\b|_)(?:change|growth|delta|diff|gain)[^.\[ ]*$| / \S+ - 1\)?(?: \* 100)?$|^(?:100 \* )?\(\S+ - (\S+)\) / (\S+)(?: \* 100)?$`)
	})
	unitKey = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[^ ]*(?:\b|_)(ns|us|ms|seconds|bytes|tonnes|mb|gb)(?:_per_(\w+))?$`)
	})
)

// isChange reports whether a path names a change, or works one out as new / old - 1 or (new - old) / old.
func isChange(path string) bool {
	m := changePath().FindStringSubmatch(path)
	return m != nil && m[1] == m[2] && !strings.HasPrefix(path, "abs(")
}

// typeInFormat1 returns what format 1 took a value for, where its sentence does not declare that.
func (c *Claim) typeInFormat1(i int) string {
	typed := func(typ string) (t figure.Type, fits bool) {
		trial := new(*c)
		trial.Values = slices.Clone(c.Values)
		trial.Values[i].Type = typ
		w := (&session{}).wording(trial, nil)
		if n := w.Values[i].Number; n != nil {
			t = n.Type
		}
		return t, w.Misfits() == nil && w.Unbacked() == nil
	}
	var parts []string
	path := c.Values[i].At
	declared, fits := typed("")
	if _, fitsAFall := typed("fall"); isChange(path) {
		parts = append(parts, "change")
	} else if !fits && fitsAFall {
		parts = append(parts, "fall")
	}
	if m := unitKey().FindStringSubmatch(path); m != nil && declared.Unit == (figure.Unit{}) {
		unit := strings.NewReplacer("mb", "MB", "gb", "GB").Replace(m[1])
		parts = append(parts, strings.TrimSuffix(unit+"/"+m[2], "/"))
	}
	return strings.Join(parts, " in ")
}

// convert rewrites the text of a file of format 1, before another change to it.
func (f *file) convert() error {
	if f.released == nil {
		return nil
	}
	e := registry.Edit(f.text)
	e.Set(format, "format")
	for i, c := range f.Claims {
		e.Patch(f.released[i], c, "claims", i)
	}
	return f.commit(e, f.Claims, f.position("format"))
}
