package question_test

import (
	"encoding/csv"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/cmd/advisor/internal/advisortest"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/cmd/advisor/internal/score"
	"example.org/assay/cmd/internal/clitest"
	"example.org/assay/datasets/lots"
)

var held = map[string]question.Held{
	"포도": {
		Varieties: []string{"샤인마스캇", "기타", "BK시들레스", "포도(수입)"},
		Origins:   []string{"경상북도 김천시", "경북 상주시 상주우체국사서함", "충북 영동군", "경북 구미시", "경북 영천시", "전남 해남군", "칠레", "수입산", "-", ""},
	},
	"사과": {Varieties: []string{"미얀마"}, Origins: []string{"경상북도 안동시", "경북 청송군"}, Grades: []string{"특", "상", "보통", ""}},
	"수박": {Varieties: []string{"꿀수박", "꿀수박(꼭지절단)", "기타"}}, "팽이버섯": {Varieties: []string{"팽이1호"}},
	"상황": {}, "수수": {}, "박": {}, "기타": {},
}

var houses = []lots.Venue{
	{Market: "서울가락", House: "서울청과㈜"}, {Market: "서울가락", House: "㈜중앙청과"}, {Market: "서울가락", House: "농협가락(공)"},
	{Market: "대구북부", House: "대구중앙청과㈜"}, {Market: "대구북부", House: "농협북대구(공)"}, {Market: "대구북부", House: "효성청과㈜"}, {Market: "대구북부", House: "대양청과㈜"},
	{Market: "서울가락", House: "동화청과㈜"}, {Market: "서울가락", House: "한국청과㈜"},
}

var lexicon = question.NewLexicon(held, houses)

func read(text string, today lots.Date, l *question.Lexicon) (question.Question, *question.Doubt) {
	return question.Read(text, today, func(lots.Date) *question.Lexicon { return l })
}

func check(t *testing.T, c advisortest.Case, today lots.Date, l *question.Lexicon) {
	t.Helper()
	got, doubt := read(c.Text, today, l)
	got.English, got.Today, got.Level = false, false, got.Level && c.Want.Level // a label need not say that only the price is asked
	switch {
	case doubt != nil && doubt.Reason != c.Doubt:
		t.Errorf("%q is asked back for %s, with %q unread; want %q %s", c.Text, doubt.Reason, got.Unread, c.Want, c.Doubt)
	case doubt == nil && !reflect.DeepEqual(got, c.Want):
		t.Errorf("%q is read as %q (home %q, unread %q), want %q %s", c.Text, got, got.Home, got.Unread, c.Want, c.Doubt)
	}
}

func TestLabelledQuestions(t *testing.T) {
	for _, c := range advisortest.Cases() {
		check(t, c, advisortest.Today, lexicon)
		c.Text = norm.NFD.String(c.Text)
		check(t, c, advisortest.Today, lexicon)
	}
}

// TestTraps holds wordings that a careless rule would misread.
func TestTraps(t *testing.T) {
	data, err := os.ReadFile("testdata/traps.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		check(t, advisortest.ParseCase(strings.Split(strings.TrimSpace(line), "\t")...), advisortest.Today, lexicon)
	}
}

func TestIntents(t *testing.T) {
	data, err := os.ReadFile("testdata/intents.tsv")
	if err != nil {
		t.Fatal(err)
	}
	labelled, err := score.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range labelled {
		q, doubt := read(l.Text, advisortest.Today, lexicon)
		if doubt != nil {
			q.Intent = "none"
		}
		if !slices.Contains(l.Expected, q.Intent) {
			t.Errorf("%q is read as %s, with %q unread; want %s", l.Text, q.Intent, q.Unread, l.Expected)
		}
	}
}

func TestDatesWithoutYearOrMonth(t *testing.T) {
	for _, test := range []struct{ today, text, want string }{
		{"2027-01-02", "12월 30일", "2026-12-30"},
		{"2026-12-25", "3월 6일", "2026-03-06"},
		{"2026-12-25", "1월 5일", "!future_date"},
		{"2026-12-25", "지난 1월 5일", "2026-01-05"},
		{"2026-03-10", "8월 14일", "!future_date"},
		{"2026-09-02", "28일", "2026-08-28"},
		{"2026-08-12", "14일", "!future_date"},
		{"2026-08-12", "지난 14일", "2026-07-14"},
		{"2026-08-31", "1일", "!future_date"},
		{"2026-03-31", "지난달 28일", "2026-02-28"},
		{"2026-03-31", "지난달 30일", "!impossible_date"},
		{"2026-08-20", "2월 29일", "!impossible_date"},
		{"2026-08-14", "지난 금요일", "2026-08-07"},
		{"2026-08-16", "지난 금요일", "2026-08-14"},
		{"2026-08-16", "지난주 금요일", "2026-08-07"},
		{"2026-08-17", "지난주 일요일", "2026-08-16"},
		{"2027-01-01", "어제", "2026-12-31"},
	} {
		c := advisortest.ParseCase(test.text+" 포도", "포도", test.want)
		if test.want[0] == '!' {
			c = advisortest.ParseCase(c.Text, test.want)
		}
		check(t, c, lots.Date(test.today), lexicon)
	}
}

