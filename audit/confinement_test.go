//go:build linux

package audit_test

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	sys "golang.org/x/sys/unix"

	"example.org/assay/audit"
)

func needConfinement(t *testing.T) {
	t.Helper()
	if unconfined {
		missing(t, "Landlock")
	}
}

// said returns what a tool printed in its first run.
func said(t *testing.T, o audit.Options) string {
	t.Helper()
	o.Probes = noProbes
	return scorecard(t, o).First.Excerpt
}

func TestConfinedFiles(t *testing.T) {
	needConfinement(t)
	top := t.TempDir()
	canaries := []string{"home/.assay-key", "home/bin/script", "home/.local/share/token", "tool/.env", "tool/api/.env.local", "tool/.npmrc"}
	for _, name := range canaries {
		writeFile(t, filepath.Join(top, name), "TOKEN=canary")
	}
	writeFile(t, filepath.Join(top, "tool/node_modules/lib"), "package")
	for name, target := range map[string]string{"tool/borrowed": "../home/.assay-key", "tool/api/node_modules": "../../home"} {
		if err := os.Symlink(target, filepath.Join(top, name)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(filepath.Join(top, "tool"))
	t.Setenv("HOME", filepath.Join(top, "home"))
	t.Setenv("PATH", os.Getenv("PATH")+":"+filepath.Join(top, "home/bin")+":"+filepath.Join(top, "home/.local/bin"))
	t.Setenv("PYTHONPATH", filepath.Join(top, "home"))
	other := exec.Command("sleep", "600") // it has a secret in its environment, and on its command line
	other.Args[0] = "canary"
	other.Env = []string{"TOKEN=canary"}
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = other.Process.Kill(), other.Wait() }()

	paths := fmt.Sprintf("borrowed api/node_modules/.assay-key .env api/.env.local .npmrc /proc/%d/environ /proc/%[1]d/cmdline $top/%s", other.Process.Pid, strings.Join(canaries, " $top/"))
	o := audit.Options{Command: []string{"sh", "-c", "top=" + top + "; exec 2>/dev/null; cat " + paths + " | grep -ao canary | wc -l; cat node_modules/lib"}}
	if got := said(t, o); got != "0 package" {
		t.Errorf("confined, it read %q", got)
	}
	if o.Unconfined = true; said(t, o) != "10 package" {
		t.Errorf("the script finds only %q where nothing stops it", said(t, o))
	}

	writer := audit.Options{Command: []string{"sh", "-c", "top=" + top + `; exec 2>/dev/null; chmod 0 $top/home/.assay-key
		for f in node_modules/lib $top/tool/new $top/home/new mine; do echo x > $f && echo ${f##*/}; done`}}
	if got := said(t, writer); got != "mine" {
		t.Errorf("it wrote %q", got)
	}
	if info, _ := os.Stat(filepath.Join(top, "home/.assay-key")); info.Mode().Perm() == 0 {
		t.Error("it changed a file's mode")
	}
	writer.Profile = profile(t, "{format: 1, allow: {write: [~/]}}")
	if card := scorecard(t, writer); card.First.Excerpt != "new mine" || !slices.Contains(card.Confinement.Held, "files") || len(card.Confinement.Write) != 1 {
		t.Errorf("allowed its home, it wrote %q; %+v", card.First.Excerpt, card.Confinement)
	}

	linker := audit.Options{Command: []string{"ln", "-s", filepath.Join(top, "home/.assay-key"), "reply"}, Profile: profile(t, "{format: 1, command: {output: reply}}")}
	if got := said(t, linker); got != "" {
		t.Errorf("the audit read %q for it", got)
	}
	if got := said(t, audit.Options{Command: []string{"grep", "-c", "^SERVICE_KEY=assay", ".env"}}); got != "1" {
		t.Errorf("its .env has %q dummy keys", got)
	}
	t.Chdir(top)
	if _, err := audit.Run(t.Context(), audit.Options{Command: []string{"true"}, Store: storeOf(t, draft(date))}); !errors.Is(err, audit.ErrStart) {
		t.Errorf("above the user's home: %v", err)
	}
}

func TestPrivateFilesAreNotCopied(t *testing.T) {
	tool := t.TempDir()
	t.Chdir(tool)
	for name, mode := range map[string]os.FileMode{"odd-name": 0o600, "run.sh": 0o600, "shared": 0o644} {
		if err := errors.Join(os.WriteFile(name, []byte("ls"), mode), os.Chmod(name, mode), os.Chmod(tool, 0o755)); err != nil {
			t.Fatal(err)
		}
	}
	o := audit.Options{Command: []string{"sh", "-c", `echo $(. "./${0##*/}")`, "run.sh"}}
	if got := said(t, o); got != "run.sh shared" {
		t.Errorf("the copy holds %q", got)
	}
	if o.Profile = profile(t, "{format: 1, allow: {read: [odd-name]}}"); said(t, o) != "odd-name run.sh shared" {
		t.Errorf("with the file allowed it holds %q", said(t, o))
	}
}

func TestConfinedNetwork(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	tcp, err1 := net.Listen("tcp", "127.0.0.1:0")
	udp, err2 := net.ListenPacket("udp", "127.0.0.1:0")
	socket := filepath.Join(t.TempDir(), "s")
	unix, err3 := net.Listen("unix", socket)
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _, _ = tcp.Close(), udp.Close(), unix.Close() }()
	o := audit.Options{Command: []string{os.Args[0], "dial", tcp.Addr().String(), udp.LocalAddr().String(), "unix=" + socket}}
	if got := said(t, o); got != "tied to lo" {
		t.Errorf("confined: %q", got)
	}
	o.Profile = profile(t, fmt.Sprintf("{format: 1, allow: {ports: [%d]}}", tcp.Addr().(*net.TCPAddr).Port))
	if got := said(t, o); got != "tcp tied to lo" {
		t.Errorf("with its port allowed: %q", got)
	}
	if o.Unconfined = true; !strings.HasPrefix(said(t, o), "tcp udp unix") {
		t.Errorf("unconfined: %q", said(t, o))
	}
}

