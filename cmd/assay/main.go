// Assay measures Korea's wholesale produce auctions, audits the tools that
// compare their markets, and checks published numbers against the data.
//
// Run "assay help" for the commands, or "assay demo" for a tour.
package main

import "example.org/assay/cmd/internal/cli"

func main() { cli.Main(run) }
