package claims_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims"
)

// A measured is a claim "a" on one saved number. Its path may end in ", a TYPE".
type measured struct {
	says, at, is string
	value        float64
}

var (
	rise   = measured{"The change was {v}.", "change, a change", "1.2%", 0.012}
	fall   = measured{"The change was {v}.", "change, a change", "-9.1%", -0.091}
	drop   = measured{"Prices fell by {v}.", "0 - change", "9.1%", -0.091}
	won    = measured{"It paid {v} won/kg.", "median", "41,394", 41394}
	sales  = measured{"거래액은 {v}원이다.", "won", "123,456,789", 123456789}
	scaled = measured{"거래액은 {v}억 원이다.", "won / 100000000", "1.2", 123456789}
	nanos  = measured{"A call takes {v} ns.", "time", "1,234", 1234}
	pValue = measured{"The test gives {v}.", "p", "0.001", 0.00065}
)

// project returns a project with the claim, and a note in which @ is its marker.
func (m measured) project(t *testing.T, note string) project {
	at, typ, _ := strings.Cut(m.at, ", a ")
	p := newProject(t, claimFile, fmt.Sprintf(
		"format: 2\nclaims:\n- {id: a, says: %q, recorded: r.json, sample: {n: 9, unit: runs}, values: [{name: v, at: %q, type: %q, is: %q}]}\n", m.says, at, typ, m.is))
	m.save(p, m.value)
	p.update(claims.Options{})
	p.write("note.md", marked(note))
	return p
}

func (m measured) save(p project, x float64) {
	p.write("r.json", fmt.Sprintf(`{"change": %[1]v, "median": %[1]v, "won": %[1]v, "time": %[1]v, "p": %[1]v}`, x))
}

func marked(text string) string { return strings.ReplaceAll(text, "@", "<!-- claim: a -->") }

func (p project) drifts() bool { return errors.Is(p.check(claims.Options{}).Err(), claims.ErrDrift) }

