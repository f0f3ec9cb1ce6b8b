package driver

import (
	"os"
	"path/filepath"
	"runtime"
)

// inherited are the only variables that a tool takes over: those by which it
// finds its interpreter and libraries. A list of what to withhold would miss
// somebody's secret.
var inherited = []string{
	"PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
	"VIRTUAL_ENV", "CONDA_PREFIX", "PYENV_ROOT", "PYENV_VERSION", "PYTHONHOME", "PYTHONUSERBASE",
	"NODE_PATH", "JAVA_HOME", "GOROOT",
	"SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT",
}

// Environment returns the variables of a tool that lives in home, an empty
// folder. They hold none of the user's secrets and lead to none of their caches.
func Environment(getenv func(string) string, home string) ([]string, error) {
	tmp := filepath.Join(home, "tmp")
	if err := os.MkdirAll(tmp, 0o700); err != nil {
		return nil, err
	}
	env := []string{
		"HOME=" + home, "USERPROFILE=" + home, "APPDATA=" + home, "LOCALAPPDATA=" + home,
		"TMPDIR=" + tmp, "TMP=" + tmp, "TEMP=" + tmp,
		"PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONHASHSEED=0", "NO_COLOR=1",
		// The JVM does not read the variables above.
		`JAVA_TOOL_OPTIONS=-Duser.home="` + home + `" -Djava.io.tmpdir="` + tmp + `" -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8`,
	}
	if old := getenv("HOME"); old != "" && runtime.GOOS == "linux" {
		env = append(env, "PYTHONUSERBASE="+filepath.Join(old, ".local")) // what "pip install --user" put there
	}
	for _, name := range inherited {
		if value := getenv(name); value != "" {
			env = append(env, name+"="+value)
		}
	}
	return env, nil
}
