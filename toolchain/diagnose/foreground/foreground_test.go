package foreground

import (
	"strings"
	"testing"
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
