// Package columns decides what a table's columns mean, and turns its rows of
// cells into the feed's rows.
//
// A [Table] finds each column's role by its header, applies the units that the
// file states, passes over notes and rows of totals, and refuses a table of
// totals. It knows nothing of days, manifests or completeness.
package columns
