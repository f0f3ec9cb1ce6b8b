//go:build linux

// Bench times assay beside DuckDB and Polars, on the same snapshots and the same
// cores. It first checks that they give the same numbers, and then writes the
// medians of whole-process time and peak memory as JSON. Run it with "make bench".
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"example.org/assay/reports"
)

// A bench knows where the programs and the data are.
type bench struct {
	assay, duckdb, python string
	queries, work         string
	baseline              string // an earlier release, or ""
	runs                  int
}

// Results are what docs/performance.md quotes.
type Results struct {
	Synthetic bool              `json:"synthetic"`
	Sample    Sample            `json:"sample"`
	Machine   Machine           `json:"machine"`
	Timings   map[string]Timing `json:"timings"`
	DayJSONMB float64           `json:"day_json_mb,omitzero"`
	DayFileMB float64           `json:"day_file_mb,omitzero"`
}

// A Sample is the number of runs behind each median.
type Sample struct {
	N    int    `json:"n"`
	Unit string `json:"unit"`
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.assay, "assay", "bin/assay", "the program under test")
	flag.StringVar(&b.duckdb, "duckdb", "duckdb", "the DuckDB CLI")
	flag.StringVar(&b.python, "python", "python3", "a Python with Polars")
	flag.StringVar(&b.queries, "queries", "docs/bench", "the folder of the peers' queries")
	flag.StringVar(&b.work, "work", ".tools/bench", "a folder for the data, which later runs reuse")
	flag.IntVar(&b.runs, "runs", 11, "timed runs of each command")
	flag.StringVar(&b.baseline, "baseline", "", "an earlier assay to set beside this one with -bulk")
	bulk := flag.Bool("bulk", false, "time the slow commands, which move or draw from every row")
	prepare := flag.Bool("prepare", false, "only make the data")
	gaps := flag.Bool("gaps", false, "time \"measure gaps\", and nothing else")
	analyst := flag.Bool("analyst", false, "time prices, quality and reconcile, and nothing else")
	out := flag.String("out", "reports/published/bench.json", "where to write the results")
	flag.Parse()

	// Making the data takes memory, which Linux would count toward the peak of
	// every child of this process. So it is a run of its own.
	var err error
	switch {
	case *prepare && *bulk:
		err = b.prepareBulk()
	case *prepare && *analyst:
		err = b.prepareAnalyst()
	case *prepare:
		err = b.prepare()
	case *bulk:
		err = b.measure(*out, b.bulkRaces(), nil)
	case *analyst:
		err = b.measure(*out, b.analystRaces(), nil)
	case *gaps:
		err = b.measure(*out, b.gapRaces(), nil)
	default:
		err = b.measure(*out, b.races(), b.addSizes)
	}
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

// measure runs the races and writes their results, after any addition to them.
func (b bench) measure(out string, races []race, add func(*Results) error) error {
	r := Results{Synthetic: true, Sample: Sample{b.runs, "runs"}, Timings: map[string]Timing{}}
	var err error
	if r.Machine, err = b.machine(); err != nil {
		return err
	}
	for _, race := range races {
		if err := race.check(); err != nil {
			return err
		}
		if err := forgetPeak(); err != nil {
			return err
		}
		timings, err := race.time(b.runs)
		if err != nil {
			return err
		}
		for i, t := range timings {
			fmt.Printf("%-22s %8.0f ms %8.0f ms of CPU %7.0f MB\n", race[i].name, t.Ms, t.CPUMs, t.MB)
			r.Timings[race[i].name] = t
		}
	}
	if add != nil {
		if err := add(&r); err != nil {
			return err
		}
	}
	f, err := os.Create(out)
	if err != nil {
		return err
	}
	return errors.Join(reports.WriteJSON(f, r), f.Close())
}

func (b bench) addSizes(r *Results) (err error) {
	if r.DayJSONMB, err = megabytes(b.path(dayFile)); err == nil {
		r.DayFileMB, err = megabytes(b.path(importStore, "lots", "*", "*", "*"))
	}
	return err
}

func (b bench) path(names ...string) string { return filepath.Join(b.work, filepath.Join(names...)) }

// megabytes returns the size of the one file that matches a pattern.
func megabytes(pattern string) (float64, error) {
	paths, _ := filepath.Glob(pattern)
	if len(paths) != 1 {
		return 0, fmt.Errorf("%d files match %s", len(paths), pattern)
	}
	info, err := os.Stat(paths[0])
	if err != nil {
		return 0, err
	}
	return float64(info.Size()) / 1e6, nil
}
