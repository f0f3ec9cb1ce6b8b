package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"time"
)

// Ports are drawn from below those that systems give to a program that asks for
// any. One of those could go to another listener while the tool is starting, and
// the audit would then judge that listener's replies.
const firstPort, ports = 20000, 10000

// A Port is a loopback port that is kept for one run of a service.
type Port struct {
	Number uint16
	// The TCP port must stay free for the tool. Holding the UDP port next to it
	// keeps other audits off it, in this process or another.
	lock net.PacketConn
}

// ReservePort returns a port on which nothing listens: the wanted one, or any
// if that is 0.
func ReservePort(ctx context.Context, wanted int) (p Port, err error) {
	// A child of the last run may still be dying. Its closed connections linger for
	// a minute, and hold the port of an unconfined service that lacks SO_REUSEADDR.
	const dying, lingering = 100, 3500
	for try := 0; ; try++ {
		p, err = reserve(ctx, cmp.Or(wanted, firstPort+rand.IntN(ports)), wanted == 0)
		if err == nil || ctx.Err() != nil || try > lingering || try > dying && (errors.Is(err, errReserved) || listens(ctx, strconv.Itoa(wanted))) {
			return p, err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

var errReserved = errors.New("another audit has it")

// reserve takes one port. With unused, it must have no closed connection left
// either, since not every service can listen beside those.
func reserve(ctx context.Context, number int, unused bool) (_ Port, err error) {
	p := Port{Number: uint16(number)}
	if p.lock, err = net.ListenPacket("udp", address(strconv.Itoa(number^1))); err != nil {
		err = errReserved
	} else if err = checkFree(ctx, strconv.Itoa(number), unused); err == nil {
		return p, nil
	} else {
		p.Release()
	}
	return Port{}, fmt.Errorf("the tool's port is not free; stop the program or the audit that uses it: %w", err)
}

// Release lets other audits have the port.
func (p Port) Release() { _ = p.lock.Close() }

func checkFree(ctx context.Context, port string, unused bool) error {
	var config net.ListenConfig
	if unused {
		config.Control = withoutReuse
	}
	l, err := config.Listen(ctx, "tcp", address(port))
	if err != nil {
		return err
	}
	// A process that was being started just then keeps our listener open for a moment.
	if err = l.Close(); err == nil && listens(ctx, port) {
		return errors.New(address(port) + " takes connections")
	}
	return err
}

func address(port string) string { return "127.0.0.1:" + port }

func listens(ctx context.Context, port string) bool {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address(port))
	return err == nil && conn.Close() == nil
}
