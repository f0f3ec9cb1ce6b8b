package proxy

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"sync"
)

// tunnels is a listener whose connections are those that a CONNECT opened.
type tunnels struct {
	addr   net.Addr
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func newTunnels(addr net.Addr) *tunnels {
	return &tunnels{addr: addr, conns: make(chan net.Conn), closed: make(chan struct{})}
}

// offer passes on a connection, of which the early bytes are already read.
func (t *tunnels) offer(conn net.Conn, early []byte) {
	select {
	case t.conns <- tunnelConn{conn, bufio.NewReader(io.MultiReader(bytes.NewReader(early), conn))}:
	case <-t.closed:
		_ = conn.Close()
	}
}

func (t *tunnels) Accept() (net.Conn, error) {
	select {
	case conn := <-t.conns:
		return conn, nil
	case <-t.closed:
		return nil, net.ErrClosed
	}
}

func (t *tunnels) Close() error {
	t.once.Do(func() { close(t.closed) })
	return nil
}

func (t *tunnels) Addr() net.Addr { return t.addr }

type tunnelConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c tunnelConn) Read(b []byte) (int, error) { return c.reader.Read(b) }
