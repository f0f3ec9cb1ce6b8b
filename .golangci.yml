version: "2"

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, intrange, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # The layers of docs/contributing.md. Tests are exempt.
    depguard:
      rules:
        leaves:
          list-mode: lax
          files: ["${base-path}/internal/calendar/**", "${base-path}/internal/feed/**", "${base-path}/internal/lang/**", "${base-path}/internal/lazy/**", "${base-path}/internal/naming/**", "${base-path}/internal/refuse/**", "${base-path}/internal/textfmt/**", "${base-path}/internal/userfile/**", "${base-path}/internal/warn/**", "!$test"]
          deny:
            - pkg: example.org/assay/datasets
            - pkg: example.org/assay/internal/datasets
            - pkg: example.org/assay/fetch
            - pkg: example.org/assay/stats
            - pkg: example.org/assay/internal/stats
            - pkg: example.org/assay/audit
            - pkg: example.org/assay/internal/claims
            - pkg: example.org/assay/reports
            - pkg: example.org/assay/internal/reports
            - pkg: example.org/assay/cmd
        datasets:
          list-mode: lax
          files: ["${base-path}/datasets/**", "${base-path}/internal/datasets/**", "!$test"]
          deny:
            - pkg: example.org/assay/fetch
            - pkg: example.org/assay/stats
            - pkg: example.org/assay/internal/stats
            - pkg: example.org/assay/audit
            - pkg: example.org/assay/internal/claims
            - pkg: example.org/assay/reports
            - pkg: example.org/assay/internal/reports
            - pkg: example.org/assay/cmd
        fetch:
          list-mode: lax
          files: ["${base-path}/fetch/**", "!$test"]
          deny:
            - pkg: example.org/assay/stats
            - pkg: example.org/assay/internal/stats
            - pkg: example.org/assay/audit
            - pkg: example.org/assay/internal/claims
            - pkg: example.org/assay/reports
            - pkg: example.org/assay/internal/reports
            - pkg: example.org/assay/cmd
        stats:
          list-mode: lax
          files: ["${base-path}/stats/**", "${base-path}/internal/stats/**", "!$test"]
          deny:
            - pkg: example.org/assay/fetch
            - pkg: example.org/assay/audit
            - pkg: example.org/assay/internal/claims
            - pkg: example.org/assay/reports
            - pkg: example.org/assay/internal/reports
            - pkg: example.org/assay/cmd
        audit:
          list-mode: lax
          files: ["${base-path}/audit/**", "!$test"]
          deny:
            - pkg: example.org/assay/fetch
            - pkg: example.org/assay/internal/claims
            - pkg: example.org/assay/reports
            - pkg: example.org/assay/internal/reports
            - pkg: example.org/assay/cmd
        claims:
          list-mode: lax
          files: ["${base-path}/internal/claims/**", "!$test"]
          deny:
            - pkg: example.org/assay/fetch
            - pkg: example.org/assay/audit
            - pkg: example.org/assay/reports
            - pkg: example.org/assay/internal/reports
            - pkg: example.org/assay/cmd
        reports:
          list-mode: lax
          files: ["${base-path}/reports/**", "${base-path}/internal/reports/**", "!$test"]
          deny:
            - pkg: example.org/assay/fetch
            - pkg: example.org/assay/cmd
        maths-reads-no-store:
          list-mode: lax
          files: ["${base-path}/internal/stats/*.go", "${base-path}/internal/stats/num/**", "${base-path}/internal/stats/gaps/**", "!$test"]
          deny:
            - pkg: example.org/assay/datasets/store
            - pkg: example.org/assay/stats
            - pkg: os
        only-the-store-judges:
          list-mode: lax
          files: ["$all", "!${base-path}/datasets/store/**", "!${base-path}/fetch/venues.go", "!$test"]
          deny:
            - pkg: example.org/assay/internal/datasets/loss
        cells-are-pure:
          list-mode: lax
          files: ["${base-path}/datasets/internal/cells/**", "!$test"]
          deny:
            - pkg: example.org/assay/datasets/store
            - pkg: example.org/assay/datasets/internal/tabular
            - pkg: example.org/assay/datasets/internal/columns
            - pkg: example.org/assay/datasets/internal/rowfile
            - pkg: os
            - pkg: io
        formats-know-no-lots:
          list-mode: lax
          files: ["${base-path}/datasets/internal/tabular/**", "!$test"]
          deny:
            - pkg: example.org/assay/datasets/lots
            - pkg: example.org/assay/datasets/store
            - pkg: example.org/assay/datasets/internal/columns
            - pkg: example.org/assay/datasets/internal/rowfile
        replay-measures-nothing:
          list-mode: lax
          files: ["${base-path}/audit/replay/**", "!$test"]
          deny:
            - pkg: example.org/assay/stats
            - pkg: example.org/assay/internal/stats
        claims-know-no-auctions:
          list-mode: lax
          files: ["${base-path}/internal/claims/**", "!${base-path}/internal/claims/runner/**", "!$test"]
          allow:
            - example.org/assay/stats/result
          deny:
            - pkg: example.org/assay/datasets
            - pkg: example.org/assay/internal/datasets
            - pkg: example.org/assay/stats
            - pkg: example.org/assay/internal/stats
            - pkg: example.org/assay/internal/feed
            - pkg: example.org/assay/internal/naming
        pages-know-no-result:
          list-mode: lax
          files: ["${base-path}/reports/*.go", "${base-path}/reports/chart/**", "${base-path}/reports/page/**", "!$test"]
          allow:
            - example.org/assay/stats/result
          deny:
            - pkg: example.org/assay/datasets
            - pkg: example.org/assay/internal/datasets
            - pkg: example.org/assay/stats
            - pkg: example.org/assay/internal/stats
            - pkg: example.org/assay/audit
            - pkg: example.org/assay/internal/claims
            - pkg: example.org/assay/internal/reports
        cobra:
          list-mode: lax
          files: ["$all", "!${base-path}/cmd/**"]
          deny: [{pkg: github.com/spf13/cobra, desc: a library works without the command line}]
        model:
          list-mode: lax
          files: ["$all", "!${base-path}/cmd/advisor/**"]
          deny: [{pkg: github.com/sashabaranov/go-openai, desc: only the advisor knows that a language model exists}]
  exclusions:
    rules:
      - {path: cmd/compat/testdata/, text: QF1008} # a released program stays as it was written

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.org/assay]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
