package lots_test

import (
	"slices"
	"testing"
	"time"

	"example.org/assay/datasets/lots"
)

func TestDates(t *testing.T) {
	for _, bad := range []string{"", "2026-02-30", "2026-8-14", "20260814", "2026-08-14/.."} {
		if d, err := lots.ParseDate(bad); err == nil {
			t.Errorf("%q was read as %s", bad, d)
		}
	}
	if got := lots.DateOf(time.Date(2026, 12, 31, 15, 0, 0, 0, time.UTC)).AddDays(-1); got != "2026-12-31" {
		t.Errorf("the day before Korea's new year is %s", got)
	}
}

func TestTimesWithNoZoneAreKorean(t *testing.T) {
	want := time.Date(2026, 8, 14, 9, 30, 0, 0, time.UTC)
	for _, s := range []string{"2026-08-14T18:30", "2026-08-14 18:30:00", "2026-08-14T09:30Z", "2026-08-14T18:30:00+09:00"} {
		if got, err := lots.ParseTime(s); err != nil || !got.Equal(want) {
			t.Errorf("%s was read as %v (%v)", s, got, err)
		}
	}
}

func TestKilograms(t *testing.T) {
	for unit, want := range map[string]float64{"kg": 500, " KG ": 500, "g": 0.5, "ton": 500_000, "ml": 0, "L": 0, ".": 0, "": 0} {
		if got, ok := lots.Kilograms(500, unit); got != want || ok != (want > 0) {
			t.Errorf("500 %q is %v kg (%v)", unit, got, ok)
		}
	}
	if _, ok := lots.Kilograms(0, "kg"); ok {
		t.Error("an empty package has a weight")
	}
}

func TestTextIsTrimmedDistinctAndSorted(t *testing.T) {
	text := lots.TableOf([]lots.Lot{{Origin: "b "}, {Origin: "a"}, {Origin: " b"}, {Origin: " "}}).Text(lots.Origin)
	if !slices.Equal(text.Names, []string{"", "a", "b"}) || !slices.Equal(text.Codes, []int32{2, 1, 2, 0}) {
		t.Errorf("got %+v", text)
	}
}

func TestFindMarket(t *testing.T) {
	for name, want := range map[string]string{
		"가락시장": "서울가락", "서울 가락": "서울가락", "서울특별시 가락동 농수산물도매시장": "서울가락", "110001": "서울가락", "１１０００１.0": "서울가락",
		"안동시 농수산물도매시장": "안동", "대구(북부)": "대구북부", "\u1100\u116e\u1106\u1175": "구미",
		"": "", "시장": "", "서울": "", "북부": "", "부산가락": "", "안동청과": "", "평양": "",
	} {
		if m, ok := lots.FindMarket(name); m.Name != want || ok != (want != "") {
			t.Errorf("%q is %q (%v), want %q", name, m.Name, ok, want)
		}
	}
	for _, m := range lots.Roster() {
		if got, _ := lots.FindMarket(m.Name); got != m {
			t.Errorf("%s is %s", m.Name, got.Name)
		}
	}
}
