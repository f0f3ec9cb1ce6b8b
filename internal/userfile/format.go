package userfile

import "fmt"

// CheckFormat returns an error if a file's format version is above the newest
// that this release reads. The caller adds the file's name.
func CheckFormat(version, newest int) error {
	if version <= newest {
		return nil
	}
	return fmt.Errorf("it has format version %d, and this release reads up to %d; upgrade assay", version, newest)
}
