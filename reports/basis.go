package reports

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.org/assay/internal/refuse"
	"example.org/assay/stats/result"
)

// Basis says in two sentences what a result rests on: its sample, and its data
// with the dates of measurement.
func Basis(h result.Header) []string { return BasisIn(result.English, h) }

// BasisIn is [Basis] in a language.
func BasisIn(l result.Language, h result.Header) []string {
	unit := cmp.Or(koreanWords[h.Sample.Unit], h.Sample.Unit)
	sample := l.Say("Sample: n = %s %s", "표본: n = %s%s", Int(h.Sample.N), l.Pick(h.Sample.Unit, unit))
	if h.Sample.N == 1 {
		sample = strings.TrimSuffix(sample, "s")
	}
	if h.Sample.Repeated > 0 {
		sample += l.Say(", %s of them identical to others", ", 그중 %s건은 다른 행과 똑같음", Int(h.Sample.Repeated))
	}
	var left []string
	for _, reason := range slices.Sorted(maps.Keys(h.Sample.Excluded)) {
		left = append(left, l.Say("%s %s", "%[2]s %[1]s", Int(h.Sample.Excluded[reason]), l.Pick(reason, refuse.LeftOutAs(reason).Korean)))
	}
	if len(left) > 0 {
		sample += l.Say(" (left out: %s)", " (제외: %s)", strings.Join(left, ", "))
	}
	if len(h.Inputs) == 0 {
		return []string{sample + ".", l.Pick("Data: no snapshot.", "자료: 없음.")}
	}
	synthetic := 0
	for _, in := range h.Inputs {
		if in.Synthetic {
			synthetic++
		}
	}
	kind := l.Pick("snapshot", "스냅숏")
	if len(h.Inputs) > 1 {
		kind += l.Pick("s", "")
	}
	if synthetic > 0 && synthetic < len(h.Inputs) {
		kind += l.Say(", %s of them SYNTHETIC,", "(가상 데이터 %s개 포함)", Int(synthetic))
	} else if h.Synthetic {
		kind = l.Pick("SYNTHETIC ", "가상 데이터 ") + kind
	}
	completeness := distinct(h.Inputs, func(in result.Input) string { return l.Pick(in.Completeness, koreanWords[in.Completeness]) })
	between := strings.NewReplacer(" to ", l.Pick(" to ", " ~ "))
	return []string{sample + ".", l.Say("Data: %s %s of %s (%s), measured %s KST.", "자료: %[3]s의 %[2]s %[1]s개(%[4]s), %[5]s KST 수집.",
		Int(len(h.Inputs)), kind, between.Replace(span(h.Inputs, settled)), strings.Join(completeness, ", "), between.Replace(span(h.Inputs, measured)))}
}

// koreanWords are the units of samples, and the degrees of completeness.
var koreanWords = map[string]string{
	"lots": "건", "rows": "행", "pairs": "쌍", "days": "일", "steps": "회", "snapshots": "개 스냅숏", "house days": "개 법인·품목·일",
	"counted": "건수 확인", "declared": "가져온 사람이 온전하다고 밝힘", "partial": "일부만 수집", "unknown": "온전한지 알 수 없음",
}

// footer returns the sentences below a document's tables.
func (d Document) footer(h result.Header) []string { return slices.Concat(d.Notes, d.basis(h)) }

func (d Document) basis(h result.Header) []string {
	lines := slices.Clone(d.Basis)
	if len(lines) == 0 {
		lines = BasisIn(d.Language, h)
	}
	if asides := h.Asides(d.Language); asides != "" {
		lines[len(lines)-1] += " " + asides
	}
	return lines
}

// Unsaid returns the warnings that could change the answer, less those that the document's own sentences hold.
func (d Document) Unsaid(h result.Header) []result.Warning {
	said := strings.Join(slices.Concat([]string{d.Title}, d.Lead, d.Notes), "\n")
	return slices.DeleteFunc(h.Pressing(d.Language), func(w result.Warning) bool { return strings.Contains(said, w.Message) })
}

func settled(in result.Input) string  { return in.Date }
func measured(in result.Input) string { return in.MeasuredAt.Format("2006-01-02 15:04") }

func distinct(inputs []result.Input, get func(result.Input) string) []string {
	values := make([]string, len(inputs))
	for i, in := range inputs {
		values[i] = get(in)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// span returns the inputs' one value, or the range of their values.
func span(inputs []result.Input, get func(result.Input) string) string {
	values := distinct(inputs, get)
	if len(values) <= 1 {
		return strings.Join(values, "")
	}
	return values[0] + " to " + values[len(values)-1]
}
