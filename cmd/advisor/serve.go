package main

import (
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/web"
	"example.org/assay/cmd/internal/cli"
)

func serveCommand(env cli.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page for phones, and POST /api/ask",
		Long: `Serve answers questions on one web page until it is interrupted, and sees new
snapshots without a restart. POST /api/ask takes {"q": "…"} and returns the JSON
of 'advisor ask --format json'.

Exit codes: 0 stopped cleanly; 2 wrong usage; 3 the dataset is not held;
4 the address could not be listened on.`,
		Example: `  advisor serve
  advisor serve --store /srv/assay --allow-host prices.coop.example`,
		Args: cli.Takes(0, 0),
	}
	setup, options := newSetup(cmd), web.Options{Report: reporter(env)}
	listen := cmd.Flags().String("listen", "127.0.0.1:8080", "the `ADDR` to listen on")
	cmd.Flags().StringSliceVar(&options.Hosts, "allow-host", nil, "also answer to these host `NAMES`")
	cmd.Flags().DurationVar(&options.Timeout, "timeout", 3*time.Minute, "how long one question may wait for a model, retries included")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if _, _, err := net.SplitHostPort(*listen); err != nil {
			return fmt.Errorf("--listen %q is no address; write it as 127.0.0.1:8080", *listen)
		}
		if options.Timeout <= 0 {
			return errors.New("--timeout must be above zero, such as 60s")
		}
		for _, host := range options.Hosts {
			if strings.ContainsAny(host, "/* ") {
				return fmt.Errorf("--allow-host %q is no host name; write it as prices.coop.example", host)
			}
		}
		return setup.with(env, func(advisor *agent.Advisor) error {
			listener, err := net.Listen("tcp", *listen)
			if err != nil {
				return cli.Exit(cli.Outside, fmt.Errorf("%w; choose another address with --listen", err))
			}
			address := *listener.Addr().(*net.TCPAddr)
			if address.IP.IsUnspecified() {
				address.IP = net.IPv4(127, 0, 0, 1)
				env.Logf("warning: listening on every network of this machine, with no password and no TLS")
			}
			env.Logf("serving on http://%s", &address)
			return failure(web.Serve(cmd.Context(), listener, advisor, options))
		})
	}
	return cmd
}
