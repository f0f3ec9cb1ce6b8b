package document

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
)

// A piece is part of a generated sentence. What it does to the figure is known from how it is
// made, and owes nothing to the code under test.
type piece struct {
	text   string
	factor float64 // by which it multiplies the digits, or 0 if nobody could be sure
}

// A subject is a kind of value, with what may stand to the left and to the right of its digits.
type subject struct {
	typ         string
	size        float64
	left, right []piece
}

var subjects = []subject{
	{"change", 0.5,
		[]piece{{"It was ", 1}, {"Prices rose ", 1}, {"Prices fell ", -1}, {"It dropped by about ", -1}, {"A rise of ", 1}, {"(", 1}, {"값이 ", 1}, {"하락률은 ", -1}},
		[]piece{{"%", 0.01}, {" percent", 0.01}, {" per cent in all", 0.01}, {"퍼센트였다", 0.01}, {"％", 0.01}, {"% lower", -0.01}, {"% 내렸다", -0.01}, {"%p", 0}, {" percentage points", 0}, {"‰", 0}, {" times", 0}}},
	{"amount in won/kg", 90000,
		[]piece{{"It paid ", 1}, {"값은 ", 1}, {"kg당 ", 1}, {"톤당 ", 0.001}, {"10kg에 ", 0.1}, {"상자당 ", 0}, {"It fell ", 0}, {"$", 0}},
		[]piece{{"", 1}, {" won", 1}, {" won a kilo", 1}, {"원/kg이다", 1}, {" won a tonne", 0.001}, {"원/10kg", 0.1}, {"만 원", 1e4}, {" thousand won", 1e3},
			{" won a box", 0}, {" yen", 0}, {" rupees", 0}, {"%", 0}, {" kg", 0}}},
	{"count", 900,
		[]piece{{"It fell in ", 1}, {"시장 ", 1}, {"There were ", 1}, {"It is up by ", 0}},
		[]piece{{" markets", 1}, {"곳이다", 1}, {"", 1}, {" of 32 markets", 1}, {"만 건", 1e4}, {" dozen", 0}, {" tonnes", 0}, {" percent", 0}}},
}

var asides = []piece{{"Things improved: ", 1}, {"포도값이 꺾였는데, ", -1}, {"It got worse (Fig. 2); ", -1}}

var signs = []piece{{"", 1}, {"", 1}, {"", 1}, {"", 1}, {"-", -1}, {"−", -1}, {"− ", -1}, {"minus ", -1}, {"+", 1}}

// Noise makes a figure doubtful where it touches it, or means nothing at all.
var (
	noiseBefore = []string{"±", "± ", "- ", "– ", "√", "×", "10^", "≠ ", "△", "1,", "2.", "3/", "not ", "half ", "(−)", "∓", "📉", "\u200b", "#", "¬"}
	noiseAfter  = []string{"e3", "²", "^2", "0", ".5", ",000", "/3", " × 10", "½", "°", "+", "\u0301", "\u200b5", ":30", "b"}
	harmless    = []string{"", "", "**", "_"}
)

// A sentence is generated, so that what it states for any digits is known.
type sentence struct {
	before, emphasis, after string
	factor                  float64
	worded                  bool    // a word gives its direction
	meant                   float64 // the sign that an aside gives it, or 0
}

func (s sentence) text(sign, digits string) string {
	return "# A note\n\n" + s.before + sign + s.emphasis + digits + s.emphasis + "<!-- claim: w -->" + s.after + ".\n"
}

// states returns the value that a text of this form states, and the size of its last digit.
func (s sentence) states(text string) (x, step float64, ok bool) {
	middle, ok := strings.CutPrefix(strings.ReplaceAll(text, cmp.Or(s.emphasis, "*"), ""), "# A note\n\n"+s.before)
	middle, okAfter := strings.CutSuffix(middle, "<!-- claim: w -->"+s.after+".\n")
	m := regexp.MustCompile(`^(\D*)([\d,]+(?:\.(\d+))?)$`).FindStringSubmatch(middle)
	if !ok || !okAfter || m == nil {
		return 0, 0, false
	}
	i := slices.IndexFunc(signs, func(p piece) bool { return p.text == m[1] })
	x, err := strconv.ParseFloat(strings.ReplaceAll(m[2], ",", ""), 64)
	if i < 0 || err != nil || s.worded && (m[1] != "" && signs[i].factor*s.factor < 0 || x == 0) {
		return 0, 0, false
	}
	if s.worded && m[1] != "" { // "fell -3%" is a fall
		return x * s.factor, math.Abs(s.factor) * math.Pow10(-len(m[3])), true
	}
	return x * signs[i].factor * s.factor, math.Abs(s.factor) * math.Pow10(-len(m[3])), true
}

func (s sentence) isTrue(text string, value float64) bool {
	x, step, ok := s.states(text)
	return ok && s.factor != 0 && math.Abs(x-value) <= step*0.500001 && (!s.worded || x*value > 0) && s.meant*value >= 0
}

func valueOf(typ string, x float64) map[string]Claim {
	v := registry.Value{Type: typ, Is: figure.For(figure.Quantity{Number: x}).String(), Exact: fmt.Sprint(x)}
	return map[string]Claim{"w": {Value: func(string) (Value, bool) { return v.Stated(figure.Type{}, nil), true }}}
}

