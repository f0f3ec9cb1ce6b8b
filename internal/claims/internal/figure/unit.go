package figure

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// A Unit is one that can be told from others, such as ms or won/kg. The zero
// value is any other unit, or none.
type Unit struct {
	of, per measure
	name    string // as written
}

// A measure is an amount of a kind, such as 0.001 of time.
type measure struct {
	kind string
	size float64
}

var measures = sync.OnceValue(func() map[string]measure {
	all := map[string]measure{}
	for m, names := range map[measure]string{
		{"time", 1e-9}: "ns nanosecond 나노초", {"time", 1e-6}: "µs μs us microsecond 마이크로초", {"time", 1e-3}: "ms millisecond 밀리초",
		{"time", 1}: "s sec second 초", {"time", 60}: "min minute 분", {"time", 3600}: "h hour 시간",
		{"data", 1}: "byte 바이트", {"data", 1e3}: "kB KB", {"data", 1e6}: "MB", {"data", 1e9}: "GB", {"data", 1e12}: "TB",
		{"data", 1 << 10}: "KiB", {"data", 1 << 20}: "MiB", {"data", 1 << 30}: "GiB",
		{"mass", 1e-3}: "g gram 그램", {"mass", 1}: "kg kilogram 킬로그램", {"mass", 1e3}: "t ton tonne 톤",
		{"won", 1}: "won KRW 원", {"dollars", 1}: "dollar USD 달러",
	} {
		for name := range strings.FieldsSeq(names) {
			if all[name] = m; len(name) > 2 {
				all[name+"s"] = m
			}
		}
	}
	return all
})

// unitName matches a word that may be a unit. A Korean one may have a particle
// after it, but 원주, 초과 and 3분의 1 hold none.
var unitName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([A-Za-zµμ]+)(?:[^\w]|$)|초과|분의|(\p{Hangul}+?)(?:\P{Hangul}|$|[이가은는을를에으로도만과와의였입까부보대씩인어정꼴선]))`)
})

func measureAt(text string) (m measure, rest string) {
	if found := unitName().FindStringSubmatch(text); found != nil {
		if m, ok := measures()[found[1]+found[2]]; ok {
			return m, text[len(found[1]+found[2]):]
		}
	}
	return measure{}, text
}

// per matches what leads to a divisor, as in "/kg", "/10kg" and " per kg".
var per = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?: ?/ ?| per )(?:(\d+(?:\.\d+)?) ?)?`) })

// unitAt reads the unit that starts a text.
func unitAt(text string) (u Unit, rest string) {
	if u.of, rest = measureAt(strings.TrimLeft(text, " ")); !u.known() {
		return u, text
	}
	if m := per().FindStringSubmatch(rest); m != nil {
		u.per, rest = measureAt(rest[len(m[0]):])
		u.per.size *= cmp.Or(number(m[1]), 1)
	}
	u.name = strings.Trim(strings.TrimSuffix(text, rest), " /")
	return u, rest
}

// UnitOfKey returns the unit that a JSON key ends in, as do "wall_ms" and "ns_per_op".
func UnitOfKey(key string) Unit {
	key, _, _ = strings.Cut(key, "_per_")
	switch name := key[strings.LastIndexByte(key, '_')+1:]; name {
	case "ns", "us", "ms", "seconds", "bytes", "tonnes":
		return Unit{of: measures()[name], name: name}
	case "mb", "gb":
		return Unit{of: measures()[strings.ToUpper(name)], name: name}
	}
	return Unit{}
}

func (u Unit) known() bool { return u.of.kind != "" }

// in returns how many of the other unit make one of u, or false if they measure
// different things. What either leaves unsaid is taken to be the same.
func (u Unit) in(other Unit) (float64, bool) {
	switch {
	case !u.known() || !other.known():
		return 1, true
	case u.per.kind == "" || other.per.kind == "":
		return u.of.size / other.of.size, u.of.kind == other.of.kind
	}
	return u.of.size / other.of.size * other.per.size / u.per.size, u.of.kind == other.of.kind && u.per.kind == other.per.kind
}
