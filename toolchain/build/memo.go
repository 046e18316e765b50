package build

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"linktutor/toolchain"
	"linktutor/toolchain/cache"
	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/platform"
	"linktutor/toolchain/proc"
	"linktutor/toolchain/scratch"
)

// memo is a command whose result can be remembered by the content of all that it reads.
type memo struct {
	shell   *Shell
	command proc.Command
	action  Action
	output  string // its absolute path
	rule    string // the absolute path of the .d file that the command itself asks for, or ""
	listed  bool   // it has a source, whose headers the compiler can list
	key     cache.Key
}

// remembered is what a command that succeeded left and printed.
type remembered struct {
	Output, Rule []byte
	Executable   bool
	Said         string
}

// memoFor returns false for a command that reads or writes what cannot be known.
func (s *Shell) memoFor(command proc.Command, line ccargs.Line, action Action) (memo, bool) {
	sources := line.Sources()
	m := memo{shell: s, command: command, action: action, output: toolchain.Under(command.Dir, action.Output.Path), listed: len(sources) == 1}
	if len(sources) > 1 || line.Last.Before(toolchain.Assemble) || m.listed && toolchain.IsAssembly(sources[0]) || line.IsBareLinker() || line.AddsSystemFolders() {
		return m, false // The assembler does not list what it includes.
	}
	for _, side := range line.SideFiles() {
		switch {
		case line.Last != toolchain.Assemble || !slices.Contains([]string{"-MD", "-MMD", "-MP", "-MT", "-MF"}, side.Name):
			return m, false
		case side.Name == "-MF":
			m.rule = toolchain.Under(command.Dir, side.Value)
		case m.rule == "":
			m.rule = strings.TrimSuffix(m.output, filepath.Ext(m.output)) + ".d"
		}
	}
	// A link may be led to further files by an option or by a library.
	var reachable []File
	if line.Last == toolchain.Link {
		for _, name := range folder.Files(s.dir) {
			mentioned := slices.ContainsFunc(line.Flags, func(word string) bool { return strings.Contains(word, path.Base(name)) })
			if (mentioned || linkmap.Flag(name) != "") && filepath.Join(s.dir, name) != m.output {
				reachable = append(reachable, s.describe(s.dir, name))
			}
		}
	}
	m.key = s.keyOf(command, slices.Concat(action.Inputs, reachable), m.listed)
	return m, true
}

// memoForArchive returns false unless the command is an ar that makes a new archive of some files.
func (s *Shell) memoForArchive(command proc.Command) (memo, bool) {
	ar := s.tools.Commands[toolchain.AR]
	if len(ar) == 0 || len(command.Args) < len(ar)+3 || !slices.Equal(command.Args[:len(ar)], ar) {
		return memo{}, false
	}
	operation, names := command.Args[len(ar)], command.Args[len(ar)+1:]
	m := memo{shell: s, command: command, action: Action{Words: command.Args}, output: toolchain.Under(command.Dir, names[0])}
	for _, name := range names[1:] {
		m.action.Inputs = append(m.action.Inputs, s.describe(command.Dir, name))
	}
	m.key = s.keyOf(command, m.action.Inputs, false)
	return m, strings.Trim(operation, "-rcs") == "" && cache.Stamp(m.output) == ""
}

// keyOf names a command's result by what it is given. For one that includes headers, that takes the
// name of every file that could be one, since a new header can hide an old.
func (s *Shell) keyOf(command proc.Command, inputs []File, includes bool) cache.Key {
	var names []string
	if includes {
		names = slices.DeleteFunc(folder.Files(s.dir), func(name string) bool { return !toolchain.IsHeader(name) && !toolchain.IsSource(name) })
	}
	// Scratch folders differ from run to run, and change nothing.
	env := slices.DeleteFunc(slices.Clone(command.Env), func(entry string) bool { return slices.Contains(s.env, entry) || strings.Contains(entry, "PWD=") })
	return cache.KeyOf("command", s.tools.ID, command.Args, strings.TrimPrefix(command.Dir, s.dir), env, contents(inputs), names)
}

// contents leaves out the stamps, so that only content counts.
func contents(files []File) []string {
	var all []string
	for _, file := range files {
		all = append(all, file.Path, file.Sum)
	}
	return all
}

var running sync.Map // of cache.Key to *sync.Mutex

// run restores what the same command made from the same content, or else runs it and remembers that.
func (m memo) run(ctx context.Context) (proc.Result, Record, error) {
	// Builds that run side by side share commands; the second to arrive waits and finds it done.
	turn, _ := running.LoadOrStore(m.key, new(sync.Mutex))
	if mutex, ok := turn.(*sync.Mutex); ok {
		mutex.Lock()
		defer mutex.Unlock()
	}
	defer running.Delete(m.key)
	result, restored := m.restore()
	if !restored {
		var err error
		if result, err = m.runAndRemember(ctx); err != nil || !result.OK() {
			return result, nil, err
		}
	}
	m.action.Output, m.action.Reused = m.shell.describe("", m.output), restored
	return result, Record{m.action}, nil
}

// restore looks up the headers that the command read last time, and then what it made of them as they are now.
func (m *memo) restore() (proc.Result, bool) {
	var paths []string
	if !m.shell.tools.Cache.Get(m.key, &paths) {
		return proc.Result{}, false
	}
	for _, path := range paths {
		m.action.Headers = append(m.action.Headers, m.shell.describe(m.shell.dir, path))
	}
	var made remembered
	if !m.shell.tools.Cache.Get(cache.KeyOf(m.key, contents(m.action.Headers)), &made) {
		return proc.Result{}, false
	}
	mode := fs.FileMode(0o644)
	if made.Executable {
		mode = 0o755
		defer platform.HoldForks()()
	}
	_ = os.Remove(m.output) // An old one would keep its mode.
	if m.rule != "" && os.WriteFile(m.rule, made.Rule, 0o644) != nil || os.WriteFile(m.output, made.Output, mode) != nil {
		return proc.Result{}, false // The real command will say why.
	}
	_, _ = io.WriteString(m.command.Stderr, made.Said) // It goes to a buffer.
	return proc.Result{Said: made.Said}, true
}

func (m *memo) runAndRemember(ctx context.Context) (proc.Result, error) {
	command, rulePath := m.command, m.rule
	if m.listed && m.rule == "" {
		dir, err := scratch.Dir()
		if err != nil {
			return proc.Result{}, err
		}
		defer scratch.Remove(dir)
		rulePath = filepath.Join(dir, "headers")
		command.Args = slices.Concat(command.Args, []string{"-MMD", "-MF", rulePath}) // They change nothing that it makes or prints.
	}
	result, err := proc.Run(ctx, command)
	if err != nil || !result.OK() {
		return result, err
	}
	rule, ruleErr := os.ReadFile(rulePath)
	m.action.Headers = m.shell.headersIn(command.Dir, string(rule))
	info, _ := os.Stat(m.output)
	if output, err := os.ReadFile(m.output); err == nil && (ruleErr == nil || !m.listed) && proc.CheckSpace(m.shell.dir) == nil {
		var paths []string
		for _, header := range m.action.Headers {
			paths = append(paths, header.Path)
		}
		m.shell.tools.Cache.Put(m.key, paths)
		m.shell.tools.Cache.Put(cache.KeyOf(m.key, contents(m.action.Headers)), remembered{output, rule, info.Mode()&0o100 != 0, result.Said})
	}
	return result, nil
}
