package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// Takes checks that a command has between least and most arguments. Where cobra
// would only count them, it says what is missing or too much, with an example.
func Takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		example, _, _ := strings.Cut(strings.TrimSpace(cmd.Example), "\n")
		switch {
		case len(args) < least: // the usage line names the argument after the command
			return fmt.Errorf("%s needs %s, as in: %s", cmd.Name(), strings.Fields(cmd.Use)[1], example)
		case len(args) > most:
			return fmt.Errorf("%s does not expect %q; write it as in: %s\nRun '%s --help' for the flags", cmd.Name(), args[most], example, cmd.CommandPath())
		}
		return nil
	}
}
