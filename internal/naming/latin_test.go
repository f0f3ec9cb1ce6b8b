package naming_test

import (
	"slices"
	"testing"

	"example.org/assay/internal/naming"
)

func TestLatin(t *testing.T) {
	for name, want := range map[string]string{
		"포도": "grape", "김천": "Gimcheon", "경북 상주": "Gyeongbuk Sangju", "철원": "Cheorwon", "울릉": "Ulleung", "종로": "Jongno", "칠레": "Chile",
		"동화청과㈜": "Donghwa Cheonggwa", "농협가락(공)": "Nonghyeop Garak", "(주)경북청과": "Gyeongbuk Cheonggwa", "수박(모름)": "watermelon(Moreum)", "": "",
	} {
		if got := naming.Latin(name); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
	if got, want := naming.WithLatin("㈜중앙청과 (서울가락) paid most"), "Jungang Cheonggwa ㈜중앙청과 (Seoul Garak 서울가락) paid most"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHouseNames(t *testing.T) {
	if got, want := naming.HouseNames("대구북부", "대구중앙청과㈜"), []string{"대구중앙청과", "중앙청과", "대구중앙", "중앙"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
