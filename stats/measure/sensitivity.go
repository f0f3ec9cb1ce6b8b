package measure

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats"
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

// Sensitivity makes a measurement again under each rule set, under thresholds
// of 3, 6 and 10 lots, and without each day and each product in turn. The
// measurement is flips, spreads, outliers, mix or stability.
func Sensitivity(ctx context.Context, s *store.Store, q Query, measurement string) (e result.Envelope[Robustness], err error) {
	rate := func(name string, r stats.Rate) Figure { return Figure{name, r.Share, r.N} }
	switch measurement {
	case "flips":
		e, err = vary(ctx, s, q, nil, stats.Pair.Tops, func(pairs []stats.Tops, _ survey) []Figure {
			f := stats.CountFlips(pairs)
			return []Figure{rate("unit", f.Unit.Rate), rate("outlier", f.Outlier.Rate), rate("combined", f.Combined.Rate)}
		})
	case "spreads":
		e, err = vary(ctx, s, q, nil, stats.Pair.Spread, func(pairs []stats.Spread, _ survey) []Figure {
			r, n := stats.SumSpreads(pairs), len(pairs)
			return []Figure{{"min", r.Min, n}, {"median", r.Median, n}, {"max", r.Max, n}}
		})
	case "outliers":
		e, err = vary(ctx, s, q, nil, stats.Pair.Outliers, func(pairs [][]stats.Outlier, _ survey) []Figure {
			o := stats.SumOutliers(pairs)
			return []Figure{{"max", o.Effect.Max, len(o.Cases)}, rate("skewed", o.Skewed)}
		})
	case "mix":
		e, err = vary(ctx, s, q, stats.MixColumns, stats.Pair.Remix, func(pairs []stats.Remix, _ survey) (figures []Figure) {
			for _, level := range stats.SumMix(pairs).Levels {
				figures = append(figures, rate(level.Level, level.Changed))
			}
			return figures
		})
	case "stability":
		e, err = vary(ctx, s, q, nil, stats.Pair.Standings, func(pairs []stats.Standings, seen survey) []Figure {
			st := stats.SumStability(pairs, seen.idle)
			return []Figure{rate("repeats", st.Repeats), {"gain", st.Gain.Median, st.Gain.N}}
		})
	default:
		err = fmt.Errorf("cannot vary %q; choose flips, spreads, outliers, mix or stability", measurement)
	}
	e.Result.Measurement = measurement
	return e, err
}

func vary[R any](ctx context.Context, s *store.Store, q Query, columns []lots.Column,
	record func(stats.Pair) R, figures func([]R, survey) []Figure,
) (e result.Envelope[Robustness], err error) {
	q.Method = q.Method.WithDefaults()
	pairs, seen, err := records(ctx, s, q, columns, record)
	if err != nil {
		return e, err
	}
	variants := []Variant{{"as asked", figures(pairs, seen)}}
	for _, other := range otherMethods(q.Method) {
		q.Method = other.method
		pairs, seen, err := records(ctx, s, q, columns, record)
		if err != nil {
			return e, err
		}
		variants = append(variants, Variant{other.name, figures(pairs, seen)})
	}
	for _, part := range []func(stats.Key) string{
		func(k stats.Key) string { return string(k.Date) },
		func(k stats.Key) string { return k.Product },
	} {
		parts := make([]string, len(seen.kept))
		for i, key := range seen.kept {
			parts[i] = part(key)
		}
		for _, without := range slices.Compact(slices.Sorted(slices.Values(parts))) {
			var rest []R
			for i, r := range pairs {
				if parts[i] != without {
					rest = append(rest, r)
				}
			}
			if len(rest) > 0 {
				variants = append(variants, Variant{"without " + without, figures(rest, seen)})
			}
		}
	}
	e.Header, e.Result = seen.Header, Robustness{Figures: ranges(variants), Variants: variants}
	return e, nil
}

type namedMethod struct {
	name   string
	method stats.Method
}

// otherMethods returns m with one choice changed at a time.
func otherMethods(m stats.Method) []namedMethod {
	var others []namedMethod
	for _, rules := range []lots.Rules{lots.Clean, lots.Published} {
		others = append(others, namedMethod{"--rules " + string(rules), stats.Method{Rules: rules, MinLots: m.MinLots, MinMarkets: m.MinMarkets}})
	}
	for _, n := range []int{3, 6, 10} {
		others = append(others, namedMethod{fmt.Sprint("--min-lots ", n), stats.Method{Rules: m.Rules, MinLots: n, MinMarkets: m.MinMarkets}})
	}
	return slices.DeleteFunc(others, func(o namedMethod) bool { return o.method == m })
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
