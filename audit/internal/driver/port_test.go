package driver

import (
	"errors"
	"net"
	"runtime"
	"strconv"
	"testing"
	"time"
)

// Drawn blindly from 10,000 ports, 500 would all differ once in 300,000 tries.
func TestRunsNeverShareAPort(t *testing.T) {
	taken := map[uint16]bool{}
	for range 500 {
		p := reserved(t, 0)
		defer p.Release()
		if taken[p.Number] || p.Number >= 32768 { // where Linux begins to give them out
			t.Fatalf("port %d may go to someone else", p.Number)
		}
		taken[p.Number] = true
	}
}

func TestAWantedPortMustBeFree(t *testing.T) {
	p := reserved(t, 0)
	number := int(p.Number)
	if _, err := reserve(t.Context(), number, false); err == nil {
		t.Error("got the port of an audit whose tool is still starting")
	}
	l, err := net.Listen("tcp", address(strconv.Itoa(int(p.Number))))
	if err != nil {
		t.Fatalf("the tool cannot have its port: %v", err)
	}
	p.Release()
	if _, err := reserve(t.Context(), number, false); err == nil {
		t.Error("got the port of another program")
	}
	time.AfterFunc(50*time.Millisecond, func() { _ = l.Close() }) // as a child of the last run dies
	reserved(t, number).Release()
}

func TestAPortWithAClosedConnectionIsNotDrawn(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems may let any service listen there")
	}
	p := reserved(t, 0)
	l, err := net.Listen("tcp", address(strconv.Itoa(int(p.Number))))
	if err != nil {
		t.Fatal(err)
	}
	client, err := net.Dial("tcp", address(strconv.Itoa(int(p.Number))))
	if err != nil {
		t.Fatal(err)
	}
	server, err := l.Accept()
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(server.Close(), client.Close(), l.Close()); err != nil {
		t.Fatal(err)
	}
	p.Release()
	number := int(p.Number)
	if _, err := reserve(t.Context(), number, true); err == nil {
		t.Error("a service without SO_REUSEADDR could not start there")
	}
	reserved(t, number).Release() // a fixed port must serve every run
}

func reserved(t *testing.T, wanted int) Port {
	t.Helper()
	p, err := ReservePort(t.Context(), wanted)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
