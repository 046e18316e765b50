// Package command learns which compiler commands a build ran, and makes versions of them that are
// safe to run again. It runs nothing itself.
package command

import (
	"path/filepath"
	"slices"

	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/text"
)

// Origin is how a call came to be known, from the least certain way to the most.
type Origin int

// The origins.
const (
	Recorded Origin = iota // in a file that a build system wrote
	Logged                 // in the build's output
	Scripted               // in a line or script that the person ran
	Watched                // seen running
)

// Call is a program and its arguments.
type Call struct {
	Argv   []string
	Dir    string
	Env    []string // nil if it is not known
	Origin Origin
	Script string // the script that holds it, if another script started that one
}

// Trusted reports whether the person ran the call, so that its compiler may be run again. Anyone
// may have written a log or a build file.
func (c Call) Trusted() bool { return c.Origin >= Scripted }

// Abs returns where a path in the call leads.
func (c Call) Abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.Dir, path)
}

// Command is a call of a compiler driver or of the linker.
type Command struct {
	Call
	ccargs.Line
}

// Of reads a call as a compiler's. A known driver is recognised whatever it is called.
func Of(call Call, known ...[]string) (Command, bool) {
	line, ok := ccargs.Of(call.Argv, call.Dir, known...)
	return Command{Call: call}.As(line), ok && (len(line.Inputs) > 0 || line.Has("-l"))
}

// maxFile is the size of the largest script or list of arguments that is read.
const maxFile = 4 << 20

func readSmall(path string) (string, bool) {
	content, err := text.ReadFile(path, maxFile)
	return content, err == nil
}

// As returns the command with another line, run in the same place.
func (c Command) As(line ccargs.Line) Command {
	c.Line, c.Call.Argv = line, line.Argv()
	return c
}

// With returns the command with another driver and arguments.
func (c Command) With(driver, args []string) Command { return c.As(ccargs.Parse(driver, args)) }

// Plus returns the command with more arguments at its end.
func (c Command) Plus(args ...string) Command { return c.With(c.Driver, slices.Concat(c.Words, args)) }

// String is the command as a shell line.
func (c Command) String() string { return text.Quote(c.Line.Argv()...) }

// Product returns the file that the command writes from source, or from all its inputs in a link.
func (c Command) Product(source string) string { return c.Abs(c.Line.Product(source)) }

// Folders is Values for a flag that names folders.
func (c Command) Folders(flags ...string) []string {
	var folders []string
	for _, flag := range flags {
		for _, value := range c.Values(flag) {
			folders = append(folders, c.Abs(value))
		}
	}
	return folders
}
