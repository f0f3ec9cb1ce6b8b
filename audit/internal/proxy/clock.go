package proxy

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A Clock is how time passes for a tool in Python or Node, whose sleeps are
// always cut short. Other runtimes keep real time.
type Clock struct {
	Shift time.Duration // from the real time to the tool's
	// Hurried cuts every time limit of the tool to [HurriedLimit].
	Hurried bool
}

// HurriedLimit is the longest that a hurried tool waits for a reply, if it has a limit at all.
const HurriedLimit = time.Second

// The file in which a tool's runtime notes each sleep that it skips, in seconds,
// and a 0 when it first connects.
const sleepsFile = "sleeps"

// Env returns the clock's variables, for a tool whose [Proxy.Env] is in dir.
func (c Clock) Env(dir string) []string {
	sleeps := filepath.Join(dir, sleepsFile)
	_ = os.Remove(sleeps) // that of an earlier run, if any
	env := []string{"ASSAY_SLEEPS=" + sleeps, fmt.Sprint("ASSAY_CLOCK_SHIFT=", int64(c.Shift.Seconds()))}
	if c.Hurried {
		env = append(env, fmt.Sprint("ASSAY_TIME_LIMIT=", HurriedLimit.Seconds()))
	}
	return env
}

// Skipped returns how long a tool meant to sleep, and whether it connected from a runtime that has our clock.
func Skipped(dir string, readFile func(string) string) (slept time.Duration, clocked bool) {
	for line := range strings.FieldsSeq(readFile(filepath.Join(dir, sleepsFile))) {
		seconds, _ := strconv.ParseFloat(line, 64)
		slept, clocked = slept+time.Duration(seconds*float64(time.Second)), clocked || line == "0"
	}
	return slept, clocked
}