func TestWhatIsPartOfAFigure(t *testing.T) {
	for _, tt := range []struct {
		claim        measured
		right, wrong []string
	}{
		{rise, []string{
			"+1.2%@", "▲1.2%@", "▲ **1.2%**@", "1.2%@ 올랐다", "rose by 1.2%@", "1.2@%", "> 1.2%@", "1%–1.2%@", "1%-1.2%@",
			"| down | 1.2%@ | 하락 |\n|---|---|---|", "1.2@ percent", "1.2 per cent@", "1.2@퍼센트", "1@ to 3 percent", "a rise of 1.2%@", "It fell to +1.2%@", "+1.2%@로 내렸다", "more than 1%@", "1%@ 이상 올랐다",
			"It rose—1.2%@ in a week", "1%‐1.2%@", "🔺1.2%@", "- 1.2%@", "1.20%@", "+ 1.2%@", "$x = 0.012$@",
		}, []string{
			"–1.2%@", "−1.2%@", "&minus;1.2%@", "▼1.2%@", "▼**1.2%**@", "<p>-1.2%@</p>", "전주 대비-1.2%@", "1.2%@ 내렸다", "**1.2%**@\n하락했다", "1.2%@↓",
			"fell 1.2%@", "down by about\n1.2%@", "1.2%@ lower", "0.012@%", "less than 1%@", "2%@ 이상", norm.NFD.String("1.2%@ 내렸다"),
			"‐1.2%@", "‑1.2%@", "‒1.2%@", "It is —1.2%@", "minus 1.2%@", "마이너스 1.2%@", "🔻1.2%@", "⬇️ 1.2%@", "↘1.2%@", "&darr;1.2%@", "1.2%@ ↓",
			"prices fall 1.2%@", "falling 1.2%@", "plunged 1.2%@", "lost 1.2%@", "was reduced by 1.2%@", "fell sharply by 1.2%@", "fell back 1.2%@",
			"1.2%@ smaller", "1.2%@ 급감했다", "1.2%@ 빠졌다", "1.2%@ 소폭 하락", "1.2%@의 하락", "1.2%@ 적다", "하락률은 1.2%@",
			"− 1.2%@", "It is - 1.2%@", "△1.2%@", "It fell 45 won (1.2%@)", "1.2%@(45원) 내렸다", "The decline was 1.2%@", "It fell vs. last week, by 1.2%@", "(−)1.2%@", "±1.2%@", "It cratered 1.2%@", "1.2%@ 곤두박질쳤다", "did not rise 1.2%@", "1.2%@ 상승하지 않았다",
			"1.2%@p", "1.2@ percentage points", "1@ to 3 percent less", "fell 0 to 1.2@ percent", "0.012@ times", "0@", "1.21%@", "$x = 0.012@$",
		}},
		{fall,
			[]string{"▼9.1%@", "–9.1%@", "9.1%@ 내렸다", "-9.1%@ 하락", "fell 9.1%@", "9%@ lower", "fell by more than 9%@"},
			[]string{"9.1%@", "▲9.1%@", "▲-9.1%@", "+-9.1%@", "9.1%@ 올랐다", "-9.1%@ 올랐다", "▼9.1%@ 상승", "fell by more than 10%@"}},
		// A word that bounds a figure bounds the unrounded value, and a bound on a fall says if it is of its size.
		{fall,
			[]string{"9%@대 내렸다", "fell at least 9%@", "9%@ 남짓 내렸다", "moved less than 10%@", "It is below -9%@"},
			[]string{"fell nearly 9%@", "9%@ 가까이 내렸다", "fell at most 9%@", "moved less than 1%@", "5%@ 이내로 움직였다", "8%@대 내렸다"}},
		{rise, []string{"1%@를 웃돌았다", "1%@대 올랐다"}, []string{"1%@를 웃돌지 않았다", "2%@를 웃돌았다", "1.2%@ of last week's", "전주의 1.2%@ 수준이다"}},
		{measured{"It paid {v} won/kg.", "median", "4,667", 4667},
			[]string{"4천@원대다", "4,000@원대다", "4,600@원대다", "4,600@여 원", "4,700@원 선이다", "4천@원을 돌파했다", "nearly 4,700@ won", "10kg당 값은 46,670@원", "5kg 상자의 kg당 값은 4,667@원", "4,039톤이 4,667@원에 팔렸다"},
			[]string{"5천@원대다", "4,700@원대다", "4,500@원대다", "4,700@여 원", "5천@원을 돌파했다", "5천@원 선을 넘어섰다", "5천@원 남짓", "topped 5 thousand@ won",
				"10kg당 값은 4,667@원", "5kg 한 상자 값은 4,667@원", "포도(5kg) 값은 4,667@원", "The price per tonne was 4,667@ won", "A box of grapes cost 4,667@ won"}},
		{measured{"It paid {v} won/kg.", "median", "9,980", 9980}, []string{"약 1만@ 원"}, []string{"1만@ 원대"}},
		{drop, []string{"9.1%@", "fell 9.1%@", "▼9.1%@"}, []string{"rose 9.1%@", "▲9.1%@"}},
		{won,
			[]string{"4만 1,394@원", "4만\n1394@원", "4.1만@ 원", "4.1@만 원", "4만 1천@ 원", "41.4 thousand@ won", "41,394@원/kg", "원주 50,000원 > 41,394@원", "413,940@원/10kg", "41,394@ won per kg", "41,394@ won a kilo", "about 41,400@ won", "41,000@원가량", "kg당 41,394@원", "₩41,394@", "41,394@ won a week earlier"},
			[]string{"5만 1,394@원", "4억 1,394@원", "41,394@만 원", "41,394@ won/g", "41,394@ kg", "41,394@0", "41,394@.7", "> > a > 41,394@",
				"41,394@ 만 원", "41,394@원/10kg", "41,394@ won per tonne", "41,394@ Million won", "41,394@K won",
				"41,394@ won a tonne", "41,394@ won a box", "톤당 41,394@원", "41,394@원(10kg)", "41,394@ rupees", "41,400@ won", "about 40,000@ won", "USD 41,394@", "10kg 한 상자 41,394@원", "한 상자에 41,394@원", "41,394@원에 못 미친다", "$41,394@", "fell 41,394@ won", "41,394@원 올랐다"}},
		{sales, []string{"1.2억@ 원", "1.2@억 원", "1억 2,346@만 원", "1억2천346만@원", "123@ million won"}, []string{"1억3천346만@원", "1.2@만 원", "1.2만@ 원", "1.2@원", "123@ billion won"}},
		{scaled, []string{"1.2@억 원", "1.2억@ 원", "| 1.2@ |\n|---|", "123@ million won"}, []string{"1.2@만 원", "1.2@원", "1.2@조 원", "1.2@ 만원"}},
		{nanos, []string{"1,234@ ns", "1.2@ µs", "1.234@&nbsp;us"}, []string{"1,234@ µs", "1.2@ ms", "1.2341@ µs", "1,234@ MB"}},
		{pValue, []string{"p < 0.001@", "p &lt; .05@", "p ≤ 0.001@", "p = 0.001@", "0.0001@ < p"}, []string{"p > 0.001@", "p ＞ 0.001@", "p ≧ 0.001@", "0.001@ < p", "p>0.001@", "p ≥ 0.001@", `p \> 0.001@`, "p < 0.0005@"}},
		{measured{"It is {v}.", "p", "9", 9}, nil, []string{"p = .09@"}},
		{measured{"It is {v}.", "p, a count", "250", 250}, []string{"250@ lots", "over 250@ pairs", "It dropped 250@ rows", "250@대", "250@ of the 300"},
			[]string{"more than 250@ lots", "250@+", "250@ kg", "1 250@", "250@e3", "25 of 250@", "up by 250@", "250@ dozen", "well under 250@ lots", "10<sup>250@</sup>"}},
		// A text is compared with the unrounded value.
		{measured{"It is {v}.", "p", "24.5%", 0.2446}, []string{"24%@", "24.46%@"}, []string{"25%@", "24.50%@"}},
		// What the claim does not declare, a text cannot say.
		{measured{"The rate is {v}.", "p", "12.3", 12.3}, []string{"12.3@"}, []string{"12.3@%", "12.3@억 원", "12.3@ ms", "rose by 12.3@", "12.3@°C"}},
		{measured{"The rate is {v}.", "p, a %", "12.3", 12.3}, []string{"12.3@%", "12.3@ percent"}, []string{"12.3@ won", "1,230%@"}},
		{measured{"It is {v}°C.", "p", "12.3", 12.3}, []string{"12.3@°C", "12.3@ °C"}, []string{"12.3@°F", "12.3@ kelvin"}},
		{measured{"The share is {v}.", "p", "0.24", 0.24}, []string{"24@%", "24%@ rose"}, []string{"0.24@%", "rose 24%@"}},
		{measured{"The gap is {v} won.", "won - 500", "1,500", 2000}, []string{"1,500@ won"}, []string{"1,500@ won lower", "1,500@원 비싸다"}},
		{measured{"The gap is {v} won.", "won - 500, a change", "1,500", 2000}, []string{"1,500@원 비싸다"}, []string{"1,500@ won lower"}},
		{measured{"It is {v}.", "abs(change)", "9.1%", -0.091}, []string{"9.1%@"}, []string{"rose 9.1%@", "fell 9.1%@", "+9.1%@"}},
	} {
		p := tt.claim.project(t, "")
		for _, text := range tt.wrong {
			if p.write("note.md", marked(text)); !p.drifts() {
				t.Errorf("%q passes for %v", text, tt.claim.value)
			}
		}
		for _, text := range tt.right {
			p := tt.claim.project(t, text)
			if p.drifts() {
				t.Errorf("%q fails for %v", text, tt.claim.value)
			}
			if p.update(claims.Options{}); p.read("note.md") != marked(text) {
				t.Errorf("%q was rewritten to %q", text, p.read("note.md"))
			}
		}
	}
}

