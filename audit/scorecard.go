package audit

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"

	"example.org/assay/audit/internal/probe"
	"example.org/assay/internal/userfile"
	"example.org/assay/stats/result"
)

const (
	scorecardFormat   = 1
	maxScorecardBytes = 64 << 20
)

// A Verdict sums up an audit.
type Verdict string

// The verdicts.
const (
	Passed       Verdict = "pass"         // nothing failed but what the profile knows of
	Failed       Verdict = "fail"         // a check failed
	Inconclusive Verdict = "inconclusive" // none failed, and some could not be judged
	NotAudited   Verdict = "not_audited"  // the tool never asked for the day that was served
)

// A Scorecard is the result of an audit.
type Scorecard struct {
	Format   int     `json:"format"`
	Verdict  Verdict `json:"verdict"`
	Headline string  `json:"headline"`
	// KoreanHeadline is empty in a scorecard that was saved without Korean.
	KoreanHeadline string `json:"headline_ko,omitzero"`
	Tool           Tool   `json:"tool"`
	// Confinement is nil in a scorecard from before tools were confined.
	Confinement *Confinement `json:"confinement,omitzero"`
	Inferred    *Inferred    `json:"inferred,omitzero"`
	// First is the run from which Coverage comes.
	First     Trial      `json:"first"`
	Coverage  *Coverage  `json:"coverage,omitzero"`  // nil if the tool was not audited
	Agreement *Agreement `json:"agreement,omitzero"` // nil if no answers were asked for
	// Checks holds "coverage", "agreement", "archive", "control" and the probes,
	// as far as they were run. Tally counts them.
	Checks []Check `json:"checks"`
	Tally  Tally   `json:"tally"`
	// Refused lists what else the tool tried to reach: other hosts, and other
	// services on the feed's host.
	Refused []string `json:"refused"`
}

// A Tool says what was audited.
type Tool struct {
	Name    string `json:"name"`
	Version string `json:"version"` // from the options, the profile or an MCP server; may be empty
	Source  string `json:"source,omitzero"`
	Driver  string `json:"driver"` // "command", "mcp" or "http"
	// Files maps the base names of the files on the tool's command line to their
	// SHA-256, and Profile is that of the profile.
	Files   map[string]string `json:"files,omitempty"`
	Profile string            `json:"profile,omitzero"`
}

// A Status is the result of one check.
type Status string

// The statuses.
const (
	Pass          Status = "pass"
	Fail          Status = "fail"
	NotApplicable Status = "not_applicable"
)

// The checks that are not probes.
const (
	coverageCheck   = "coverage"
	agreementCheck  = "agreement"
	archiveCheck    = "archive"
	noDateCheck     = "no-date"
	collisionsCheck = "collisions"
	firstRunCheck   = "first-run" // no longer made, but a profile may name it
	conditionsCheck = "conditions"
	controlCheck    = "control"
)

// A Check is one line of a scorecard.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	// Unjudged marks a check that is [NotApplicable] because its runs do not
	// tell, and not because there was nothing to test.
	Unjudged bool     `json:"unjudged,omitzero"`
	NotRun   bool     `json:"not_run,omitzero"` // it is unjudged because the control did not pass
	Known    string   `json:"known,omitzero"`   // the profile's reason for a failure that it expects
	Change   string   `json:"change,omitzero"`  // what the probe did to the day
	Finding  string   `json:"finding"`
	Cost     string   `json:"cost,omitzero"` // of a failure, to the tool's users
	Fix      string   `json:"fix,omitzero"`  // only for a failure
	Control  *Trial   `json:"control,omitzero"`
	Changed  *Trial   `json:"changed,omitzero"`
	Korean   *Wording `json:"ko,omitzero"`
}

// A Wording is a check's sentences in another language.
type Wording struct {
	Change  string `json:"change,omitzero"`
	Finding string `json:"finding"`
	Cost    string `json:"cost,omitzero"`
	Fix     string `json:"fix,omitzero"`
}

// In returns the scorecard with its sentences in a language, as far as it has them.
func (s Scorecard) In(l result.Language) Scorecard {
	if l != result.Korean {
		return s
	}
	s.Headline, s.Checks = cmp.Or(s.KoreanHeadline, s.Headline), slices.Clone(s.Checks)
	for i := range s.Checks {
		if c := &s.Checks[i]; c.Korean != nil {
			c.Change, c.Finding, c.Cost, c.Fix = c.Korean.Change, probe.InKorean(c.Korean.Finding), c.Korean.Cost, c.Korean.Fix
			c.Control, c.Changed = c.Control.inKorean(), c.Changed.inKorean()
		}
	}
	s.First = *s.First.inKorean()
	return s
}

func (t *Trial) inKorean() *Trial {
	if t == nil {
		return nil
	}
	worded := *t
	worded.Failure = probe.InKorean(t.Failure)
	return &worded
}

// A Tally counts checks by status. Known counts some of the failures again, and
// Unjudged some of those that were not applicable.
type Tally struct {
	Pass          int `json:"pass"`
	Fail          int `json:"fail"`
	NotApplicable int `json:"not_applicable"`
	Known         int `json:"known"`
	Unjudged      int `json:"unjudged"`
}

// A Trial is one run of the tool.
type Trial struct {
	Date    string `json:"date"`
	Product string `json:"product,omitzero"`
	// Reply is "answer", "no_trades", "refusal", "crash", "hang" or "unreadable".
	// A collector's answer is that it saved rows. A tool may also give "nothing".
	Reply   string  `json:"reply"`
	Market  string  `json:"market,omitzero"`
	Price   float64 `json:"price,omitzero"`
	Failure string  `json:"failure,omitzero"` // such as "exit status 1" or "HTTP 502"
	Excerpt string  `json:"excerpt,omitzero"`
	Leak    *Leak   `json:"leak,omitzero"`
	// Requests counts what the tool sent to the feed, and Shown is a few of them:
	// the first, the last and the first that failed.
	Requests int       `json:"requests"`
	Shown    []Request `json:"shown"`
}

// A Request is a request to the feed, and what it was given.
type Request struct {
	Query  string `json:"query"` // without the key
	Status int    `json:"status"`
	Fault  string `json:"fault,omitzero"`
	Reply  string `json:"reply,omitzero"` // how the body of a failure begins
	Rows   int    `json:"rows"`
	Total  int    `json:"total"`
}

// ReadScorecard reads what "assay audit --format json" wrote, in this or any
// earlier release.
func ReadScorecard(r io.Reader) (result.Envelope[Scorecard], error) {
	var none, card result.Envelope[Scorecard]
	data, err := io.ReadAll(io.LimitReader(r, maxScorecardBytes))
	if err != nil {
		return none, err
	}
	var version result.Envelope[struct {
		Format int `json:"format"`
	}]
	_ = json.Unmarshal(data, &version) // a fault is reported below
	if err := userfile.CheckFormat(version.Result.Format, scorecardFormat); err != nil {
		return none, err
	}
	if err := json.Unmarshal(data, &card); err != nil {
		return none, fmt.Errorf("it is not a whole scorecard: %w", err)
	}
	if card.Result.Format < 1 || card.Result.Verdict == "" {
		return none, errors.New(`it is not a scorecard; save one with "assay audit --format json"`)
	}
	return card, nil
}
