package registry

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/assay/internal/claims/internal/figure"
	"example.org/assay/stats/result"
)

// A Snapshot is one measurement of one day that a claim rests on. One with only
// a date is a day that the claim needs, and that nobody has pinned yet.
type Snapshot struct {
	Date       string    `yaml:"date" json:"date"`
	Feed       string    `yaml:"feed,omitempty" json:"feed,omitempty"`
	MeasuredAt time.Time `yaml:"measured_at,omitempty" json:"measured_at,omitzero"`
	Rows       int       `yaml:"rows,omitempty" json:"rows"`
	Products   []string  `yaml:"products,omitempty" json:"products,omitempty"`
	Incomplete bool      `yaml:"incomplete,omitempty" json:"incomplete,omitzero"`
	Synthetic  bool      `yaml:"synthetic,omitempty" json:"synthetic,omitzero"`
	Digest     string    `yaml:"digest,omitempty" json:"digest,omitempty"`
}

// A Revision is a day whose rows are not the ones that a claim pinned.
type Revision struct {
	Old Snapshot `json:"old"`
	New Snapshot `json:"new"`
}

func (r Revision) String() string {
	what := fmt.Sprintf("was revised by %+d rows", r.New.Rows-r.Old.Rows)
	if !slices.Equal(r.Old.Products, r.New.Products) {
		what = "was measured again, for other products"
	} else if r.New.Rows == r.Old.Rows {
		what = "was revised, though not in its number of rows"
	}
	return fmt.Sprintf(`%s %s: %s as measured %s, %s as measured %s; "assay diff %[1]s" counts the rows that changed`, r.Old.Date, what,
		figure.Count(r.Old.Rows), r.Old.MeasuredAt.Format(minute), figure.Count(r.New.Rows), r.New.MeasuredAt.Format(minute))
}

const minute = "2006-01-02 15:04"

// ValidateSnapshot returns the mistake in a snapshot of a list that starts with first, if it has one.
func ValidateSnapshot(s, first Snapshot) error {
	switch _, err := time.Parse(time.DateOnly, s.Date); {
	case err != nil:
		return fmt.Errorf("%q is not a date such as 2026-08-14", s.Date)
	case (s.Digest == "") != (first.Digest == ""):
		return errors.New("give a digest for every snapshot of a list, or for none")
	case s.Digest != "" && (len(s.Digest) != 64 || strings.Trim(s.Digest, "0123456789abcdef") != ""):
		return errors.New("a digest has 64 hexadecimal digits")
	}
	return nil
}

func snapshotOf(in result.Input) Snapshot {
	return Snapshot{
		Date: in.Date, Feed: in.Feed, MeasuredAt: in.MeasuredAt, Rows: in.Rows,
		Products: in.Products, Synthetic: in.Synthetic, Digest: in.Digest,
		Incomplete: in.Completeness == "partial" || in.Completeness == "unknown",
	}
}

// SnapshotsOf returns the snapshots that a command read.
func SnapshotsOf(inputs []result.Input) []Snapshot {
	snaps := make([]Snapshot, len(inputs))
	for i, in := range inputs {
		snaps[i] = snapshotOf(in)
	}
	return snaps
}

// Newest returns the date of the last measurement, or "" if none is known.
func Newest(snaps []Snapshot) string {
	var date string
	for _, s := range snaps {
		if !s.MeasuredAt.IsZero() {
			date = max(date, s.MeasuredAt.Format(time.DateOnly))
		}
	}
	return date
}

// Digests returns the digest of each snapshot.
func Digests(snaps []Snapshot) []string {
	list := make([]string, len(snaps))
	for i, s := range snaps {
		list[i] = s.Digest
	}
	return list
}

// Fingerprint returns a short hash of some texts. Its form is part of the file format.
func Fingerprint(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:4])
}
