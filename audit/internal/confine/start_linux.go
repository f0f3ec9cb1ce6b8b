//go:build amd64 || arm64

package confine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"github.com/go-json-experiment/json"
	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// The versions of Landlock that first limit each thing.
const (
	portsVersion       = 4 // Linux 6.7
	signalsVersion     = 6
	unixSocketsVersion = 9
)

// Limits returns what this system can keep a program from.
func Limits() ([]Limit, error) {
	switch version, _ := ll.LandlockGetABIVersion(); {
	case version < portsVersion:
		return nil, fmt.Errorf("%w: that takes Linux 6.7 or later, with Landlock switched on", ErrUnavailable)
	case version < signalsVersion:
		return []Limit{Files, Network}, nil
	}
	return []Limit{Files, Network, Signals}, nil
}

const (
	// helperName is the first argument of the process that confines itself. The
	// rest are the policy, the tool's path and the tool's arguments.
	helperName = "assay-confine"
	// parentFD is the helper's socket to its parent. It sends the filter's
	// listener, and then either the socket closes on exec or an error follows.
	parentFD = 3
)

// Start starts a command under a policy. Call release when it has ended.
func Start(cmd *exec.Cmd, p Policy) (release func(), err error) {
	policy, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = unix.Close(pair[0]) }()
	theirs := os.NewFile(uintptr(pair[1]), "parent")
	cmd.Args = append([]string{helperName, string(policy), cmd.Path}, cmd.Args...)
	cmd.Path, cmd.ExtraFiles = "/proc/self/exe", []*os.File{theirs}
	if err := errors.Join(cmd.Start(), theirs.Close()); err != nil {
		return nil, err
	}
	listener, text := receive(pair[0])
	if listener < 0 {
		_ = cmd.Wait() // it has said why
		return nil, fmt.Errorf("%w: %s", ErrUnavailable, text)
	}
	release = serveSockets(listener)
	if _, text = receive(pair[0]); text != "" {
		release()
		_ = cmd.Wait()
		return nil, errors.New(text)
	}
	return release, nil
}

// receive returns the helper's next message: a descriptor, or else -1, and a text.
func receive(socket int) (fd int, text string) {
	data, control := make([]byte, 4096), make([]byte, unix.CmsgSpace(4))
	for {
		n, controlSize, _, _, err := unix.Recvmsg(socket, data, control, unix.MSG_CMSG_CLOEXEC)
		if errors.Is(err, unix.EINTR) {
			continue
		} else if err != nil {
			return -1, err.Error()
		}
		if messages, _ := unix.ParseSocketControlMessage(control[:controlSize]); len(messages) == 1 {
			if fds, _ := unix.ParseUnixRights(&messages[0]); len(fds) == 1 {
				return fds[0], ""
			}
		}
		return -1, string(data[:n])
	}
}

func init() {
	if len(os.Args) < 4 || os.Args[0] != helperName {
		return
	}
	runtime.LockOSThread() // the filter and the capabilities are this thread's
	unix.CloseOnExec(parentFD)
	err := confineSelf(os.Args[1])
	if err == nil {
		err = unix.Exec(os.Args[2], os.Args[3:], os.Environ())
	}
	_, _ = unix.Write(parentFD, []byte(err.Error()))
	os.Exit(1)
}

func confineSelf(policy string) error {
	var p Policy
	if err := json.Unmarshal([]byte(policy), &p); err != nil {
		return err
	}
	if _, err := Limits(); err != nil { // which is the least that BestEffort may settle for
		return err
	}
	const everyFileAccess = ll.AccessFSResolveUnix<<1 - 1
	limits := landlock.Config{HandledAccessFS: everyFileAccess, HandledAccessNet: ll.AccessNetConnectTCP, Scoped: ll.ScopeSignal | ll.ScopeAbstractUnixSocket}
	if err := limits.BestEffort().Restrict(p.rules()...); err != nil {
		return err
	}
	var none [2]unix.CapUserData // root's would undo the rest
	if err := unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]); err != nil {
		return err
	}
	version, _ := ll.LandlockGetABIVersion()
	listener, err := installFilter(version >= unixSocketsVersion)
	if err != nil {
		return fmt.Errorf("seccomp: %w", err)
	}
	return unix.Sendmsg(parentFD, []byte{0}, unix.UnixRights(listener), nil, 0)
}

// rules leaves out the paths that do not exist.
func (p Policy) rules() (rules []landlock.Rule) {
	add := func(paths []string, folder, file func(...string) landlock.FSRule) {
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				rules = append(rules, folder(path))
			} else if err == nil {
				rules = append(rules, file(path))
			}
		}
	}
	add(p.Read, landlock.RODirs, landlock.ROFiles)
	add(p.Write, func(paths ...string) landlock.FSRule { return landlock.RWDirs(paths...).WithRefer().WithResolveUnix() }, landlock.RWFiles)
	for _, port := range p.Ports {
		rules = append(rules, landlock.ConnectTCP(port))
	}
	return rules
}
