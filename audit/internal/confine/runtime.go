package confine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

var (
	// system is what any program may need. Most of /etc is not, and may hold keys.
	// Nor is most of /proc, where other processes' command lines are.
	system = strings.Fields(`/usr/share /usr/local/share /nix/store /snap /sys/devices/system /sys/fs/cgroup /sys/kernel/mm
		/proc/self /proc/cpuinfo /proc/meminfo /proc/stat /proc/loadavg /proc/uptime /proc/version /proc/cgroups /proc/filesystems /proc/sys
		/dev/zero /dev/random /dev/urandom /etc/ld.so.* /etc/localtime /etc/timezone /etc/passwd /etc/group /etc/nsswitch.conf
		/etc/hosts /etc/host.conf /etc/resolv.conf /etc/gai.conf /etc/services /etc/protocols /etc/mime.types /etc/os-release /etc/debian_version
		/etc/ssl/certs /etc/ssl/openssl.cnf /etc/pki/ca-trust /etc/pki/tls/certs /etc/pki/tls/openssl.cnf /etc/crypto-policies
		/etc/fonts /etc/java* /etc/python* /etc/php`)
	// installed are the parts of an installation such as /usr, a JDK, pyenv or a conda environment.
	installed = strings.Fields(`bin sbin lib lib32 lib64 libexec include conf release ssl/openssl.cnf ssl/cacert.pem share/zoneinfo share/icu
		pyvenv.cfg shims versions version pyenv.d plugins`)
	// interpreters are those that a script may start, and that a link on PATH may lead to.
	interpreters = []string{"python3", "python", "node", "java", "deno", "bun", "ruby", "php"}
)

// Runtime returns what programs need in order to run: the system's libraries,
// and the installations that they and the variables lead to. No variable opens
// the user's home as a whole.
func Runtime(programs []string, getenv func(string) string, home string) Policy {
	p := Policy{Write: []string{os.DevNull}}
	for _, pattern := range system {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		p.Read = append(p.Read, paths...)
	}
	roots := []string{"/", "/usr", "/usr/local"}
	addRoot := func(root string) {
		if filepath.IsAbs(root) && !Holds(root, home) {
			roots = append(roots, root)
		}
	}
	folders := filepath.SplitList(getenv("PATH"))
	addProgram := func(name string) (folder string) {
		found, _ := exec.LookPath(name)
		target, err := filepath.EvalSymlinks(found)
		if err == nil && filepath.IsAbs(target) {
			p.Read, folders = append(p.Read, target), append(folders, filepath.Dir(found), filepath.Dir(target))
		}
		return filepath.Dir(target)
	}
	for _, name := range slices.Concat(programs, interpreters) {
		addProgram(filepath.Join(addProgram(name), "python")) // which runs a virtual environment's scripts
	}
	for _, folder := range folders {
		if name := filepath.Base(folder); name == "bin" || name == "shims" {
			addRoot(filepath.Dir(filepath.Clean(folder)))
		}
	}
	for _, name := range []string{"VIRTUAL_ENV", "CONDA_PREFIX", "PYENV_ROOT", "PYTHONHOME", "PYTHONUSERBASE", "JAVA_HOME"} {
		addRoot(getenv(name))
	}
	for _, root := range slices.Compact(slices.Sorted(slices.Values(roots))) {
		for _, part := range installed {
			p.Read = append(p.Read, filepath.Join(root, part))
		}
	}
	for _, name := range []string{"LD_LIBRARY_PATH", "PYTHONPATH", "NODE_PATH", "GOROOT"} {
		p.Read = append(p.Read, slices.DeleteFunc(filepath.SplitList(getenv(name)), func(folder string) bool {
			return !filepath.IsAbs(folder) || Holds(folder, home)
		})...)
	}
	return p
}
