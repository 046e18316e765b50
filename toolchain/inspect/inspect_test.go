package inspect_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"linktutor/toolchain"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/inspect"
	"linktutor/toolchain/testenv"
	"linktutor/toolchain/tooltest"
)

func TestMain(m *testing.M) { tooltest.Main(m) }

func quiet(int, int) {}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, dir string, files toolchain.Files) string {
	t.Helper()
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func open(t *testing.T, subject inspect.Subject) *inspect.Bench {
	t.Helper()
	bench := must(inspect.Open(t.Context(), subject, tooltest.Tools))
	t.Cleanup(bench.Close)
	return bench
}

func link(t *testing.T, b *inspect.Bench, plan inspect.Plan) *inspect.Trial {
	t.Helper()
	return must(b.Link(t.Context(), must(b.Project()), plan, "", quiet))
}

func pipeline(t *testing.T, b *inspect.Bench, level string) *inspect.Pipeline {
	t.Helper()
	return must(b.Pipeline(t.Context(), must(b.Project()).Sources[0], level, quiet))
}

func linked(trial *inspect.Trial) string {
	var names []string
	for _, entry := range trial.Plan {
		if entry.Linked() {
			names = append(names, entry.Name)
		}
	}
	return strings.Join(names, " ")
}

func from(l inspect.Listing, line int) string {
	var lines []string
	for i := range l.Lines {
		if l.From[i] == line && !l.Minor[i] {
			lines = append(lines, l.Lines[i])
		}
	}
	return strings.Join(lines, "\n")
}

const unit = `#include "outer.h"
#include "outer.h"
int stock = 4321;
static int twice(int x) { return 2 * x; }
int main(void) {
    first(LIMIT);
    return second(twice(stock));
}
`

var headers = toolchain.Files{
	"outer.h": "#pragma once\n#include \"inner.h\"\n#define LIMIT 77\nvoid first(int);\n",
	"inner.h": "int second(int);\n",
}

func TestLinesAreTiedToTheSource(t *testing.T) {
	for name, source := range map[string]string{"main.c": unit, "a b.c": "\ufeff" + strings.ReplaceAll(unit, "\n", "\r\n"), "-é.c": unit} {
		dir := write(t, write(t, t.TempDir(), headers), toolchain.Files{name: source})
		p := pipeline(t, open(t, inspect.Subject{Dir: dir}), "")
		if p.Reached != inspect.Object {
			t.Fatalf("%s: %+v", name, p.Steps())
		}
		text, assembly := p.Outputs[inspect.Preprocessed].Listing, p.Outputs[inspect.Assembly].Listing
		if got := from(text, 6); strings.TrimSpace(got) != "first(77);" {
			t.Errorf("%s: line 6 became %q", name, got)
		}
		outer := slices.IndexFunc(text.Headers, func(h inspect.Header) bool { return h.Name == `"outer.h"` })
		if outer < 0 || text.Headers[outer+1].Parent != outer || !strings.Contains(from(text, 1), "int second(int);") || from(text, 2) != "" {
			t.Errorf("%s: headers %+v", name, text.Headers)
		}
		if got := from(assembly, 6); !strings.Contains(got, "first") || strings.Contains(got, "second") {
			t.Errorf("%s: line 6 compiled to %q", name, got)
		}
		if got := from(assembly, 3); !strings.Contains(got, "4321") {
			t.Errorf("%s: line 3 compiled to %q", name, got)
		}
		for i, s := range p.Symbols {
			if slices.Contains(p.Mentions[i], 6) != (s.Bare == "first") {
				t.Errorf("%s: %s is tied to lines %v", name, s.Name, p.Mentions[i])
			}
		}
		if strings.Contains(strings.Join(assembly.Lines, "\n"), "debug_") {
			t.Errorf("%s: the assembly that is measured holds debug data", name)
		}
	}
}

func TestOptimisingReplacesTheProjectsLevel(t *testing.T) {
	b := open(t, inspect.Subject{Dir: write(t, write(t, t.TempDir(), headers), toolchain.Files{"main.c": unit}), Flags: []string{"-O0"}})
	for level, kept := range map[string]bool{"": true, "-O2": false} {
		if p := pipeline(t, b, level); strings.Contains(fmt.Sprint(p.Symbols), "twice") != kept {
			t.Errorf("at %q the symbols are %v", level, p.Symbols)
		}
	}
}

func TestTheFailingStageHasTheMessage(t *testing.T) {
	for name, c := range map[string]struct {
		source  string
		reached inspect.Form
	}{
		"a.c": {"#include \"nowhere.h\"\n", inspect.SourceText},
		"b.c": {"int x = nowhere;\n", inspect.Preprocessed},
		"c.s": {"nowhere 1, 2\n", inspect.Assembly},
	} {
		p := pipeline(t, open(t, inspect.Subject{Files: toolchain.Files{name: c.source}}), "")
		if p.Reached != c.reached || !strings.Contains(p.Outputs[c.reached+1].Step.Output, "nowhere") {
			t.Errorf("%s reached %v: %+v", name, p.Reached, p.Steps())
		}
	}
}

var program = toolchain.Files{
	"main.c":        "#include \"job.h\"\nint main(void) { return job(); }\n",
	"include/job.h": "int job(void);\n",
	"job.c":         "int job(void) { return 0; }\n",
}

func TestAFolderGivesOneProgramAndIsLeftAsItWas(t *testing.T) {
	dir := write(t, write(t, t.TempDir(), program), toolchain.Files{
		"tools/main.c": "int aid(void);\nint main(void) { return aid(); }\n", "tools/job.c": "int aid(void) { return 0; }\n",
		"job.o": "stale", "job.s": "stale", "broken.c": "(", "build/x.c": "(", ".git/y.c": "(",
	})
	before := folder.Files(dir)
	t.Setenv("DEPENDENCIES_OUTPUT", "deps.d")
	b := open(t, inspect.Subject{Dir: dir, Own: true, Flags: []string{"-MD", "-MF", "x.d", "-save-temps", "-Wl,-Map,x.map", "-o", "app"}})
	trial := link(t, b, nil)
	if linked(trial) != "main.c job.c" || !trial.Step.OK() || !trial.Map.OK() || !slices.Equal(trial.Problems(), []string{"broken.c does not compile"}) {
		t.Fatalf("linked %q: %+v, %q", linked(trial), trial.Step, trial.Problems())
	}
	trial.Plan.Choose(slices.IndexFunc(trial.Plan, func(e inspect.Entry) bool { return e.Name == "tools/main.c" }))
	if trial = link(t, b, trial.Plan); linked(trial) != "tools/main.c tools/job.c" || !trial.Step.OK() {
		t.Errorf("the other program linked %q: %+v", linked(trial), trial.Step)
	}
	pipeline(t, b, "-O2")
	if after := folder.Files(dir); !slices.Equal(before, after) {
		t.Errorf("the folder went from %q to %q", before, after)
	}
}

func TestCommandsGiveFlagsLibrariesAndOrder(t *testing.T) {
	found := tooltest.Find(t)
	if found.Commands[toolchain.AR] == nil {
		testenv.Missing(t, "ar")
	}
	commands := []string{"cc -Iinclude -Djob=task -c main.c", "cc -Djob=task -c job.c -o j.o", "ar rcs libjob.a j.o", "cc main.o -L. -ljob -o app", "./app"}
	for i := range commands {
		commands[i] = found.Localize(commands[i])
	}
	b := open(t, inspect.Subject{Files: program, Commands: commands})
	trial := link(t, b, nil)
	if linked(trial) != "main.c libjob.a" || !trial.Step.OK() || trial.Map.Units[1].TakenFor.Bare != "task" {
		t.Fatalf("linked %q: %+v", linked(trial), trial.Steps())
	}
	slices.Reverse(trial.Plan)
	if trial = link(t, b, trial.Plan); trial.Step.OK() != trial.Map.OK() {
		t.Errorf("with the library first, the map disagrees with %+v", trial.Step)
	}
	trial.Plan[0].Out = true
	if trial = link(t, b, trial.Plan); trial.Step.OK() || len(trial.Map.Failing()) != 1 {
		t.Errorf("without the library: %+v", trial.Step)
	}
}

func TestADatabaseGivesFlagsAndRunsNothing(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, toolchain.Files{"main.c": "int main(void) { return CODE; }\n", "build/compile_commands.json": fmt.Sprintf(
		`[{"directory": %q, "command": "/no/such/gcc -DCODE=3 -fplugin=x.so -c ../main.c", "file": "../main.c"}]`, filepath.Join(dir, "build"))})
	if trial := link(t, open(t, inspect.Subject{Dir: dir}), nil); trial.Step.Command == "" || !trial.Step.OK() {
		t.Errorf("%+v", trial.Steps())
	}
}

