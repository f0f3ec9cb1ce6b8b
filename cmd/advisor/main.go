// Advisor tells a grower which of Korea's wholesale markets paid most for a
// product, with the evidence, or refuses and says why.
//
// Run "advisor help" for the commands, or "advisor --demo" for a tour.
package main

import "example.org/assay/cmd/internal/cli"

func main() { cli.Main(run) }
