package figure

import (
	"slices"
	"testing"
)

func TestMatches(t *testing.T) {
	of := func(k, n float64) Quantity { return Quantity{k, n, true} }
	for _, tt := range []struct {
		printed string
		q       Quantity
		want    bool
	}{
		{"0.77%", Quantity{Number: 1000.0 / 129536}, true},
		{"0.78%", Quantity{Number: 1000.0 / 129536}, false},
		{"0.8%", Quantity{Number: 1000.0 / 129536}, true},
		{"0.77", Quantity{Number: 1000.0 / 129536}, false},
		{"4,183", Quantity{Number: 4183.49}, true},
		{"4,183", Quantity{Number: 4183.51}, false},
		{"4,182", Quantity{Number: 4182.5}, true},
		{"4,183", Quantity{Number: 4182.5}, true},
		{"2.60", Quantity{Number: 2.64}, false},
		{"-12.5%", Quantity{Number: -0.125}, true},
		{"12.5%", Quantity{Number: -0.125}, false},
		{"9 of 16", of(9, 16), true},
		{"9 of 16", of(18, 32), false},
		{"9 of 16", of(9, 17), false},
		{"9 of 16", Quantity{Number: 9}, false},
		{"56%", of(9, 16), true},
		{"0.56", of(9, 16), true},
		{"9", of(9, 16), true},
		{"0%", of(0, 0), false},
	} {
		f, ok := Parse(tt.printed)
		if got := f.Matches(tt.q); !ok || got != tt.want {
			t.Errorf("%q (parsed: %v) matches %v: %v, want %v", tt.printed, ok, tt.q, got, tt.want)
		}
	}
}

func TestLikeKeepsTheStyle(t *testing.T) {
	for style, want := range map[string]string{"0": "1,235", "1000": "1235", "0.00": "1,234.57", "1%": "123,457%"} {
		f, _ := Parse(style)
		if got := f.Like(Quantity{Number: 1234.5678}).String(); got != want {
			t.Errorf("in the style of %s: %s, want %s", style, got, want)
		}
	}
	for x, want := range map[float64]string{129536: "129,536", 0.240740: "0.2407", 4182.6: "4,183", -0.5: "-0.5", 0: "0"} {
		if got := For(Quantity{Number: x}).String(); got != want {
			t.Errorf("For(%v) = %s, want %s", x, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	for text, want := range map[string][]string{
		"13 of 54 pairs, 0.77% and 4,183 won.":               {"13 of 54", "0.77%", "4,183"},
		"1, 2,3 and 1,2345":                                  {"1", "2", "3", "1", "2345"},
		"18-27, 5%-7% and (-3)":                              {"18", "27", "5%", "7%", "-3"},
		"1.5 of 3, 2 of 2.5 and 7 of 10%":                    {"1.5", "3", "2", "2.5", "7", "10%"},
		"10kg, 3x and 54쌍":                                   {"10", "3", "54"},
		"2026-08-14T18:30 08-28 18:00 +09:00 2026년 8월 14일":   nil,
		"SHA-256 fruit-2026 llama3.2:3b 1.26.8 127.0.0.1:80": nil,
		"https://example.org/15141808 2e296b8ce9ef":          nil,
	} {
		var got []string
		for _, s := range Find(text) {
			got = append(got, text[s.Start:s.End])
		}
		if !slices.Equal(got, want) {
			t.Errorf("Find(%q) = %q, want %q", text, got, want)
		}
	}
}

// A figure prints as a text that reads back as the same number.
func FuzzFind(f *testing.F) {
	f.Add("13 of 54, -0.77% and 4,183.5 on 2026-08-14")
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, s := range Find(text) {
			if s.Start < end || s.End <= s.Start {
				t.Fatalf("the span %d:%d follows one that ends at %d", s.Start, s.End, end)
			}
			end = s.End
			if again, ok := Parse(s.String()); !ok || again.Value() != s.Value() || !s.Matches(s.Value()) {
				t.Fatalf("%q prints as %q, which reads as %v", text[s.Start:s.End], s, again)
			}
		}
	})
}

func TestDirections(t *testing.T) {
	for text, want := range map[string][]int{"더 비싼 값": {+1}, "가장 싼 시장보다 높고": {+1}, "rose, and then fell": {+1, -1}, "a rosebud": nil} {
		if got := Directions(text); !slices.Equal(got, want) {
			t.Errorf("Directions(%q) = %v, want %v", text, got, want)
		}
	}
}
