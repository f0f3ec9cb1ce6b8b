//go:build unix

package driver

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
)

// isolate gives the tool a process group of its own, which its children join.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killTree ends the tool's group and, while the tool still runs, the children
// that have left the group.
func killTree(pid int, running bool) {
	targets := []int{-pid}
	if running {
		// Each is halted first, or it could start a child between the listing and its end.
		for found := 0; found < len(targets); {
			found = len(targets)
			for _, member := range family(pid) {
				if !slices.Contains(targets, member) {
					_ = syscall.Kill(member, syscall.SIGSTOP)
					targets = append(targets, member)
				}
			}
		}
	}
	for _, target := range targets {
		_ = syscall.Kill(target, syscall.SIGKILL) // it may be gone already
	}
}

// family returns a process and, where /proc lists them, its descendants.
func family(pid int) []int {
	children := map[int][]int{}
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // "PID (NAME) STATE PARENT ...", or nothing once it has ended
		var child, parent int
		var state string
		_, err1 := fmt.Sscan(string(stat), &child)
		_, err2 := fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent)
		if err1 == nil && err2 == nil {
			children[parent] = append(children[parent], child)
		}
	}
	pids := []int{pid}
	for i := 0; i < len(pids); i++ {
		pids = append(pids, children[pids[i]]...)
		delete(children, pids[i])
	}
	return pids
}

// withoutReuse undoes the SO_REUSEADDR that Go gives a listener.
func withoutReuse(_, _ string, c syscall.RawConn) error {
	return c.Control(func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 0) })
}

func link(target, name string) error { return os.Symlink(target, name) }
