package driver

import (
	"bufio"
	"net"
	"net/http"
	"syscall"
	"testing"
	"time"
)

// Python's socketserver.TCPServer is one service that does not set SO_REUSEADDR.
func TestAServiceCanStartAgainOnItsPort(t *testing.T) {
	p := reserved(t, 0)
	defer p.Release()
	noReuse := net.ListenConfig{Control: func(_, _ string, c syscall.RawConn) error {
		return c.Control(func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 0) })
	}}
	for range 2 {
		l, err := noReuse.Listen(t.Context(), "tcp", address(p.Number))
		// The request's connection is closed in the background. An orderly end would hold the port for 60 s.
		for end := time.Now().Add(20 * time.Second); err != nil && time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
			l, err = noReuse.Listen(t.Context(), "tcp", address(p.Number))
		}
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			defer func() { _ = l.Close() }()
			if conn, err := l.Accept(); err == nil {
				_, _ = http.ReadRequest(bufio.NewReader(conn))
				_, _ = conn.Write([]byte("HTTP/1.0 200 OK\r\n\r\n3000 won"))
				_ = conn.Close()
			}
		}()
		if reply, err := request(t.Context(), Vars{"port": p.Number}, "/", nil); err != nil || reply.Text != "3000 won" {
			t.Fatalf("%+v, %v", reply, err)
		}
	}
}
