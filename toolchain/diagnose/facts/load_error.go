package facts

import (
	"cmp"
	"slices"
	"strings"

	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/diagnose/symtab"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/loader"
)

// LoadError is a loader's complaint.
type LoadError struct {
	Facts
	Message buildlog.Message
	User    symtab.Table // the program or library that the loader was working on; may be missing
	Start   command.Call // how the person started the program; empty if that was not seen
}

// LoadError gathers the facts about such a message.
func (f Facts) LoadError(m buildlog.Message) LoadError {
	e := LoadError{Facts: f, Message: m}
	name := m.At().Object
	for _, call := range f.Build.Calls() {
		if call.Argv[0] == name || strings.HasPrefix(m.Text, call.Argv[0]+": ") {
			e.Start = call
		}
	}
	path := e.Start.Abs(name)
	if e.Start.Dir == "" || !folder.IsFile(path) {
		path = f.Build.Locate(name, m)
	}
	e.User = f.Symbols.Read(path).First()
	return e
}

// Who names the file that the loader was working on.
func (e LoadError) Who() string {
	if e.User.Exists() {
		return e.Label(e.User)
	}
	return cmp.Or(e.Message.At().Object, "The program")
}

// Image works out what the loader gives the program, with more variables set. It runs nothing.
func (e LoadError) Image(settings ...string) (loader.Image, error) {
	program := e.User.Path
	if e.Start.Argv != nil {
		program = e.Start.Abs(e.Start.Argv[0])
	}
	return loader.Load(program, cmp.Or(e.Start.Dir, e.Build.Dir()), slices.Concat(e.Start.Env, settings))
}
