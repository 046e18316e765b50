package libsearch_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"linktutor/toolchain/libsearch"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile/objtest"
	"linktutor/toolchain/testenv"
)

func TestTheFlagForCosLinks(t *testing.T) {
	objtest.Enter(t, map[string]string{"main.c": "double cos(double); int main(int n, char **v) { return cos(n) > 2; }"})
	dirs, err := libsearch.SearchPath(t.Context(), []string{"cc"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	libm, ok := linkmap.Find("-lm", dirs)
	if !ok {
		t.Fatalf("no -lm in %q", dirs)
	}
	hits := search(t, "cos", libm).Hits
	if len(hits) == 0 || !slices.Equal(hits[0].Arguments(dirs), []string{"-lm"}) {
		t.Fatalf("got %+v", hits)
	}
	objtest.Run(t, "test ! -e a.out; cc main.c "+hits[0].Flag)
}

func TestSystemAgreesWithTheLinker(t *testing.T) {
	for _, cc := range []string{"cc", "clang-19", "x86_64-w64-mingw32-gcc"} {
		t.Run(cc, func(t *testing.T) {
			testenv.Need(t, cc)
			objtest.Enter(t, nil)
			options, err := libsearch.LinkOptions(t.Context(), []string{cc}, nil)
			if err != nil {
				t.Fatal(err)
			}
			// In turn: libc, its static part, libgcc, libm, a retired version, C++, and nobody's.
			for _, name := range []string{"puts", "atexit", "__popcountdi2", "cos", "sys_nerr", "_Znwm", "tally_print"} {
				objtest.Write(t, "main.c", "extern char "+name+"[]; char *volatile use = "+name+"; int main(void) { return 0; }")
				_, links := objtest.Try(t, cc+" -w -fno-builtin main.c")
				if library, ok := options.System(name); ok != links {
					t.Errorf("%s is supplied by %q, and the link works: %t", name, library, links)
				}
			}
			if library, ok := options.System("main"); ok {
				t.Errorf("main is supplied by %s", library)
			}
		})
	}
}

func TestAppleStubs(t *testing.T) {
	testenv.Need(t, "clang-19")
	objtest.Enter(t, map[string]string{"my sdk/usr/lib/libSystem.B.tbd": `--- !tapi-tbd
tbd-version: 4
install-name: '/usr/lib/libSystem.B.dylib'
exports:
  - targets: [ arm64-macos ]
    symbols: [ _puts,
               '_fopen$UNIX2003' ]
undefineds:
  - symbols: [ _elsewhere ]
--- !tapi-tbd-v3
install-name: /usr/lib/system/libsystem_m.dylib
exports:
  - archs: [ arm64 ]
    symbols: [ _cos ]
    weak-def-symbols: [ __Znwm ]
...
`})
	objtest.Run(t, `cd "my sdk/usr/lib"; ln -s libSystem.B.tbd libSystem.tbd; ln -s libSystem.tbd libm.tbd`)
	cc := append(strings.Fields(objtest.MacCC), "-isysroot", "my sdk")
	dirs, err := libsearch.SearchPath(t.Context(), cc, nil)
	if err != nil || len(dirs) != 1 || !strings.HasSuffix(dirs[0], filepath.FromSlash("my sdk/usr/lib")) {
		t.Fatalf("got %q and %v", dirs, err)
	}
	const found = "-lSystem libSystem.tbd"
	for name, want := range map[string]string{"cos": found, "_puts": found, "operator new": found, "elsewhere": ""} {
		if got := providers(search(t, name, dirs...)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	options, err := libsearch.LinkOptions(t.Context(), cc, nil)
	if err != nil {
		t.Fatal(err)
	}
	if library, _ := options.System("puts"); library != "libSystem" {
		t.Errorf("puts is supplied by %q", library)
	}
}

func TestACompilerThatIsNotOne(t *testing.T) {
	if _, err := libsearch.SearchPath(t.Context(), []string{"true"}, nil); err == nil || !strings.Contains(err.Error(), "true -###") {
		t.Errorf("got %v", err)
	}
}
