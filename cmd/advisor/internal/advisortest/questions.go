// Package advisortest is what the advisor's tests share: the labelled
// questions, a small synthetic store, and a scripted model.
package advisortest

import (
	_ "embed"
	"strconv"
	"strings"

	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/refuse"
)

// Today is the Thursday on which every test asks.
const Today lots.Date = "2026-08-20"

//go:embed questions.tsv
var questions string

// A Case is a question with its model-made label: what it asks, or why it must
// be asked back.
type Case struct {
	Text  string
	Want  question.Question
	Doubt refuse.Reason
}

// Cases returns the labelled questions.
func Cases() []Case {
	var cases []Case
	for line := range strings.Lines(questions) {
		if !strings.HasPrefix(line, "#") {
			cases = append(cases, ParseCase(strings.Split(strings.TrimSpace(line), "\t")...))
		}
	}
	return cases
}

// ParseCase reads the columns that questions.tsv describes.
func ParseCase(columns ...string) Case {
	c := Case{Text: columns[0]}
	if reason, ok := strings.CutPrefix(columns[1], "!"); ok {
		c.Doubt = refuse.Reason(reason)
		return c
	}
	c.Want = question.Question{Intent: question.Ranking, Product: columns[1], Date: lots.Date(strings.TrimPrefix(columns[2], "-"))}
	for field := range strings.FieldsSeq(strings.Join(columns[3:], " ")) {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "variety":
			c.Want.Variety = value
		case "pack":
			c.Want.PackKg, _ = strconv.ParseFloat(value, 64) // a bad label fails its test
		case "origin":
			c.Want.Origin = strings.ReplaceAll(value, ",", " ")
		case "grade":
			c.Want.Grade = value
		case "recent":
			c.Want.Recent = true
		case "gaps", "trend", "volume", "houses":
			c.Want.Intent, c.Want.Recent = question.Intent(name), c.Want.Recent || name == "gaps" || name == "trend"
		case "from":
			c.Want.From, c.Want.Recent = lots.Date(value), true
		case "lowest":
			c.Want.Lowest = true
		case "level":
			c.Want.Level = true
		case "byhouse":
			c.Want.ByHouse = true
		case "home":
			c.Want.Home = strings.ReplaceAll(value, ",", " ")
		case "at":
			c.Want.Houses = strings.Split(strings.ReplaceAll(value, "_", " "), ",")
		case "unread":
			c.Want.Unread = strings.Split(strings.ReplaceAll(value, "_", " "), ",")
		case "markets":
			c.Want.Markets = strings.Split(value, ",")
		}
	}
	return c
}
