// Package lots is the vocabulary of the toolkit: settlement days, feeds,
// venues, rule sets, the [Manifest] that says what a snapshot is, and the
// [Table] that holds a day's lots in memory.
//
// A lot is one sale. Its price is per package, and won/kg is that price over
// the package's weight. Every date and clock rule is in [KST].
//
// The package reads no files and computes no statistic.
package lots
