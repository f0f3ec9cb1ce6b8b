package web_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/web"
	"example.org/assay/cmd/internal/browsertest"
	"example.org/assay/internal/naming"
)

func TestPageOnAPhone(t *testing.T) {
	const markup = `"><img src=x><script>document.title='run'</script>`
	partial := advisortest.Day("2026-08-12", advisortest.Fruit...)
	partial.Completeness = "partial"
	s := advisortest.Store(t, partial, advisortest.Day("2026-08-13", advisortest.Fruit...),
		advisortest.Day("2026-08-14", append([]advisortest.Goods{{Product: "과일" + markup, Variety: "품종" + markup, PackKg: 1}}, advisortest.Fruit...)...))
	server := httptest.NewServer(web.Handler(advisor(s, nil), options))
	t.Cleanup(server.Close)
	tab := browsertest.Open(t, server.URL, 360, 740)

	count := func(selector string) int {
		return browsertest.Eval[int](tab, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
	}
	expect := func(step string, bars int, texts ...string) {
		t.Helper()
		shown := tab.Text()
		for _, text := range texts {
			if !strings.Contains(shown, text) {
				t.Fatalf("%s: the page lacks %q:\n%s", step, text, shown)
			}
		}
		if got := count("#ranking rect"); got != bars || advisortest.Price.MatchString(shown) != (bars > 0) {
			t.Errorf("%s: %d bars, want %d:\n%s", step, got, bars, shown)
		}
		if count("script, img") > 0 {
			t.Errorf("%s: text became markup", step)
		}
		if browsertest.Eval[bool](tab, `document.documentElement.scrollWidth > innerWidth ||
			[...document.querySelectorAll('.buttons a, button')].some(b => b.checkVisibility() && b.offsetHeight < 44)`) {
			t.Errorf("%s: the page is too wide, or a button too small for a thumb", step)
		}
	}
	ask := func(text string) {
		browsertest.Eval[string](tab, fmt.Sprintf("document.querySelector('input').value = %q", text))
		tab.Follow(chromedp.Click(chromedp.CSS("form button")))
	}
	tap := func(label string) { tab.Follow(chromedp.Click(fmt.Sprintf(`//a[text()=%q]`, label))) }
	unfold := func(label string) { tab.Do(chromedp.Click(fmt.Sprintf(`//summary[starts-with(text(), %q)]`, label))) }
	all := len(advisortest.Markets)

	expect("start", 0, "자료가 오래되었습니다", "2026-08-13부터 2026-08-14까지", "가상 데이터", "과일"+markup)
	tap("8/13 목")
	tap("포도")
	expect("two taps", all, "2026-08-13 포도", advisortest.Top("2026-08-13", "포도"), "포장 무게 중앙값 3kg · 6건", "원/kg", "운송비와 수수료")
	unfold("근거와 유의할 점")
	expect("the notes", all, "2026-08-13 20:00", "실수령액", "늦게 들어오는")
	tap("거봉")
	tap("4kg")
	expect("narrowed", all, "2026-08-13 포도 거봉 4kg", "4kg 한 상자 311,292원 · 3건")

	ask("8월 12일 포도 어디에 낼까?")
	unfold("자료에서 본 시장")
	expect("refusal", 0, "온전한지 확인되지 않았습니다", "33곳 가운데 6곳", "서울가락 6건")
	ask("Where do I sell apples tomorrow?")
	expect("tomorrow", 0, "has not come yet", "The data is old")
	tap("closed day 2026-08-14 (no forecast)")
	expect("one tap later", all, "On 2026-08-14, "+naming.WithEnglish(advisortest.Top("2026-08-14", "사과")), "apple 사과")
	ask("포도")
	expect("the language stays", all, "paid most for grape 포도")

	ask(markup)
	expect("markup in the question", 0, "No answer")
	if got := browsertest.Eval[string](tab, "document.querySelector('input').value"); got != markup {
		t.Errorf("the question came back as %q", got)
	}
	ask("과일" + markup)
	expect("markup in the data", all, "과일"+markup, "품종"+markup)

	advisortest.Put(t, s, advisortest.Day("2026-08-19", advisortest.Fruit...))
	ask("포도")
	expect("a new snapshot", all, "On 2026-08-19", "Wed 8/19")
	if count("#old") > 0 {
		t.Error("the data is still called old")
	}
}
