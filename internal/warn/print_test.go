package warn_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/assay/internal/lang"
	"example.org/assay/internal/warn"
)

func TestEachWarningIsSaidInOnePlace(t *testing.T) {
	unknown := warn.Warning{Code: "from_elsewhere", Message: "A code that is not known is pressing."}
	all := []warn.Warning{
		warn.Awaited.With("2026-08-03", "구미"), warn.DeclaredComplete, warn.RowsLeftOut.With("4", "183"), unknown,
		warn.Awaited.With("2026-08-05", "안동"), warn.Awaited.With("2026-08-04", "구미"), warn.Skewed.With("순천"),
	}
	var got []string
	for _, w := range warn.Pressing(lang.English, all) {
		got = append(got, w.Message)
	}
	want := []string{unknown.Message, all[4].Message + " Earlier days with such a warning: 2026-08-03, 2026-08-04."}
	if !slices.Equal(got, want) {
		t.Errorf("pressing: %q, want %q", got, want)
	}
	if got, want := warn.Asides(lang.English, all), "Its rows were not counted against the feed's total. The mean is far from the median in: 순천."; got != want {
		t.Errorf("asides: %q, want %q", got, want)
	}
	if got := warn.Asides(lang.Korean, all) + warn.Pressing(lang.Korean, all)[1].Message; strings.ContainsAny(got, "aeiou") {
		t.Errorf("English is left in %q", got)
	}
}

func TestCopiesOnManyDaysAreOneWarning(t *testing.T) {
	got := warn.Pressing(lang.English, []warn.Warning{warn.Copies.With("2026-08-04", "구미"), warn.Copies.With("2026-08-06", "구미")})
	if len(got) != 1 || !strings.Contains(got[0].Message, "2026-08-04") || !strings.Contains(got[0].Message, "2026-08-06") {
		t.Errorf("pressing: %q", got)
	}
}
