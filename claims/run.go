package claims

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"example.org/assay/claims/internal/figure"
	"example.org/assay/stats/result"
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
}

// A MissingError says that data is not held, and how to get it.
type MissingError struct {
	Reason, Get string
}

func (e *MissingError) Error() string { return e.Reason }

// A ProgramError says that a claim's program did not start or printed no JSON.
type ProgramError struct {
	Program string
	Err     error
}

func (e *ProgramError) Error() string { return e.Program + ": " + e.Err.Error() }
func (e *ProgramError) Unwrap() error { return e.Err }

var errNoExec = errors.New("it starts a program, which needs --allow-exec")

// An observation is what a claim's source gives now.
type observation struct {
	Output
	doc    any
	header result.Header // zero unless the JSON is an envelope
}

func observe(out Output) (*observation, error) {
	o := &observation{Output: out}
	data := bytes.TrimPrefix(out.JSON, []byte(byteOrderMark))
	if err := json.Unmarshal(data, &o.doc); err != nil {
		return nil, fmt.Errorf("that is not JSON: %w", err)
	}
	// Another program's JSON may use the envelope's keys in its own way.
	var envelope struct {
		Inputs []result.Input `json:"inputs"`
	}
	if json.Unmarshal(data, &envelope) == nil {
		o.header.Inputs = slices.DeleteFunc(envelope.Inputs, func(in result.Input) bool { return in.Digest == "" })
	}
	object, _ := o.doc.(map[string]any)
	sample, _ := object["sample"].(map[string]any)
	o.header.Sample.Unit, _ = sample["unit"].(string)
	o.header.Synthetic, _ = object["synthetic"].(bool)
	return o, nil
}

// A session runs each distinct command once, however many claims share it.
type session struct {
	*Registry
	Options
	ctx      context.Context
	slots    chan struct{}
	programs sync.Mutex // a program may not expect company
	runs     sync.Map   // of func() (*observation, error)
}

func (r *Registry) session(ctx context.Context, o Options) *session {
	return &session{Registry: r, Options: o, ctx: ctx, slots: make(chan struct{}, runtime.GOMAXPROCS(0))}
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
		if err == nil && len(o.inputsOf(day)) == 0 {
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
		o, err := observe(out)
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
	o, err := observe(Output{JSON: data})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return o, nil
}

// runProgram runs a program in the project's root, with no shell and no input.
func (s *session) runProgram(args []string) (*observation, error) {
	s.programs.Lock()
	defer s.programs.Unlock()
	ctx, cancel := context.WithTimeoutCause(s.ctx, cmp.Or(s.ExecTimeout, 10*time.Minute), errors.New("it ran out of time"))
	defer cancel()
	stdout, stderr := &capped{limit: maxJSON}, &capped{limit: 2000, lossy: true}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = s.root, stdout, stderr, time.Second
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		err = cmp.Or(stdout.err, context.Cause(ctx))
	}
	if err != nil {
		return nil, &ProgramError{args[0], err}
	}
	o, err := observe(Output{JSON: stdout.data, Exit: cmd.ProcessState.ExitCode()})
	if err != nil {
		return nil, &ProgramError{args[0], errors.New(oneLine(fmt.Sprintf("%s, and no JSON. %s", cmd.ProcessState, stderr.data)))}
	}
	return o, nil
}

// capped keeps what is written, up to a limit. Past that it fails, or if it is
// lossy drops the rest.
type capped struct {
	data  []byte
	limit int
	lossy bool
	err   error
}

func (c *capped) Write(p []byte) (int, error) {
	room := c.limit - len(c.data)
	if len(p) > room && !c.lossy {
		c.err = fmt.Errorf("it printed more than the limit of %d MB", c.limit>>20)
		return 0, c.err
	}
	c.data = append(c.data, p[:min(len(p), room)]...)
	return len(p), nil
}

// operands returns the published values of the claims that c does arithmetic
// on, as a document of the form {id: {name: value}}.
func (r *Registry) operands(c *Claim) *observation {
	doc := map[string]any{}
	o := &observation{doc: doc}
	for _, id := range c.Over {
		operand := r.Claim(id)
		values := map[string]any{"n": float64(operand.Sample.N)}
		for _, v := range operand.Values {
			if f, ok := figure.Parse(v.Is); ok {
				values[v.label()] = f.Value().Number
			} else if strings.TrimSpace(v.Is) != "" {
				values[v.label()] = v.Is
			}
		}
		doc[id] = values
		o.header.Synthetic = o.header.Synthetic || operand.Synthetic
	}
	return o
}
