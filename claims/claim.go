package claims

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/claims/internal/prose"
	"example.org/assay/claims/internal/sentence"
)

// A Claim is a published sentence and what it rests on. Exactly one of Command,
// Exec, Recorded, Over and Reported says where its values come from.
type Claim struct {
	ID string `yaml:"id" json:"id"`
	// Says is the sentence. {NAME} in it stands for a value, and {n} for the
	// sample size. Any other number in it must be a value, the sample size, a
	// number of the command, or listed in Given.
	Says  string   `yaml:"says" json:"says"`
	Given []string `yaml:"given,omitempty,flow" json:"given,omitempty"`
	// SaysKorean is the same sentence in Korean, under the same rules. An update
	// does not reword it, so it should name its values and not spell them out.
	SaysKorean string `yaml:"says_ko,omitempty" json:"says_ko,omitzero"`

	Command  Args     `yaml:"command,omitempty" json:"command,omitempty"`   // for the Runner
	Exec     []string `yaml:"exec,omitempty,flow" json:"exec,omitempty"`    // a program that prints JSON
	Recorded string   `yaml:"recorded,omitempty" json:"recorded,omitempty"` // a saved JSON file
	Over     []string `yaml:"over,omitempty,flow" json:"over,omitempty"`    // the claims that it does arithmetic on
	Reported string   `yaml:"reported,omitempty" json:"reported,omitempty"` // why it cannot be re-derived
	// Lots are the flags that select rows for the program, which finds them in $ASSAY_LOTS.
	Lots Args `yaml:"lots,omitempty" json:"lots,omitempty"`
	// Read is the format of a program's output or a saved result, if that is not JSON.
	// Match is a regular expression to read it with instead.
	Read  string `yaml:"read,omitempty" json:"read,omitempty"`
	Match string `yaml:"match,omitempty" json:"match,omitempty"`
	// Inputs are the files, folders and globs that it rests on, and Files what they held.
	Inputs []string     `yaml:"inputs,omitempty,flow" json:"inputs,omitempty"`
	Files  []PinnedFile `yaml:"files,omitempty" json:"files,omitempty"`
	Table  *Table       `yaml:"table,omitempty" json:"table,omitempty"`
	Chart  *Chart       `yaml:"chart,omitempty" json:"chart,omitempty"`
	// Exit is the exit code that the command must give: a refusal can be a claim.
	Exit int `yaml:"exit,omitempty" json:"exit,omitzero"`

	Values    []Value `yaml:"values,omitempty" json:"values"`
	Sample    Sample  `yaml:"sample,omitempty,flow" json:"sample"`
	Measured  string  `yaml:"measured,omitempty" json:"measured,omitempty"` // the date of the newest measurement
	Synthetic bool    `yaml:"synthetic,omitempty" json:"synthetic"`
	// Data names a list of snapshots in the same file, which Snapshots holds.
	Data      string     `yaml:"data,omitempty" json:"data,omitempty"`
	Snapshots []Snapshot `yaml:"-" json:"snapshots"`

	Get         string `yaml:"get,omitempty" json:"get,omitempty"`                 // how to get the data
	Unavailable string `yaml:"unavailable,omitempty" json:"unavailable,omitempty"` // why most people cannot
	// Frozen keeps the claim as published: no update changes its values, and
	// revisions of its data are reported without failing.
	Frozen     bool   `yaml:"frozen,omitempty" json:"frozen,omitzero"`
	Retracted  string `yaml:"retracted,omitempty" json:"retracted,omitempty"`   // the reason
	Replicates string `yaml:"replicates,omitempty" json:"replicates,omitempty"` // the claim that it tries on other data
	Note       string `yaml:"note,omitempty" json:"note,omitempty"`
	// Seal is a hash of the claim as it was when its values were last accepted.
	// It tells an edit by hand from a change in the code, and proves nothing.
	Seal string `yaml:"seal,omitempty" json:"-"`

	Position `yaml:"-"`
	file     *file
	index    int
	verbatim *Claim // as written, if the file is not in composed form (NFC)
}

// A Position is a line of a file, which is named from the project's root.
type Position struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Where returns "file:line".
func (p Position) Where() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// A Sample is how many things a claim rests on, and how many it needs.
type Sample struct {
	N    int    `yaml:"n" json:"n"`
	Unit string `yaml:"unit" json:"unit"`
	Min  int    `yaml:"min,omitempty" json:"min"`
	// At is the path of N, if that is not sample.n.
	At string `yaml:"at,omitempty" json:"at,omitempty"`
}

// String returns the size with its unit, as in "54 pairs".
func (s Sample) String() string {
	if s.Unit == "" {
		return ""
	}
	if s.N == 1 { // a unit is plural
		return "1 " + strings.TrimSuffix(s.Unit, "s")
	}
	return figure.Count(s.N) + " " + s.Unit
}

