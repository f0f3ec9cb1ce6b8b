package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.org/assay/cmd/internal/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"assay": main})
}

func TestScripts(t *testing.T) { clitest.Scripts(t, "testdata/script") }
