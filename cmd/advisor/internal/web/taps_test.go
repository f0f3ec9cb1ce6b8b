package web_test

import (
	"fmt"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/cmd/advisor/internal/web"
	"example.org/assay/cmd/internal/browsertest"
)

// A screen is what a page shows, less its English names.
type screen struct {
	Title, Language string
	Conditions      []string
	Answers         bool
	FirstRow        int // where the first row of the answer ends, in pixels from the top
	Clumsy          bool
	ChosenDay       string // among the days that show
	Taps            []tap
}

type tap struct {
	Kind, Label, Link string
	Removes           bool
}

// load puts the page at an address into the open tab. Navigating would lay it out
// the same, and take several times as long over the hundreds of pages.
const load = `{
	const request = new XMLHttpRequest()
	request.open('GET', %q, false)
	request.send()
	const page = new DOMParser().parseFromString(request.responseText, 'text/html')
	document.title = page.title
	document.documentElement.lang = page.documentElement.lang
	document.body.replaceWith(page.body)
};`

const readScreen = `(() => {
	const all = selector => [...document.querySelectorAll(selector)]
	const name = e => e.textContent.replace(/^(last 2 weeks|the last 2 weeks.*|최근 2주.*)$/, 'recent').replace(/^(volume|물량)$/, 'volume').replace(/^(rising or falling|값 추세)$/, 'trend').
		replace(/^(by auction house|법인별)$/, 'houses').replace(/^[A-Za-z ]+ (?=[가-힣])/, '').replace(/(..)산$/, '$1')
	return {
		Title: document.title, Language: document.documentElement.lang,
		Conditions: all('#conditions > *').map(name),
		Answers: all('.answer h2').length > 0,
		FirstRow: Math.round((all('#reply li')[0] ?? all('#reply h2')[0])?.getBoundingClientRect().bottom ?? 0),
		Clumsy: document.documentElement.scrollWidth > 360 || all('.buttons a, button, summary').some(b => b.checkVisibility() && b.offsetHeight < 44),
		ChosenDay: all('a.day[aria-current]').find(a => a.checkVisibility())?.textContent ?? '',
		Taps: all('.buttons a, #language').map(a => ({Kind: a.className || a.id, Label: name(a), Link: a.href, Removes: !!a.closest('#conditions')})),
	}
})()`

func (s screen) date() string { return s.Title[:len("2026-08-14")] }

// lost returns what a tap changed that it should have kept.
func (tap tap) lost(before, after screen) (lost []string) {
	for _, c := range before.Conditions {
		isKind := c == "샤인마스캇" || c == "거봉" || c == "홍로"
		isMarket := c == "구미" || c == "대구북부" || c == "서울가락"
		// Another product has other varieties, and its button says so if it keeps only the markets.
		widens := strings.HasSuffix(tap.Label, " 전체") || strings.HasSuffix(tap.Label, "(any kind)")
		isTopic := slices.Contains([]string{"recent", "volume", "houses", "trend"}, c) && slices.Contains(question.Intents(), question.Intent(tap.Kind))
		mayGo := isTopic || tap.Removes && c == tap.Label || tap.Kind == "product" && (isKind || widens && !isMarket && c != "recent")
		if !mayGo && !slices.Contains(after.Conditions, c) {
			lost = append(lost, c)
		}
	}
	if before.Answers && tap.Kind != "day" && after.date() != before.date() {
		lost = append(lost, "the date")
	}
	if (after.Language != before.Language) != (tap.Kind == "language") {
		lost = append(lost, "the language")
	}
	return lost
}

func TestEveryButtonTwoTapsDeep(t *testing.T) {
	server := httptest.NewServer(web.Handler(advisor(advisortest.Season(t, "2026-08-15"), nil), options))
	t.Cleanup(server.Close)
	tab := browsertest.Open(t, server.URL, 360, 740)
	screens := map[string]screen{}
	open := func(link string) screen {
		if _, seen := screens[link]; !seen {
			screens[link] = browsertest.Eval[screen](tab, fmt.Sprintf(load, link)+readScreen)
		}
		return screens[link]
	}
	var follow func(before screen, taps int)
	follow = func(before screen, taps int) {
		if len(before.Taps) < 3 {
			t.Errorf("%q is a dead end", before.Title)
		}
		for _, tap := range before.Taps {
			after := open(tap.Link)
			where := fmt.Sprintf("%q, then %s %q", before.Title, tap.Kind, tap.Label)
			// Without an answer to start from, a day or a language is only chosen.
			onlyChooses := !before.Answers && (tap.Kind == "language" || !strings.Contains(tap.Link, "q="))
			if !after.Answers && !onlyChooses {
				t.Fatalf("%s has no answer", where)
			}
			if lost := tap.lost(before, after); lost != nil {
				t.Errorf("%s loses %q", where, lost)
			}
			if adds := slices.Contains([]string{"variety", "pack", "recent", "volume", "houses", "trend"}, tap.Kind); (adds || tap.Removes) && slices.Contains(after.Conditions, tap.Label) == tap.Removes {
				t.Errorf("%s leaves the conditions %q", where, after.Conditions)
			}
			if after.Clumsy || after.Answers && (after.FirstRow > 740 || after.ChosenDay == "") {
				t.Errorf("%s is hard to use on a phone: %+v", where, after)
			}
			if taps > 1 {
				follow(after, taps-1)
			}
		}
	}
	for _, text := range []string{"", "샤인 2kg 대구 구미 가락", "내일 김천 포도 구미 가락"} {
		follow(open(server.URL+"/?q="+url.QueryEscape(text)), 2)
	}
	t.Logf("%d pages", len(screens))
}

func TestChoosingMarketsAndSharing(t *testing.T) {
	server := httptest.NewServer(web.Handler(advisor(advisortest.Season(t, "2026-08-10"), nil), options))
	t.Cleanup(server.Close)
	tab := browsertest.Open(t, server.URL, 360, 740)
	browsertest.Eval[string](tab, "document.querySelector('input').value = '유기농인데 어제 샤인 2kg 전주 시세'")
	tab.Follow(chromedp.Click(chromedp.CSS("form button")))
	if address := browsertest.Eval[string](tab, "location.search"); !strings.Contains(address, "2026-08-19") {
		t.Errorf("the address %s names no date", address)
	}
	onScreen := browsertest.Eval[string](tab, `[...document.querySelectorAll('#caveats, .focus')].
		filter(e => e.getBoundingClientRect().bottom < 740).map(e => e.innerText).join(' ').replace(/\s+/g, ' ')`)
	if want := "질문에서 반영하지 못한 말: 유기농인데. 8 전주 2,750원/kg 2kg 한 상자 5,500원 · 12건"; onScreen != want {
		t.Errorf("the first screen has %q, want %q", onScreen, want)
	}

	tab.Do(chromedp.Click(chromedp.CSS("#markets summary")))
	for _, market := range []string{"전주", "구미", "대구북부", "서울가락"} {
		tab.Do(chromedp.Click(chromedp.CSS("input[type=checkbox][value=" + market + "]")))
	}
	tab.Follow(chromedp.Click(chromedp.CSS("#markets button")))
	got := browsertest.Eval[string](tab, `[document.title, [...document.querySelectorAll('#ranking .place')].map(e => e.innerText),
		document.querySelectorAll('#trend circle').length, document.querySelector('#lately li').innerText].join(' | ')`)
	if want := "2026-08-19 포도 샤인마스캇 2kg · 구미, 대구북부, 서울가락 · 어디에 낼까 | 1,1,3 | 27 | 대구북부 쪽이 구미보다 25% 높았습니다(25%~25%, 9일 비교)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
