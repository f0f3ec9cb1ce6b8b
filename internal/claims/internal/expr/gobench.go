package expr

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// benchmarks gives a row for each benchmark in the output of "go test -bench",
// with the median of each measure over its runs.
func benchmarks(text []byte) (rows []any, err error) {
	type benchmark struct{ pkg, name string }
	var order []benchmark
	runs, measures := map[benchmark]int{}, map[benchmark]map[string][]float64{}
	pkg := ""
	for line := range strings.Lines(string(text)) {
		switch f := strings.Fields(line); {
		case strings.HasPrefix(line, "FAIL"), strings.HasPrefix(line, "--- FAIL"):
			return nil, errors.New("the run of the benchmarks failed")
		case len(f) == 2 && f[0] == "pkg:":
			pkg = f[1]
		case len(f) >= 4 && strings.HasPrefix(f[0], "Benchmark") && strings.Trim(f[1], "0123456789") == "":
			b := benchmark{pkg, f[0]}
			if runs[b]++; runs[b] == 1 {
				order, measures[b] = append(order, b), map[string][]float64{}
			}
			for i := 2; i+1 < len(f); i += 2 {
				x, err := strconv.ParseFloat(f[i], 64)
				if err != nil {
					return nil, err
				}
				key := strings.NewReplacer("B/op", "bytes_per_op", "/", "_per_").Replace(f[i+1])
				measures[b][key] = append(measures[b][key], x)
			}
		}
	}
	procs := regexp.MustCompile(`-\d+$`)
	for _, b := range order {
		name := procs.ReplaceAllString(strings.TrimPrefix(b.name, "Benchmark"), "")
		row := map[string]any{"name": name, "full_name": b.name, "pkg": b.pkg, "runs": float64(runs[b])}
		for key, xs := range measures[b] {
			slices.Sort(xs)
			row[key] = (xs[(len(xs)-1)/2] + xs[len(xs)/2]) / 2
		}
		rows = append(rows, row)
	}
	return rows, nil
}
