// Package audit runs somebody's market tool, unmodified, against days whose
// truth is known.
//
// [Run] confines the tool behind a loopback proxy that answers for the feed's
// host. It plants prices, finds them in what the tool prints, saves or sends, and
// holds the tool to that while one thing at a time changes. The result is a
// [Scorecard]. A [Profile] overrides what is inferred, and [ReadScorecard] opens a
// scorecard that was saved as JSON.
//
// A tool passes only if its output followed the planted prices, and fails only
// for a harm that a run shows. Anything else is inconclusive. Every question gets
// a new process, a new copy of the tool's folder and a dummy key.
//
// To confine a tool the calling program is started again, and becomes the tool
// while its packages are initialised.
package audit
