package naming_test

import (
	"fmt"
	"testing"

	"example.org/assay/internal/naming"
)

func TestFindMarket(t *testing.T) {
	for name, want := range map[string]string{
		"가락시장": "서울가락", "서울 가락": "서울가락", "서울특별시 가락동 농수산물도매시장": "서울가락", "110001": "서울가락", "１１０００１.0": "서울가락",
		"안동시 농수산물도매시장": "안동", "대구(북부)": "대구북부", "\u1100\u116e\u1106\u1175": "구미",
		"": "", "시장": "", "서울": "", "북부": "", "부산가락": "", "안동청과": "", "평양": "",
	} {
		if m, ok := naming.FindMarket(name); m.Name != want || ok != (want != "") {
			t.Errorf("%q is %q (%v), want %q", name, m.Name, ok, want)
		}
	}
	for _, m := range naming.Roster() {
		if got, _ := naming.FindMarket(m.Name); got != m {
			t.Errorf("%s is %s", m.Name, got.Name)
		}
	}
}

func ExampleFindMarket() {
	for _, name := range []string{"가락시장", "370401", "서울"} {
		market, ok := naming.FindMarket(name)
		fmt.Printf("%s: %q %v\n", name, market.Name, ok)
	}
	// Output:
	// 가락시장: "서울가락" true
	// 370401: "안동" true
	// 서울: "" false
}
