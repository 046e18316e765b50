package command

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"linktutor/toolchain"
	"linktutor/toolchain/folder"
)

func TestInShellFollowsAScriptAndRunsNothing(t *testing.T) {
	dir := t.TempDir()
	script := "#!/bin/sh\nCC=gcc\ncd \"$(dirname \"$0\")\"\nfor f in *.c; do $CC -c \"$f\" > log; done\ntouch made\nwhile cc \"$1\"; do :; done\n"
	if err := (toolchain.Files{"sub/go.sh": script, "sub/a b.c": ""}).Write(dir); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, call := range InShell(t.Context(), Call{Dir: dir, Env: os.Environ(), Origin: Typed}, "sub/go.sh x.o") {
		if c, ok := Of(call); ok && len(got) < 2 {
			got = append(got, filepath.Base(c.Dir)+": "+c.String())
		}
	}
	if want := []string{"sub: gcc -c 'a b.c'", "sub: cc x.o"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if files := folder.Files(dir); len(files) != 2 {
		t.Errorf("the folder now holds %v", files)
	}
}

func TestALoggedCommandIsNeverTrusted(t *testing.T) {
	calls := InLog(t.Context(), Call{Dir: t.TempDir()}, "[2/2] : && /usr/bin/cc a.o -o app && :")
	if len(calls) != 1 || calls[0].Origin != Found || calls[0].Argv[0] != "/usr/bin/cc" {
		t.Errorf("got %+v", calls)
	}
}
