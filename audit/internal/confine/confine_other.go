//go:build !linux || !(amd64 || arm64)

package confine

import (
	"fmt"
	"os/exec"
)

// Limits returns what this system can keep a program from.
func Limits() ([]Limit, error) {
	return nil, fmt.Errorf("%w: that takes Linux on amd64 or arm64", ErrUnavailable)
}

// Start starts a command under a policy.
func Start(*exec.Cmd, Policy) (release func(), err error) {
	_, err = Limits()
	return nil, err
}
