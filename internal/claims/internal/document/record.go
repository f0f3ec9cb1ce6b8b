package document

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.org/assay/internal/userfile"
)

const format = 1

// A Record counts the markers in each document, by the "id.name" that they cite.
type Record map[string]map[string]int

// parseRecords reads saved records, and keeps the greatest of each count. Any error is of type [userfile.Mistakes].
func parseRecords(texts ...[]byte) (Record, error) {
	all := Record{}
	for _, text := range texts {
		var file struct{ Cited Record }
		if err := userfile.DecodeYAML(text, format, &file); err != nil {
			return nil, err
		}
		for document, counts := range file.Cited {
			for ref, n := range counts {
				all.Add(document, ref, max(0, n-all[document][ref]))
			}
		}
	}
	return all, nil
}

// Text returns the record as it is saved: sorted, and a line for each count, so that it merges well.
func (r Record) Text() ([]byte, error) {
	b := bytes.NewBufferString("# Where the claims are cited. \"assay claims update\" writes this file; commit it.\n")
	encoder := yaml.NewEncoder(b)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(struct {
		Format int
		Cited  Record
	}{format, r}), encoder.Close())
	return b.Bytes(), err
}

// Add counts n more markers.
func (r Record) Add(document, ref string, n int) {
	if r[document] == nil {
		r[document] = map[string]int{}
	}
	r[document][ref] += n
}

// Equal reports whether two records hold the same counts.
func (r Record) Equal(other Record) bool { return maps.EqualFunc(r, other, maps.Equal) }

// A Loss is a value that a document cites less often than was recorded.
type Loss struct {
	Document, Ref string
	Was, Now      int
}

// ID returns the claim that was cited.
func (l Loss) ID() string { id, _, _ := strings.Cut(l.Ref, "."); return id }

// Compare returns the citations that are lost, and how many are not yet recorded.
// Those of a document that is gone are not lost if they turn up in another one.
func (r Record) Compare(now Record, exists func(document string) bool) (lost []Loss, unrecorded int) {
	added := map[string]int{}
	for document, counts := range now {
		for ref, n := range counts {
			more := max(0, n-r[document][ref])
			added[ref], unrecorded = added[ref]+more, unrecorded+more
		}
	}
	for _, document := range slices.Sorted(maps.Keys(r)) {
		gone := !exists(document)
		for _, ref := range slices.Sorted(maps.Keys(r[document])) {
			switch was, n := r[document][ref], now[document][ref]; {
			case gone && added[ref] >= was:
				added[ref] -= was
			case n < was:
				lost = append(lost, Loss{document, ref, was, n})
			}
		}
	}
	return lost, unrecorded
}
