package cli

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"
)

// address matches the start of a URL. A single letter is a drive of Windows.
var address = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]+:/`)

// CheckFolder refuses a URL, which the file system would take for a local folder named after its scheme.
func CheckFolder(dir string) error {
	if !address.MatchString(dir) {
		return nil
	}
	return fmt.Errorf("%s is a URL, and assay needs a folder\nUse a local one, and copy it with a tool such as rclone; see docs/keeping.md. "+
		"For a folder that has this name, write ./%[1]s", dir)
}

// checkStore is [CheckFolder] for the store of a command that has one.
func checkStore(env Env, cmd *cobra.Command) error {
	if flag := cmd.Flags().Lookup("store"); flag != nil {
		return CheckFolder(cmp.Or(flag.Value.String(), env.Getenv("ASSAY_STORE")))
	}
	return nil
}
