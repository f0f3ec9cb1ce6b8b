package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Pins are what a claim says of its inputs.
type Pins struct {
	Patterns []string
	Result   string  // the saved result that was made from them, if any
	Files    []Input // as they were
	In       string  // the claim file
}

// Found is what a claim's inputs are at present.
type Found struct {
	Files []Input
	// Unfit says why they cannot be accepted: one is missing, or the saved result is stale.
	Unfit error
}

// A Cache hashes the same inputs once, however many claims share them. It is for one project.
type Cache struct {
	found sync.Map // of func() (Found, error)
}

// Find hashes a claim's inputs, and the saved result that was made from them.
func (c *Cache) Find(root string, p Pins) (found Found, err error) {
	if len(p.Patterns) == 0 {
		return found, nil
	}
	patterns := p.Patterns
	if p.Result != "" {
		patterns = append(slices.Clone(patterns), p.Result)
	}
	read, _ := c.found.LoadOrStore(fmt.Sprintf("%q", patterns), sync.OnceValues(func() (Found, error) {
		files, unmatched, err := find(root, patterns)
		if unmatched != nil {
			return Found{files, errors.New("no file matches the input " + strings.Join(unmatched, ", "))}, err
		}
		return Found{Files: files}, err
	}))
	found, err = read.(func() (Found, error))()
	if found.Files = asPinned(root, found.Files, p.Files); err == nil && found.Unfit == nil && p.Result != "" {
		found.Unfit = checkFresh(root, p.Result, p.In, CompareInputs(p.Files, found.Files))
	}
	return found, err
}
