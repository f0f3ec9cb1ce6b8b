package meaning

import (
	"cmp"
	"slices"

	"example.org/assay/internal/claims"
)

// unclear is the cost of a reading that is too unsure to call a number wrong.
const unclear = 1.25

// contrary is the cost of a reading that goes against the words. No digits make up for it.
const contrary = claims.NeverBound

// farOff is the cost of a group or a period that the text has named, but not lately.
const farOff = 2

// tooCostly is a cost at which a meaning is not worth its command.
const tooCostly = 4.5

// costIf returns a cost where a condition holds, and otherwise 0.
func costIf(holds bool, cost float64) float64 {
	if holds {
		return cost
	}
	return 0
}

// A choice is one way to read a part of a sentence.
type choice[T comparable] struct {
	value T
	cost  float64
}

// choices keeps the least cost of each value.
type choices[T comparable] []choice[T]

func (c *choices[T]) add(value T, cost float64) {
	if i := slices.IndexFunc(*c, func(other choice[T]) bool { return other.value == value }); i < 0 {
		*c = append(*c, choice[T]{value, cost})
	} else {
		(*c)[i].cost = min((*c)[i].cost, cost)
	}
}

func (c choices[T]) best() (value T) {
	if len(c) > 0 {
		value = slices.MinFunc(c, func(a, b choice[T]) int { return cmp.Compare(a.cost, b.cost) }).value
	}
	return value
}
