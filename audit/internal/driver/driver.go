// Package driver starts a tool, asks it one question, and stops it.
//
// There is a [Driver] for each way of asking: [Command], [MCP] and [HTTP]. A
// profile holds their settings. Every question gets a new process, whose
// children are stopped with it, and no argument passes through a shell.
package driver

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"slices"
	"time"

	"example.org/assay/audit/internal/confine"
)

// maxReply is the most that is kept of anything that a tool writes.
const maxReply = 64 << 20

// A Driver asks a tool one question. Whatever the tool does is a [Reply]; an
// error means that the question could not be put.
type Driver interface {
	Ask(ctx context.Context, job Job) (Reply, error)
	// Texts returns what the tool is handed with a question. Ask locates the paths in each.
	Texts() []string
}

// A Job is a tool and the surroundings of one question.
type Job struct {
	Command []string
	Dir     string // empty for the current folder
	Env     []string
	Vars    Vars
	// Locate rewrites an argument or file name that is a path, so that it leads
	// into the copy of the tool's folder.
	Locate  func(string) string
	Timeout time.Duration
	// Enough stops the tool early, as the timeout would, when it is closed.
	Enough <-chan struct{}
	Policy *confine.Policy // nil for a tool that is not confined
}

// ReadFile returns a file that the tool saved, gzipped or not, or "" if it is no ordinary file
// of a size to keep in memory. A link does not lead it to a file that the tool could not write.
func (j Job) ReadFile(path string) string {
	const maxFile = 1 << 30
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxFile || j.Policy != nil && !j.Policy.Writes(path) {
		return ""
	}
	text, _ := os.ReadFile(path) // what could be read is what it saved
	if zipped, err := gzip.NewReader(bytes.NewReader(text)); err == nil {
		text, _ = io.ReadAll(io.LimitReader(zipped, maxFile))
	}
	return string(text)
}

// argument fills in an argument or a file's name.
func (j Job) argument(s string) string { return j.Vars.Expand(j.Locate(s)) }

// mapStrings returns a decoded YAML value with each of its strings changed.
func mapStrings(tree any, change func(string) string) any {
	switch tree := tree.(type) {
	case string:
		return change(tree)
	case []any:
		changed := slices.Clone(tree)
		for i, value := range tree {
			changed[i] = mapStrings(value, change)
		}
		return changed
	case map[string]any:
		changed := maps.Clone(tree)
		for key, value := range tree {
			changed[key] = mapStrings(value, change)
		}
		return changed
	}
	return tree
}

func stringsOf(tree any) (all []string) {
	mapStrings(tree, func(s string) string {
		all = append(all, s)
		return s
	})
	return all
}

// A Reply is what came of a question.
type Reply struct {
	Text string // where the answer belongs
	Log  string // whatever else the tool wrote
	// Failure says how the tool signalled that it failed, such as "exit status
	// 1" or "HTTP 502". It is empty if the tool did not.
	Failure string
	Hung    bool   // the tool was stopped at the timeout
	Unready bool   // a server never came to take the question
	Server  string // the name and version that an MCP server gave
	Served  bool   // it came from a server
	Offers  []MCP  // the calls that an MCP server offers about prices, if it was asked for none
}

// UsersLog returns the log if it reaches those who read the reply.
func (r Reply) UsersLog() string {
	if r.Served {
		return ""
	}
	return r.Log
}

// ErrStart is wrapped by the error of a tool that would not start.
var ErrStart = errors.New("would not start")
