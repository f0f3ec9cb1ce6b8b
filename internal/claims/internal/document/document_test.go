package document

import (
	"strings"
	"testing"
)

func claimWith(values map[string]string) Claim {
	return Claim{Value: func(name string) (Value, bool) {
		value, ok := values[name]
		return Value{Name: name, Text: value}, ok
	}}
}

var published = map[string]Claim{
	"flips": claimWith(map[string]string{"": "13 of 54", "k": "13 of 54", "share": "24.1%", "top": "원주", "n": "54"}),
	"rest":  claimWith(map[string]string{"": "41", "n": "54"}),
}

func TestRewrite(t *testing.T) {
	old := map[string]Claim{"flips": claimWith(map[string]string{"top": "광주 서부"})}
	for source, want := range map[string]string{
		"**12 of 50**<!-- claim: flips.k -->": "**13 of 54**<!-- claim: flips.k -->",
		"1%<!-- claim: flips.share -->":       "24%<!-- claim: flips.share -->",
		"7 of 50<!-- claim: flips.n -->":      "7 of 54<!-- claim: flips.n -->",
		"7 of 50<!-- claim: rest -->":         "41 of 54<!-- claim: rest -->",
		"In 광주 서부<!-- claim: flips.top -->":   "In 원주<!-- claim: flips.top -->",
		"3<!-- claim: other -->":              "3<!-- claim: other -->",
	} {
		if got, left := Parse("a.md", []byte(source), published).Rewrite(old); got != want || left != nil {
			t.Errorf("%s: got %s and %v, want %s", source, got, left, want)
		}
	}
}

// Rewriting keeps the markers, and makes each one agree or reports that it could not.
func FuzzRewrite(f *testing.F) {
	f.Add("In **12 of 50**<!-- claim: flips.k -->, 1%<!--claim flips.share--> 춘천<!-- claim: flips.top --> 7<!-- claim: flips.n -->\n")
	f.Add("| a |\n|---|\n| 3<!-- claim: rest --> |\n\n<p>0.5<!-- claim: flips --></p>\n")
	f.Fuzz(func(t *testing.T, source string) {
		text, left := Parse("a.md", []byte(source), published).Rewrite(nil)
		if strings.Count(text, "<!--") != strings.Count(source, "<!--") {
			t.Fatalf("a marker was lost: %q", text)
		}
		for _, c := range Parse("a.md", []byte(text), published).Citations {
			if !c.Agrees() && left == nil {
				t.Fatalf("in %q: %s is not %s", text, c.Shown(), c.Text)
			}
		}
	})
}
