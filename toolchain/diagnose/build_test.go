package diagnose

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/rules"
	"linktutor/toolchain/testenv"
)

// These tests are of how a build's commands are learnt, and of what learning them must not do.

const undefinedTally = "main.c:(.text+0x5): undefined reference to `tally'"

// explainScript runs a shell line in the project with a forgotten file, plus more files. It fails the
// test if explaining changes the folder, or if a fix that is called tried does not work as printed.
func explainScript(t *testing.T, line string, more toolchain.Files) Finding {
	t.Helper()
	testenv.Need(t, "make")
	files := maps.Clone(forgotten)
	maps.Copy(files, more)
	f := failIn(t, newProject(t, files), "sh", "-c", line)
	before := snapshot(t, f.Dir)
	found := mustExplain(t, f)[0]
	if !slices.Equal(before, snapshot(t, f.Dir)) {
		t.Error("the folder changed")
	}
	checkAsPrinted(t, f, found)
	return found
}

func TestAFixIsTriedHoweverMakeIsRun(t *testing.T) {
	const silent = "app: main.o\n\t@$(CC) $^ -o $@ $(LIBS)\n"
	for name, c := range map[string]struct {
		line  string
		files toolchain.Files
	}{
		"options":        {"env LC_ALL=C make -skj 2 -f other.mk OUT=app app", toolchain.Files{"other.mk": "$(OUT): main.o\n\t$(CC) $^ -o $@\n"}},
		"phony":          {"make -s", toolchain.Files{"Makefile": "all:\n\tcc -shared -fPIC src/tally.c -o one\n\tcc main.c -o two\n\tcc main.c -o three\n"}},
		"continued line": {"make", toolchain.Files{"Makefile": "app: main.o\n\tcc \\\n\t  main.o \\\n\t  -o app\n"}},
		"recursive":      {"make -s X=main.c", toolchain.Files{"Makefile": "all:\n\tcd sub && $(MAKE)\n", "sub/Makefile": "app:\n\tcc ../$(X) -o $@\n"}},
		"script":         {"make", toolchain.Files{"Makefile": "app:\n\t@sh link.sh $@\n", "link.sh": "cc main.c -o \"$1\"\n"}},
		"false echo":     {"make", toolchain.Files{"Makefile": "app:\n\t@echo cc main.c -Bnowhere -o app\n\t@cc main.c -o app\n"}},
		"queries":        {"make", toolchain.Files{"Makefile": "ifneq ($(shell uname),)\nS != find . -name 'main.c'\nendif\napp:\n\t@cc $(S) `basename x/-lm` -o $@\n"}},
		// Each of these would run under a plain make -n.
		"shell":    {"make", toolchain.Files{"Makefile": "SHELL = /bin/sh\n$(shell echo x >> runs)\nX != ./mark\n" + silent, "mark": marker}},
		"plus":     {"make", toolchain.Files{"Makefile": silent + "\t+./mark\n\t./mark; $(MAKE) -v\n", "mark": marker}},
		"included": {"make", toolchain.Files{"Makefile": silent + "include made.mk\nmade.mk: mark\n\t./mark; touch $@\n", "mark": marker}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := explainScript(t, c.line, c.files)
			if found.Cause != rules.FileNotLinked || !found.Proved || strings.Contains(found.Command, "nowhere") || strings.Contains(found.Command, "three") {
				t.Errorf("got %+v", found)
			}
		})
	}
}

// marker is a program of the project's, which shows in the folder each time that it is run.
const marker = "#!/bin/sh\ntouch runs; echo x >> runs\n"