// A Snapshot is one measurement of one day that a claim rests on. One with only
// a date is a day that the claim needs, and that nobody has pinned yet.
type Snapshot struct {
	Date       string    `yaml:"date" json:"date"`
	Feed       string    `yaml:"feed,omitempty" json:"feed,omitempty"`
	MeasuredAt time.Time `yaml:"measured_at,omitempty" json:"measured_at,omitzero"`
	Rows       int       `yaml:"rows,omitempty" json:"rows"`
	Products   []string  `yaml:"products,omitempty" json:"products,omitempty"`
	Incomplete bool      `yaml:"incomplete,omitempty" json:"incomplete,omitzero"`
	Synthetic  bool      `yaml:"synthetic,omitempty" json:"synthetic,omitzero"`
	Digest     string    `yaml:"digest,omitempty" json:"digest,omitempty"`
}

// Sentence returns what the claim says, with its values filled in.
func (c *Claim) Sentence() string {
	filled, _ := sentence.Fill(c.Says, c.printed)
	return prose.OneLine(filled)
}

// KoreanSentence returns the Korean sentence with its values filled in, or "" if
// the claim has none. A count such as "13 of 54" is written 13/54.
func (c *Claim) KoreanSentence() string {
	filled, _ := sentence.Fill(c.SaysKorean, func(name string) (string, bool) {
		value, ok := c.printed(name)
		if f, isFigure := figure.Parse(value); isFigure && f.HasOf {
			value = strings.Replace(value, " of ", "/", 1)
		}
		return value, ok
	})
	return prose.OneLine(filled)
}

// printed returns a named value as published. "" names the first value, "n" the
// sample size, and "NAME.n" that of a value which has its own.
func (c *Claim) printed(name string) (string, bool) {
	if name == "n" {
		return figure.Count(c.Sample.N), true
	}
	name, size := strings.CutSuffix(name, ".n")
	switch i := c.valueIndex(name); {
	case i < 0:
		return "", false
	case size: // with a seal of one part, a value may have a sample that is not written down
		own := c.Values[i].Sample
		return figure.Count(cmp.Or(own, c.Sample).N), own.Unit != "" || strings.Contains(c.Seal, "-")
	default:
		return c.Values[i].worded().Printed(), true
	}
}

func (c *Claim) valueIndex(name string) int {
	return slices.IndexFunc(c.Values, func(v Value) bool { return name == "" || v.label() == name })
}

// wording returns the sentence, with all that may back a number in it.
func (c *Claim) wording() sentence.Sentence {
	year, _, _ := strings.Cut(c.Measured, "-")
	s := sentence.Sentence{Text: c.Says, N: c.Sample.N, Constants: slices.Concat(c.Given, c.Command, c.Exec, c.Lots, []string{year})}
	for _, v := range c.Values {
		s.Values, s.Constants = append(s.Values, v.worded()), append(s.Constants, v.Within)
	}
	return s
}

// wordings yields each of the claim's sentences, with its key.
func (c *Claim) wordings(yield func(key string, s sentence.Sentence) bool) {
	s := c.wording()
	if yield("says", s) && c.SaysKorean != "" {
		s.Text = c.SaysKorean
		yield("says_ko", s)
	}
}

// Source says where the claim's values come from, in one line.
func (c *Claim) Source() string {
	switch {
	case c.Command != nil:
		return "assay " + c.Command.String()
	case c.Lots != nil:
		return Args(c.Exec).String() + " on the lots of " + c.Lots.String()
	case c.Exec != nil:
		return Args(c.Exec).String()
	case c.Over != nil:
		return "arithmetic over " + strings.Join(c.Over, ", ")
	}
	return c.Recorded
}

// Pinned reports whether the claim names its snapshots by digest.
func (c *Claim) Pinned() bool { return len(c.Snapshots) > 0 && c.Snapshots[0].Digest != "" }

// Standing returns the status that the claim had when its values were last
// accepted. CLAIMS.md shows it, so that the page is the same on every machine.
// Only [Registry.Check] says what is true now.
func (c *Claim) Standing() Status {
	switch {
	case c.Retracted != "":
		return Retracted
	case c.Reported != "":
		return Reported
	case c.runs() && !c.sealed():
		return NotChecked
	case shortfall(c.Sample, c.valueSamples(nil, c.Sample)) != "":
		return Insufficient
	}
	return c.statusIfTrue()
}

// runs reports whether the claim's values are recomputed from data.
func (c *Claim) runs() bool { return c.Command != nil || c.Exec != nil }

// checkable reports whether the claim has something to be compared with.
func (c *Claim) checkable() bool { return c.Retracted == "" && c.Reported == "" }

// statusIfTrue returns the status of a checkable claim that agrees with its source.
func (c *Claim) statusIfTrue() Status {
	switch {
	case c.Recorded != "":
		return Recorded
	case c.Over != nil:
		return Consistent
	}
	return Holds
}