func TestUpdateKeepsTheAuthorsStyleOrStops(t *testing.T) {
	const stops = ""
	for _, tt := range []struct {
		claim      measured
		value      float64
		text, want string
	}{
		{rise, -0.035, "+1.2%@", "-3.5%@"},
		{rise, -0.035, "▲1.2%@", "▼3.5%@"},
		{rise, -0.035, "↑ **1.2%**@", "↓ **3.5%**@"},
		{rise, -0.035, "+-3.5%@", stops},
		{rise, 0.035, "2.2%@", stops},
		{rise, 0.035, "1.2@ percent", "3.5@ percent"},
		{rise, -0.035, "Prices rose: +1.2%@", stops},
		{rise, 0.001, "1%@", stops},
		{rise, 0.035, "+1.2%@", "+3.5%@"},
		{rise, 0.035, "1.2%@ 올랐다", "3.5%@ 올랐다"},
		{rise, 0.035, norm.NFD.String("값이 1.2%@ 올랐다"), norm.NFD.String("값이 3.5%@ 올랐다")},
		{rise, -0.035, "1.2%@ 올랐다", stops},
		{rise, -0.035, "rose 1.2%@", stops},
		{rise, -0.035, "🔺1.2%@", "🔻3.5%@"},
		{measured{"The rate is {v}.", "p, a %", "12.3", 12.3}, 14.1, "12.3@%", "14.1@%"},
		{measured{"The gap is {v} won.", "won - 500", "-200", 300}, 800, "200@ won lower", stops},
		{fall, 0.035, "minus 9.1%@", "3.5%@"},
		{fall, -0.035, "–9.1%@", "–3.5%@"},
		{fall, -0.035, "fell 9.1%@", "fell 3.5%@"},
		{fall, 0.035, "▼9.1%@", "▲3.5%@"},
		{fall, 0.035, "9.1%@ 내렸다", stops},
		{won, 52007, "4만 1,394@원", "5만 2,007@원"},
		{won, 52077, "약 41,400@원", "약 52,100@원"},
		{won, 57800, "4만@원대", "5만@원대"},
		{won, 52077, "nearly 41,400@ won", "nearly 52,100@ won"},
		{won, 52123, "nearly 41,400@ won", stops},
		{won, 39000, "4만@원을 돌파했다", stops},
		{won, 9500, "4만 1,394@원", "9,500@원"},
		{won, 52007, "4.1@만 원", "5.2@만 원"},
		{sales, 234567890, "1억 2,346@만 원", "2억 3,457@만 원"},
		{sales, 3000, "1.2@억 원", stops},
		{scaled, 234567890, "1.2@억 원", "2.3@억 원"},
		{nanos, 2345, "1.2@ µs", "2.3@ µs"},
		{measured{"It takes {v}.", "time", "1,234", 1234}, 1234, "1.2@ µs", stops},
		{pValue, 0.02, "p < 0.001@", stops},
	} {
		p := tt.claim.project(t, "# Note\n\n"+tt.text)
		tt.claim.save(p, tt.value)
		err := p.update(claims.Options{AcceptTurns: true}).Err()
		got := strings.TrimPrefix(p.read("note.md"), "# Note\n\n")
		switch {
		case tt.want != stops && (got != marked(tt.want) || err != nil || p.drifts()):
			t.Errorf("%q for %v: got %q and %v, want %q", tt.text, tt.value, got, err, tt.want)
		case tt.want == stops && (got != marked(tt.text) || !strings.Contains(fmt.Sprint(err), "note.md:3") || !p.drifts()):
			t.Errorf("%q for %v: got %q and %v, want a stop at its line", tt.text, tt.value, got, err)
		}
	}
}

