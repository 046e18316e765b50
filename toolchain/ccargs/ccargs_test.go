package ccargs_test

import (
	"strings"
	"testing"

	"linktutor/toolchain"
	"linktutor/toolchain/ccargs"
)

func parse(t *testing.T, command string) ccargs.Line {
	t.Helper()
	line, ok := ccargs.Of(strings.Fields(command), "")
	if !ok {
		t.Fatalf("%s is not taken for a compiler", command)
	}
	return line
}

func expect(t *testing.T, got []string, want string) {
	t.Helper()
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestEverySpellingOfAnOption(t *testing.T) {
	for _, spelled := range []string{"-o app", "-oapp", "--output app", "--output=app"} {
		line := parse(t, "cc main.o "+spelled+" -I inc -Iother --include-directory=third -include x.h")
		expect(t, append(line.Inputs, line.Output), "main.o app")
		expect(t, line.Values("-I"), "inc other third")
	}
}

func TestTheLanguageDecidesWhatIsASource(t *testing.T) {
	line := parse(t, "cc -x c notes.txt - -x none a.o b.c")
	expect(t, line.Sources(), "notes.txt - b.c")
	expect(t, line.Through(toolchain.Compile, "notes.txt", "out").Argv(), "cc -x c -S notes.txt -o out")
	expect(t, line.Through(toolchain.Compile, "b.c", "out").Argv(), "cc -S b.c -o out")
	expect(t, []string{parse(t, "g++ a.cpp b.c").CAsCXX(), parse(t, "g++ -x c b.c").CAsCXX()}, "b.c ")
}

func TestTwin(t *testing.T) {
	for command, want := range map[string]string{
		"ccache gcc-12 a.c": "g++-12", "/opt/cc/bin/cc a.c": "/opt/cc/bin/c++", "A=1 arm-none-eabi-g++ a.c": "arm-none-eabi-gcc",
	} {
		twin, _ := parse(t, command).Twin()
		expect(t, twin, want)
	}
}

func TestIntoWritesOneFile(t *testing.T) {
	line := parse(t, "cc -MMD -MF a.d -save-temps -Wp,-MD,a.d a.c -o app -Wl,-Map,a.map,-z,now -Wl,--dependency-file=a.d -Xlinker -Map -Xlinker a.map -O2 -lm")
	expect(t, line.Into("/out").Argv(), "cc a.c -Wl,-z,now -O2 -lm -o /out")
}

func TestInertFlags(t *testing.T) {
	line := parse(t, "cc -Iinc -D A=1 -D@f -fplugin=p.so -specs=s -Bbin -Xclang -load -std=c11 -O2 -wrapper w a.c")
	expect(t, line.InertFlags("/p"), "-I /p/inc -DA=1 -std=c11 -O2")
}

func TestSilencer(t *testing.T) {
	for flags, want := range map[string]string{
		"-Wl,--unresolved-symbols=ignore-all": "--unresolved-symbols=ignore-all", "-Xlinker -z -Xlinker muldefs": "-z muldefs",
		"-undefined dynamic_lookup": "-undefined dynamic_lookup", "-zmuldefs": "-zmuldefs", "-Wl,--defsym,f=0": "--defsym f=0",
		"-Wl,-z,now -Wl,--unresolved-symbols=report-all -U NAME -Wl,-rpath,-U": "",
	} {
		expect(t, []string{parse(t, "cc a.o "+flags).Silencer()}, want)
	}
}

func TestAnArgumentIsReplacedHoweverItIsSpelled(t *testing.T) {
	line := parse(t, "cc -o m -l m main.o -lm")
	got := line.Replace(ccargs.Arg{Name: "-l", Value: "m"}, "-Llib", "-lx").Insert(1, "first.o")
	if want := "-o m first.o -Llib -lx main.o -lm"; strings.Join(got.Words, " ") != want {
		t.Errorf("got %q, want %q", got.Words, want)
	}
}
