// Package result is the envelope around every number that assay gives.
//
// No number travels without its sample: an [Envelope] names the command, the
// snapshots that it read, the size and unit of the sample, what was left out,
// and what weakens the evidence. Any number in one can therefore become a
// claim. The same inputs give the same JSON: there is no clock, no map order
// and no store path in it. Shares are fractions, not percentages.
package result

import (
	"slices"
	"time"

	"example.org/assay/internal/warn"
)

// An Envelope is a result and what it rests on.
type Envelope[T any] struct {
	Header
	Result T `json:"result"`
}

// A Header is the part of an envelope that every kind of result shares.
type Header struct {
	// Command holds the arguments that give this result again, without the
	// program's name, the store or the output format.
	Command []string `json:"command"`
	Inputs  []Input  `json:"inputs"`
	Sample  Sample   `json:"sample"`
	// Synthetic is set when any input is made up. Such a result says nothing
	// about real markets.
	Synthetic bool      `json:"synthetic"`
	Warnings  []Warning `json:"warnings"`
}

// An Input is a snapshot that a result rests on.
type Input struct {
	Feed         string    `json:"feed"`
	Date         string    `json:"date"`
	MeasuredAt   time.Time `json:"measured_at"`
	Digest       string    `json:"digest"`
	Completeness string    `json:"completeness"`
	Rows         int       `json:"rows"`
	// Products is the snapshot's scope, when that is not the whole day.
	Products  []string `json:"products,omitempty"`
	Synthetic bool     `json:"synthetic,omitzero"`
	Dataset   string   `json:"dataset,omitzero"`
	// Parent is the digest of the snapshot that this one was cut from.
	Parent string `json:"parent,omitzero"`
	// Copy is the digest of the rows that were read, if they only stand for those of Digest.
	Copy string `json:"copy,omitzero"`
	// RowsLost is how many rows of an earlier snapshot it lacks, beyond a revision.
	RowsLost int `json:"rows_lost,omitzero"`
	// Short is set if the store has reason to think that it lacks lots, as it has with RowsLost.
	Short bool `json:"short,omitzero"`
}

// A Sample is how many things a result was computed from.
type Sample struct {
	N    int    `json:"n"`
	Unit string `json:"unit"` // plural: "pairs", "lots", "rows"
	// Repeated are those of N that may be copies of others. They count toward no minimum.
	Repeated int `json:"repeated,omitzero"`
	// Excluded counts what was left out of N, in the same unit, by reason.
	Excluded map[string]int `json:"excluded"`
}

// AddInput records a snapshot, once, and carries over its synthetic mark.
func (h *Header) AddInput(in Input) {
	if !slices.ContainsFunc(h.Inputs, func(old Input) bool {
		return old.Digest == in.Digest && old.MeasuredAt.Equal(in.MeasuredAt)
	}) {
		h.Inputs = append(h.Inputs, in)
	}
	if in.Synthetic && !h.Synthetic {
		h.Synthetic = true
		h.Add(warn.Synthetic)
	}
}

// Exclude counts n things as left out for a reason.
func (s *Sample) Exclude(reason string, n int) {
	if n == 0 {
		return
	}
	if s.Excluded == nil {
		s.Excluded = map[string]int{}
	}
	s.Excluded[reason] += n
}
