package project

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
)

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

// MergeBase returns a file in conflict as it was before the branches parted, or nil if both added it.
func MergeBase(ctx context.Context, root, name string) ([]byte, error) {
	stage := func(number string) ([]byte, error) {
		return exec.CommandContext(ctx, "git", "-C", root, "cat-file", "blob", ":"+number+":./"+name).Output()
	}
	if _, err := stage("2"); err != nil {
		return nil, errors.New("git has no merge of this file under way, so what each side removed is not known")
	}
	base, _ := stage("1") // there is none if both added it
	if len(base) == 0 {
		return nil, ctx.Err()
	}
	return base, nil
}