func TestLanguage(t *testing.T) {
	for text, english := range map[string]bool{
		"포도": false, "grapes": true, "Where should I sell 포도?": true, "샤인 2kg": false, "8/14 grapes": true,
		"grape 어디에 낼까": false, "hello": true, "": false, "8/14": false, "포도 BK시들레스 2kg": false,
	} {
		if q, _ := read(text, advisortest.Today, lexicon); q.English != english {
			t.Errorf("%q: English is %v", text, q.English)
		}
	}
}

func TestDoubtsOfferReadings(t *testing.T) {
	for text, want := range map[string][]string{
		"어제 사과랑 배":                     {"2026-08-19 사과 시장별 비교", "2026-08-19 배 시장별 비교"},
		"어제 내일 포도":                     {"2026-08-19 포도 시장별 비교"},
		"금요일에 낼 건데 샤인":                 {"2026-08-14 포도 샤인마스캇 시장별 비교"},
		"8월 13일이랑 14일 포도":              {"2026-08-13 포도 시장별 비교", "2026-08-14 포도 시장별 비교"},
		"7월 13일이랑 14일 포도":              {"2026-07-13 포도 시장별 비교", "2026-07-14 포도 시장별 비교"},
		"grapes on Jul 13 or the 14th": {"Compare markets for 포도 on 2026-07-13", "Compare markets for 포도 on 2026-07-14"},
		"샤인머시기 시세":                     {"포도 샤인마스캇 시세"},
		"cabbage":                      {"Compare markets for 배추", "Compare markets for 양배추"},
		"포도 2kg, 500g 어디":              {"포도 2kg 시장별 비교", "포도 0.5kg 시장별 비교"},
	} {
		_, doubt := read(text, advisortest.Today, lexicon)
		var got []string
		for _, q := range doubt.Suggestions {
			got = append(got, q.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q offers %q, want %q", text, got, want)
		}
	}
}

func TestTheStoresSpellingWins(t *testing.T) {
	l := question.NewLexicon(map[string]question.Held{"참다래": {}, "포도": {Varieties: []string{"샤인머스켓"}}, "새과일(뉴프룻)": {}}, nil)
	check(t, advisortest.ParseCase("키위", "참다래", "-"), advisortest.Today, l)
	check(t, advisortest.ParseCase("shine muscat", "포도", "-", "variety=샤인머스켓"), advisortest.Today, l)
	check(t, advisortest.ParseCase("뉴프룻은?", "새과일(뉴프룻)", "-"), advisortest.Today, l)
}

// With every name of aT's code table in the store, each is read as itself and
// none disturbs the labelled questions.
func TestEveryOfficialName(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(clitest.Reference(t), "inputs", "product-codes.csv"))
	if err != nil {
		t.Fatal(err)
	}
	records, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	held := maps.Clone(held)
	for _, record := range records[1:] {
		held[record[3]] = question.Held{Origins: held[record[3]].Origins}
	}
	l := question.NewLexicon(held, houses)
	delete(held, "기타")
	for name := range held {
		for _, form := range []string{"8월 14일 % 어디에 낼까?", "8/14%시세", "%도 8월 14일에"} {
			check(t, advisortest.ParseCase(strings.Replace(form, "%", name, 1), name, "2026-08-14"), advisortest.Today, l)
		}
	}
	for _, c := range advisortest.Cases() {
		check(t, c, advisortest.Today, l)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range advisortest.Cases() {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		q, doubt := read(text, advisortest.Today, lexicon)
		if doubt != nil {
			return
		}
		if _, err := lots.ParseDate(string(q.Date)); q.Product == "" || q.Date != "" && (err != nil || q.Date > advisortest.Today) {
			t.Fatalf("%q is read as %#v", text, q)
		}
		q.Unread, q.Home, q.Today = nil, "", false
		if again, doubt := read(q.String(), advisortest.Today, lexicon); doubt != nil || !reflect.DeepEqual(again, q) {
			t.Fatalf("%q is worded as %q, which is read as %#v, %v", text, q, again, doubt)
		}
		// A second date must never go unnoticed, whatever stands before it.
		if other, doubt := read(text+" ; 2020-01-02", advisortest.Today, lexicon); doubt == nil && (q.Date != "" && q.Date != other.Date || other.Date != "2020-01-02") {
			t.Fatalf("%q with a second date is read as %#v", text, other)
		}
	})
}
