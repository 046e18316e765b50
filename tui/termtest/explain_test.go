//go:build unix

package termtest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"linktutor/toolchain"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/tooltest"
)

func TestABuildUnderExplainHasTheTerminal(t *testing.T) {
	t.Parallel()
	l := NewLearner(t)
	dir := tooltest.Dir(t, toolchain.Files{"ask.c": "#include <stdio.h>\nint main(void) { printf(\"Name? \"); return getchar() != 'x'; }\n"})
	cmd := l.Command("explain", "--", "sh", "-c", `cc ask.c -o ask && ./ask && printf 'Password: ' > /dev/tty && read -r word < /dev/tty && echo "<$word>"`)
	cmd.Dir = dir
	term := l.OpenCommand(80, 24, cmd)
	term.Expect("Name?")
	term.Type("x", Enter)
	term.Expect("Password:")
	term.Type("secret", Enter)
	term.Expect("<secret>", "It succeeded")
}

func TestTheTerminalsKeysReachABuildUnderExplain(t *testing.T) {
	t.Parallel()
	for key, signal := range map[string]string{CtrlC: "INT", "\x1c": "QUIT", CtrlZ: "TSTP"} {
		term := NewLearner(t).Open(80, 24, "explain", "--", "sh", "-c", "trap 'echo got "+signal+" > /dev/tty; exit 1' "+signal+"; echo ready; while :; do sleep 0.05; done")
		term.Expect("ready")
		term.Type(key)
		term.Expect("got " + signal)
		if signal != "TSTP" && (term.Wait() != 2 || strings.Contains(term.Text(), "goroutine")) {
			t.Errorf("%s:\n%s", signal, term.Text())
		}
	}
}

func TestAJobThatABuildLeavesLivesAndCanPrint(t *testing.T) {
	t.Parallel()
	l := NewLearner(t)
	dir := t.TempDir()
	cmd := l.Command("explain", "--", "sh", "-c", "{ until [ -e go ] || [ ! -d \"$PWD\" ]; do sleep 0.05; done; echo late; touch lived; } &")
	cmd.Dir = dir
	_, err := cmd.CombinedOutput()
	must(t, errors.Join(err, os.WriteFile(filepath.Join(dir, "go"), nil, 0o600)))
	for deadline := time.Now().Add(time.Minute); !slices.Contains(folder.Files(dir), "lived"); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the job died")
		}
	}
}
