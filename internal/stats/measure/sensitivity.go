package measure

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/stats"
	"example.org/assay/stats/result"
)

// Robustness is one measurement's headline figures under other reasonable methods.
type Robustness struct {
	Measurement string        `json:"measurement"`
	Figures     []FigureRange `json:"figures"`
	Variants    []Variant     `json:"variants"` // the first is the method asked for
}

// A Figure is a headline number: a share, and not a count, since variants
// differ in their samples. Its value is nil if its sample is empty.
type Figure struct {
	Name  string   `json:"name"`
	Value *float64 `json:"value"`
	N     int      `json:"n"`
}

// A FigureRange is a figure under the method asked for, and its extremes.
type FigureRange struct {
	Figure
	Min        *float64 `json:"min"`
	MinVariant string   `json:"min_variant"`
	Max        *float64 `json:"max"`
	MaxVariant string   `json:"max_variant"`
}

// A Variant is the figures with one thing done differently.
type Variant struct {
	Variant string   `json:"variant"`
	Figures []Figure `json:"figures"`
}

// Sensitivity makes a measurement again under each of [OtherMethods], and
// without each day and each product in turn. The measurement is one of [Variable].
func Sensitivity(ctx context.Context, s *store.Store, q Query, measurement string) (e result.Envelope[Robustness], err error) {
	if m, _ := Find(measurement); m.vary != nil {
		e, err = m.vary(ctx, s, q)
	} else {
		err = fmt.Errorf("cannot vary %q; choose one of %s", measurement, strings.Join(Variable(), ", "))
	}
	e.Result.Measurement = measurement
	return e, err
}

// Variable returns the names of the measurements that [Sensitivity] can vary.
func Variable() (names []string) {
	for _, m := range Measurements() {
		if m.vary != nil {
			names = append(names, m.Name)
		}
	}
	return names
}

type variation func(context.Context, *store.Store, Query) (result.Envelope[Robustness], error)

// varying returns the variation of a measurement that sums a record of each pair.
func varying[R any](columns []lots.Column, record func(stats.Pair) R, figures func([]R, survey) []Figure) variation {
	return func(ctx context.Context, s *store.Store, q Query) (e result.Envelope[Robustness], err error) {
		q.Method = q.Method.WithDefaults()
		pairs, seen, err := records(ctx, s, q, columns, record)
		if err != nil {
			return e, err
		}
		variants := []Variant{{"as asked", figures(pairs, seen)}}
		for _, other := range OtherMethods(q.Method) {
			q.Method = other.Method
			pairs, seen, err := records(ctx, s, q, columns, record)
			if err != nil {
				return e, err
			}
			variants = append(variants, Variant{other.String(), figures(pairs, seen)})
		}
		dates, products := map[string]bool{}, map[string]bool{}
		for _, key := range seen.kept {
			dates[string(key.Date)], products[key.Product] = true, true
		}
		for _, without := range slices.Concat(slices.Sorted(maps.Keys(dates)), slices.Sorted(maps.Keys(products))) {
			var rest []R
			for i, key := range seen.kept {
				if string(key.Date) != without && key.Product != without {
					rest = append(rest, pairs[i])
				}
			}
			if len(rest) > 0 {
				variants = append(variants, Variant{"without " + without, figures(rest, seen)})
			}
		}
		e.Header, e.Result = seen.Header, Robustness{Figures: ranges(variants), Variants: variants}
		return e, nil
	}
}

// An OtherMethod is a method with one choice changed.
type OtherMethod struct {
	Option, Value string // the choice, as a command line spells it
	Method        stats.Method
}

func (o OtherMethod) String() string { return "--" + o.Option + " " + o.Value }

// OtherMethods returns the reasonable alternatives to m: the other rule set, and
// thresholds of 3, 6 and 10 lots.
func OtherMethods(m stats.Method) []OtherMethod {
	var others []OtherMethod
	for _, rules := range []lots.Rules{lots.Clean, lots.Published} {
		others = append(others, OtherMethod{"rules", string(rules), stats.Method{Rules: rules, MinLots: m.MinLots, MinMarkets: m.MinMarkets}})
	}
	for _, n := range []int{3, 6, 10} {
		others = append(others, OtherMethod{"min-lots", strconv.Itoa(n), stats.Method{Rules: m.Rules, MinLots: n, MinMarkets: m.MinMarkets}})
	}
	return slices.DeleteFunc(others, func(o OtherMethod) bool { return o.Method == m })
}

func ranges(variants []Variant) []FigureRange {
	var ranges []FigureRange
	for i, asked := range variants[0].Figures {
		r := FigureRange{Figure: asked}
		if known := slices.DeleteFunc(slices.Clone(variants), func(v Variant) bool { return v.Figures[i].Value == nil }); len(known) > 0 {
			byValue := func(a, b Variant) int { return cmp.Compare(*a.Figures[i].Value, *b.Figures[i].Value) }
			low, high := slices.MinFunc(known, byValue), slices.MaxFunc(known, byValue)
			r.Min, r.MinVariant, r.Max, r.MaxVariant = low.Figures[i].Value, low.Variant, high.Figures[i].Value, high.Variant
		}
		ranges = append(ranges, r)
	}
	return ranges
}
