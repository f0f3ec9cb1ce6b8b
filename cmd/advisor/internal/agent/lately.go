package agent

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/stats/gaps"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/result"
)

// Lately is what markets, or auction houses, paid for the same goods over two weeks, as "assay
// measure gaps" gives it, in words.
type Lately struct {
	From    lots.Date `json:"from"`
	To      lots.Date `json:"to"`
	Summary string    `json:"summary"`
	// Reference is the market that each other is set against. It is empty where a
	// few markets were named, and every two of them are compared.
	Reference   string            `json:"reference,omitzero"`
	Findings    []Finding         `json:"findings"`
	Record      string            `json:"record"`       // TrackRecord in words
	TrackRecord *gaps.TrackRecord `json:"track_record"` // nil if no such lot was sold
}

// A Finding says how market A stood against market B.
type Finding struct {
	A       string  `json:"a"`
	B       string  `json:"b"`
	Outcome Outcome `json:"outcome"`
	Text    string  `json:"text"`
}

// An Outcome is what a gap or a trend comes to.
type Outcome string

// The outcomes.
const (
	More       Outcome = "more"
	Less       Outcome = "less"
	Rose       Outcome = "rose"
	Fell       Outcome = "fell"
	Level      Outcome = "level"
	CannotTell Outcome = "cannot_tell"
)

// levelWithin is how near zero the whole interval of an unclear gap must lie for
// two markets to be called level. A wider one may hide a gap that matters.
const levelWithin = 0.1

func firstOfFortnight(last lots.Date) lots.Date { return last.AddDays(-13) }

func (r *request) needsGaps() bool {
	return r.Intent == question.Gaps || r.Intent == question.Ranking && len(r.Markets) > 0
}

func (r *request) addLately(ctx context.Context, reply *Reply) error {
	advice := &reply.Result
	l := &Lately{From: advice.Asked.First(), To: advice.Date}
	narrowed, options, named := compared(r.Question), measure.GapOptions{Reference: advice.Focus}, r.Markets
	if r.Intent == question.Houses {
		narrowed, options, named = narrowing(r.Question), measure.GapOptions{Reference: r.focusHouse(), Between: lots.House}, r.Houses
	}
	e, err := measuring(ctx, func(ctx context.Context) (result.Envelope[gaps.Result], error) {
		return measure.Gaps(ctx, r.options.Store, r.query(r.Product, narrowed, l.From, l.To), options)
	})
	if err != nil {
		return err
	}
	restOn(reply, e.Header)
	var product gaps.Product
	if len(e.Result.Products) > 0 {
		product = e.Result.Products[0]
		l.TrackRecord = &product.TrackRecord
	}
	l.Summary = r.say("From %[1]s to %[2]s, %[3]s of the same variety, pack and origin was compared.", "%[1]s~%[2]s %[3]s, 품종·포장·산지가 같은 물건끼리 비교했습니다.", l.From, l.To, r.Goods())
	if n := len(named); n > 1 && n <= FewMarkets {
		advice.Gaps, l.Findings = e.Result.Gaps, r.everyTwo(named, e.Result)
	} else {
		l.Reference = cmp.Or(options.Reference, product.Reference)
		advice.Gaps = slices.DeleteFunc(e.Result.Gaps, func(g gaps.Gap) bool { return g.A != l.Reference && g.B != l.Reference })
		l.Findings = r.againstReference(product)
		l.Summary += " " + r.tally(l)
	}
	l.Record = r.trackRecord(product.TrackRecord)
	advice.Lately = l
	return nil
}

// everyTwo compares each two of the markets or houses named, the dearer first.
func (r *request) everyTwo(named []string, measured gaps.Result) (findings []Finding) {
	for i, a := range named {
		for _, b := range named[i+1:] {
			g, ok := measured.Between(r.Product, a, b)
			switch {
			case !ok:
				findings = append(findings, r.tooFewDays(a, b))
			case g.Gap < 0:
				findings = append(findings, r.finding(g.Reversed()))
			default:
				findings = append(findings, r.finding(g))
			}
		}
	}
	return inOrder(findings, More, Level, Less)
}

func (r *request) againstReference(p gaps.Product) (findings []Finding) {
	for _, g := range p.AgainstReference {
		findings = append(findings, r.finding(g))
	}
	for _, short := range p.TooFewDays {
		findings = append(findings, r.tooFewDays(short.Market, p.Reference))
	}
	if r.Lowest {
		slices.Reverse(findings)
		return inOrder(findings, Less, Level, More)
	}
	return inOrder(findings, More, Level, Less)
}

// inOrder sorts findings by their outcome, with those that cannot be told last.
func inOrder(findings []Finding, order ...Outcome) []Finding {
	order = append(order, CannotTell)
	slices.SortStableFunc(findings, func(a, b Finding) int { return slices.Index(order, a.Outcome) - slices.Index(order, b.Outcome) })
	return findings
}

