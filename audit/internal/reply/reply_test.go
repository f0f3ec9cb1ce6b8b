package reply

import (
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"example.org/assay/audit/internal/driver"
)

func TestRead(t *testing.T) {
	const (
		series = `{series: {jq: '.[]'}}`
		text   = `{market: '^{product}: ([^@]+)@', price: '@(.+)', no_trades: none, refusal: down}`
		jq     = `{market: {jq: '.[$product] | max_by(.p).m'}, price: {jq: '.[$product] | map(.p) | max'}, no_trades: {jq: '. == {}'}}`
	)
	for _, c := range []struct {
		selectors string
		reply     driver.Reply
		want      Reading
	}{
		{text, driver.Reply{Text: "x\n배(특): 서울 가락도매시장 @4,183원\ny"}, Reading{Kind: Answer, Market: "서울가락", Price: 4183, HasPrice: true, Excerpt: "배(특): 서울 가락도매시장 @4,183원"}},
		{text, driver.Reply{Text: "배(특): 320201@NaN"}, Reading{Kind: Answer, Market: "원주", Excerpt: "배(특): 320201@NaN"}},
		{text, driver.Reply{Text: "down, so @5"}, Reading{Kind: Answer, Price: 5, HasPrice: true, Excerpt: "down, so @5"}},
		{text, driver.Reply{Text: "@5", Failure: "exit status 1"}, Reading{Kind: Crash, Failure: "exit status 1", Priced: true, Excerpt: "@5"}},
		{text, driver.Reply{Text: "배(특): down@"}, Reading{Kind: Refusal, Words: "down", Excerpt: "배(특): down@"}},
		{text, driver.Reply{Text: "배(특): 평양@"}, Reading{Kind: Answer, Market: "평양", Excerpt: "배(특): 평양@"}},
		{text, driver.Reply{Text: "none: down"}, Reading{Kind: Refusal, Words: "down", Excerpt: "none: down"}},
		{text, driver.Reply{Text: "none", Log: "down"}, Reading{Kind: NoTrades, Words: "none", Excerpt: "none"}},
		{text, driver.Reply{Text: "[]", Log: "down", Served: true}, Reading{Kind: Unreadable, Excerpt: "[]"}},
		{text, driver.Reply{Log: "TypeError: x\n    at Error (a.js)\n\nNode.js v20", Failure: "f"}, Reading{Kind: Crash, Failure: "f", Excerpt: "TypeError: x"}},
		{text, driver.Reply{Text: strings.Repeat("가", 999)}, Reading{Kind: Unreadable, Excerpt: strings.Repeat("가", maxExcerpt) + "…"}},
		{jq, driver.Reply{Text: `{"배(특)": [{"m": "구리", "p": 1}, {"m": 370401, "p": 2500000}]}`}, Reading{Kind: Answer, Market: "안동", Price: 2500000, HasPrice: true, Excerpt: "370401 2500000"}},
		{jq, driver.Reply{Text: `{}`}, Reading{Kind: NoTrades, Words: "true", Excerpt: "{}"}},
		{series, driver.Reply{Text: `[["2026-08-14", "₩4,400"]]`}, Reading{Kind: Unreadable, Excerpt: `[["2026-08-14", "₩4,400"]]`}},
		{series, driver.Reply{Text: `[["2026-08-13", null], ["2026-08-14", "휴장"]]`}, Reading{Kind: NoTrades, Excerpt: "0 points"}},
		{jq, driver.Reply{Text: `[1]`}, Reading{Kind: Unreadable, Excerpt: "[1]"}},
	} {
		var r Reader
		if err := yaml.Unmarshal([]byte(c.selectors), &r); err != nil {
			t.Fatal(err)
		}
		if got := r.Read(c.reply, driver.Vars{"product": "배(특)"}); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%+v\n got %+v\nwant %+v", c.reply, got, c.want)
		}
	}
}

func TestParseDate(t *testing.T) {
	for text, want := range map[string]string{
		"2026-01-04T09:00": "2026-01-04", "20260104": "2026-01-04", "2026. 1. 4.": "2026-01-04", "2026년 1월 4일": "2026-01-04",
		"2026-01-03T15:00:00.000Z": "2026-01-04", "2026-01-04T00:00:00Z": "2026-01-04",
		"1/04": "2026-01-04", "12/30": "2025-12-30", "13/01": "", "soon": "",
	} {
		if got, ok := ParseDate(text, "2026-01-05"); ok != (want != "") || ok && string(got) != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestClipQuotesNoToken(t *testing.T) {
	for text, want := range map[string]string{
		"token=made0up1for2this3test4+A/b== sent":                    "token={secret} sent",
		"postgres://farm:hunter2@db.invalid":                         "postgres://farm:{secret}@db.invalid",
		"data/20260814_110001_06-03.json ConnectionRefusedError 111": "data/20260814_110001_06-03.json ConnectionRefusedError 111",
	} {
		if got := Clip(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