// No list has every word for a direction, so a sign turns among words only if the author accepts that.
func TestATurnedSignStops(t *testing.T) {
	quiet := measured{"It changed.", "change, a change", "1.2%", 0.012}
	for text, turns := range map[string]bool{"| a |\n|---|\n| +1.2%@ |": true, "Accuracy improved (+1.2%@).": false, "It got better (Fig. 2), by 1.2%@.": false} {
		p := quiet.project(t, text)
		if quiet.save(p, -0.035); (p.update(claims.Options{}).Err() == nil) != turns || strings.Contains(p.read("note.md"), "3.5") != turns {
			t.Errorf("%q became %q", text, p.read("note.md"))
		}
	}
	said := measured{"It improved ({v}).", "change, a change", "1.2%", 0.012}
	p := said.project(t, "")
	if said.save(p, -0.035); p.update(claims.Options{}).Err() == nil || p.update(claims.Options{AcceptTurns: true}).Err() != nil {
		t.Errorf("the claim's own sentence:\n%s", p.read(claimFile))
	}
}

func TestARowWithNoNameIsKnownByItsPlace(t *testing.T) {
	p := newProject(t, "r.json", `[{"year": 2024, "price": 10}, {"year": 2025, "price": 8}]`, claimFile,
		`{format: 2, claims: [{id: a, says: So., recorded: r.json, sample: {n: 2, unit: years}, values: [{at: "max([*].price)"}]}]}`)
	p.must(p.update(claims.Options{}).Err())
	p.write("r.json", `[{"year": 2024, "price": 10}, {"year": 2025, "price": 18}]`)
	if f := p.update(claims.Options{}).Claims[0]; !strings.Contains(f.Detail, "now comes from item 2, and came from item 1") {
		t.Errorf("%s: %s", f.Status, f.Detail)
	}
}

