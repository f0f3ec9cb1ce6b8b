# Go and make are all that build, demo, test and claims need.

# A folder that holds the real lots as DATASET/NAME stands in for downloading
# them, and lets the tests that need them run.
ASSAY_MIRROR ?= $(abspath $(wildcard ../shared/mirror))
export ASSAY_MIRROR

# Every target compiles with the same flags, so they share one build cache. To
# shorten a first build, they skip the debug information that the linker would
# strip, and do not inline in libraries that no measurement spends time in.
RARELY_RUN = github.com/goccy github.com/andybalholm github.com/modelcontextprotocol github.com/olekukonko \
	github.com/segmentio/encoding github.com/twpayne github.com/yuin google.golang.org/protobuf
export GOFLAGS += -trimpath -gcflags=all=-dwarf=false $(foreach path,$(RARELY_RUN),'-gcflags=$(path)/...=-dwarf=false -l')
export CGO_ENABLED = $(if $(filter -race,$(TESTFLAGS)),1,0)

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
# GOGC lets the compiler use more memory and less time. It does not affect the programs.
BUILD = GOGC=400 go build -ldflags '-s -w -X example.org/assay/cmd/internal/cli.version=$(VERSION)'
PROGRAMS = ./cmd/assay ./cmd/advisor
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
ASSAY ?= bin/assay
CLAIMS_STORE ?= .tools/claims-store
BENCH_DIR ?= .tools/bench
PEERS ?= .tools/peers

.PHONY: build bin/assay demo test test-race test-long vet lint claims writeup bench bench-gaps dist

build:
	$(BUILD) -o bin/ $(PROGRAMS)

bin/assay:
	@$(BUILD) -o bin/ ./cmd/assay

demo: bin/assay
	bin/assay demo

# Vet would analyse every dependency again; make vet runs it.
TEST = go test -vet=off -timeout 60m $(TESTFLAGS)

# Runs a seeded slice of each long simulation.
test:
	$(TEST) ./...

# The race detector needs cgo and a build of its own, and makes a test about eight
# times slower. So this gives it only the code that runs goroutines, without the slowest tests.
RACE = CGO_ENABLED=1 GORACE=atexit_sleep_ms=0 $(TEST) -race
test-race:
	GOGC=400 $(RACE) -skip 'TestCron|TestKill|TestAnAlteredPage' ./fetch ./internal/stats/measure ./reports/findings ./internal/claims \
		./datasets/store ./datasets/lotfile ./datasets/internal/rowfile ./audit/replay ./audit/internal/proxy ./cmd/advisor/internal/mcp
	GOGC=400 $(RACE) -run 'TestDrivers|TestCoverage|TestHung|IsLimited|TestShutdown' ./audit ./cmd/advisor/internal/web

# Runs the simulations in full, and then all of make test under the race detector.
test-long:
	ASSAY_LONG=1 $(TEST) ./...
	ASSAY_LONG= $(RACE) ./...

