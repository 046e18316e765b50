package buildsystem

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"

	"linktutor/toolchain/diagnose/command"
	"linktutor/toolchain/diagnose/project"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/text"
)

// cmakeRun is a run of the makefiles that CMake generates. They hold each command in full, so they
// are read, which spares a make for each target.
type cmakeRun struct{ command.Call }

func (c cmakeRun) Start() command.Call { return c.Call }

func (c cmakeRun) EchoesExactly() bool { return true }

func (c cmakeRun) Calls(ctx context.Context) []command.Call {
	build, _ := CMakeFolders(c.Dir)
	var calls []command.Call
	for _, target := range text.Lines(readFile(filepath.Join(build, "CMakeFiles", "TargetDirectories.txt"))) {
		calls = append(calls, InCMakeTarget(ctx, c.Call, target)...)
	}
	return calls
}

var (
	flagsLine   = regexp.MustCompile(`(?m)^(\w+) = (.*)$`)
	compileLine = regexp.MustCompile(`(?m)^\t(.*_FLAGS\).* -c .*\n)`)
)

// InCMakeTarget returns the compiles and the link of the target whose folder, CMakeFiles/NAME.dir, is given.
func InCMakeTarget(ctx context.Context, by command.Call, target string) []command.Call {
	variables := []string{"$$", "$"}
	for _, m := range flagsLine.FindAllStringSubmatch(readFile(filepath.Join(target, "flags.make")), -1) {
		variables = append(variables, "$("+m[1]+")", strings.ReplaceAll(m[2], "$$", "$"))
	}
	expand := strings.NewReplacer(variables...)
	var commands strings.Builder
	for _, m := range compileLine.FindAllStringSubmatch(readFile(filepath.Join(target, "build.make")), -1) {
		commands.WriteString(expand.Replace(m[1]))
	}
	by.Dir = filepath.Dir(filepath.Dir(target))
	return callsIn(ctx, by, commands.String()+readFile(filepath.Join(target, "link.txt")))
}

// isCMakeOutput reports whether the makefile in dir is one that CMake generated.
func isCMakeOutput(dir string) bool {
	return strings.HasPrefix(readFile(filepath.Join(dir, "Makefile")), "# CMAKE generated file")
}

var cmakeHome = regexp.MustCompile(`(?m)^CMAKE_HOME_DIRECTORY:INTERNAL=(.+)$`)

// CMakeFolders returns the CMake build folder that holds dir, and its source folder. Both are empty
// if there is none.
func CMakeFolders(dir string) (build, home string) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if m := cmakeHome.FindStringSubmatch(readFile(filepath.Join(dir, "CMakeCache.txt"))); m != nil {
			return dir, folder.Real(m[1])
		}
	}
	return "", ""
}

// CMakeLacksC reports whether CMake set up the build in dir with no C compiler.
func CMakeLacksC(dir string) bool {
	build, _ := CMakeFolders(dir)
	found, _ := filepath.Glob(filepath.Join(build, "CMakeFiles", "*", "CMakeCXXCompiler.cmake"))
	return len(found) > 0 && !folder.IsFile(filepath.Join(filepath.Dir(found[0]), "CMakeCCompiler.cmake"))
}

var targetFolder = regexp.MustCompile(`^(.*?)/?CMakeFiles/([^/]+)\.dir/`)

// CMakeRecipe returns where the target is defined whose folder holds path, if CMake made that folder.
func CMakeRecipe(path string) (project.Spot, bool) {
	m := targetFolder.FindStringSubmatch(path)
	if m == nil {
		return project.Spot{}, false
	}
	build, home := CMakeFolders(m[1])
	if home == "" {
		return project.Spot{}, false
	}
	recipe := project.Spot{File: filepath.Join(home, strings.TrimPrefix(m[1], build), "CMakeLists.txt")}
	if !folder.IsFile(recipe.File) {
		recipe.File = filepath.Join(home, "CMakeLists.txt")
	}
	content := readFile(recipe.File)
	adds := regexp.MustCompile(`(?i)add_(?:executable|library)\s*\(\s*` + regexp.QuoteMeta(m[2]) + `\s`)
	if at := adds.FindStringIndex(content); at != nil {
		recipe.Line = 1 + strings.Count(content[:at[0]], "\n")
	}
	return recipe, true
}

var ninjaLibrary = regexp.MustCompile(`^\w+_LIBRARY target (\S+)`)

// CMakeLibraryOf returns the library target that has a source, built yet or not. It goes by what
// CMake generated, where variables and globs are expanded.
func CMakeLibraryOf(files *project.Files, source string) (string, bool) {
	for _, record := range files.Named("DependInfo.cmake") {
		dir := filepath.Dir(record)
		if strings.Contains(files.Text(record), `"`+source+`"`) && !strings.Contains(files.Text(filepath.Join(dir, "build.make")), " executable ") {
			return strings.TrimSuffix(filepath.Base(dir), ".dir"), true
		}
	}
	escaped := " " + strings.NewReplacer("$", "$$", " ", "$ ", ":", "$:").Replace(source) + " "
	for _, record := range files.Named("build.ninja") {
		for section := range strings.SplitSeq(files.Text(record), "# Object build statements for ") {
			if m := ninjaLibrary.FindStringSubmatch(section); m != nil && strings.Contains(section, escaped) {
				return m[1], true
			}
		}
	}
	return "", false
}

// IsCMake reports whether a recipe is in a CMakeLists.txt.
func IsCMake(recipe project.Spot) bool { return filepath.Base(recipe.File) == "CMakeLists.txt" }
