package naming_test

import (
	"testing"

	"example.org/assay/internal/naming"
)

func TestEnglish(t *testing.T) {
	for name, want := range map[string]string{
		"포도": "grape 포도", "샤인마스캇": "Shine Muscat 샤인마스캇", "대구북부": "Daegu Bukbu 대구북부", "참다래(키위)": "kiwi 참다래(키위)",
		"수박(일반)(꼭지절단)": "watermelon, ordinary, stem cut 수박(일반)(꼭지절단)",
		"수박(모름)":       "수박(모름)", "새과일": "새과일", "": "",
	} {
		if got := naming.WithEnglish(name); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
	markets := map[string]bool{"": true}
	for _, m := range naming.Roster() {
		english := naming.English(m.Name)
		if markets[english] {
			t.Errorf("%s has no English name of its own: %q", m.Name, english)
		}
		markets[english] = true
	}
}
