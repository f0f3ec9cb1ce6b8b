// Package gaps says what two markets pay for the same goods, over many days.
//
// A market's median mostly reflects what was sent there. A [Gap] compares only
// lots of one variety, pack, town of origin and grade, sold on the same day, and
// takes the days as its sample. A [TrackRecord] says how often a product's gaps
// have held on later days.
//
// Add each day's [stats.Matches] to a [Pool], and take its [Result]. A pool's
// memory does not grow with the days. This package does no I/O: measure.Gaps
// runs it on a store, and docs/methods.md defines it.
package gaps
