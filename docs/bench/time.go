//go:build linux

package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// An entrant is one command. A race is entrants that do the same work.
type entrant struct {
	name      string
	args, env []string
	figures   func(output []byte) ([]float64, error) // nil if it has no rival: it is alone, or reads more days
	reset     func() error                           // before each run, untimed
	checked   *entrant                               // runs in its place in the check, if it is set
}

type race []entrant

// A Timing is the wall time, processor time and peak memory of a whole process.
type Timing struct {
	Ms    float64 `json:"ms"`
	CPUMs float64 `json:"cpu_ms"`
	MB    float64 `json:"mb"`
}

// run runs the command once. With no buffer its output is thrown away.
func (e entrant) run(out *bytes.Buffer) (Timing, error) {
	if e.reset != nil {
		if err := e.reset(); err != nil {
			return Timing{}, err
		}
	}
	var stderr bytes.Buffer
	cmd := exec.Command(e.args[0], e.args[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), e.env...), &stderr
	if out != nil {
		cmd.Stdout = out
	}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return Timing{}, fmt.Errorf("%s: %w\n%s", e.name, err, &stderr)
	}
	wall, state := time.Since(start), cmd.ProcessState
	peak := state.SysUsage().(*syscall.Rusage).Maxrss * 1024
	return Timing{wall.Seconds() * 1000, (state.UserTime() + state.SystemTime()).Seconds() * 1000, float64(peak) / 1e6}, nil
}

// check requires every rival to give the first one's numbers. It also warms
// the file cache for all of them.
func (r race) check() error {
	var want []float64
	for i, e := range r {
		if e.figures == nil {
			if _, err := e.run(nil); err != nil {
				return err
			}
			continue
		}
		if e.checked != nil {
			e = *e.checked
		}
		var out bytes.Buffer
		if _, err := e.run(&out); err != nil {
			return err
		}
		got, err := e.figures(out.Bytes())
		if err != nil {
			return fmt.Errorf("%s: %w", e.name, err)
		}
		if i == 0 {
			want = got
		}
		if len(got) == 0 || !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= 1e-9*math.Abs(b) }) {
			return fmt.Errorf("%s gives %v, and %s gives %v", e.name, got, r[0].name, want)
		}
	}
	return nil
}

// forgetPeak gives back the memory that a check took. Linux would count it toward the peak of every later child.
func forgetPeak() error {
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// time returns each entrant's medians. They take turns, so that a slow spell of
// the machine falls on all of them.
func (r race) time(runs int) ([]Timing, error) {
	all := make([]struct{ ms, cpu, mb []float64 }, len(r))
	for range runs {
		for i, e := range r {
			t, err := e.run(nil)
			if err != nil {
				return nil, err
			}
			a := &all[i]
			a.ms, a.cpu, a.mb = append(a.ms, t.Ms), append(a.cpu, t.CPUMs), append(a.mb, t.MB)
		}
	}
	median := func(xs []float64) float64 {
		slices.Sort(xs)
		return math.Round(5*(xs[(runs-1)/2]+xs[runs/2])) / 10 // to one decimal
	}
	var medians []Timing
	for _, a := range all {
		medians = append(medians, Timing{median(a.ms), median(a.cpu), median(a.mb)})
	}
	return medians, nil
}

// A Machine is what the timings were taken on.
type Machine struct {
	CPU    string `json:"cpu"`
	Cores  int    `json:"cores"`
	Go     string `json:"go"`
	DuckDB string `json:"duckdb"`
	Polars string `json:"polars"`
}

func (b bench) machine() (Machine, error) {
	info, _ := os.ReadFile("/proc/cpuinfo") // without it the name stays empty
	_, name, _ := strings.Cut(string(info), "model name")
	name, _, _ = strings.Cut(name, "\n")
	duckdb, err := exec.Command(b.duckdb, "--version").Output()
	if err != nil {
		return Machine{}, fmt.Errorf("DuckDB: %w", err)
	}
	polars, err := exec.Command(b.python, "-c", "import polars; print(polars.__version__)").Output()
	if err != nil {
		return Machine{}, fmt.Errorf("polars: %w", err)
	}
	return Machine{
		strings.Trim(name, "\t :"), runtime.NumCPU(), runtime.Version(), strings.TrimSpace(string(duckdb)), strings.TrimSpace(string(polars)),
	}, nil
}
