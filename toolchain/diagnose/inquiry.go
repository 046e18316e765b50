package diagnose

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/libsearch"
)

// inquiry is one call of Explain: what is known of the build, and what has been worked out so far.
type inquiry struct {
	Failure
	*tree
	ctx      context.Context //nolint:containedctx // An inquiry lasts for one call, and any rule may start a tool.
	scratch  string
	log      buildlog.Log
	calls    []command.Call    // what the person's lines and scripts call
	commands []command.Command // the most certain first

	madeBy     func() map[string]command.Command // by object file, and by source file
	systemPath func() []string
	systemHits *libsearch.Result
	links      map[string]*link
	tables     map[string][]*table // by file
	compiled   map[string]*table   // by source and flags; nil if it did not compile
	outputs    int
}

func newInquiry(ctx context.Context, f Failure, scratch string) *inquiry {
	if f.Env == nil {
		f.Env = os.Environ()
	}
	if len(f.Compiler) == 0 {
		f.Compiler = []string{"cc"}
	}
	if len(f.CXX) == 0 {
		f.CXX = []string{"c++"}
	}
	if f.Progress == nil {
		f.Progress = func(string) {}
	}
	q := &inquiry{
		Failure: f, ctx: ctx, scratch: scratch, log: buildlog.Parse(f.Output),
		links: map[string]*link{}, tables: map[string][]*table{}, compiled: map[string]*table{},
	}
	q.calls = command.InShell(ctx, f.Dir, f.Env, f.Commands)
	q.learn(reversed(f.Watched))
	if len(f.Commands) > 1 { // The last line failed, whereas a script stops at its first failure.
		q.learn(reversed(q.calls))
	} else {
		q.learn(q.calls)
	}
	q.tree = newTree(ctx, q.roots(), f.Progress)
	q.learnFromLog()
	for _, script := range q.named("link.txt") {
		q.learn(command.InLinkScript(ctx, script))
	}
	q.madeBy, q.systemPath = sync.OnceValue(q.indexCompiles), sync.OnceValue(q.askSystemPath)
	return q
}

func (q *inquiry) learn(calls []command.Call) {
	for _, call := range calls {
		if c, ok := command.Of(call, q.Compiler, q.CXX); ok && !isCMakeTrial(c.Dir) {
			if q.isOwnProgram(c) {
				c.Origin = min(c.Origin, command.Logged)
			}
			q.commands = append(q.commands, c)
		}
	}
}

// isOwnProgram reports whether a command's driver is a file in the project, which may only be named
// like a compiler, and so must not be run again.
func (q *inquiry) isOwnProgram(c command.Command) bool {
	chosen := slices.Equal(c.Driver, q.Compiler) || slices.Equal(c.Driver, q.CXX)
	onPath := slices.Contains(filepath.SplitList(toolchain.Getenv(q.Env, "PATH")), filepath.Dir(c.Abs(c.Driver[0])))
	return !chosen && !onPath && strings.Contains(c.Driver[0], "/") && isUnder(q.Dir, c.Abs(c.Driver[0]))
}

// maxEchoes is how many of the last commands in a log are read.
const maxEchoes = 200

func (q *inquiry) learnFromLog() {
	known := len(q.commands)
	for _, line := range reversed(q.log.Other) {
		if len(q.commands)-known >= maxEchoes {
			return
		}
		q.learn(command.InLog(q.ctx, q.folder(line.Dir), line.Text))
	}
}

// folder returns where the build was when it had announced a folder, or none.
func (q *inquiry) folder(announced string) string {
	byNinja := slices.ContainsFunc(q.log.Failed, func(r buildlog.Rule) bool { return r.File == "build.ninja" })
	if files := q.named("build.ninja"); announced == "" && byNinja && len(files) > 0 {
		return filepath.Dir(files[0]) // It announces nothing when cmake --build starts it.
	}
	if dir := (command.Call{Dir: q.Dir}).Abs(announced); exists(dir) {
		return dir
	}
	return q.Dir
}

// roots are the folders to search: the build's, and those outside it that the build reaches into.
func (q *inquiry) roots() []string {
	roots := []string{q.Dir}
	add := func(dirs ...string) {
		for _, dir := range dirs {
			covered := slices.ContainsFunc(roots, func(root string) bool { return isUnder(root, dir) })
			if dir != "" && !covered && !isSystem(dir) && dir != filepath.Clean(os.TempDir()) {
				roots = append(roots, dir)
			}
		}
	}
	_, home := cmakeFolders(q.Dir)
	add(home)
	for _, c := range q.commands {
		add(c.Dir)
		add(c.Folders("-I", "-L")...)
		for _, input := range c.Inputs {
			add(filepath.Dir(c.Abs(input)))
		}
	}
	return roots
}

// indexCompiles finds the command behind each source and object. A compile database is read only
// now, because it can be large and many failures do not need it.
func (q *inquiry) indexCompiles() map[string]command.Command {
	for _, database := range q.named("compile_commands.json") {
		q.learn(command.InDatabase(database))
	}
	index := map[string]command.Command{}
	for _, c := range slices.Backward(q.commands) {
		for _, source := range c.Sources() {
			index[c.Abs(source)] = c
			if c.Last == toolchain.Assemble {
				index[c.Product(source)] = c
			}
		}
	}
	return index
}

// pasted reports whether all that is known of the build is its log, which may be from elsewhere.
func (q *inquiry) pasted() bool { return len(q.Commands) == 0 && len(q.Watched) == 0 }

// locate finds the file that a message names, or returns "".
func (q *inquiry) locate(name, announced string) string {
	if name == "" {
		return ""
	}
	var dirs []string
	for _, c := range q.commands {
		if slices.Contains(c.Inputs, name) {
			dirs = append(dirs, c.Dir)
		}
	}
	for _, dir := range append(dirs, q.folder(announced), q.Dir) {
		if path := (command.Call{Dir: dir}).Abs(name); isFile(path) {
			return path
		}
	}
	return closest(name, q.named(filepath.Base(strings.ReplaceAll(name, `\`, "/"))))
}

// foldersIn returns the value of a variable in a call's environment, as a list of folders.
func foldersIn(call command.Call, variable string) []string {
	var folders []string
	for _, entry := range call.Env {
		if value, ok := strings.CutPrefix(entry, variable+"="); ok {
			folders = nil
			for _, folder := range filepath.SplitList(value) {
				folders = append(folders, call.Abs(cmp.Or(folder, ".")))
			}
		}
	}
	return folders
}
