// Package confine starts a program that can use only the files and ports of a [Policy].
//
// It needs no privilege and no namespace, so it works on a stock CI runner.
// Landlock limits the files and the TCP ports. It cannot tell one host from
// another, so a seccomp filter has the parent make each socket, tied to loopback.
//
// Both must be set up between fork and exec, where Go runs no code. [Start]
// therefore starts the running program again, and this package's init function
// confines that process and turns it into the tool.
package confine

import (
	"errors"
	"path/filepath"
	"slices"
)

// A Policy is all that a program may use. A folder stands for everything in it.
type Policy struct {
	Read  []string `yaml:"read"`  // to read and run
	Write []string `yaml:"write"` // to change as well
	Ports []uint16 `yaml:"ports"` // to connect to, on loopback
}

// With returns a policy that allows what either does.
func (p Policy) With(q Policy) Policy {
	return Policy{slices.Concat(p.Read, q.Read), slices.Concat(p.Write, q.Write), slices.Concat(p.Ports, q.Ports)}
}

// Writes reports whether a path, once its links are followed, is one that the
// program may change. What it saved anywhere else is a link to another's file.
func (p Policy) Writes(path string) bool {
	return slices.ContainsFunc(p.Write, func(folder string) bool { return Holds(folder, path) })
}

// Holds reports whether a path that exists is a folder or lies in it, once the links of both are followed.
func Holds(folder, path string) bool {
	folder, err1 := filepath.EvalSymlinks(folder)
	path, err2 := filepath.EvalSymlinks(path)
	name, err3 := filepath.Rel(folder, path)
	return errors.Join(err1, err2, err3) == nil && filepath.IsLocal(name)
}

// A Limit is something that a confined program is kept from.
type Limit string

// The limits.
const (
	Files   Limit = "files"   // other files, and the memory, environment and command line of other processes
	Network Limit = "network" // other hosts, ports and sockets
	Signals Limit = "signals" // stopping other processes
)

// ErrUnavailable is wrapped by the errors of a system that cannot confine a program.
var ErrUnavailable = errors.New("this system cannot confine the tool")