func TestAClaimsOwnSentenceIsReadTheSameWay(t *testing.T) {
	for _, m := range []measured{
		{"It is p > {v}.", "p", "0.001", 0.00065},
		{"It is p > 0.001.", "p", "0.001", 0.00065},
		{"값이 {v} 내렸다.", "change", "1.2%", 0.012},
		{"값이 {v} 올랐다.", "change", "-1.2%", -0.012},
		{"It fell by {v}.", "won / 100 - 1", "10%", 110},
		{"It paid {v} won a tonne.", "won, a won/kg", "110", 110},
		{"It is ▼1.2%.", "change", "1.2%", 0.012},
	} {
		if !m.project(t, "").drifts() {
			t.Errorf("%q passes for %v", m.says, m.value)
		}
	}
	for _, m := range []measured{{"값이 {v} 올랐다.", "change", "1.2%", 0.012}, {"It fell {v}.", "p", "-1.2%", -0.012}, {"It fell 1.2%.", "p", "-1.2%", -0.012}} {
		p := m.project(t, "")
		if p.drifts() {
			t.Errorf("%q fails for %v", m.says, m.value)
		}
		if m.save(p, -m.value); p.update(claims.Options{}).Err() == nil || !p.drifts() {
			t.Errorf("%q was accepted for %v", m.says, -m.value)
		}
	}
}

func TestNoMarkerGoesUnread(t *testing.T) {
	for name, text := range map[string]string{
		"a.qmd": "9%@", "a.Rmd": "9%@", "a.mdx": "9%@", "b.mdx": "9%{/* claim: a */}",
		"a.html":     "<html>\n\n    <p>9%@</p>\n</html>",
		"case.md":    "9%<!-- Claim: a -->",
		"dashes.md":  "9%<!--- claim: a --->",
		"typo.md":    "9%<!-- cliam: a -->",
		"smart.md":   "9%<!– claim: a –>",
		"open.md":    "9%<!-- claim: a ->",
		"quote.md":   "> 9%<!-- claim:\n> a -->",
		"fence.md":   "```sh\nls\n\nIt is 9%@.\n",
		"fences.md":  "```sh\nls\n\nIt is 9%@.\n\n```sh\nls\n```\n",
		"utf16.md":   "\xff\xfe" + strings.Join(strings.Split(marked("9%@"), ""), "\x00") + "\x00",
		"inner/a.md": "9%@",
		"notes.md":   "Text[^1]\n\n[^1]: A note.\n\n    It is 9%@.\n",
	} {
		p := rise.project(t, "")
		p.write("inner/claims/b.yaml", "format: 2\n")
		p.write("inner/CLAIMS.md", "")
		p.write(name, marked(text))
		for _, ids := range [][]string{nil, {"a"}} {
			if err := p.check(claims.Options{IDs: ids}).Err(); !errors.Is(err, claims.ErrDrift) {
				t.Errorf("%s passes unread, with the ids %v", name, ids)
			}
		}
	}
}

func TestALostCitationFailsUntilAnUpdateAcceptsIt(t *testing.T) {
	p := rise.project(t, "It is 1.2%@, or 1%@.")
	p.update(claims.Options{})
	p.write("note.md", marked("Or 1%@:\n\nit is 1.2%@."))
	if p.drifts() {
		t.Error("reordering lost a citation")
	}
	p.write("note.md", marked("It is 7.7%, or 1%@."))
	_, err := claims.UpdateText(t.Context(), p.root, claims.Options{})
	if p.must(err); !p.drifts() {
		t.Error("a deleted marker passes")
	}
	if err := p.update(claims.Options{}).Err(); err != nil || p.drifts() {
		t.Errorf("the update did not accept the loss: %v", err)
	}
}

func TestDecomposedHangulIsTheSameText(t *testing.T) {
	p := published(t)
	p.write(claimFile, norm.NFD.String(p.read(claimFile)))
	p.write("README.md", norm.NFD.String(readme))
	if err := p.check(usual.options()).Err(); err != nil {
		t.Error(err)
	}
	if err := p.update(changed.options()).Err(); err != nil || p.check(changed.options()).Err() != nil {
		t.Errorf("after an update (%v): %s", err, p.read("README.md"))
	}
}

func TestOurOwnKoreanLabelSaysSynthetic(t *testing.T) {
	p := newProject(t, "note.md", marked("가상 데이터로는 6@이다."), claimFile,
		"format: 2\nclaims: [{id: a, says: So., reported: lost, synthetic: true, values: [{is: 6}], sample: {n: 1, unit: runs}}]")
	p.must(p.update(claims.Options{}).Err())
}

func TestACrossedBoundShowsTheDigitsThatCrossIt(t *testing.T) {
	p := pValue.project(t, "")
	p.write(claimFile, strings.Replace(p.read(claimFile), "name: v,", "name: v, below: 0.001,", 1))
	for value, want := range map[float64]string{0.00124: "0.00124", 0.00100004: "0.00100004"} {
		pValue.save(p, value)
		if got := p.check(claims.Options{}).Claims[0].Changes[0].New; got != want {
			t.Errorf("found %s, want %s", got, want)
		}
	}
}
