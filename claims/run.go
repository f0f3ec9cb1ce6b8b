package claims

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.org/assay/claims/internal/page"
)

// A Runner runs a claim's command. It is called from several goroutines. If it
// does not hold the snapshots it returns a [*MissingError].
type Runner func(context.Context, Request) (Output, error)

// A Request is a command and the data to run it on.
type Request struct {
	Command []string
	// Snapshots confine the command. With none, it reads whatever is held.
	Snapshots []Snapshot
	// Latest asks for the newest snapshots of the same days instead.
	Latest bool
}

// An Output is what a command printed, and its exit code.
type Output struct {
	JSON []byte
	Exit int
	// Bundled has the date of each snapshot that was read from the project's bundle.
	Bundled []string
	// RowUnit is the key under which a row of the result states its own sample, if
	// that may be another than the unit of the whole.
	RowUnit string
}

// A MissingError says that data is not held, and how to get it.
type MissingError struct {
	Reason, Get string
	// Revised is set if some of the data is held, and is known to differ from what was pinned.
	Revised bool
}

func (e *MissingError) Error() string { return e.Reason }

// A session runs each distinct command once, however many claims share it.
type session struct {
	*Registry
	Options
	ctx      context.Context
	slots    chan struct{}
	programs sync.Mutex // programs run one at a time, because they may write the same files
	runs     sync.Map   // of func() (*observation, error)

	clone     *session          // which runs commands as a fresh clone would; may be nil
	accepted  map[string]*Claim // by an update, and not yet in the files
	savedRows func() map[string]page.SavedRow
}

func (r *Registry) session(ctx context.Context, o Options) *session {
	s := &session{Registry: r, Options: o, ctx: ctx, accepted: map[string]*Claim{}, slots: make(chan struct{}, runtime.GOMAXPROCS(0))}
	if o.Clone != nil {
		s.clone = r.session(ctx, Options{Run: o.Clone})
	}
	s.savedRows = sync.OnceValue(func() map[string]page.SavedRow {
		saved, _ := r.read(PageName, maxText) // with no page there are no rows
		return page.Rows(norm.NFC.Bytes(saved))
	})
	return s
}

func (s *session) once(key string, do func() (*observation, error)) (*observation, error) {
	run, _ := s.runs.LoadOrStore(key, sync.OnceValues(func() (*observation, error) {
		s.slots <- struct{}{}
		defer func() { <-s.slots }()
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		return do()
	}))
	return run.(func() (*observation, error))()
}

// observe gets a checkable claim's JSON from its source.
func (s *session) observe(c *Claim, latest bool) (*observation, error) {
	switch {
	case c.Over != nil:
		return s.operands(c), nil
	case c.Recorded != "":
		return s.once("file "+c.Recorded, func() (*observation, error) { return s.readRecord(c.Recorded) })
	case c.Exec != nil && !s.AllowExec:
		return nil, errNoExec
	case c.Exec != nil:
		return s.once(fmt.Sprintf("exec %q", c.Exec), func() (*observation, error) { return s.runProgram(c.Exec) })
	case c.Pinned():
		return s.run(Request{Command: c.Command, Snapshots: c.Snapshots, Latest: latest})
	}
	o, err := s.run(Request{Command: c.Command})
	for _, day := range c.Snapshots {
		if err == nil && !slices.ContainsFunc(o.header.Inputs, day.sameDay) {
			return nil, &MissingError{Reason: "no snapshot of " + day.Date + " is held"}
		}
	}
	return o, err
}

func (s *session) run(req Request) (*observation, error) {
	return s.once(fmt.Sprintf("run %q %t %v", req.Command, req.Latest, req.Snapshots), func() (*observation, error) {
		if s.Run == nil {
			return nil, errors.New("there is nothing to run its command with")
		}
		out, err := s.Run(s.ctx, req)
		if err != nil {
			return nil, err
		}
		o, err := parseOutput(out)
		if err == nil && len(o.header.Inputs) == 0 {
			return nil, &MissingError{Reason: "its command found no snapshot"}
		}
		return o, err
	})
}

func (s *session) readRecord(name string) (*observation, error) {
	data, err := s.read(name, maxJSON)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not there; commit it with the claim", name)
	} else if err != nil {
		return nil, err
	}
	o, err := parseOutput(Output{JSON: data})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return o, nil
}