func TestWhatCannotBeLearntSafelyIsNotTried(t *testing.T) {
	const silent = "app: main.o\n\t@$(CC) $^ -o $@ $(LIBS)\n"
	for name, c := range map[string]struct {
		line  string
		files toolchain.Files
	}{
		"file":            {"make", toolchain.Files{"Makefile": "$(file >>runs,x)\n" + silent}},
		"file, included":  {"make", toolchain.Files{"Makefile": "D = src\ninclude $(D)/x.mk\n" + silent, "src/x.mk": "$(file >>runs,x)\n"}},
		"its own shell":   {"make", toolchain.Files{"Makefile": "override SHELL = /bin/sh\n$(shell ./mark)\n" + silent, "mark": marker}},
		"its own make":    {"PATH=$PWD:$PATH make", toolchain.Files{"make": marker + "echo \"" + strings.ReplaceAll(undefinedTally, "`", "'") + "\"; exit 1\n"}},
		"flags unknown":   {"make", toolchain.Files{"Makefile": "LIBS = $(shell ./mark)\n" + silent, "mark": marker}},
		"typed, likewise": {"cc main.c $(./mark) -o app", toolchain.Files{"mark": marker}},
		"find that acts":  {"cc $(find main.c -exec ./mark ';' -print) -o app", toolchain.Files{"mark": marker}},
		"a log, shown":    {"cat log; false", toolchain.Files{"log": "cc -wrapper ./mark main.c -o app\n" + undefinedTally + "\n", "mark": marker}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := explainScript(t, c.line, c.files)
			if found.Proved || found.Cause != rules.FileNotLinked && found.Cause != Unknown || found.Symbol != "tally" {
				t.Errorf("got %+v", found)
			}
		})
	}
}

func TestALibraryFoundByAnExportedVariableIsNotCalledMissing(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "ld.bfd")
	found := explainScript(t, "make", toolchain.Files{
		"Makefile": "export LIBRARY_PATH = src\napp: main.o src/tally.o\n\tar rcs src/libtally.a src/tally.o\n\tcc -fuse-ld=bfd -ltally main.o -o $@\n",
	})
	if found.Cause != Unknown || found.Likely[0] != rules.LibraryOrder {
		t.Errorf("got %+v", found)
	}
}

func TestTheFailedLinkIsSeenAndNotGuessed(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"set -e; cc main.c src/tally.c -o one; rm one; cc main.c -o two; cc main.c -o three": "cc main.c src/tally.c -o two",
		"if ./no; then cc main.c src/tally.c -o app; else cc main.c -o app; fi":              "", // Reading it takes the other branch.
	} {
		if found := explainScript(t, line, toolchain.Files{"no": "#!/bin/sh\nexit 1\n"}); found.Command != want || found.Proved != (want != "") {
			t.Errorf("%s: got %+v", line, found)
		}
	}
}

func TestNoErrorIsInvented(t *testing.T) {
	t.Parallel()
	const probe = "cc probe.c -o probe 2>/dev/null"
	files := toolchain.Files{
		"probe.c":   "#include <absent.h>\n",
		"configure": "#!/bin/sh\n" + probe + "\necho 'absent is needed'; exit 1\n",
		"Makefile":  "app: absent.h\n\tcc probe.c -o app\nabsent.h:\n\tfalse\n",
	}
	for _, line := range []string{
		"./configure && cc probe.c",
		"if ! " + probe + "; then exit 1; fi",
		"has() { " + probe + "; }; has || exit 1",
		"make -s",
	} {
		if found := explainScript(t, line, files); found.Stage != rules.UnknownStage {
			t.Errorf("%s: got %+v", line, found)
		}
	}
}

func TestAFailureOfTheMachineIsNoAnswer(t *testing.T) {
	t.Parallel()
	for _, trouble := range []string{"kill -9 $$", "echo 'as: x.o: No space left on device' >&2; exit 1"} {
		// The compiler fails that way when it is given a word, and otherwise works.
		explainFailingOn := func(word string) Finding {
			tools := newProject(t, toolchain.Files{"cc": "#!/bin/sh\ncase \" $* \" in *' " + word + " '*) " + trouble + " ;; esac\nexec cc \"$@\"\n"})
			return mustExplain(t, failIn(t, newProject(t, forgotten), filepath.Join(tools, "cc"), "main.c"))[0]
		}
		if found := explainFailingOn("-c"); found.Cause != Unknown || !strings.Contains(found.Evidence, "Not everything could be checked") {
			t.Errorf("%s, in a probe: got %+v", trouble, found)
		}
		if found := explainFailingOn("main.c src/tally.c"); found.Cause != rules.FileNotLinked || found.Proved || !strings.Contains(found.Fix, "could not be checked") {
			t.Errorf("%s, in a proof: got %+v", trouble, found)
		}
	}
}
