package tabular

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// A Member is a file in a zip archive.
type Member struct {
	Name string // its path in the archive, with slashes
	Open func() (io.ReadCloser, error)
}

// zipFile returns the format of workbooks and other zip archives.
func zipFile(visitMember func(Member) error) format {
	return func(src *source, visit func(*Table) error) error {
		return src.withWhole(func(content *io.SectionReader) error {
			archive, err := zip.NewReader(content, content.Size())
			if err != nil {
				return fmt.Errorf("it is a damaged workbook or zip archive, or was cut short: %w", err)
			}
			parts := map[string]*zip.File{}
			for _, part := range archive.File {
				parts[strings.ToLower(part.Name)] = part
			}
			switch {
			case parts[bookPart] != nil && content.Size() > maxWholeBytes:
				return errLongWhole
			case parts[bookPart] != nil:
				return readWorkbook(src, parts, visit)
			case parts["mimetype"] != nil || parts["[content_types].xml"] != nil:
				return errors.New("it is an office document but no xlsx workbook; save it as xlsx or CSV")
			case visitMember == nil:
				return errors.New("it is a zip archive inside another; unpack it")
			}
			return readMembers(archive.File, uint64(maxFileBytes+maxRatio*content.Size()), visitMember)
		})
	}
}

// readMembers visits the files of an archive in the order of their names, as those of a folder are.
func readMembers(files []*zip.File, limit uint64, visit func(Member) error) error {
	if len(files) > maxMembers {
		return fmt.Errorf("it holds more files than the limit of %d", maxMembers)
	}
	var members []Member
	var size uint64
	for _, f := range files {
		const encrypted = 1
		if size += min(f.UncompressedSize64, limit+1); size > limit {
			return errLongFile
		} else if f.Flags&encrypted != 0 {
			return errors.New("it is protected by a password; unpack it")
		}
		name := f.Name
		if !utf8.ValidString(name) { // Korean Windows names them in its own code page
			name, _ = korean.EUCKR.NewDecoder().String(name) // it replaces what it cannot decode
		}
		if name = strings.ReplaceAll(name, `\`, "/"); !strings.HasSuffix(name, "/") {
			members = append(members, Member{name, f.Open})
		}
	}
	slices.SortStableFunc(members, func(a, b Member) int { return strings.Compare(a.Name, b.Name) })
	for _, m := range members {
		if err := visit(m); err != nil {
			return err
		}
	}
	return nil
}
