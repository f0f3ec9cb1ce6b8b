package measure

import "example.org/assay/internal/stats"

// The headline figures of each measurement that [Sensitivity] can vary.

func rateFigure(name string, r stats.Rate) Figure { return Figure{name, r.Share, r.N} }

func flipFigures(pairs []stats.Tops, _ survey) []Figure {
	f := stats.CountFlips(pairs)
	return []Figure{rateFigure("unit", f.Unit.Rate), rateFigure("outlier", f.Outlier.Rate), rateFigure("combined", f.Combined.Rate)}
}

func spreadFigures(pairs []stats.Spread, _ survey) []Figure {
	r, n := stats.SumSpreads(pairs), len(pairs)
	return []Figure{{"min", r.Min, n}, {"median", r.Median, n}, {"max", r.Max, n}}
}

func outlierFigures(pairs [][]stats.Outlier, _ survey) []Figure {
	o := stats.SumOutliers(pairs)
	return []Figure{{"max", o.Effect.Max, len(o.Cases)}, rateFigure("skewed", o.Skewed)}
}

func mixFigures(pairs []stats.Remix, _ survey) (figures []Figure) {
	for _, level := range stats.SumMix(pairs).Levels {
		figures = append(figures, rateFigure(level.Level, level.Changed))
	}
	return figures
}

func stabilityFigures(pairs []stats.Standings, seen survey) []Figure {
	st := stats.SumStability(pairs, seen.idle)
	return []Figure{rateFigure("repeats", st.Repeats), {"gain", st.Gain.Median, st.Gain.N}}
}
