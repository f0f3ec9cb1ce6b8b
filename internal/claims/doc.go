// Package claims ties each published number to its command, its sample and its
// data, and checks that it still follows from them.
//
// A project's [Registry] is the YAML files in its claims folder. [Load] reads
// it. [Registry.Check] runs every command again and gives each claim one
// [Status]; nothing is trusted from an earlier run, and a claim that could not
// be recomputed is never counted with those that were. [Registry.Scan] lists
// the numbers in the project's Markdown that no claim binds.
//
// Only [Add], [Update], [UpdateText], [Next], [Freeze] and [Remove] write. They
// keep the comments and the order of a claim file, and whenever they are stopped
// each file is as it was or complete.
//
// The package knows nothing about auctions. It is given a [Runner], which takes
// a command and pinned snapshots and returns JSON and an exit code. It starts
// no program unless [Options.AllowExec] is set.
package claims
