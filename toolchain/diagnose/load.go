package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/loader"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/text"
)

// loadFailure is a loader's complaint.
type loadFailure struct {
	*inquiry
	message buildlog.Message
	user    *table       // the program or library that the loader was working on; may be nil
	start   command.Call // how the person started the program; empty if that was not seen
}

func (q *inquiry) newLoadFailure(m buildlog.Message) *loadFailure {
	f := &loadFailure{inquiry: q, message: m}
	name := m.At().Object
	for _, call := range q.calls {
		for len(call.Argv) > 1 && (call.Argv[0] == "env" || strings.Contains(call.Argv[0], "=")) {
			if call.Argv[0] != "env" {
				call.Env = append(slices.Clone(call.Env), call.Argv[0])
			}
			call.Argv = call.Argv[1:]
		}
		if call.Argv[0] == name || strings.HasPrefix(m.Text, call.Argv[0]+": ") {
			f.start = call
		}
	}
	path := f.start.Abs(name)
	if f.start.Dir == "" || !isFile(path) {
		path = q.locate(name, m.Dir)
	}
	f.user, _ = first(q.read(path), func(*table) bool { return true })
	return f
}

// who names the file that the loader was working on.
func (f *loadFailure) who() string {
	if f.user != nil {
		return f.label(f.user)
	}
	return cmp.Or(f.message.At().Object, "The program")
}

// loaded returns the copy of a library that the loader takes, or "".
func (f *loadFailure) loaded(library string) string {
	program := f.user.Path
	if f.start.Argv != nil {
		program = f.start.Abs(f.start.Argv[0])
	}
	image, _ := loader.Load(program, cmp.Or(f.start.Dir, f.Dir), f.start.Env) // What is not ELF loads nothing that is known.
	return image.PathOf(library)
}

// bySearching completes a verdict whose fix is to have the loader look in a folder. It is never
// tried, since that would run the program.
func (f *loadFailure) bySearching(v *verdict, folder string) *verdict {
	start := f.start
	if start.Argv == nil || f.user == nil || f.user.Format != objfile.ELF {
		return v
	}
	folders := append([]string{folder}, foldersIn(start, "LD_LIBRARY_PATH")...)
	fixed := append(slices.Clone(start.Env), "LD_LIBRARY_PATH="+strings.Join(folders, ":"))
	for i := range folders {
		folders[i] = relativeTo(start.Dir, folders[i])
	}
	line := "LD_LIBRARY_PATH=" + text.Quote(strings.Join(folders, ":")) + " " + text.Quote(start.Argv...)
	if start.Dir != f.Dir {
		line = text.Quote("cd", f.rel(start.Dir)) + " && " + line
	}
	v.offer(line, "")
	if image, err := loader.Load(start.Abs(start.Argv[0]), start.Dir, fixed); err == nil && image.OK() {
		v.Fix += " (not run; by its files, it then has every library and name that it needs)"
	}
	return v
}
