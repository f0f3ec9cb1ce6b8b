# Only Go and make are needed. A mirror of the real lots is used if there is one.
ASSAY_MIRROR ?= $(abspath $(wildcard ../shared/mirror))
export ASSAY_MIRROR

.PHONY: build test

build:
	CGO_ENABLED=0 go build -o bin/ ./cmd/...

test:
	go test $(TESTFLAGS) ./...
