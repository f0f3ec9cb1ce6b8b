package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/audit/replay"
	"example.org/assay/cmd/internal/cli"
	"example.org/assay/datasets/store"
)

func replayCommand(env cli.Env) *cobra.Command {
	var names []string
	var help strings.Builder
	for _, f := range replay.Faults() {
		names = append(names, string(f))
		fmt.Fprintf(&help, "  %-17s %s\n", f, f.Describe())
	}
	cmd := &cobra.Command{
		Use:   "replay",
		Short: "Serve the store as the feed would, for developing and testing clients",
		Long: `Replay serves stored snapshots through the feed's protocol until it is
interrupted. It prints its base URL, and logs each request to standard error.
It takes any key that was encoded exactly once. It derives katSale and katCode
from the lots and, if all the days are synthetic, the origin feed too.

Faults:
` + help.String() + `
Exit codes: 0 interrupted; 1 a manifest is damaged; 2 wrong usage; 3 there is no
snapshot to serve; 4 the address is not free.`,
		Example: `  assay replay --latency 1.8s
  assay replay --fault quota-200 --fault-after 20
  assay replay --date 2026-03-02 --any-date --loaded-by 2026-03-02T05:00`,
		Args: cli.Takes(0, 0),
	}
	var selection cli.Selection
	selection.AddDays(cmd)
	var options replay.Options
	var plan faultPlan
	var loadedBy time.Time
	flags := cmd.Flags()
	listen := flags.String("listen", "127.0.0.1:8470", "the `ADDR` to serve on; port 0 picks a free one")
	anyDate := flags.Bool("any-date", false, "serve the last selected day whatever date is asked for")
	flags.DurationVar(&options.Latency, "latency", 0, "delay every reply by this long")
	cli.TimeVar(cmd, &loadedBy, "loaded-by", "serve each day without the rows that were loaded after `TIME`")
	cli.Var(cmd, &plan.fault, "fault", "the `NAME` of a fault to put into the replies", func(s string) (replay.Fault, error) {
		if !slices.Contains(names, s) {
			return "", fmt.Errorf("there is no such fault%s", cli.DidYouMean(s, names))
		}
		return replay.Fault(s), nil
	}, names...)
	flags.UintVar(&plan.after, "fault-after", 0, "spare the first `N` requests")
	flags.UintVar(&plan.every, "fault-every", 1, "strike only every `N`th request")
	flags.UintVar(&plan.page, "fault-page", 0, "strike only the requests for page `N`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if plan.every == 0 || plan.fault == "" && plan != (faultPlan{every: 1}) {
			return errors.New("--fault-after, --fault-every and --fault-page need --fault, and --fault-every starts at 1")
		}
		filter, err := selection.Filter(env)
		if err != nil {
			return err
		}
		source, err := replaySource(selection.Store(env), filter, *anyDate)
		if err != nil {
			return err
		}
		if !loadedBy.IsZero() {
			source = source.At(loadedBy)
		}
		options.Fault, options.Observe = plan.choose, logExchanges(env)
		return serveReplay(cmd.Context(), env, *listen, replay.New(source, options))
	}
	return cmd
}

// A faultPlan says which requests a fault strikes.
type faultPlan struct {
	fault              replay.Fault
	after, every, page uint
}

func (p faultPlan) choose(r replay.Request) replay.Fault {
	if n := uint(r.Number); n <= p.after || (n-p.after)%p.every != 0 || p.page != 0 && uint(r.Page) != p.page {
		return ""
	}
	return p.fault
}

func replaySource(s *store.Store, f store.Filter, anyDate bool) (replay.Source, error) {
	snaps, err := s.Snapshots(f)
	if err != nil {
		return nil, err
	}
	if len(snaps) == 0 {
		return nil, cli.Exit(cli.NoEvidence, fmt.Errorf("%s holds no such snapshot to serve; 'assay sample' makes some", s.Dir()))
	}
	source := replay.Stored(s, f)
	if !anyDate {
		if !slices.ContainsFunc(snaps, func(s store.Snapshot) bool { return !s.Synthetic }) {
			source = source.WithOrigin()
		}
		return source, nil
	}
	last := snaps[len(snaps)-1]
	day, err := source(last.Feed, last.Date)
	if day == nil || err != nil {
		return nil, errors.Join(fmt.Errorf("%s could not be read", last.Date), err)
	}
	return replay.AnyDate(*day), nil
}

func logExchanges(env cli.Env) func(replay.Exchange) {
	var mu sync.Mutex
	return func(x replay.Exchange) {
		outcome := fmt.Sprintf("%d of %d rows", x.Sent, x.Total)
		switch {
		case x.Err != nil:
			outcome = x.Err.Error()
		case x.Fault != "" && x.Total == 0:
			outcome = string(x.Fault)
		case x.Fault != "":
			outcome += ", " + string(x.Fault)
		case len(x.Unknown) > 0:
			outcome += ", since the replay does not know " + strings.Join(x.Unknown, " or ")
		case x.From == "" && x.Service != replay.Codes:
			outcome += ", for want of a valid date"
		case len(x.Unlisted) > 0:
			outcome += "; the specification does not list " + strings.Join(x.Unlisted, " or ")
		}
		asked := fmt.Sprintf("%s %s", x.Feed, x.From)
		switch x.Service {
		case replay.Totals:
			asked = fmt.Sprintf("%s %s", x.Service, x.From)
		case replay.Codes:
			asked = fmt.Sprintf("%s %s", x.Service, path.Base(x.Path))
		}
		if x.To != x.From {
			asked += " to " + string(x.To)
		}
		mu.Lock()
		defer mu.Unlock()
		env.Logf("%d: %s page %d: %s", x.Number, asked, x.Page, outcome)
	}
}

func serveReplay(ctx context.Context, env cli.Env, address string, h http.Handler) error {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return fmt.Errorf("--listen: %w; write it as 127.0.0.1:8470", err)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return cli.Exit(cli.Outside, fmt.Errorf("%w; choose another address with --listen", err))
	}
	server := &http.Server{Handler: h, ReadHeaderTimeout: 10 * time.Second}
	closeServer := sync.OnceFunc(func() { _ = server.Close() }) // Serve reports what matters
	defer closeServer()
	defer context.AfterFunc(ctx, closeServer)()
	if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		env.Logf("warning: %s is open to other machines, and the replay takes any key", listener.Addr())
	}
	if _, err := fmt.Fprintf(env.Stdout, "http://%s\n", listener.Addr()); err != nil {
		return cli.Exit(cli.Outside, errors.Join(err, listener.Close()))
	}
	if err := server.Serve(listener); ctx.Err() == nil {
		return cli.Exit(cli.Outside, err)
	}
	return nil
}