# ./... leaves out testdata, where the guard's programs are.
GO_CODE = ./... $(wildcard ./cmd/compat/testdata/*/program)

vet:
	GOGC=400 go vet $(GO_CODE)

# Needs golangci-lint and mypy.
lint:
	go mod tidy -diff
	GOGC=400 golangci-lint run $(GO_CODE)
	mypy --strict --cache-dir /dev/null docs/bench/peers.py docs/example/prices.py audit/internal/proxy/sitecustomize.py cmd/assay/testdata/independent/*.py

# Pulls the data, and recomputes every claim that can be.
claims: bin/assay
	bin/assay pull sample --store $(CLAIMS_STORE) >/dev/null
	bin/assay pull fruit-2026 --store $(CLAIMS_STORE) >/dev/null
	bin/assay pull first-page-2025 --store $(CLAIMS_STORE) >/dev/null
	bin/assay pull settled-2026 --store $(CLAIMS_STORE) >/dev/null
ifeq ($(ASSAY_MIRROR),)
	-bin/assay pull writeup-extract --store $(CLAIMS_STORE) >/dev/null
endif
	bin/assay claims check --store $(CLAIMS_STORE)

# Gets what can be got, and sets the write-up's figures beside ours. With a key, that
# includes its two days from the settled feed. Whatever fails says why, and leaves its claims not checked.
writeup: bin/assay
	@for dataset in writeup-extract first-page-2025 fruit-2026; do \
		$(ASSAY) pull $$dataset --store $(CLAIMS_STORE) >/dev/null || echo "Going on without $$dataset." >&2; \
	done
	@if [ -z "$$DATA_GO_KR_API_KEY" ]; then echo 'Set DATA_GO_KR_API_KEY to replicate the same days on the settled feed.' >&2; else \
		$(ASSAY) fetch 2026-08-27..2026-08-28 --feed origin --store $(CLAIMS_STORE) $(FETCHFLAGS) >/dev/null || echo 'Going on with what was fetched.' >&2; \
	fi
	@$(ASSAY) claims check --store $(CLAIMS_STORE) --allow-missing --format figures --replicate-on origin $$(sed -n 's/^  - id: //p' claims/writeup*.yaml)
	@echo 'Give those commands --store $(CLAIMS_STORE), and run make writeup again. See docs/writeup.md.'

# Linux only. The first run makes 300 days, which takes some minutes and 2 GB.
# BASELINE is the path of an earlier assay, to time beside this one.
bench: build $(PEERS)
	$(MAKE) claims CLAIMS_STORE=$(BENCH_DIR)/store-claims >/dev/null
	go run ./docs/bench -work $(BENCH_DIR) -prepare
	go run ./docs/bench -work $(BENCH_DIR) -duckdb $(PEERS)/bin/duckdb -python $(PEERS)/bin/python $(BENCHFLAGS)
	go run ./docs/bench -work $(BENCH_DIR) -prepare -bulk
	go run ./docs/bench -work $(BENCH_DIR) -duckdb $(PEERS)/bin/duckdb -python $(PEERS)/bin/python -bulk -baseline '$(BASELINE)' \
		-runs 3 -out reports/published/bench-bulk.json
	go run ./docs/bench -work $(BENCH_DIR) -prepare -analyst
	go run ./docs/bench -work $(BENCH_DIR) -duckdb $(PEERS)/bin/duckdb -python $(PEERS)/bin/python -analyst \
		-runs 5 -out reports/published/bench-analyst.json

bench-gaps: bin/assay $(PEERS)
	go run ./docs/bench -work $(BENCH_DIR) -prepare
	go run ./docs/bench -work $(BENCH_DIR) -duckdb $(PEERS)/bin/duckdb -python $(PEERS)/bin/python -gaps -out reports/published/bench-gaps.json $(BENCHFLAGS)

$(PEERS):
	micromamba create --yes --prefix $(abspath $@) --channel conda-forge duckdb-cli polars

# What the manual links to travels with it, under the same paths.
MANUAL = README.md CHANGELOG.md CLAIMS.md LICENSE docs reports/published audit/examples/*.yaml \
	cmd/advisor/internal/question/names.txt cmd/advisor/internal/question/words.txt cmd/advisor/internal/advisortest/questions.tsv
MODULES = go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' $(PROGRAMS)

dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/}; name=assay-$(VERSION)-$$GOOS-$$GOARCH; \
		$(BUILD) -o dist/$$name/ $(PROGRAMS); \
		tar -cf - --exclude '*.go' --exclude __pycache__ $(MANUAL) | tar -xf - -C dist/$$name; \
		{ echo go $$(go env GOROOT); $(MODULES) | sort -u; } | while read -r module dir; do \
			find "$$dir" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort | \
			while read -r file; do printf '\n==== %s: %s\n\n' $$module "$${file##*/}"; cat "$$file"; done; \
		done >dist/$$name/THIRD_PARTY_LICENSES; \
		tar -C dist -czf dist/$$name.tar.gz $$name; rm -r dist/$$name; \
	done
	cd dist && { sha256sum assay-* 2>/dev/null || shasum -a 256 assay-*; } >SHA256SUMS
