package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"sync"

	"example.org/assay/internal/claims/internal/project"
	"example.org/assay/internal/claims/internal/registry"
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
	// LotsFile is where a [LotsCommand] writes its rows.
	LotsFile string
	// Chart asks for [Output.SVG] as well, in this language.
	Chart string
}

// An Output is what a command printed, and its exit code.
type Output struct {
	// PinsLost are the days whose pinned snapshot has lost rows, so that an older one may replace it.
	PinsLost []string

	JSON []byte
	Exit int
	SVG  []byte
	// Bundled has the date of each snapshot that was read from the project's bundle.
	Bundled []string
	// Doubts are those about the choice of snapshots, which the JSON does not show.
	Doubts map[string]string
	// Dated is the command with its first and last day, if it leaves one of those open.
	Dated []string
	// Newer is set if the store has a later snapshot of a day that was pinned.
	Newer bool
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
	programs *sync.Mutex // programs run one at a time, because they may write the same files
	hashes   project.Cache
	runs     sync.Map // of func() (*observation, error)

	clone    *session          // which runs commands as a fresh clone would; may be nil
	accepted map[string]*Claim // by an update, and not yet in the files
}

func (r *Registry) session(ctx context.Context, o Options) *session {
	s := &session{Registry: r, Options: o, ctx: ctx, programs: new(sync.Mutex), accepted: map[string]*Claim{}, slots: make(chan struct{}, runtime.GOMAXPROCS(0))}
	if o.Clone != nil {
		s.clone = r.session(ctx, Options{Run: o.Clone, Schema: o.Schema, AllowExec: o.AllowExec, ExecTimeout: o.ExecTimeout})
		s.clone.programs = s.programs
	}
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

// observe gets a checkable claim's JSON from its source, and the digests of its inputs.
func (s *session) observe(c *Claim, latest bool) (*observation, error) {
	pinned, err := s.readInputs(c)
	if err != nil {
		return nil, err
	}
	shared, err := s.observeSource(c, latest)
	if err != nil {
		return nil, err
	}
	if date, ok := registry.Unread(c.Snapshots, shared.header.Inputs); ok && c.Query() != nil && !c.Pinned() {
		return nil, &MissingError{Reason: "no snapshot of " + date + " is held"}
	}
	o := *shared
	o.pinned = pinned
	return &o, nil
}

func (s *session) observeSource(c *Claim, latest bool) (*observation, error) {
	req := Request{Command: c.Query()}
	if c.Pinned() {
		req.Snapshots, req.Latest = c.Snapshots, latest
	}
	key := func() string {
		return fmt.Sprintf("%q %q %q %q %t", c.Recorded, c.Exec, c.Read, c.Match, c.Chart != nil)
	}
	switch {
	case c.Over != nil:
		return s.operands(c), nil
	case c.Recorded != "":
		return s.once(key(), func() (*observation, error) { return s.readRecord(c) })
	case c.Exec != nil && !s.AllowExec:
		return nil, ErrNoExec
	case c.Lots != nil:
		return s.once(key()+req.key(), func() (*observation, error) { return s.runOnLots(c, req) })
	case c.Exec != nil:
		return s.once(key(), func() (*observation, error) { return s.runProgram(c, "") })
	case c.Chart != nil:
		req.Chart = cmp.Or(c.Chart.Language, "en")
	}
	return s.run(req)
}

func (req Request) key() string {
	return fmt.Sprintf("run %q %t %q %v", req.Command, req.Latest, req.Chart, req.Snapshots)
}

func (s *session) run(req Request) (*observation, error) {
	return s.once(req.key(), func() (*observation, error) { return s.request(req) })
}

func (s *session) request(req Request) (*observation, error) {
	if s.Run == nil {
		return nil, errors.New("there is nothing to run its command with")
	}
	out, err := s.Run(s.ctx, req)
	if err != nil {
		return nil, err
	}
	o, err := parseOutput(out)
	switch {
	case err != nil:
		return nil, err
	case len(o.header.Inputs) == 0:
		return nil, &MissingError{Reason: "its command found no snapshot"}
	case req.Chart != "" && len(out.SVG) == 0:
		return nil, errors.New("its command drew no chart")
	}
	return o, nil
}

func (s *session) readRecord(c *Claim) (*observation, error) {
	name := c.Recorded
	data, err := s.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not there; commit it with the claim", name)
	} else if err != nil {
		return nil, err
	}
	o, err := c.parseOutput(Output{JSON: data})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return o, nil
}
