package audit_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/assay/audit"
	"example.org/assay/stats/result"
)

const publishedDir = "../reports/published/audits"

func readPublished(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(publishedDir, name))
	if err != nil {
		t.Fatal(err)
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

// publishedScorecard opens a scorecard, which must have been made with the profile.
func publishedScorecard(t *testing.T, name, profileName string) audit.Scorecard {
	t.Helper()
	card, err := audit.ReadScorecard(bytes.NewReader(readPublished(t, name)))
	if err != nil {
		t.Fatal(name, err)
	}
	text := readPublished(t, profileName)
	profile(t, string(text))
	if card.Result.Tool.Profile != fmt.Sprintf("%x", sha256.Sum256(text)) {
		t.Errorf("%s was not made with %s", name, profileName)
	}
	return card.Result
}

func TestPublishedAudits(t *testing.T) {
	paths, _ := filepath.Glob(publishedDir + "/*.json")
	if len(paths) == 0 {
		t.Fatal("there are none")
	}
	for _, path := range paths {
		tool, _, _ := strings.Cut(filepath.Base(path), ".")
		publishedScorecard(t, filepath.Base(path), tool+".yaml")
	}
}

// Only a tool's own words, and the names of fields and settings, stay as they are.
func TestPublishedFindingsInKorean(t *testing.T) {
	english := regexp.MustCompile(`오류는 "|실패로 끝났습니다\([^\p{Hangul}]*\)|marked as`)
	paths, _ := filepath.Glob(publishedDir + "/*.json")
	for _, path := range paths {
		tool, _, _ := strings.Cut(filepath.Base(path), ".")
		for _, c := range publishedScorecard(t, filepath.Base(path), tool+".yaml").In(result.Korean).Checks {
			if english.MatchString(c.Finding) {
				t.Errorf("%s: %s", path, c.Finding)
			}
		}
	}
}

// The table of fixed bugs must say what the scorecards that it links to say.
func TestPublishedFixes(t *testing.T) {
	row := regexp.MustCompile(`\| .([a-z-]+). \| \[(\w+)\]\((\S+)\) \| \[(\w+)\]\((\S+)\) \| \[.*?\]\((\S+\.yaml)\)`)
	rows := row.FindAllStringSubmatch(string(readPublished(t, "README.md")), -1)
	if cards, _ := filepath.Glob(publishedDir + "/fixes/*.json"); len(rows) == 0 || len(cards) != 2*len(rows) {
		t.Fatalf("%d rows for %d scorecards", len(rows), len(cards))
	}
	for _, cells := range rows {
		name, profileName := cells[1], cells[6]
		for _, want := range []struct {
			commit, file string
			status       audit.Status
		}{{cells[2], cells[3], audit.Fail}, {cells[4], cells[5], audit.Pass}} {
			card := publishedScorecard(t, want.file, profileName)
			if got := check(t, card, name).Status; got != want.status || !strings.HasPrefix(card.Tool.Version, want.commit) {
				t.Errorf("%s: %s is %s at %s, want %s at %s", want.file, name, got, card.Tool.Version, want.status, want.commit)
			}
		}
	}
}
