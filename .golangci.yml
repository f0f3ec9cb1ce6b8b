version: "2"

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, intrange, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # The layers of docs/architecture.md. Each rule denies the whole module and
    # then allows what its packages may import. Tests are exempt.
    depguard:
      rules:
        leaves:
          list-mode: lax
          files: ["${base-path}/datasets/lots/*.go", "${base-path}/datasets/feed/*.go", "${base-path}/datasets/userfile/*.go", "${base-path}/claims/leaks/*.go", "${base-path}/stats/result/*.go", "${base-path}/reports/textfmt/*.go", "!$test"]
          deny: [{pkg: example.org/assay}]
        rows:
          list-mode: lax
          files: ["${base-path}/datasets/internal/**", "!${base-path}/datasets/internal/columns/**", "${base-path}/datasets/store/**", "${base-path}/datasets/sample/**", "!$test"]
          allow:
            - example.org/assay/datasets/userfile
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/internal
          deny: [{pkg: example.org/assay}]
        cells:
          list-mode: lax
          files: ["${base-path}/datasets/internal/cells/**", "!$test"]
          allow:
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/internal/hint
          deny: [{pkg: example.org/assay}, {pkg: os}, {pkg: io}]
        tabular:
          list-mode: lax
          files: ["${base-path}/datasets/internal/tabular/**", "!$test"]
          allow:
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/internal/cells
            - example.org/assay/datasets/internal/hint
          deny: [{pkg: example.org/assay}]
        columns:
          list-mode: lax
          files: ["${base-path}/datasets/internal/columns/**", "!$test"]
          allow:
            - example.org/assay/stats/result
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/internal
          deny: [{pkg: example.org/assay}]
        lotfile:
          list-mode: lax
          files: ["${base-path}/datasets/lotfile/**", "!$test"]
          allow:
            - example.org/assay/stats/result
            - example.org/assay/reports/textfmt
            - example.org/assay/datasets/userfile
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/internal
            - example.org/assay/datasets/store
            - example.org/assay/datasets/lotfile
            - example.org/assay/internal/loss
          deny: [{pkg: example.org/assay}]
        catalog:
          list-mode: lax
          files: ["${base-path}/datasets/catalog/**", "!$test"]
          allow:
            - example.org/assay/stats/result
            - example.org/assay/datasets
          deny: [{pkg: example.org/assay}]
        fetch:
          list-mode: lax
          files: ["${base-path}/fetch/**", "!$test"]
          allow:
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/store
            - example.org/assay/internal/loss
            - example.org/assay/fetch
          deny: [{pkg: example.org/assay}]
        stats:
          list-mode: lax
          files: ["${base-path}/stats/*.go", "${base-path}/stats/internal/**", "!$test"]
          allow:
            - example.org/assay/datasets/lots
            - example.org/assay/stats/result
            - example.org/assay/stats/internal
          deny: [{pkg: example.org/assay}]
        gaps:
          list-mode: lax
          files: ["${base-path}/stats/gaps/**", "!$test"]
          allow:
            - example.org/assay/datasets/lots
            - example.org/assay/stats/internal
            - example.org/assay/stats$
          deny: [{pkg: example.org/assay}]
        evidence:
          list-mode: lax
          files: ["${base-path}/stats/evidence/**", "!$test"]
          allow:
            - example.org/assay/reports/textfmt
            - example.org/assay/datasets/lots
            - example.org/assay/stats/result
            - example.org/assay/stats/internal
            - example.org/assay/stats$
          deny: [{pkg: example.org/assay}]
        measure:
          list-mode: lax
          files: ["${base-path}/stats/measure/**", "!$test"]
          allow:
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/store
            - example.org/assay/internal/loss
            - example.org/assay/reports/textfmt
            - example.org/assay/stats
          deny: [{pkg: example.org/assay}]
        command:
          list-mode: lax
          files: ["${base-path}/stats/command/**", "!$test"]
          allow:
            - example.org/assay/datasets
            - example.org/assay/stats
          deny: [{pkg: example.org/assay}]
        runner:
          list-mode: lax
          files: ["${base-path}/claims/runner/**", "!$test"]
          allow:
            - example.org/assay/datasets
            - example.org/assay/stats
            - example.org/assay/claims
            - example.org/assay/reports/layout
          deny: [{pkg: example.org/assay}]
        cobra:
          list-mode: lax
          files: ["$all", "!${base-path}/cmd/**"]
          deny: [{pkg: github.com/spf13/cobra, desc: a library works without the command line}]
        replay:
          list-mode: lax
          files: ["${base-path}/audit/replay/**", "!$test"]
          allow:
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/store
            - example.org/assay/internal/loss
            - example.org/assay/audit/replay
          deny: [{pkg: example.org/assay}]
        audit:
          list-mode: lax
          files: ["${base-path}/audit/*.go", "${base-path}/audit/internal/**", "!$test"]
          allow:
            - example.org/assay/datasets/userfile
            - example.org/assay/datasets/lots
            - example.org/assay/datasets/feed
            - example.org/assay/datasets/store
            - example.org/assay/stats
            - example.org/assay/audit
          deny: [{pkg: example.org/assay}]
        claims:
          list-mode: lax
          files: ["${base-path}/claims/**", "!${base-path}/claims/runner/**", "!${base-path}/claims/leaks/**", "!${base-path}/claims/internal/**", "!$test"]
          allow:
            - example.org/assay/reports/textfmt
            - example.org/assay/datasets/userfile
            - example.org/assay/stats/result
            - example.org/assay/claims/internal
          deny: [{pkg: example.org/assay}]
        claims-internal:
          list-mode: lax
          files: ["${base-path}/claims/internal/**", "!$test"]
          allow:
            - example.org/assay/reports/textfmt
            - example.org/assay/datasets/userfile
            - example.org/assay/stats/result
            - example.org/assay/claims/internal
          deny: [{pkg: example.org/assay}]
        reports:
          list-mode: lax
          files: ["${base-path}/reports/*.go", "${base-path}/reports/chart/**", "${base-path}/reports/page/**", "!$test"]
          allow:
            - example.org/assay/stats/result
            - example.org/assay/reports
          deny: [{pkg: example.org/assay}]
        layouts:
          list-mode: lax
          files: ["${base-path}/reports/layout/**", "${base-path}/reports/findings/**", "!$test"]
          deny: [{pkg: example.org/assay/cmd}, {pkg: example.org/assay/fetch}, {pkg: github.com/spf13}]
        model:
          list-mode: lax
          files: ["$all", "!${base-path}/cmd/advisor/**"]
          deny: [{pkg: github.com/sashabaranov/go-openai, desc: only the advisor knows that a language model exists}]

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