// For any words and characters around a figure: the check passes only a true sentence, and an update
// changes only one that was true, into one that is true.
func TestUpdateNeverMakesASentenceFalse(t *testing.T) {
	r, runs := rand.New(rand.NewPCG(25, 1)), 3000
	if os.Getenv("ASSAY_LONG") != "" {
		runs = 200000
	}
	pick := func(texts []string) string { return texts[r.IntN(len(texts))] }
	outcomes := map[string]int{}
	for range runs {
		sub := subjects[r.IntN(len(subjects))]
		left, right, sign := sub.left[r.IntN(len(sub.left))], sub.right[r.IntN(len(sub.right))], signs[r.IntN(len(signs))]
		s := sentence{before: left.text, emphasis: pick(harmless), after: right.text, factor: left.factor * right.factor}
		s.worded = sub.typ == "change" && (left.factor < 0 || right.factor < 0 || strings.Contains(left.text, " r"))
		switch hasDivisor := strings.ContainsAny(left.text, "당에"); {
		case left.factor < 0 && right.factor < 0:
			s.factor = -s.factor // "fell 3% lower"
		case right.factor < 0 && strings.Contains(left.text, " r"), hasDivisor && (strings.Contains(right.text, "/") || strings.Contains(right.text, " a ")):
			continue // it says two things
		}
		switch r.IntN(6) {
		case 0:
			s.before, s.factor, sign = s.before+pick(noiseBefore), 0, signs[0]
		case 1:
			s.after, s.factor = pick(noiseAfter)+s.after, 0
		case 2:
			if sub.typ == "change" && !s.worded && sign.text == "" {
				s.before, s.factor = "It "+pick([]string{"cratered", "nosedived by", "worsened", "zorbled"})+" ", 0
			}
		}
		var meant float64 // the sign that some words further off give it, which the reader may not know
		if lead := r.IntN(12); sub.typ == "change" && lead < len(asides) {
			s.before, meant = asides[lead].text+s.before, asides[lead].factor
		}
		if s.emphasis == "_" && !strings.HasSuffix(s.before+sign.text, " ") {
			s.emphasis = "" // it would not be emphasis
		}
		number := func() float64 {
			if x := sub.size * (0.02 + r.Float64()); sub.typ != "change" {
				return math.Round(x)
			} else if r.IntN(2) == 0 {
				return -x
			}
			return sub.size * (0.02 + r.Float64())
		}
		was, now := number(), number()
		if meant != 0 {
			was, s.meant = math.Copysign(was, meant), meant
		}
		shown := math.Abs(was / cmp.Or(s.factor, right.factor, 1)) // as one who missed the noise would take it
		if r.IntN(8) == 0 {
			shown *= 1.3
		}
		decimals := r.IntN(3)
		if sub.typ == "count" && right.factor == 1 {
			decimals = 0
		}
		text := s.text(sign.text, textfmt.Number(shown, decimals))
		old, next := valueOf(sub.typ, was), valueOf(sub.typ, now)
		passed := agrees(Parse("a.md", []byte(text), old))
		d, changed := Parse("a.md", []byte(text), next).Revise(Revision{Before: old}, next)
		switch rewritten := d.Source != text; {
		case passed && !s.isTrue(text, was):
			t.Errorf("%q passes for the %s %v", text, sub.typ, was)
		case rewritten && (!passed || !s.isTrue(d.Source, now) || len(changed) != 1):
			t.Errorf("from %v to %v, %q became %q, and %v was reported", was, now, text, d.Source, changed)
		case !rewritten && d.Mistakes == nil && !s.isTrue(text, now) && s.meant*now >= 0:
			t.Errorf("%q was left for the %s %v, and not named", text, sub.typ, now)
		default:
			outcomes[fmt.Sprintf("true: %v, passed: %v, rewritten: %v", s.isTrue(text, was), passed, rewritten)]++
		}
	}
	t.Log(outcomes)
	if outcomes["true: true, passed: true, rewritten: true"] < runs/12 || outcomes["true: true, passed: false, rewritten: false"] > runs/50 {
		t.Error("too few true sentences are understood")
	}
}

// The same holds of words that say on which side of its figure a value lies.
func TestUpdateKeepsAValueOnItsSide(t *testing.T) {
	r, rewritten := rand.New(rand.NewPCG(25, 2)), 0
	for form, isTrue := range map[string]func(shown, x float64) bool{
		"%s천@원대다":                   func(shown, x float64) bool { return shown <= x && x < shown+1000 },
		"%s천@여 원이다":                 func(shown, x float64) bool { return shown <= x && x < shown+1000 },
		"%s천@원 남짓이다":                func(shown, x float64) bool { return shown <= x && x <= shown+500 },
		"nearly %s thousand@ won":   func(shown, x float64) bool { return shown-500 <= x && x <= shown },
		"%s천@원을 돌파했다":               func(shown, x float64) bool { return shown < x },
		"at least %s thousand@ won": func(shown, x float64) bool { return shown <= x },
		"%s천@원 이하다":                 func(shown, x float64) bool { return x <= shown },
	} {
		holds := func(text string, x float64) bool {
			return isTrue(1000*float64(number(regexp.MustCompile(`\d`).FindString(text))), x)
		}
		for range 200 {
			was, now := float64(2000+r.IntN(7000)), float64(2000+r.IntN(7000))
			text := strings.Replace(fmt.Sprintf(form, strconv.Itoa(int(was/1000)+r.IntN(2))), "@", "<!-- claim: w -->", 1)
			old, next := valueOf("won", was), valueOf("won", now)
			d, _ := Parse("a.md", []byte(text), next).Revise(Revision{Before: old}, next)
			if agrees(Parse("a.md", []byte(text), old)) != holds(text, was) {
				t.Errorf("%q is misjudged for %v", text, was)
			}
			if d.Source != text && !holds(text, was) || (d.Source != text || d.Mistakes == nil) && !holds(d.Source, now) {
				t.Errorf("from %v to %v, %q became %q", was, now, text, d.Source)
			}
			if d.Source != text {
				rewritten++
			}
		}
	}
	if rewritten < 100 {
		t.Errorf("only %d sentences were rewritten", rewritten)
	}
}
