//go:build amd64 || arm64

package confine

import (
	"cmp"
	"errors"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The structures of seccomp_unotify(2).
type (
	notification struct {
		id   uint64
		_    [3]uint64
		args [6]uint64
	}
	response struct {
		id    uint64
		value int64
		errno int32
		_     uint32
	}
	addedFD struct {
		id                  uint64
		_, source, _, flags uint32
	}
)

// serveSockets answers the confined processes' calls for a TCP socket, until
// they are gone or it is told to stop.
func serveSockets(listener int) (stop func()) {
	var stopped atomic.Bool
	go func() {
		defer func() { _ = unix.Close(listener) }()
		for !stopped.Load() {
			ready := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
			_, _ = unix.Poll(ready, 1000) // after an error nothing is ready
			var n notification
			if ready[0].Revents&unix.POLLHUP != 0 {
				return
			} else if ready[0].Revents&unix.POLLIN == 0 || ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &n) != nil {
				continue
			}
			if errno, failed := errors.AsType[unix.Errno](giveSocket(listener, n)); failed {
				_ = ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &response{id: n.id, errno: -int32(errno)}) // the caller may be gone
			}
		}
	}()
	return func() { stopped.Store(true) }
}

// giveSocket makes a socket that reaches only loopback. To untie it takes a
// capability that the tool lacks.
func giveSocket(listener int, n notification) error {
	family, kind := int(int32(n.args[0])), int(int32(n.args[1]))
	socket, err := unix.Socket(family, kind|unix.SOCK_CLOEXEC, unix.IPPROTO_TCP)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(socket) }()
	// With SO_REUSEADDR a service can listen where the last run's connections linger.
	if err := cmp.Or(unix.BindToDevice(socket, "lo"), unix.SetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1)); err != nil {
		return err
	}
	// The answer is a step of its own. A signal that interrupts the two in one would leave the caller with descriptor 0.
	added := addedFD{id: n.id, source: uint32(socket), flags: uint32(kind & unix.SOCK_CLOEXEC)}
	for {
		fd, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(listener), unix.SECCOMP_IOCTL_NOTIF_ADDFD, uintptr(unsafe.Pointer(&added)))
		if errno == 0 {
			return ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &response{id: n.id, value: int64(fd)})
		} else if errno != unix.EINTR {
			return errno
		}
	}
}

func ioctl[T any](fd int, request uintptr, data *T) error {
	for {
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(data))); errno == 0 {
			return nil
		} else if errno != unix.EINTR {
			return errno
		}
	}
}
