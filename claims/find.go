package claims

import (
	"os"
	"path/filepath"
	"slices"
)

// Find returns the root of the project that a folder is in, as a path from that
// folder. Like git it looks in the parents, but not beyond the top of a
// repository. If there is no project, the folder itself is the place for one.
func Find(dir string) string {
	abs, err := filepath.Abs(dir)
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(abs, name))
		return err == nil
	}
	for root := dir; err == nil; root, abs = filepath.Join(root, ".."), filepath.Dir(abs) {
		entries, _ := os.ReadDir(filepath.Join(abs, Dir)) // most folders have none
		// The page tells a parent's claims from a folder that only has that name.
		if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return isClaimFile(e.Name()) }) && (root == dir || has(PageName)) {
			return root
		}
		if has(".git") || abs == filepath.Dir(abs) {
			break
		}
	}
	return dir
}