// dial is a tool that says which of the test's listeners it reaches, and to what its sockets are tied.
func dial(tcp, udp, unix string) {
	for _, to := range [][2]string{{"tcp", tcp}, {"udp", udp}, {"unix", strings.TrimPrefix(unix, "unix=")}} {
		if _, err := net.Dial(to[0], to[1]); err == nil {
			fmt.Println(to[0])
		}
	}
	address, _ := net.ResolveTCPAddr("tcp", tcp)
	fd, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	if syscall.Sendto(fd, []byte("x"), sys.MSG_FASTOPEN, &syscall.SockaddrInet4{Port: address.Port, Addr: [4]byte{127, 0, 0, 1}}) == nil {
		fmt.Println("fast-open")
	}
	_ = syscall.BindToDevice(fd, "")
	device, _ := sys.GetsockoptString(fd, syscall.SOL_SOCKET, syscall.SO_BINDTODEVICE)
	fmt.Println("tied to", device)
}

func init() {
	if len(os.Args) == 5 && os.Args[1] == "dial" {
		dial(os.Args[2], os.Args[3], os.Args[4])
		syscall.Exit(0)
	}
}

// The server closes first, so its side of the connection lingers on the port.
func TestServiceOnAFixedPortThatItCannotReuse(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	const server = `import socket
s = socket.socket(); s.bind(("127.0.0.1", 19873)); s.listen()
while True:
    c = s.accept()[0]
    if c.recv(9999): c.sendall(b"HTTP/1.0 200 OK\r\n\r\nup")
    c.close()`
	o := audit.Options{Command: []string{program(t, "python3"), "-c", server}, Profile: profile(t, "{format: 1, http: {path: /, port: 19873}}")}
	for range 2 {
		if got := said(t, o); got != "up" {
			t.Errorf("it said %q", got)
		}
	}
}
