package driver

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// isolate keeps the console's interrupt from the tool, so that assay stops it.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killTree ends a tool that still runs, and its descendants.
func killTree(pid int, running bool) {
	if !running || exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(pid)).Run() == nil {
		return
	}
	if p, err := os.FindProcess(pid); err == nil {
		_ = p.Kill() // it may be gone already
	}
}

// withoutReuse has nothing to undo here.
func withoutReuse(string, string, syscall.RawConn) error { return nil }

// link falls back on a junction, which needs no privilege.
func link(target, name string) error {
	if os.Symlink(target, name) == nil {
		return nil
	}
	cmd := exec.Command("cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /d /c mklink /J "%ASSAY_LINK%" "%ASSAY_TARGET%"`}
	cmd.Env = append(os.Environ(), "ASSAY_LINK="+name, "ASSAY_TARGET="+target)
	return cmd.Run()
}
