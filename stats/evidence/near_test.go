package evidence_test

import (
	"slices"
	"testing"

	"example.org/assay/stats/evidence"
)

func TestAnEnglishNameSuggestsTheKoreanOne(t *testing.T) {
	if got := evidence.Suggest("Grapes", []string{"바나나", "수박", "포도"}); !slices.Equal(got, []string{"포도"}) {
		t.Errorf("suggested %q", got)
	}
}
