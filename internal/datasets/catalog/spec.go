package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/userfile"
)

const (
	format       = 1 // the version of dataset files
	maxSpecBytes = 4 << 20
)

// A spec is a dataset file.
type spec struct {
	Name       string        `yaml:"name,omitempty"`
	About      string        `yaml:"about,omitempty"`
	Credit     string        `yaml:"credit,omitempty"`
	Citation   string        `yaml:"citation,omitempty"`
	Digest     string        `yaml:"digest,omitempty"` // of a published dataset's index
	Obtain     string        `yaml:"obtain,omitempty"`
	MeasuredAt string        `yaml:"measured_at,omitempty"`
	Import     importOptions `yaml:",inline"`
	BaseURL    string        `yaml:"base_url,omitempty"`
	Files      []file        `yaml:"files,omitempty"`
}

// importOptions say how the files are read. Their JSON goes into the edition.
type importOptions struct {
	Complete lotfile.Scope `yaml:"complete,omitempty"`
	DayTotal int           `yaml:"day_total,omitempty"`
	Feed     lots.Feed     `yaml:"feed,omitempty"`
	Date     lots.Date     `yaml:"date,omitempty"`
	Market   string        `yaml:"market,omitempty"`

	Map       []string          `yaml:"map,omitempty"`
	Sheet     string            `yaml:"sheet,omitempty"`
	Rows      string            `yaml:"rows,omitempty"`
	Encoding  lotfile.Encoding  `yaml:"encoding,omitempty"`
	Decimal   lotfile.Decimal   `yaml:"decimal,omitempty"`
	DateOrder lotfile.DateOrder `yaml:"date_order,omitempty"`
}

func (r importOptions) options(measuredAt time.Time) lotfile.Options {
	return lotfile.Options{
		MeasuredAt: measuredAt, Complete: r.Complete, DayTotal: r.DayTotal, Feed: r.Feed, Date: r.Date, Market: r.Market,
		OneDay: r.Date != "", // its author gives the date for the files that they list
		Map:    r.Map, Sheet: r.Sheet, Rows: r.Rows, Encoding: r.Encoding, Decimal: r.Decimal, DateOrder: r.DateOrder,
	}
}

// asKey spells an option as a dataset file has it.
func asKey(option, value string) string {
	switch {
	case value == "":
		return "the key " + option
	case option == "map":
		return fmt.Sprintf("map: [%q]", value)
	}
	return fmt.Sprintf("%s: %q", option, value)
}

type file struct {
	Name       string `yaml:"name,omitempty"`
	URL        string `yaml:"url,omitempty"`
	SHA256     string `yaml:"sha256,omitempty"`
	MeasuredAt string `yaml:"measured_at,omitempty"`

	measuredAt time.Time
}

// parse reads a dataset file. Unless it says otherwise, its files are under baseURL or else beside it.
func parse(data []byte, path, baseURL string) (*Dataset, error) {
	var s spec
	if err := userfile.DecodeYAML(data, format, &s); err != nil {
		return nil, err
	}
	s.BaseURL = cmp.Or(s.BaseURL, baseURL)
	switch err := checkName(s.Name); {
	case err != nil:
		return nil, err
	case path != "" && checkNotBuiltIn(s.Name) != nil:
		return nil, checkNotBuiltIn(s.Name)
	case s.Digest != "" && !isSHA256(s.Digest):
		return nil, errors.New("its digest must be 64 hexadecimal digits")
	}
	for i := range s.Files {
		if err := s.complete(&s.Files[i], s.Files[:i]); err != nil {
			return nil, fmt.Errorf("file %d: %w", i+1, err)
		}
	}
	return &Dataset{Name: s.Name, About: s.About, Credit: s.Credit, Citation: s.Citation, Digest: s.Digest, spec: s, path: path}, nil
}

func checkNotBuiltIn(name string) error {
	if slices.Contains(Names(), name) {
		return fmt.Errorf("%s is the name of a built-in dataset; choose another", name)
	}
	return nil
}

func isSHA256(text string) bool {
	return len(text) == 64 && strings.Trim(text, "0123456789abcdef") == ""
}

// complete checks a file's entry, and fills in what it leaves to the dataset.
func (s *spec) complete(f *file, earlier []file) error {
	if f.URL == "" && s.BaseURL != "" {
		f.URL = strings.TrimSuffix(s.BaseURL, "/") + "/" + (&url.URL{Path: f.Name}).EscapedPath()
	}
	if f.URL != "" {
		u, err := url.Parse(f.URL)
		if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || u.User != nil {
			return errors.New("its address must begin with https:// or http://, and hold no password")
		}
		f.Name = cmp.Or(f.Name, path.Base(u.Path))
	}
	f.SHA256 = strings.ToLower(f.SHA256)
	switch {
	case !filepath.IsLocal(f.Name) || f.Name == "." || strings.Contains(f.Name, `\`):
		return fmt.Errorf("its name, %.60q, must be a path within the dataset's folder", f.Name)
	case slices.ContainsFunc(earlier, func(e file) bool { return e.Name == f.Name }):
		return fmt.Errorf("%s is listed twice", f.Name)
	case (f.SHA256 != "" || s.Digest != "") && !isSHA256(f.SHA256):
		return errors.New("its sha256 must be 64 hexadecimal digits")
	case s.Digest != "": // the index says the rest
		return nil
	case f.MeasuredAt == "" && s.MeasuredAt == "":
		return errors.New("nothing says when it was measured; add measured_at")
	}
	var err error
	if f.measuredAt, err = lots.ParseTime(cmp.Or(f.MeasuredAt, s.MeasuredAt)); err != nil {
		return fmt.Errorf("measured_at: %w", err)
	}
	return lotfile.SpellOptions(s.Import.options(f.measuredAt).Check(), asKey)
}
