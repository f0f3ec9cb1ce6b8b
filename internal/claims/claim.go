package claims

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
	"example.org/assay/internal/textfmt"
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
	// Dated is the command with the days that it read, if it leaves those open. An update writes it.
	Dated Args `yaml:"dated,omitempty" json:"dated,omitempty"`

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

	// Doubts are those that were found about its data, each with its meaning. It holds only if Despite names them all.
	Doubts  map[string]string `yaml:"doubts,omitempty" json:"doubts,omitempty"`
	Despite []string          `yaml:"despite,omitempty,flow" json:"despite,omitempty"`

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
	written  *yaml.Node // as another version of its file has it, if it is taken from there
}

type (
	// A Value is one published number or word: its name, its path in the JSON, the figure
	// as printed, and any tolerance and bounds.
	Value = registry.Value
	// A Sample is how many things a claim rests on, and how many it needs.
	Sample = registry.Sample
	// A Snapshot is one measurement of one day that a claim rests on.
	Snapshot = registry.Snapshot
	// Args are a command's arguments. In YAML they are a list, or one line that is split at its spaces.
	Args = registry.Args
	// A Table is made from a list in a claim's JSON, and stands in documents between two markers.
	Table = registry.Table
	// A PinnedFile is a file that a claim rests on, with the SHA-256 of its bytes.
	PinnedFile = project.Input
	// A Position is a line of a file, which is named from the project's root.
	Position = project.Position
)

// Sentence returns what the claim says, with its values filled in.
func (c *Claim) Sentence() string {
	filled, _ := registry.Fill(c.Says, c.printed)
	return textfmt.OneLine(filled)
}

// KoreanSentence returns the Korean sentence with its values filled in, or "" if
// the claim has none. A count such as "13 of 54" is written 13/54.
func (c *Claim) KoreanSentence() string {
	filled, _ := registry.Fill(c.SaysKorean, func(name string) (string, bool) {
		text, ok := c.printed(name)
		if f, isFigure := figure.Parse(text); isFigure && f.HasOf {
			text = strings.Replace(text, " of ", "/", 1)
		}
		return text, ok
	})
	return textfmt.OneLine(filled)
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
	case size:
		return figure.Count(cmp.Or(c.Values[i].Sample, c.Sample).N), true
	default:
		return c.Values[i].Printed(), true
	}
}

func (c *Claim) valueIndex(name string) int {
	return slices.IndexFunc(c.Values, func(v Value) bool { return name == "" || v.Label() == name })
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
	case registry.Shortfall(c.Sample, c.valueSamples(nil, c.Sample)) != "", c.unnamed(c.Doubts) != "":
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

// LotsCommand is the first word of the command that a [Runner] is given for [Claim.Lots].
const LotsCommand = "lots"

// Query returns the command that reads the claim's snapshots, or nil if it has none.
func (c *Claim) Query() []string {
	if c.Lots != nil {
		return append([]string{LotsCommand}, c.Lots...)
	}
	return c.Command
}

func (c *Claim) unpinned() *Claim {
	free := new(*c)
	free.Snapshots = nil
	return free
}

// reworded returns a copy with one function applied to its words, and another to
// those that name files or go to a program.
func (c *Claim) reworded(word, name func(string) string) *Claim {
	next := new(*c)
	each := func(change func(string) string, texts ...*string) {
		for _, text := range texts {
			*text = change(*text)
		}
	}
	all := func(change func(string) string, texts []string) []string {
		texts = slices.Clone(texts)
		for i := range texts {
			texts[i] = change(texts[i])
		}
		return texts
	}
	each(word, &next.ID, &next.Says, &next.SaysKorean, &next.Note, &next.Sample.Unit, &next.Sample.At)
	each(name, &next.Recorded, &next.Match)
	next.Command, next.Lots, next.Given, next.Over = all(word, c.Command), all(word, c.Lots), all(word, c.Given), all(word, c.Over)
	next.Exec, next.Inputs, next.Values = all(name, c.Exec), all(name, c.Inputs), slices.Clone(c.Values)
	for i := range next.Values {
		v := &next.Values[i]
		each(word, &v.Name, &v.At, &v.Of, &v.Type, &v.Row)
		v.Is = norm.NFC.String(v.Is)
	}
	if c.Table != nil {
		next.Table = &Table{At: word(c.Table.At), Columns: all(word, c.Table.Columns)}
	}
	if c.Chart != nil {
		next.Chart = &Chart{File: name(c.Chart.File), Language: c.Chart.Language}
	}
	return next
}
