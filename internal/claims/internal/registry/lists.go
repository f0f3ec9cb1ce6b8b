package registry

import (
	"fmt"
	"slices"
)

// Lists names the lists of snapshots in a claim file. Claims on the same snapshots share one list.
type Lists struct {
	Added  map[string][]Snapshot // those that the file lacks
	listed map[string][]Snapshot
	names  map[string]string // by content
}

// NewLists returns the lists of a file. Of those that its claims use, the first is preferred.
func NewLists(listed map[string][]Snapshot, used []string) *Lists {
	l := &Lists{Added: map[string][]Snapshot{}, listed: listed, names: map[string]string{}}
	for _, name := range slices.Backward(used) {
		l.names[sightings(listed[name])] = name
	}
	return l
}

func sightings(snaps []Snapshot) string {
	var b []byte
	for _, s := range snaps {
		b = fmt.Appendln(b, s.Date, s.Digest, s.MeasuredAt.UnixNano())
	}
	return string(b)
}

// NameFor returns the name that the file has for a list, or a new name.
func (l *Lists) NameFor(snaps []Snapshot) string {
	key := sightings(snaps)
	if l.names[key] == "" {
		name := Describe(snaps)
		for l.listed[name] != nil || l.Added[name] != nil {
			name += "+"
		}
		l.names[key], l.Added[name] = name, snaps
	}
	return l.names[key]
}

// Describe names pinned snapshots by their days and a hash of their digests.
func Describe(snaps []Snapshot) string {
	if len(snaps) == 0 || snaps[0].Digest == "" {
		return ""
	}
	days := snaps[0].Date
	if last := snaps[len(snaps)-1].Date; last != days {
		days += ".." + last
	}
	return days + "@" + Fingerprint(Digests(snaps)...)
}
