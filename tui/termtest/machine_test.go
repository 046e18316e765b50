//go:build unix

package termtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"linktutor/toolchain"
	"linktutor/toolchain/testenv"
	"linktutor/toolchain/tooltest"
)

// withFaultyPart returns a learner whose gcc runs script in place of one of its parts, for as long as
// the returned file exists.
func withFaultyPart(t *testing.T, part, script string) (l *Learner, trigger string) {
	t.Helper()
	testenv.Need(t, "gcc", "g++")
	found, err := exec.CommandContext(t.Context(), "gcc", "-print-prog-name="+part).Output()
	must(t, err)
	sound, err := exec.LookPath(strings.TrimSpace(string(found)))
	if err != nil {
		t.Skipf("SKIPPED: this gcc has no %s", part)
	}
	dir := tooltest.Dir(t, toolchain.Files{part: "#!/bin/sh\n[ -e \"$0.fails\" ] && { " + script + "; }\nexec " + sound + " \"$@\"\n"})
	l = NewLearner(t)
	l.Env = []string{"CC=gcc -B" + dir + "/", "CXX=g++ -B" + dir + "/"}
	return l, filepath.Join(dir, part+".fails")
}

func expectNoRecords(t *testing.T, l *Learner) {
	t.Helper()
	if records := l.progress().Exercises; len(records) > 0 {
		t.Errorf("recorded %+v", records)
	}
}

func TestAToolThatDiesIsNoAnswerAndIsNotRemembered(t *testing.T) {
	testenv.Slow(t, "runs a chapter for each tool")
	t.Parallel()
	for _, test := range []struct{ part, script, says string }{
		{"cc1", "kill -9 $$", "Killed"},
		{"as", "kill -SEGV $$", "Segmentation fault"},
		{"ld", "kill -9 $$", "signal 9"},
		{"cc1", "exit 1", "gave no reason"},
	} {
		t.Run(test.part, func(t *testing.T) {
			t.Parallel()
			l, trigger := withFaultyPart(t, test.part, test.script)
			l.Run(0, "list")
			must(t, os.WriteFile(trigger, nil, 0o600))
			expectMention(t, l.Run(2, "check", stageID, "--answer", "link"), test.says)
			expectMention(t, l.Run(2, "read", "linking"), test.says)
			expectMention(t, l.Run(2, "check", commandID, "--answer", "gcc main.o tally.c -o app"), test.says)
			expectNoRecords(t, l)
			must(t, os.Remove(trigger))
			l.Run(0, "check", stageID, "--answer", "link")
			if lesson := l.Run(0, "read", "linking").Stdout; strings.Contains(lesson, test.says) {
				t.Errorf("the lesson replays it:\n%s", lesson)
			}
		})
	}
}

func TestACompilerKilledInTheProbeIsNotRememberedAsMissing(t *testing.T) {
	t.Parallel()
	l, trigger := withFaultyPart(t, "cc1plus", "kill -9 $$")
	must(t, os.WriteFile(trigger, nil, 0o600))
	expectMention(t, l.Run(2, "list"), "Killed")
	must(t, os.Remove(trigger))
	if listing := l.Run(0, "list").Stdout; strings.Contains(listing, "needs a C++ compiler") {
		t.Error(listing)
	}
}

func TestAMissingUtilityIsNoAnswer(t *testing.T) {
	t.Parallel()
	l := NewLearner(t)
	bin := t.TempDir()
	l.Env = []string{"PATH=" + bin + ":" + os.Getenv("PATH")}
	const predict = "kind = \"predict\"\ntitle = \"T\"\nprompt = \"P\"\nhints = [\"a\", \"b\"]\ndebrief = \"D\"\nasks = \"success\"\nexpect = \"yes\"\n"
	l.Flags = []string{"--trust", "--course", tooltest.Dir(t, toolchain.Files{
		"course.toml":              "title = \"T\"\nchapters = [\"one\"]\n",
		"one/lesson.md":            "# One\n## First\n```run\nrare-tool\n```\n@exercise direct\n@exercise nested\n",
		"one/direct/exercise.toml": predict + `commands = ["rare-tool"]`,
		"one/nested/exercise.toml": predict + `commands = ["sh -c rare-tool"]`,
	})}
	lines := [][]string{{"check", "one/direct", "--answer", "yes"}, {"check", "one/nested", "--answer", "yes"}, {"read", "one"}}
	for _, args := range lines {
		expectMention(t, l.Run(2, args...), "`rare-tool`")
	}
	expectNoRecords(t, l)
	must(t, toolchain.Files{"rare-tool": "#!/bin/sh\necho at last\n"}.Write(bin))
	for _, args := range lines {
		expectMention(t, l.Run(0, args...), "at last")
	}
}

// onDisk runs shell lines with the learner's home on a file system of its own, mounted with options.
func onDisk(t *testing.T, options, script string) Outcome {
	t.Helper()
	l := NewLearner(t)
	must(t, os.Mkdir(l.Home, 0o755))
	if exec.CommandContext(t.Context(), "unshare", "-rm", "mount", "-t", "tmpfs", "none", l.Home).Run() != nil {
		testenv.Missing(t, "a mount namespace")
	}
	cmd := l.Command()
	cmd.Path, _ = exec.LookPath("unshare")
	cmd.Args = []string{"unshare", "-rm", "sh", "-c", `mount -t tmpfs -o ` + options + ` none "$LINKTUTOR_HOME"; ` + script, Binary(t)}
	output, _ := cmd.CombinedOutput()
	return Outcome{Stdout: string(output), Status: cmd.ProcessState.ExitCode()}
}

func TestADiskThatIsFullOrRunsNothingIsNamed(t *testing.T) {
	t.Parallel()
	for options, says := range map[string]string{"size=64k": "is full", "size=4k": "space left", "noexec": "mounted noexec"} {
		for _, command := range []string{"doctor", "check " + stageID + " --answer link"} {
			outcome := onDisk(t, options, `"$0" `+command)
			if expectMention(t, outcome, says); outcome.Status != 2 || strings.Contains(outcome.Stdout, "install") {
				t.Errorf("%s, %s: %+v", options, command, outcome)
			}
		}
	}
	roomLater := onDisk(t, "size=40m", `cd "$LINKTUTOR_HOME"; head -c 40896k /dev/zero > big; "$0" list > /dev/null 2>&1; rm big; "$0" list`)
	if roomLater.Status != 0 || strings.Contains(roomLater.Stdout, "needs a C++ compiler") {
		t.Errorf("%+v", roomLater)
	}
}

func TestARightProgramThatIsKeptWaitingStillPasses(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("SKIPPED: needs Linux, and outlasts the time limit")
	}
	t.Parallel()
	l, dir := withRepairCourse(t)
	must(t, toolchain.Files{"tally.c": "#include <signal.h>\n#include <unistd.h>\n" + mendedTally + `
__attribute__((constructor)) static void keep_waiting(void) {
    int program = getpid();
    if (fork() == 0) { sleep(6); kill(program, SIGCONT); _exit(0); }
    raise(SIGSTOP);
}
`}.Write(dir))
	l.Run(0, "check", repairID)
}
