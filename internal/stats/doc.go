// Package stats is the maths of comparing markets. It does no I/O.
//
// [NewDay] takes a table of lots and a [Method]. [Day.Pair] gives one product's
// [Pair]: its markets with their prices, and a count of every row that was left
// out. A measurement then has two steps, so that a day's lots can be dropped
// as soon as it is read: a method of Pair makes a small record, and a function
// sums up the records, as [Pair.Tops] and [CountFlips] do.
//
// Nothing here knows whether the lots are complete; package evidence decides
// that, and package measure puts the two together. The same lots give the same
// numbers, and under the clean rules they do so in any order. docs/measurements.md
// defines each measurement.
package stats