func TestOnlyWhatASaveTouchesIsRebuilt(t *testing.T) {
	dir := write(t, t.TempDir(), toolchain.Files{
		"app/main.c": "#include \"../far away/n.h\"\nint aaa(void);\nint main(void) { return N(); }\n", "app/job.c": "int aaa(void) { return 0; }\n",
		"far away/n.h": "#define N aaa\n",
	})
	b := open(t, inspect.Subject{Dir: filepath.Join(dir, "app")})
	first := link(t, b, nil)
	header := filepath.Join(dir, "far away/n.h")
	saved := must(os.Stat(header)).ModTime()
	write(t, dir, toolchain.Files{"far away/n.h": "#define N bbb\n"})
	if err := os.Chtimes(header, saved, saved); err != nil { // As on a file system with a coarse clock.
		t.Fatal(err)
	}
	second := link(t, b, nil)
	if first.Plan[0].Product == second.Plan[0].Product || first.Plan[1].Product != second.Plan[1].Product {
		t.Error("main.c, and only that, should have been compiled again")
	}
}

func TestObjectsAreReadWithNoCompiler(t *testing.T) {
	built := open(t, inspect.Subject{Files: program})
	link(t, built, nil)
	write(t, built.Out, toolchain.Files{"empty.o": ""})
	b := must(inspect.Open(t.Context(), inspect.Subject{Dir: built.Out, Paths: []string{"empty.o", "main.o"}},
		func(context.Context) (*toolchain.Toolchain, error) { return nil, toolchain.ErrNoCompiler }))
	defer b.Close()
	trial := link(t, b, nil)
	if trial.Step.Command != "" || trial.Map.Units[0].Needs[0].State != inspect.Elsewhere || !slices.Equal(trial.Problems(), []string{"empty.o is empty"}) {
		t.Errorf("%+v, %q", trial.Map, trial.Problems())
	}
}

func TestTooManyFilesAreRefused(t *testing.T) {
	files := toolchain.Files{}
	for i := range inspect.MaxInputs + 1 {
		files[fmt.Sprint(i, ".c")] = ""
	}
	if _, err := open(t, inspect.Subject{Files: files}).Project(); err == nil || !strings.Contains(err.Error(), "more than 500") {
		t.Errorf("got %v", err)
	}
}

func TestAStoppedBuildIsNotRemembered(t *testing.T) {
	b := open(t, inspect.Subject{Files: program})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := b.Link(ctx, must(b.Project()), nil, "", func(int, int) { stop() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if trial := link(t, b, nil); linked(trial) != "main.c job.c" || !trial.Step.OK() {
		t.Errorf("%+v", trial.Steps())
	}
}
