package command

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/platform"
)

var (
	// inert flags change what a unit means, and can neither run nor write anything.
	inert = regexp.MustCompile(`^-(?:std=[\w+]+|O\w*|m32|m64|ansi|pthread|f(?:no-)?(?:PI[CE]|pi[ce]|common|rtti|exceptions|gnu89-inline)|fvisibility=\w+|stdlib=lib(?:std)?c\+\+)$`)
	// A value that starts with "@" would be read as a file of further flags.
	macro = regexp.MustCompile(`^[A-Za-z_]`)

	// sideFile matches the driver's flags that write somewhere other than beside the output.
	sideFile = regexp.MustCompile(`^--?(?:M|Wp,-M|Wa,-a|save-temps|save-stats|fdump-|fopt-info.*=|ftime-trace|fprofile-note|fmodule|fdeps-|fproc-stat|` +
		`fdiagnostics-(?:format=.*file|add-output|set-output)|f(?:save-)?optimization-record|fcrash-diagnostics|serialize-diagnostics|aux-info|dump(?:base|dir)|time=|output)`)
	// linkerFile matches the linker's, which are followed by a file unless they hold an "=".
	linkerFile = regexp.MustCompile(`^--?(?:Map|map|o|output|dependency-file|dependency_info|out-implib|output-def|reproduce|why-extract|` +
		`print-archive-stats|print-symbol-counts|print-symbol-order|thinlto-cache-dir|cache_path_lto|object_path_lto|time-trace-file|separate-debug-file)(?:=|$)`)
	takesFile = []string{"-MF", "-MT", "-MQ", "-MJ", "-aux-info", "-dumpbase", "-dumpdir", "--serialize-diagnostics", "-serialize-diagnostics", "--output"}
)

// InertFlags returns only those flags that are safe whoever wrote them.
func (c Command) InertFlags() []string {
	var flags []string
	for _, flag := range []string{"-I", "-iquote", "-isystem", "-include"} {
		for _, path := range c.Folders(flag) {
			flags = append(flags, flag, path)
		}
	}
	for i, arg := range c.Words {
		if (arg == "-D" || arg == "-U") && i+1 < len(c.Words) {
			arg += c.Words[i+1]
		}
		if inert.MatchString(arg) || (strings.HasPrefix(arg, "-D") || strings.HasPrefix(arg, "-U")) && macro.MatchString(arg[2:]) {
			flags = append(flags, arg)
		}
	}
	return flags
}

// Into returns the command changed to write output and no other file.
func (c Command) Into(output string) Command {
	var args []string
	dropValue := false // The next word for the linker is a file to write.
	keep := func(word string) bool {
		drop := dropValue || linkerFile.MatchString(word)
		dropValue = drop && !dropValue && !strings.Contains(word, "=")
		return !drop
	}
	for i := 0; i < len(c.Words); i++ {
		arg := c.Words[i]
		switch {
		case arg == "-o" || slices.Contains(takesFile, arg):
			i++
		case arg == "-Xlinker" && i+1 < len(c.Words):
			if i++; keep(c.Words[i]) {
				args = append(args, arg, c.Words[i])
			}
		case strings.HasPrefix(arg, "-Wl,"):
			if words := slices.DeleteFunc(strings.Split(arg, ",")[1:], func(w string) bool { return !keep(w) }); len(words) > 0 {
				args = append(args, "-Wl,"+strings.Join(words, ","))
			}
		case !strings.HasPrefix(arg, "-o") && !sideFile.MatchString(arg):
			args = append(args, arg)
		}
	}
	return c.With(c.Driver, append(args, "-o", output))
}

// BadOutput says why the command could not, or should not, write what -o names. It is "" if all is well.
func (c Command) BadOutput() string {
	output := c.Product("")
	info, err := os.Stat(output)
	folder, _ := os.Stat(filepath.Dir(output))
	switch {
	case c.Output == "" || c.Output == "-":
		return ""
	case slices.ContainsFunc(c.Inputs, func(input string) bool { return c.Abs(input) == output }):
		return "is also one of the inputs"
	case c.Last != toolchain.Preprocess && c.Last != toolchain.Compile && (toolchain.IsSource(output) || toolchain.IsHeader(output)):
		return "is the name of a source file"
	case folder == nil || !folder.IsDir():
		return "is in a folder that does not exist"
	case err == nil && info.IsDir():
		return "is a folder"
	case !platform.Writable(filepath.Dir(output)):
		return "is in a folder that cannot be written"
	}
	return ""
}

// RunsAlikeElsewhere reports whether what Into returns succeeds only if the command itself would.
func (c Command) RunsAlikeElsewhere() bool {
	if c.BadOutput() != "" || c.Output == "" && !platform.Writable(c.Dir) || slices.ContainsFunc(c.Inputs, toolchain.IsHeader) {
		return false
	}
	kept := c.Into("").Words
	return !slices.ContainsFunc(c.Words, func(word string) bool { // The folder of each file that it would write beside.
		file := word[strings.LastIndexAny(word, "=,")+1:]
		return !slices.Contains(kept, word) && !strings.HasPrefix(file, "-") && !platform.Writable(filepath.Dir(c.Abs(file)))
	})
}
