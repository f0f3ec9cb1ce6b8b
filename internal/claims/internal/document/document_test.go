package document

import (
	"cmp"
	"strings"
	"testing"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/registry"
)

func claimWith(values map[string]string) Claim {
	return Claim{Value: func(name string) (Value, bool) {
		value, ok := values[name]
		return registry.Value{Name: name, Is: value}.Stated(figure.Type{}, nil), ok
	}}
}

var published = map[string]Claim{
	"flips": claimWith(map[string]string{"": "13 of 54", "k": "13 of 54", "share": "24.1%", "top": "원주", "n": "54"}),
	"rest":  claimWith(map[string]string{"": "41", "n": "54"}),
}

func TestRevise(t *testing.T) {
	old := map[string]Claim{
		"flips": claimWith(map[string]string{"k": "12 of 50", "share": "1.2%", "top": "광주 서부", "n": "50"}),
		"rest":  claimWith(map[string]string{"": "7"}),
	}
	const stays = ""
	for source, want := range map[string]string{
		"**12 of 50**<!-- claim: flips.k -->":                      "**13 of 54**<!-- claim: flips.k -->",
		"12<!-- claim: flips.k --> of 50<!-- claim: flips.n -->":   "13<!-- claim: flips.k --> of 54<!-- claim: flips.n -->",
		"1%<!-- claim: flips.share -->":                            "24%<!-- claim: flips.share -->",
		"In 광주 서부<!-- claim: flips.top -->":                        "In 원주<!-- claim: flips.top -->",
		"In 춘천<!-- claim: flips.top -->":                           stays,
		"2%<!-- claim: flips.share -->":                            stays,
		"12<!-- claim: flips.k --> of 50":                          stays,
		"50곳 중 12<!-- claim: flips.k -->곳":                         stays,
		"Of 50 pairs, 12<!-- claim: flips.k --> changed.":          stays,
		"7 of 50<!-- claim: flips.n -->":                           stays,
		"7 of 50<!-- claim: rest -->":                              stays,
		"7<!-- claim: rest --> and 2%<!-- claim: flips.share -->.": stays,
		"**12** of 50<!-- claim: flips.k -->":                      stays,
	} {
		d, changed := Parse("a.md", []byte(source), published).Revise(Revision{Before: old}, published)
		if d.Source != cmp.Or(want, source) || (want == stays) != (len(d.Mistakes) > 0) || (want == stays) != (changed == nil) {
			t.Errorf("%s: got %s, with %v and %v", source, d.Source, changed, d.Mistakes)
		}
	}
}

func TestWhatTouchesADateIsOfThatDay(t *testing.T) {
	claims := map[string]Claim{"w": claimWith(map[string]string{"": "2026-08-10"})}
	forms := strings.NewReplacer("일@", "일<!-- claim: w 월일 -->", "@", "<!-- claim: w month-day -->")
	for text, want := range map[string]bool{
		"2026년 8월 10일@(월)": true, "Monday, August 10@, 2026.": true, "On August 10@, 2,025 lots": true,
		"2025년 8월 10일@": false, "8월 10일@(화)": false, "8월 10일@ 화요일": false, "Tuesday, August 10@": false, "August 10@, 2025.": false,
	} {
		if agrees(Parse("a.md", []byte(forms.Replace(text)), claims)) != want {
			t.Errorf("%s: agrees is %v", text, !want)
		}
	}
}

// A revision keeps the markers, and makes each one agree or reports that it could not.
func FuzzRewrite(f *testing.F) {
	f.Add("In **12 of 50**<!-- claim: flips.k -->, 1%<!--claim flips.share--> 춘천<!-- claim: flips.top --> 7<!-- claim: flips.n -->\n")
	f.Add("| a |\n|---|\n| 3<!-- claim: rest --> |\n\n<p>0.5<!-- claim: flips --></p>\n\n$x = {{claim rest}}$")
	f.Add("The data 1,900 rows, in Korea 12<!-- claim: rest -->")
	f.Fuzz(func(t *testing.T, source string) {
		for _, name := range []string{"a.md", "a.tex"} {
			before := Parse(name, []byte(source), published)
			before.Sentences()
			d, _ := before.Revise(Revision{Overwrite: true}, published)
			if len(d.Citations) < len(before.Citations) {
				t.Fatalf("a marker was lost: %q", d.Source)
			}
			for _, c := range d.Citations {
				if c.Err != nil && d.Mistakes == nil {
					t.Fatalf("in %q: %s is not %s", d.Source, c.Shown(), c.Text)
				}
			}
		}
	})
}
