package secret

import (
	"slices"
	"strings"
	"testing"
)

func TestMask(t *testing.T) {
	for text, want := range map[string]string{
		"sent made0up1for2this3test4+A/b== to ghp_0123456789abcdefABCDEF.": "sent {secret} to {secret}.",
		"no postgres://farm:p@ss7@db.invalid/prices":                       "no postgres://farm:{secret}@db.invalid/prices",
		`{'user': 'kim', 'password': 'two words', "smtp_pw":"x"}`:          `{'user': 'kim', 'password': '{secret}', "smtp_pw":"{secret}"}`,
		"DB_PASS=hunter2 /?apiKey=abc&pageNo=1 비밀번호: 1234":                 "DB_PASS={secret} /?apiKey={secret}&pageNo=1 비밀번호: {secret}",
		`"SECRET_KEY": "cut sho`:                                           `"SECRET_KEY": "{secret}`,
	} {
		if got := Mask(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{
		"data/20260814_110001_06-03.json ConnectionRefusedError 111",
		`?serviceKey={key}&pageNo=1 {"api_key": "{key}"}`,
		"KeyError: 'item'; Unexpected token '<'; pass: 3",
		"http://127.0.0.1:8080/a@b",
	} {
		if got := Mask(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestMaskCommand(t *testing.T) {
	got := MaskCommand(strings.Fields("env TOKEN=abc tool --db-password hunter2 --api-key {key} --no-token --token-file t.txt made0up1for2this3test4"))
	want := strings.Fields("env TOKEN={secret} tool --db-password {secret} --api-key {key} --no-token --token-file t.txt {secret}")
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}
