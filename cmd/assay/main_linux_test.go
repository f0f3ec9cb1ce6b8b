package main

import (
	"bufio"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"testing"
)

// An audit stops its tool, and a write cleans up, only if the program is not simply killed.
func TestAClosedTerminalInterrupts(t *testing.T) {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP) // or under nohup the child would ignore it
	defer signal.Stop(hangUps)
	dir := t.TempDir()
	expectAssay(t, dir, 0, "", "sample", "--days=1", "--rows=100")
	cmd := assayProcess(t, dir, "replay", "--listen=127.0.0.1:0")
	stdout, err := cmd.StdoutPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	_, err = bufio.NewReader(stdout).ReadString('\n')
	if err = errors.Join(err, cmd.Process.Signal(syscall.SIGHUP), cmd.Wait()); err != nil {
		t.Error(err)
	}
}
