package driver

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"time"

	"example.org/assay/audit/internal/confine"
	"example.org/assay/internal/lazy"
)

// A process is a running tool.
type process struct {
	cmd            *exec.Cmd
	stdout, stderr capture // not to be read until the process has exited
	exited         chan struct{}
	ctx            context.Context // ends at the timeout
	cancel         context.CancelFunc
}

// start runs the job's command with more arguments. Its output is captured if
// stdout is nil.
func start(ctx context.Context, job Job, args []string, stdin io.Reader, stdout io.Writer) (*process, error) {
	p := &process{cmd: exec.Command(job.Locate(job.Command[0])), exited: make(chan struct{})}
	for _, arg := range slices.Concat(job.Command[1:], args) {
		p.cmd.Args = append(p.cmd.Args, job.argument(arg))
	}
	p.cmd.Dir, p.cmd.Env = job.Dir, job.Env
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, cmp.Or[io.Writer](stdout, &p.stdout), &p.stderr
	p.cmd.WaitDelay = time.Second // a child may hold the streams open for ever
	isolate(p.cmd)
	release, err := func() {}, p.cmd.Err
	if err == nil && job.Policy != nil {
		release, err = confine.Start(p.cmd, *job.Policy)
	} else if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w: %w", job.Command[0], ErrStart, err)
	}
	p.ctx, p.cancel = context.WithTimeout(ctx, job.Timeout)
	go func() {
		select {
		case <-job.Enough:
			p.cancel()
		case <-p.ctx.Done():
		}
	}()
	go func() {
		_ = p.cmd.Wait() // ProcessState says how it ended
		release()
		close(p.exited)
	}()
	return p, nil
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// stop ends the process and its children, and returns all that it wrote.
func (p *process) stop() (stdout, stderr string) {
	p.cancel()
	killTree(p.cmd.Process.Pid, p.running())
	<-p.exited
	return string(p.stdout), jvmNotice().ReplaceAllString(string(p.stderr), "")
}

// jvmNotice is how the JVM repeats the options that it was given, which differ in each run.
var jvmNotice = lazy.Regexp(`Picked up JAVA_TOOL_OPTIONS: .*\n`)

// giveUp stops a server that gave no reply, and says why it gave none.
func (p *process) giveUp(cause error, ready bool) Reply {
	reply := Reply{Failure: cause.Error(), Unready: !ready, Served: true}
	select {
	case <-p.exited:
		reply.Failure = p.cmd.ProcessState.String()
	case <-p.ctx.Done():
		reply.Failure, reply.Hung = "", true
	case <-time.After(time.Second): // a dying server drops its connection before it exits
	}
	stdout, stderr := p.stop()
	reply.Log = stdout + stderr
	return reply
}

// A capture keeps the first maxReply bytes written to it.
type capture []byte

func (c *capture) Write(b []byte) (int, error) {
	*c = append(*c, b[:min(len(b), maxReply-len(*c))]...)
	return len(b), nil
}
