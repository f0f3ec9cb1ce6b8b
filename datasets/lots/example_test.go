package lots_test

import (
	"fmt"

	"example.org/assay/datasets/lots"
)

func ExampleFindMarket() {
	for _, name := range []string{"가락시장", "370401", "서울"} {
		market, ok := lots.FindMarket(name)
		fmt.Printf("%s: %q %v\n", name, market.Name, ok)
	}
	// Output:
	// 가락시장: "서울가락" true
	// 370401: "안동" true
	// 서울: "" false
}

func ExampleManifest_CompleteFor() {
	m := lots.Manifest{Date: "2026-08-14", Completeness: lots.Declared, Products: []string{"포도"}}
	fmt.Println(m.CompleteFor("포도"), m.CompleteFor("사과"))
	// Output: true false
}
