package evidence

import (
	"math"
	"strconv"
	"strings"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/stats"
	"example.org/assay/internal/textfmt"
	"example.org/assay/stats/result"
)

func (d *decision) say(english, korean string, args ...any) string {
	return d.q.Language.Say(english, korean, args...)
}

func (d *decision) warn(warnings ...result.Warning) {
	for _, w := range warnings {
		d.out.Add(w.In(d.q.Language))
	}
}

// grouped writes a number rounded to a whole, as 4,183.
func grouped[T int | float64](x T) string { return textfmt.Number(x, 0) }

func kilos(kg float64) string { return strconv.FormatFloat(kg, 'g', 6, 64) + "kg" }

func list(names []string) string { return strings.Join(names, ", ") }

// count words a number of things, as "1 lot" or "184건".
func count(n int, english string) lang.Text {
	if n != 1 {
		english += "s"
	}
	return lang.Text{English: grouped(n) + " " + english, Korean: grouped(n) + "건"}
}

// lotsByMarket lists markets, each with its number of lots.
func lotsByMarket(counts []Count) lang.Text {
	if len(counts) == 0 {
		return lang.Text{English: "none", Korean: "없음"}
	}
	var english, korean []string
	for _, c := range counts {
		n := count(c.Lots, "lot")
		english, korean = append(english, c.Market+" "+n.English), append(korean, c.Market+" "+n.Korean)
	}
	return lang.Text{English: list(english), Korean: list(korean)}
}

// settledWeights lists markets, each with its settled weight if that is known, and then the sum.
func settledWeights(markets []stats.Settled) lang.Text {
	var parts []string
	sum := 0.0
	for _, m := range markets {
		if m.Kg == nil {
			parts, sum = append(parts, m.Market), math.NaN()
		} else {
			parts, sum = append(parts, m.Market+" "+grouped(*m.Kg)+" kg"), sum+*m.Kg
		}
	}
	if len(parts) > 1 && sum > 0 {
		return lang.Text{English: "%s (%s kg in all)", Korean: "%s (합계 %s kg)"}.With(list(parts), grouped(sum))
	}
	return lang.Text{English: list(parts), Korean: list(parts)}
}

// goods names what was asked about, with its narrowing.
func (d *decision) goods() string {
	words := []string{d.q.Product, d.q.Variety, "", d.q.Origin, d.q.Grade}
	if d.q.PackKg != 0 {
		words[2] = kilos(d.q.PackKg)
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
