package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/web"
)

// submit sends the page's form, and returns the page that it leads to.
func submit(t *testing.T, h http.Handler, text, more string) string {
	t.Helper()
	w := send(h, "GET /?form=&q="+url.QueryEscape(text)+more, "")
	if w.Code == http.StatusSeeOther {
		w = send(h, "GET /"+w.Header().Get("Location"), "")
	}
	return w.Body.String()
}

func expect(t *testing.T, page string, shown bool, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(page, text) != shown {
			t.Errorf("%q is shown: %t, in\n%s", text, !shown, page)
		}
	}
}

func TestWhatWasTypedAndTappedStays(t *testing.T) {
	h := web.Handler(advisor(advisortest.Season(t, "2026-08-17"), nil), options)
	expect(t, send(h, "GET /?date=2026-08-17", "").Body.String(), true, `<input type="hidden" name="date" value="2026-08-17">`)
	expect(t, submit(t, h, "샤인 어디가 젤 비싸노", "&date=2026-08-17"), true, `value="샤인 어디가 젤 비싸노"`, "] 2026-08-17 포도")
	expect(t, submit(t, h, "어제 샤인", "&date=2026-08-17"), true, `value="어제 샤인"`, "] 2026-08-19 포도")
	// A link that was made on an earlier day, when 어제 was the 17th.
	shared := send(h, "GET /?q="+url.QueryEscape("2026-08-17 포도 물량")+"&typed="+url.QueryEscape("어제 포도 물량"), "").Body.String()
	expect(t, shared, true, `value="2026-08-17 포도 물량"`, "] 2026-08-17 포도")
}

func TestAnOlderDayIsSaidBesideTheHeadline(t *testing.T) {
	s := advisortest.Store(t, advisortest.Day("2026-08-10", advisortest.Fruit...), advisortest.Day("2026-08-14", advisortest.Fruit[0]))
	above, _, _ := strings.Cut(submit(t, web.Handler(advisor(s, nil), options), "사과", ""), "<h2>")
	expect(t, above, true, "가장 최근 날짜(2026-08-14)에는", "자료가 오래되었습니다")
}

func TestAnAnswerShowsOnlyWhatWasAsked(t *testing.T) {
	h := web.Handler(advisor(advisortest.Season(t, "2026-08-17"), nil), options)
	expect(t, submit(t, h, "포도 제일 많이 나온 시장", ""), false, `id="ranking"`, `id="caveats"`)
	expect(t, submit(t, h, "Which auction house at Garak pays most for grapes?", ""), true, "<b>Duljjae Cheonggwa 둘째청과</b>")
}
