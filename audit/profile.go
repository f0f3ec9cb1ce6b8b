package audit

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/unicode/norm"

	"example.org/assay/audit/internal/archive"
	"example.org/assay/audit/internal/confine"
	"example.org/assay/audit/internal/driver"
	"example.org/assay/audit/internal/probe"
	"example.org/assay/audit/internal/proxy"
	"example.org/assay/audit/internal/reply"
	"example.org/assay/audit/internal/truth"
	"example.org/assay/internal/userfile"
)

const (
	profileFormat   = 1
	maxProfileBytes = 1 << 20
	feedPaths       = "/B552845/kat" // how the path of each of the feed's services begins
)

// A Profile overrides what an audit infers: how to ask a tool a question, where
// the answer is in its reply, and which statistic it gives. docs/audits.md has the format.
type Profile struct {
	spec   spec
	sha256 string
}

type spec struct {
	Name    string `yaml:"name"`
	Version string `yaml:"version"`
	Source  string `yaml:"source"`

	Command *driver.Command   `yaml:"command"`
	MCP     *driver.MCP       `yaml:"mcp"`
	HTTP    *driver.HTTP      `yaml:"http"`
	Env     map[string]string `yaml:"env"`
	Canned  []proxy.Canned    `yaml:"canned"`
	Allow   confine.Policy    `yaml:"allow"`
	Folder  string            `yaml:"folder"`
	Timeout time.Duration     `yaml:"timeout"`

	Reply     reply.Reader    `yaml:"reply"`
	Archive   *archive.Layout `yaml:"archive"`
	Statistic truth.Statistic `yaml:"statistic"`
	Scope     truth.Scope     `yaml:"scope"`
	Products  []string        `yaml:"products"`

	Probes        []string          `yaml:"probes"`
	Strict        bool              `yaml:"strict"`
	KnownFailures map[string]string `yaml:"known_failures"`
}

// The folders in which a tool can run.
const (
	currentFolder = "current"
	emptyFolder   = "empty"
)

// ReadProfile reads a profile in YAML, and checks all that can be checked
// without running its tool.
func ReadProfile(r io.Reader) (*Profile, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxProfileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxProfileBytes {
		return nil, errors.New("it is over 1 MB, so it is no profile")
	}
	p := &Profile{sha256: fmt.Sprintf("%x", sha256.Sum256(data))}
	if err := userfile.DecodeYAML(norm.NFC.Bytes(data), profileFormat, &p.spec); err != nil {
		return nil, err
	}
	if err := p.spec.check(); err != nil {
		return nil, err
	}
	return p, nil
}

// checkDriver checks the way of asking.
func (s *spec) checkDriver() error {
	_, notJSON := json.Marshal([]any{cmp.Or(s.MCP, &driver.MCP{}).Arguments, cmp.Or(s.HTTP, &driver.HTTP{}).Body})
	switch {
	case s.Command != nil && (s.MCP != nil || s.HTTP != nil), s.MCP != nil && s.HTTP != nil:
		return errors.New("it names several drivers; keep one of command, mcp and http")
	case s.HTTP != nil && (!strings.HasPrefix(s.HTTP.Path, "/") || !strings.HasPrefix(cmp.Or(s.HTTP.Ready, "/"), "/")):
		return errors.New("the paths under http must begin with /")
	case s.HTTP != nil && (s.HTTP.Port < 0 || s.HTTP.Port > math.MaxUint16):
		return errors.New("the port under http must be 1 to 65535")
	case notJSON != nil:
		return errors.New("the arguments or the body cannot be sent as JSON; put unusual values in quotes")
	}
	return driver.CheckPlaceholders(s.question())
}

func (s *spec) check() error {
	switch err := s.checkDriver(); {
	case err != nil:
		return err
	case s.Folder != "" && s.Folder != currentFolder && s.Folder != emptyFolder:
		return fmt.Errorf("folder is %q; choose current or empty", s.Folder)
	case slices.Contains(slices.Concat(s.Allow.Read, s.Allow.Write), ""), slices.Contains(s.Allow.Ports, 0):
		return errors.New("allow has an empty path, or the port 0")
	case s.Timeout < 0:
		return errors.New("the timeout is negative")
	}
	for _, c := range s.Canned {
		if err := c.Check(); err != nil {
			return fmt.Errorf("canned: %w", err)
		}
		if host, path := c.Address(); host == feedHost && (strings.HasPrefix(feedPaths, path) || strings.HasPrefix(path, feedPaths)) {
			return fmt.Errorf("canned: %s would answer in place of the feed", c.URL)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.KnownFailures)) {
		if err := checkNames([]string{name}, append([]string{coverageCheck, agreementCheck, archiveCheck, firstRunCheck, controlCheck, noDateCheck, collisionsCheck}, Probes()...)); err != nil {
			return fmt.Errorf("known_failures: %w", err)
		}
		if strings.TrimSpace(s.KnownFailures[name]) == "" {
			return fmt.Errorf("known_failures: %s needs a reason", name)
		}
	}
	if s.collects() {
		if err := cmp.Or(s.Archive.Check(), driver.CheckPlaceholders(s.Archive.Files)); err != nil {
			return under("archive", err)
		}
	}
	if len(s.Scope.Markets) > 0 && len(s.Statistic.Markets) > 0 {
		return errors.New("markets are named under both scope and statistic; keep those under scope")
	}
	s.Scope.Markets = append(s.Scope.Markets, s.Statistic.Markets...)
	return cmp.Or(checkNames(s.Probes, Probes()),
		under("reply", s.Reply.Check()), under("statistic", s.Statistic.Check(s.readsAnswers())), under("scope", s.Scope.Check()))
}

// under names the section of a profile that an error is in.
func under(section string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", section, err)
	}
	return nil
}

// Probes returns the names of the probes.
func Probes() []string {
	var names []string
	for _, p := range probe.All(probe.Claim{}) {
		names = append(names, p.Name)
	}
	return names
}

func checkNames(names, known []string) error {
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no probe %q; choose from %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

// driver returns the way of asking, and its name.
func (s *spec) driver() (driver.Driver, string) {
	switch {
	case s.MCP != nil:
		return s.MCP, "mcp"
	case s.HTTP != nil:
		return s.HTTP, "http"
	}
	return cmp.Or(s.Command, &driver.Command{}), "command"
}

// question returns all the text in which placeholders are filled in.
func (s *spec) question() string {
	d, _ := s.driver()
	return fmt.Sprintf("%v %v", d, s.Env)
}

// texts returns the values that the tool is handed, any of which may be a path.
func (s *spec) texts() []string {
	d, _ := s.driver()
	texts := slices.AppendSeq(d.Texts(), maps.Values(s.Env))
	if s.collects() && len(s.Archive.Command) > 0 {
		texts = append(texts, s.Archive.Command[1:]...)
	}
	return texts
}

func (s *spec) readsAnswers() bool {
	return cmp.Or(s.Reply.Market, s.Reply.Price, s.Reply.Series) != nil
}

func (s *spec) collects() bool { return s.Archive != nil }

// inEmptyFolder reports whether the tool runs in a new folder. One that writes
// its reply beside itself does by default, so that a probe's made-up prices
// never replace the user's own file.
func (s *spec) inEmptyFolder() bool {
	writesHere := s.Command != nil && s.Command.Output != "" && !filepath.IsAbs(s.Command.Output) && !strings.HasPrefix(s.Command.Output, "{home}")
	return s.Folder == emptyFolder || s.Folder == "" && writesHere
}
