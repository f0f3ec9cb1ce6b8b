// Package audit runs somebody's market tool, unmodified, against days whose
// truth is known.
//
// [Run] starts the tool behind a loopback proxy that answers for the feed's
// host, and returns a [Scorecard]: how much of the day the tool read, how often
// its market and price were right, and how it took each probe. A [Profile] says
// how to ask the tool a question, and how to read its reply, its series or the
// rows that it saved; without one only coverage is measured. [ReadScorecard]
// opens a scorecard that was saved as JSON.
//
// A tool that never asked the feed is not audited, and a probe that cannot tell
// does not pass. Every question gets a new process, a new home folder and a
// dummy key. The proxy forwards nothing, but it is not a sandbox: the tool runs
// with the user's rights, and may ignore it.
package audit
