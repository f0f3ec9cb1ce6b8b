package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.org/assay/claims"
	"example.org/assay/datasets/lotfile"
	"example.org/assay/datasets/lots"
	"example.org/assay/datasets/store"
	"example.org/assay/stats/command"
	"example.org/assay/stats/measure"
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
		e.AddInput(measure.Input(part.Snapshot))
		if e.Sample.N += rows; len(unseen) == 0 {
			continue
		}
		table, err := s.Table(part.Snapshot, lots.Product)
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
// was left out, one day that is missing, incomplete or still open refuses the whole selection.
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
	filter.Feed = cmp.Or(filter.Feed, lots.Realtime)
	days, err := s.Days(filter)
	if err != nil {
		return nil, err
	}
	if orphans, err := s.Orphans(filter); len(pins) == 0 && (err != nil || len(orphans) > 0) {
		return nil, cmp.Or(err, error(&claims.MissingError{Reason: "some of the selected rows have lost their manifest"}))
	}
	if days = store.PreferReal(days); len(days) == 0 {
		return nil, &claims.MissingError{Reason: "no snapshot of the selected days is held"}
	}
	if unseen := unseenDays(filter, days); len(pins) == 0 && unseen != nil {
		return nil, &claims.MissingError{Reason: "no snapshot of " + someOf(unseen) + " is held"}
	}
	for _, day := range days {
		if len(pins) == 0 && len(c.Products) == 0 && c.Dataset == "" && !day.Best().WholeDay() {
			return nil, &claims.MissingError{Reason: fmt.Sprintf("%s was measured for some products only; name those that are meant", day.Date)}
		}
		for _, product := range c.Products {
			if _, ok := day.For(product); !ok {
				return nil, &claims.MissingError{Reason: fmt.Sprintf("no snapshot of %s is known to be complete for %s", day.Date, product)}
			}
		}
		parts, err := s.Parts(day, c.Products)
		if err != nil {
			return nil, err
		}
		for _, p := range parts {
			if !p.Snapshot.Completeness.Complete() {
				return nil, &claims.MissingError{Reason: fmt.Sprintf("the snapshot of %s is not known to be complete", day.Date)}
			} else if !p.Snapshot.Closed() {
				return nil, &claims.MissingError{Reason: fmt.Sprintf("%s was measured before its trading had ended", day.Date)}
			}
		}
		all = append(all, parts...)
	}
	return all, nil
}

// unseenDays returns the days of a filter's range that are not held. A Sunday is taken as idle.
func unseenDays(f store.Filter, held []store.Day) (unseen []string) {
	if f.From == "" && f.To == "" {
		return nil
	}
	last := cmp.Or(f.To, held[len(held)-1].Date).Time()
	for t := cmp.Or(f.From, held[0].Date).Time(); !t.After(last); t = t.AddDate(0, 0, 1) {
		if date := lots.DateOf(t); len(held) > 0 && held[0].Date == date {
			held = held[1:]
		} else if !date.IsDayOff() {
			unseen = append(unseen, string(date))
		}
	}
	return unseen
}