func (r *request) finding(g gaps.Gap) Finding {
	low, high := g.Interval[0], g.Interval[1]
	f := Finding{A: g.A, B: g.B}
	switch {
	case g.Clear && g.Gap > 0:
		f.Outcome, f.Text = More, r.say("%s paid %s more than %s (%s to %s, over %d days).",
			"%[1]s 쪽이 %[3]s보다 %[2]s 높았습니다(%[4]s~%[5]s, %[6]d일 비교).", g.A, percent(g.Gap), g.B, percent(low), percent(high), g.Days)
	case g.Clear:
		f.Outcome, f.Text = Less, r.say("%s paid %s less than %s (%s to %s, over %d days).",
			"%[1]s 쪽이 %[3]s보다 %[2]s 낮았습니다(%[4]s~%[5]s, %[6]d일 비교).", g.A, percent(g.Gap), g.B, percent(high), percent(low), g.Days)
	case max(-low, high) <= levelWithin:
		f.Outcome, f.Text = Level, r.say("%s and %s were level (within %s, over %d days).",
			"%s, %s 두 곳은 비슷했습니다(차이 %s 이내, %d일 비교).", g.A, g.B, percent(max(-low, high)), g.Days)
	default:
		f.Outcome, f.Text = CannotTell, r.say("We cannot tell whether %s paid more than %s (from %s less to %s more, over %d days).",
			"%s, %s 중 어디가 높은지 알 수 없습니다(-%s~+%s, %d일 비교).", g.A, g.B, percent(low), percent(high), g.Days)
	}
	return f
}

func (r *request) tooFewDays(a, b string) Finding {
	return Finding{a, b, CannotTell, r.say("We cannot tell for %s and %s: they sold the same goods on fewer than %d days.",
		"%s, %s 두 곳은 같은 물건을 판 날이 %d일이 안 되어 알 수 없습니다.", a, b, gaps.MinDays)}
}

// percent writes the size of a share, with a decimal only where it would round to nothing.
func percent(share float64) string {
	size := 100 * math.Abs(share)
	if size < 1 {
		return fmt.Sprintf("%.1f%%", size)
	}
	return whole(size) + "%"
}

func (r *request) tally(l *Lately) string {
	n := map[Outcome]int{}
	for _, f := range l.Findings {
		n[f.Outcome]++
	}
	if n[CannotTell] == len(l.Findings) {
		return r.say("We cannot tell which paid more.", "어디가 더 높았는지는 알 수 없습니다.")
	}
	var parts []string
	part := func(o Outcome, english, korean string) {
		if n[o] > 0 {
			parts = append(parts, r.say(english, korean, n[o]))
		}
	}
	part(More, "%d paid more", "높았던 곳 %d군데")
	part(Level, "%d level", "비슷한 곳 %d군데")
	part(Less, "%d paid less", "낮았던 곳 %d군데")
	part(CannotTell, "%d not known", "알 수 없는 곳 %d군데")
	return r.say("Against %s: %s.", "%s 대비: %s.", l.Reference, strings.Join(parts, ", "))
}

func (r *request) trackRecord(t gaps.TrackRecord) string {
	if t.Verdict != gaps.Held && t.Verdict != gaps.NotHeld {
		return r.say("Too little is held to tell how often such gaps last for %s.", "%s의 이런 차이가 얼마나 이어지는지는 자료가 적어 아직 알 수 없습니다.", r.Product)
	}
	record := r.say("For %[1]s, a clear gap kept its direction over the next five trading days in %[2]s of %[3]s cases.",
		"%[1]s의 뚜렷한 차이는 %[3]s번 중 %[2]s번, 다음 5거래일에도 같은 쪽이 높았습니다.", r.Product, whole(t.Clear.K), whole(t.Clear.N))
	if t.Verdict == gaps.NotHeld {
		record += r.say(" That is too seldom to rely on.", " 믿고 따르기에는 부족합니다.")
	}
	return record
}

// Leading returns the findings that answer the question: all of those among a few
// markets, or else the first few that are not unknown.
func (l *Lately) Leading() []Finding {
	if l.Reference == "" {
		return l.Findings
	}
	n := 0
	for n < min(3, len(l.Findings)) && l.Findings[n].Outcome != CannotTell {
		n++
	}
	return l.Findings[:n]
}

// Others returns the findings after the leading ones.
func (l *Lately) Others() []Finding { return l.Findings[len(l.Leading()):] }

func (l *Lately) inBrief() string {
	sentences := []string{l.Summary}
	for _, f := range l.Leading() {
		sentences = append(sentences, f.Text)
	}
	return strings.Join(append(sentences, l.Record), " ")
}
