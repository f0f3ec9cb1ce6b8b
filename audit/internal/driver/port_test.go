package driver

import (
	"net"
	"strconv"
	"testing"
)

// Drawn blindly from 10,000 ports, 500 would all differ once in 300,000 tries.
func TestRunsNeverShareAPort(t *testing.T) {
	taken := map[string]bool{}
	for range 500 {
		p := reserved(t, 0)
		defer p.Release()
		if n, _ := strconv.Atoi(p.Number); taken[p.Number] || n >= 32768 { // where Linux begins to give them out
			t.Fatalf("port %s may go to someone else", p.Number)
		}
		taken[p.Number] = true
	}
}

func TestAWantedPortMustBeFree(t *testing.T) {
	p := reserved(t, 0)
	number, _ := strconv.Atoi(p.Number)
	if _, err := ReservePort(t.Context(), number); err == nil {
		t.Error("got the port of an audit whose tool is still starting")
	}
	l, err := net.Listen("tcp", address(p.Number))
	if err != nil {
		t.Fatalf("the tool cannot have its port: %v", err)
	}
	p.Release()
	if _, err := ReservePort(t.Context(), number); err == nil {
		t.Error("got the port of another program")
	}
	if err := l.Close(); err != nil {
		t.Fatal(err)
	}
	reserved(t, number).Release()
}

func reserved(t *testing.T, wanted int) Port {
	t.Helper()
	p, err := ReservePort(t.Context(), wanted)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
