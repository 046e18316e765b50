package observe

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"linktutor/toolchain/testenv"
)

func TestOutputPassesThroughAsText(t *testing.T) {
	var stdout, stderr strings.Builder
	outcome, err := Run(t.Context(), Build{
		Args: []string{"sh", "-c", `printf 'one '; printf '\033[31mred\033[0m\n' >&2; printf line; exit 3`}, Stdout: &stdout, Stderr: &stderr,
	})
	if err != nil || outcome.Status != 3 || stdout.String() != "one line\n" || stderr.String() != "red\n" || outcome.Output != "red\none line\n" {
		t.Errorf("got %+v, %v, with %q and %q", outcome, err, stdout.String(), stderr.String())
	}
}

func TestASilentCompilerIsSeen(t *testing.T) {
	testenv.Need(t, "cc")
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		t.Skip("SKIPPED: watching needs Linux's /proc")
	}
	dir := t.TempDir()
	script := "mkdir sub; cd sub; { sleep 0.5; echo 'int n;'; } | KEY=value cc -xc -c - -o 'a b.o'"
	outcome, err := Run(t.Context(), Build{Args: []string{"sh", "-c", script}, Dir: dir, Stdout: io.Discard, Stderr: io.Discard})
	if err != nil || len(outcome.Calls) == 0 {
		t.Fatalf("got %+v, %v", outcome, err)
	}
	call := outcome.Calls[0]
	if !slices.Contains(call.Argv, "a b.o") || filepath.Base(call.Dir) != "sub" || !slices.Contains(call.Env, "KEY=value") {
		t.Errorf("got %q in %s", call.Argv, call.Dir)
	}
}
