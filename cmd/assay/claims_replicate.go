package main

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"example.org/assay/datasets/lots"
	"example.org/assay/internal/claims"
	"example.org/assay/internal/reports/layout"
	"example.org/assay/internal/stats/command"
	"example.org/assay/stats/result"
)

// replicate asks another feed the question of each checked claim that names its
// products and its days. A count of a feed's own rows, or a refusal, means nothing on another.
func replicate(ctx context.Context, r *claims.Registry, o claims.Options, checked *claims.Report, feed lots.Feed) (layout.OnFeed, error) {
	on := layout.OnFeed{Feed: string(feed), Found: map[string]claims.Replication{}, Missing: map[string][]string{}}
	for _, f := range checked.Claims {
		c := r.Claim(f.ID)
		asked, err := command.Parse(c.Query(), lots.Date(o.Today))
		if err != nil || asked.Reads() == nil || len(c.Snapshots) == 0 || c.Exit != 0 || c.Retracted != "" || r.Original(c) != "" {
			continue
		}
		other, header := o, result.Header{}
		other.Run = func(ctx context.Context, _ claims.Request) (claims.Output, error) {
			out, err := o.Run(ctx, claims.Request{Command: onFeed(asked, c.Snapshots, feed)})
			if err == nil {
				err = json.Unmarshal(out.JSON, &header)
			}
			return out, err
		}
		found, err := r.Replicate(ctx, other, c)
		if missing, ok := errors.AsType[*claims.MissingError](err); ok {
			on.Missing[missing.Reason] = append(on.Missing[missing.Reason], c.ID)
		} else if err != nil {
			return on, err
		} else {
			on.Found[c.ID], on.Synthetic = found, on.Synthetic || header.Synthetic
			on.Add(header.Warnings...)
		}
	}
	return on, nil
}

// onFeed returns a command with the newest snapshots of a feed's same days in place of its own.
func onFeed(c *command.Command, days []claims.Snapshot, feed lots.Feed) []string {
	words := c.Words()
	for _, flag := range []string{"--dataset", "--as-of", "--feed", "--from", "--to"} {
		if i := slices.Index(words, flag); i >= 0 {
			words = slices.Delete(words, i, i+2)
		}
	}
	if slices.Contains(command.FlagNames(c.Name), "from") && !slices.Contains(words, "--date") {
		words = append(words, "--from", days[0].Date, "--to", days[len(days)-1].Date)
	}
	return append(words, "--feed", string(feed))
}
