package memo

import (
	"testing"

	"example.org/assay/internal/feed"
)

func TestAResultIsThatOfItsValue(t *testing.T) {
	var table Table[int]
	values, hits := make([]*feed.Value, 2*len(table)), 0
	for i := range values {
		values[i] = feed.Number(float64(i))
	}
	for step := range 4 * len(values) {
		i := step / 2 % len(values)
		if result, found := table.At(values[i]); !found {
			*result = i
		} else if hits++; *result != i {
			t.Fatalf("value %d has the result of %d", i, *result)
		}
	}
	if hits < 2*len(values) {
		t.Errorf("only %d results were remembered", hits)
	}
}
