// Package score puts labelled questions to the advisor, and counts how often it
// answers the question asked, answers another, or asks back.
package score

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/reports"
	"example.org/assay/stats/result"
)

// none is expected of a question that must not be answered.
const none question.Intent = "none"

// An Outcome is what became of a question.
type Outcome string

// The outcomes.
const (
	Right    Outcome = "right"    // answered, with an intent that was expected
	Wrong    Outcome = "wrong"    // answered with another
	Missed   Outcome = "missed"   // not answered, though it should be
	Declined Outcome = "declined" // not answered, as expected
)

// A Question is one line of the file, and what became of it.
type Question struct {
	Text     string            `json:"question"`
	Expected []question.Intent `json:"expected"`
	Outcome  Outcome           `json:"outcome"`
	Got      string            `json:"got"` // the intent of an answer, or the reason of a refusal
	Used     string            `json:"used"`
	Unread   []string          `json:"unread"`
	Headline string            `json:"headline"`
}

// A Score is the questions, and how many had each outcome.
type Score struct {
	Counts    map[Outcome]int `json:"outcomes"`
	Questions []Question      `json:"questions"`
}

// Parse reads the lines of a file. It passes over empty ones, comments that
// begin with #, a heading, and any column after the second.
func Parse(data []byte) (questions []Question, err error) {
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil || strings.ContainsAny(text, "\uFFFD\x00") {
		return nil, errors.New("the encoding is not UTF-8; save the file as UTF-8 or as Unicode text")
	}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		columns := append(strings.Split(line, "\t"), "")
		q := Question{Text: strings.Trim(columns[0], `" `)}
		if q.Text == "" || q.Text[0] == '#' || strings.EqualFold(q.Text, "question") {
			continue
		}
		for name := range strings.SplitSeq(strings.ToLower(columns[1]), "|") {
			intent := question.Intent(strings.Trim(name, `" `))
			if intent != none && !slices.Contains(question.Intents(), intent) {
				return nil, fmt.Errorf("line %d: %q is no intent; after the question and a tab, write none or one of %v", i+1, intent, question.Intents())
			}
			q.Expected = append(q.Expected, intent)
		}
		questions = append(questions, q)
	}
	if questions == nil {
		return nil, errors.New("there is no question")
	}
	return questions, nil
}

// Run asks each question.
func Run(ctx context.Context, a *agent.Advisor, questions []Question) (e result.Envelope[Score], err error) {
	e.Sample, e.Result.Counts = result.Sample{N: len(questions), Unit: "questions"}, map[Outcome]int{Right: 0, Wrong: 0, Missed: 0, Declined: 0}
	for _, q := range questions {
		reply, err := a.Ask(ctx, q.Text)
		if err != nil {
			return e, err
		}
		got := reply.Result
		switch {
		case got.Refusal != nil && slices.Contains(q.Expected, none):
			q.Outcome, q.Got = Declined, string(got.Reason)
		case got.Refusal != nil:
			q.Outcome, q.Got = Missed, string(got.Reason)
		case slices.Contains(q.Expected, got.Intent):
			q.Outcome, q.Got = Right, string(got.Intent)
		default:
			q.Outcome, q.Got = Wrong, string(got.Intent)
		}
		q.Used, q.Unread, q.Headline = got.Used, got.Unread, got.Headline
		e.Result.Counts[q.Outcome]++
		e.Result.Questions = append(e.Result.Questions, q)
		for _, in := range reply.Inputs {
			e.AddInput(in)
		}
	}
	return e, nil
}

// Document lays a score out as one table.
func (s Score) Document(result.Header) reports.Document {
	t := reports.Table{Columns: []string{"outcome", "question", "expected", "got", "unread", "used"}}
	for _, q := range s.Questions {
		t.Add(reports.Text(q.Outcome), reports.Text(q.Text), reports.Text(strings.Trim(fmt.Sprint(q.Expected), "[]")), reports.Text(q.Got),
			reports.Text(strings.Join(q.Unread, ", ")), reports.Text(q.Used))
	}
	n := s.Counts
	return reports.Document{
		Title:  fmt.Sprintf("Answered as expected: %d. Answered otherwise: %d. Missed: %d. Rightly declined: %d.", n[Right], n[Wrong], n[Missed], n[Declined]),
		Tables: []reports.Table{t}, Notes: []string{"Only the intent is compared. Read the column \"used\" for the goods, places and dates."},
	}
}
