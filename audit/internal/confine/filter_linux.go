//go:build amd64 || arm64

package confine

import (
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// What the filter does with a system call.
const (
	allow     = unix.SECCOMP_RET_ALLOW
	deny      = unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)
	absent    = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
	ignore    = unix.SECCOMP_RET_ERRNO // it succeeds, and does nothing
	askParent = unix.SECCOMP_RET_USER_NOTIF
)

// A test holds if the masked word at an offset of struct seccomp_data has a value.
type test struct{ offset, mask, value uint32 }

func call(number uint32) test       { return test{0, ^uint32(0), number} }
func argument(n, value uint32) test { return test{16 + 8*n, ^uint32(0), value} }
func hasFlag(n, flag uint32) test   { return test{16 + 8*n, flag, flag} }
func socketType(kind uint32) test   { return test{16 + 8, 0xf, kind} }

// when returns the instructions that take an action if every test holds.
func when(action uint32, tests ...test) (code []bpf.Instruction) {
	for i, t := range tests {
		code = append(code, bpf.LoadAbsolute{Off: t.offset, Size: 4}, bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: t.mask},
			bpf.JumpIf{Cond: bpf.JumpEqual, Val: t.value, SkipFalse: uint8(3*(len(tests)-1-i) + 1)})
	}
	return append(code, bpf.RetConstant{Val: action})
}

// filter closes the ways round Landlock. Unix sockets lead to agents and
// daemons, so they are allowed only where Landlock limits them too.
func filter(unixSockets bool) []bpf.Instruction {
	const archOffset, x32Call = 4, 1 << 30
	arch := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	code := slices.Concat(
		[]bpf.Instruction{bpf.LoadAbsolute{Off: archOffset, Size: 4}, bpf.JumpIf{Cond: bpf.JumpEqual, Val: arch, SkipTrue: 1}},
		when(absent), when(absent, test{0, x32Call, x32Call}),
		when(askParent, call(unix.SYS_SOCKET), argument(0, unix.AF_INET), socketType(unix.SOCK_STREAM)),
		when(askParent, call(unix.SYS_SOCKET), argument(0, unix.AF_INET6), socketType(unix.SOCK_STREAM)),
		when(allow, call(unix.SYS_SOCKET), argument(0, unix.AF_NETLINK), argument(2, unix.NETLINK_ROUTE)), // to list interfaces
		when(allow, call(unix.SYS_SOCKETPAIR), socketType(unix.SOCK_STREAM)),
		when(allow, call(unix.SYS_SOCKETPAIR), socketType(unix.SOCK_SEQPACKET)),
		// TCP Fast Open connects without a call to connect.
		when(deny, call(unix.SYS_SENDTO), hasFlag(3, unix.MSG_FASTOPEN)),
		when(deny, call(unix.SYS_SENDMSG), hasFlag(2, unix.MSG_FASTOPEN)),
		when(deny, call(unix.SYS_SENDMMSG), hasFlag(3, unix.MSG_FASTOPEN)),
	)
	if unixSockets {
		code = append(code, when(allow, call(unix.SYS_SOCKET), argument(0, unix.AF_UNIX))...)
	}
	each := func(action uint32, numbers ...uint32) {
		for _, number := range numbers {
			code = append(code, when(action, call(number))...)
		}
	}
	each(deny, unix.SYS_SOCKET, unix.SYS_SOCKETPAIR, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY)
	each(absent, unix.SYS_IO_URING_SETUP, unix.SYS_SETXATTRAT, unix.SYS_REMOVEXATTRAT)
	// Landlock lets a program change the mode, owner, times and attributes of any file that its user owns.
	each(ignore, unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR)
	if runtime.GOARCH == "amd64" {
		const chmod, chown, lchown, utime, utimes, futimesat = 90, 92, 94, 132, 235, 261
		each(ignore, chmod, chown, lchown, utime, utimes, futimesat)
	}
	return append(code, when(allow)...)
}

// installFilter filters this thread's calls, and returns the descriptor at which its questions arrive.
func installFilter(unixSockets bool) (listener int, err error) {
	code, err := bpf.Assemble(filter(unixSockets))
	if err != nil {
		return 0, err
	}
	program := unix.SockFprog{Len: uint16(len(code)), Filter: (*unix.SockFilter)(unsafe.Pointer(&code[0]))}
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER,
		unix.SECCOMP_FILTER_FLAG_NEW_LISTENER|unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, errno
	}
	return int(fd), nil
}
