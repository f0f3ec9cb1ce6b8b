package lotfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.org/assay/datasets/internal/cells"
	"example.org/assay/datasets/internal/columns"
	"example.org/assay/datasets/internal/hint"
	"example.org/assay/datasets/internal/tabular"
	"example.org/assay/internal/warn"
)

// members reads the files of a folder or a zip archive.
type members struct {
	*importer
	of   File
	read int
}

func (m *members) visitor(ctx context.Context, inArchive bool) func(tabular.Member) error {
	return func(member tabular.Member) error {
		file := File{Name: filepath.Join(m.of.Name, member.Name), Source: m.of.Source + "/" + member.Name, Open: member.Open}
		switch {
		case slices.ContainsFunc(strings.Split(member.Name, "/"), isHousekeeping):
		case isDocument(path.Base(member.Name)):
			m.warn(warn.FileSkipped.With(file.Name))
		default:
			m.read++
			if err := m.readFile(ctx, file, inArchive); err != nil {
				return fmt.Errorf("%s: %w", member.Name, err)
			}
		}
		return nil
	}
}

// finish ends the reading of the members, which gave this error.
func (m *members) finish(err error) error {
	if err == nil && m.read == 0 {
		return errors.New("it holds no file to read")
	}
	return err
}

// isHousekeeping reports whether a program keeps a file or folder of this name for
// itself, as Spark does _SUCCESS, macOS .DS_Store, and Excel a lock on an open workbook.
func isHousekeeping(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || strings.HasPrefix(name, "~$") ||
		strings.HasPrefix(name, "_started_") || strings.HasPrefix(name, "_committed_") ||
		slices.Contains([]string{"_SUCCESS", "_metadata", "_common_metadata", "_temporary", "__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

// isDocument reports whether a file's name shows that it is no table.
func isDocument(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, "readme") || strings.HasPrefix(name, "license") ||
		slices.Contains([]string{".md", ".pdf", ".hwp", ".hwpx", ".doc", ".docx", ".png", ".jpg", ".jpeg", ".gif"}, path.Ext(name))
}

// folderOf returns the path of what was opened, if that is a folder.
func folderOf(in io.Reader) (string, bool) {
	file, ok := in.(*os.File)
	if !ok {
		return "", false
	}
	info, err := file.Stat()
	return file.Name(), err == nil && info.IsDir()
}

// walkFolder visits every file under a folder, in the order of their names.
func walkFolder(dir string, visit func(tabular.Member) error) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "_delta_log" || entry.Name() == ".hoodie"):
			return errors.New("it is a table with a log, whose files also hold rows that were deleted; write it out as plain Parquet")
		case entry.IsDir() && isHousekeeping(entry.Name()):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		return visit(tabular.Member{Name: name, Open: func() (io.ReadCloser, error) {
			full := filepath.Join(dir, name)
			if info, err := os.Stat(full); err == nil && !info.Mode().IsRegular() {
				return nil, errors.New("it is a link to a folder, or no ordinary file; name it by itself")
			}
			return os.Open(full)
		}})
	})
}

// addPartitions gives a table the columns that its folders' names stand for, as
// in market=안동/part-0.parquet. It leaves out those that mean nothing, or that the table has.
func (f *fileImporter) addPartitions(t *tabular.Table, has func(key string) bool) {
	for key, value := range partitions(f.File) {
		if f.mapping.Role(key) != "" && !has(key) {
			t.AddColumn(key, value)
		}
	}
}

// checkPartitionDays refuses a folder, such as dt=2026-08-15 or day=15, that names another day than the options do.
func (f *fileImporter) checkPartitionDays() error {
	if f.options.Date == "" {
		return nil
	}
	year, month, day := f.options.Date.Time().Date()
	given := map[string]int{"year": year, "month": int(month), "day": day}
	for key, value := range partitions(f.File) {
		if f.mapping.Role(key) != "" {
			continue
		}
		if err := f.mapping.CheckDay(key, cells.Of(value)); err != nil {
			return err
		}
		if n, err := strconv.Atoi(value); err == nil && len(value) <= len("2026") && given[columns.Fold(key)] != 0 && given[columns.Fold(key)] != n {
			return hint.Add(fmt.Errorf("its folder says %s=%s, and the date given is %s", key, value, f.options.Date),
				"import each day's folder with its own %s; if that is no settlement date, drop it with %s", hint.Date, hint.Map.To("%s=-", key))
		}
	}
	return nil
}

// partitions returns the keys and values in the names of a file's folders, the innermost first.
func partitions(file string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for _, folder := range slices.Backward(strings.Split(filepath.ToSlash(filepath.Dir(file)), "/")) {
			key, value, ok := strings.Cut(folder, "=")
			if key, value = unescape(key), unescape(value); value == "__HIVE_DEFAULT_PARTITION__" || value == "NULL" {
				value = ""
			}
			if ok && !yield(key, value) {
				return
			}
		}
	}
}

// unescape undoes the escapes of a folder's name, if it has sound ones.
func unescape(name string) string {
	if plain, err := url.PathUnescape(name); err == nil {
		return plain
	}
	return name
}
