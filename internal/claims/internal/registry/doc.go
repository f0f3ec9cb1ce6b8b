// Package registry has the parts of a claim as its file holds them: its values, its sample,
// its sentence, its table and the snapshots that it pins. It edits those files in place,
// keeping every byte that it need not change, and writes CLAIMS.md.
package registry
