package claims_test

import (
	"strings"
	"testing"

	"example.org/assay/internal/claims"
)

func TestAKoreanSentenceIsCheckedToo(t *testing.T) {
	withKorean := func(korean string) project {
		return newProject(t, "claims/a.yaml", `format: 2
claims:
  - {id: a, says: "It did in {k} runs.", says_ko: "`+korean+`", reported: by hand, values: [{name: k, is: 4 of 6}], sample: {n: 6, unit: runs}}
`)
	}
	r, err := claims.Load(withKorean("{k}회에서 그랬습니다.").root)
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Claim("a").KoreanSentence(); got != "4/6회에서 그랬습니다." {
		t.Errorf("it says %q", got)
	}
	if _, err := claims.Load(withKorean("{x}회").root); err == nil || !strings.Contains(err.Error(), "{x} names no value") {
		t.Errorf("an unknown name gives %v", err)
	}
	if f := withKorean("5회에서 그랬습니다.").check(usual.options()).Claims[0]; f.Status != claims.Drifted {
		t.Errorf("a wrong number in Korean leaves the claim %s", f.Status)
	}
}
