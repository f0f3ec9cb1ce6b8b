// Package userfile holds the rules for the files that people keep: claim files,
// dataset files, audit profiles, snapshots, exports and reports.
//
// [DecodeYAML] reads a file that people write, and names the line of each
// mistake. [CheckFormat] refuses a file from a later release. [Write] and
// [WriteFile] replace a file so that a crash or a full disk leaves it as it was
// or complete.
package userfile
