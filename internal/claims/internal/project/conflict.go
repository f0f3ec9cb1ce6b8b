package project

import "bytes"

// ConflictMessage is what to say of a file that git could not merge.
const ConflictMessage = `this is a merge conflict; "assay claims update --text" settles it`

// Sides returns a text as each of two branches has it, and the line of its first merge conflict, or 0 if it has none.
func Sides(text []byte) (ours, theirs []byte, line int) {
	n, inOurs, inTheirs := 0, true, true
	for l := range bytes.Lines(text) {
		n++
		switch isConflict := !inOurs || !inTheirs; {
		case bytes.HasPrefix(l, []byte("<<<<<<< ")):
			if inOurs, inTheirs = true, false; line == 0 {
				line = n
			}
		case isConflict && bytes.HasPrefix(l, []byte("|||||||")):
			inOurs = false
		case isConflict && bytes.HasPrefix(l, []byte("=======")):
			inOurs, inTheirs = false, true
		case isConflict && bytes.HasPrefix(l, []byte(">>>>>>> ")):
			inOurs, inTheirs = true, true
		default:
			if inOurs {
				ours = append(ours, l...)
			}
			if inTheirs {
				theirs = append(theirs, l...)
			}
		}
	}
	return ours, theirs, line
}
