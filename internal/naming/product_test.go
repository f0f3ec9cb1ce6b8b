package naming_test

import (
	"testing"

	"example.org/assay/internal/naming"
)

func TestProduct(t *testing.T) {
	held := []string{"", "포도", "포도", "복숭아", "딸기", "멜론", "감귤(밀감)", "참다래", "참다래(키위)", "pear", "새과일"}
	for typed, want := range map[string]struct {
		name      string
		isProduct bool
	}{
		"포도": {"포도", true}, "Grapes": {"포도", true}, "peaches": {"복숭아", true}, "strawberries": {"딸기", true},
		"메론": {"멜론", true}, "pear": {"pear", true}, "Saegwail": {"새과일", true},
		"apple": {"사과", true}, "브로콜리": {"브로코리(녹색꽃양배추)", true}, "grapefruit": {"자몽", true},
		"kiwi": {"kiwi", false}, "tangerine": {"감귤", false}, "포됴": {"포됴", false}, "풋마늘": {"풋마늘", false}, "Gumi": {"Gumi", false},
	} {
		name := naming.Product(typed, held)
		if is := naming.IsProduct(name, held); name != want.name || is != want.isProduct {
			t.Errorf("%s means %s (%v), want %v", typed, name, is, want)
		}
		if name != typed && !naming.MayMeanAnother(typed) {
			t.Errorf("%s would not be looked up", typed)
		}
	}
}
