package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/stats/command"
	"example.org/assay/internal/stats/measure"
	"example.org/assay/stats/result"
)

// parse reads a claim's command. A selection of lots takes the flags by which a measurement selects.
func parse(words []string, today lots.Date) (*command.Command, error) {
	if len(words) == 0 || words[0] != claims.LotsCommand {
		return command.Parse(words, today)
	}
	selecting := []string{"--dataset", "--feed", "--as-of", "--date", "--from", "--to", "--products"}
	for _, word := range words[1:] {
		if name, _, _ := strings.Cut(word, "="); strings.HasPrefix(name, "-") && !slices.Contains(selecting, name) {
			return nil, fmt.Errorf("lots are selected with %s, and not with %s; let the program narrow them", strings.Join(selecting, ", "), name)
		}
	}
	return command.Parse(append([]string{"measure", "prices"}, words[1:]...), today)
}

// writeLots writes the selected lots to a Parquet file, and returns what they rest on.
func writeLots(ctx context.Context, c *command.Command, s *store.Store, pins []store.Pin, name string) (e result.Envelope[any], err error) {
	parts, err := selectLots(c, s, pins)
	if err != nil {
		return e, err
	}
	f, err := os.Create(name)
	if err != nil {
		return e, &store.DiskError{Err: err}
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	out, err := lotfile.NewExporter(f, lotfile.Parquet)
	if err != nil {
		return e, err
	}
	unseen := slices.Clone(c.Products)
	for _, part := range parts {
		rows, err := out.Add(s, part)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return e, err
		}
		measure.AddInput(&e.Header, part.Snapshot)
		if e.Sample.N += rows; len(unseen) == 0 {
			continue
		}
		table, err := s.Table(part.Snapshot.Snapshot, lots.Product)
		if err != nil {
			return e, err
		}
		unseen = slices.DeleteFunc(unseen, func(product string) bool { return slices.Contains(table.Text(lots.Product).Names, product) })
	}
	if e.Sample.N == 0 || len(unseen) > 0 {
		return e, &claims.MissingError{Reason: strings.TrimSuffix("the selected snapshots hold no lot of "+strings.Join(unseen, ", "), " of ")}
	}
	e.Result = e.Sample.N
	return e, out.Close()
}

// selectLots is the evidence gate for a program. Since a program cannot say what
// was left out, one day that is missing, incomplete, still open or doubled refuses the whole selection.
func selectLots(c *command.Command, s *store.Store, pins []store.Pin) (all []store.Part, err error) {
	if len(pins) > 0 { // they say which snapshots are meant
		defer func(dataset string) { c.Dataset = dataset }(c.Dataset)
		c.Dataset = ""
	}
	filter, err := c.Filter(s)
	if err != nil {
		return nil, err
	}
	if len(pins) > 0 {
		filter.Pins, filter.AsOf = pins, time.Time{}
	}
	sel, err := s.Days(filter)
	if err != nil {
		return nil, err
	}
	sel = sel.PreferReal()
	missing := slices.DeleteFunc(sel.Missing(), lots.Date.IsDayOff)
	switch named := filter.From != "" || filter.To != ""; {
	case len(sel.Orphaned) > 0:
		return nil, refusal("some of the selected rows have lost their manifest")
	case len(sel.Days) == 0:
		return nil, refusal("no snapshot of the selected days is held")
	case named && len(pins) == 0 && len(missing) > 0:
		return nil, refusal("no snapshot of %s is held", someOf(missing))
	}
	for _, day := range sel.Days {
		if len(pins) == 0 && len(c.Products) == 0 && c.Dataset == "" && !day.Best().WholeDay() {
			return nil, refusal("%s was measured for some products only; name those that are meant", day.Date)
		}
		for _, product := range c.Products {
			if !day.For(product).CompleteFor(product) {
				return nil, refusal("no snapshot of %s is known to be complete for %s", day.Date, product)
			}
		}
		parts, err := s.Parts(day, c.Products)
		if err != nil {
			return nil, err
		}
		for _, p := range parts {
			switch d := p.Snapshot.Doubts; {
			case d.Incomplete != "":
				return nil, refusal("the snapshot of %s is not known to be complete", day.Date)
			case d.Open:
				return nil, refusal("%s was measured before its trading had ended", day.Date)
			case len(d.Doubled) > 0:
				return nil, refusal("the rows of %s at %s seem to stand twice on %s", d.Doubled[0].Product, d.Doubled[0].Venue, day.Date)
			}
		}
		all = append(all, parts...)
	}
	return all, nil
}

func refusal(format string, args ...any) error {
	return &claims.MissingError{Reason: fmt.Sprintf(format, args...)}
}
