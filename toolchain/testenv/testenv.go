// Package testenv gives tests the real tools that they run against.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips the test unless every tool is on PATH.
func Need(tb testing.TB, tools ...string) {
	tb.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			Missing(tb, tool)
		}
	}
}

// Missing skips the test for want of something optional. CI has everything, so there it fails.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if InCI() {
		tb.Fatalf("%s is missing, and CI must run this test", what)
	}
	tb.Skipf("SKIPPED: needs %s", what)
}

// InCI reports whether this is the CI run, where nothing may be skipped.
func InCI() bool { return os.Getenv("CI") != "" }

// Slow skips the test under -short.
func Slow(tb testing.TB, because string) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("SKIPPED: it " + because)
	}
}
