package loader_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"linktutor/toolchain/loader"
	"linktutor/toolchain/objfile/objtest"
	"linktutor/toolchain/testenv"
	"linktutor/toolchain/text"
)

var lddRow = regexp.MustCompile(`(?m)^\s*(\S+) => (/.*?) \(0x|^\s*(\S+) => not found|^Error loading shared library (\S+):`)

// agree holds the model against what the program's own loader lists.
func agree(t *testing.T, program, libraryPath string) {
	t.Helper()
	dir, _ := os.Getwd()
	image, err := loader.Load(program, dir, []string{"LD_LIBRARY_PATH=" + libraryPath})
	if err != nil {
		t.Fatal(err)
	}
	lister := "LD_TRACE_LOADED_OBJECTS=1 " + objtest.Read(t, program)[0].Loader
	if strings.Contains(lister, "musl") {
		lister += " --list"
	}
	listing, _ := objtest.Try(t, "LD_LIBRARY_PATH="+text.Quote(libraryPath)+" "+lister+" "+text.Quote(program)+" 2>&1")
	listing = regexp.MustCompile(`(?m)^(\s*\S+ => )(\w+/)`).ReplaceAllString(listing, "${1}"+dir+"/$2")
	rows := lddRow.FindAllStringSubmatch(listing, -1)
	if len(rows) == 0 {
		t.Fatalf("%s lists nothing:\n%s", program, listing)
	}
	complete := true
	for _, row := range rows {
		name := row[1] + row[3] + row[4]
		want, _ := filepath.EvalSymlinks(row[2])
		if got, _ := filepath.EvalSymlinks(image.PathOf(name)); got != want {
			t.Errorf("%s: %s is %q, and the loader takes %q", program, name, got, want)
		}
		complete = complete && row[2] != ""
	}
	if image.OK() != complete {
		t.Errorf("%s: OK is %t, with:\n%s", program, image.OK(), listing)
	}
}

func TestEveryKindOfRunPathAgreesWithTheRealLoaders(t *testing.T) {
	for _, cc := range []string{"cc", "musl-gcc"} {
		t.Run(cc, func(t *testing.T) {
			testenv.Need(t, cc)
			objtest.NeedELF(t)
			objtest.Enter(t, map[string]string{
				"main.c":  "int outer(void);\nint main(void) { return outer(); }\n",
				"outer.c": "int inner(void);\nint outer(void) { return inner(); }\n",
				"inner.c": "int inner(void) { return 0; }\n",
			})
			objtest.Run(t, strings.ReplaceAll(`mkdir a; CC -shared -fPIC inner.c -o a/libinner.so
				CC -shared -fPIC outer.c -La -linner -o a/libouter.so; cp -r a b`, "CC", cc))
			for _, runPath := range []string{"", "--enable-new-dtags,-rpath,'$ORIGIN/a',", "--disable-new-dtags,-rpath,'$ORIGIN/a',", "-rpath,a,"} {
				objtest.Run(t, cc+" main.c -La -louter -Wl,"+runPath+"-rpath-link,a -o app")
				program, _ := filepath.Abs("app")
				agree(t, program, "")
				agree(t, program, filepath.Join(filepath.Dir(program), "b"))
			}
		})
	}
}

func TestTheSystemsProgramsAgreeWithItsLoader(t *testing.T) {
	objtest.NeedELF(t)
	for _, name := range []string{"ls", "nm", "ar"} {
		testenv.Need(t, name)
		if path, _ := exec.LookPath(name); objtest.Read(t, path)[0].Loader != "" {
			resolved, _ := filepath.EvalSymlinks(path)
			agree(t, resolved, "")
		}
	}
}
