package cli

import "github.com/spf13/pflag"

// Also makes --format take one more name, for a form that the command writes
// itself. The result reports whether that one was chosen.
func (o *Output) Also(name string) *bool {
	flag := o.cmd.Flags().Lookup("format")
	extra := &extraFormat{Value: flag.Value, name: name}
	flag.Value, flag.Usage = extra, flag.Usage+"; or "+name
	return &extra.chosen
}

type extraFormat struct {
	pflag.Value
	name   string
	chosen bool
}

func (f *extraFormat) Set(s string) error {
	if f.chosen = s == f.name; f.chosen {
		return nil
	}
	return f.Value.Set(s)
}
