package diagnose

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/proc"
	"linktutor/toolchain/text"
)

var missingHeader = regexp.MustCompile(`^(.+): No such file or directory$|^'(.+?)' file not found|^C1083 ?:[^'"]*['"](.+?)['"]`)

// headerNotFound: no folder on the include path has the header.
func headerNotFound(r *rejection) *verdict {
	m := missingHeader.FindStringSubmatch(r.message.Text)
	if m == nil {
		return nil
	}
	name := m[1] + m[2] + m[3]
	v := blame(HeaderNotFound, r.own(), "%s includes `%s`, and no folder on the include path has it.", r.at(r.spot), name)
	v.Symbol = name
	v.fix("Correct the name, add -I with its folder, or install the package that has it.")
	if !strings.Contains(r.line(r.spot), name) {
		return v // The project is not here.
	}
	recipe := r.recipeOf(r.command)
	v.recipe = recipe
	header := closest(r.spot.file, r.endingIn(name))
	if folder, ok := strings.CutSuffix(header, "/"+name); ok {
		flag := "-I" + asArgument(cmp.Or(r.command.Dir, r.Dir), folder)
		v.Open, v.Line = header, 0
		v.note("It is at %s.", r.rel(header)).fix("Add `%s` in %s.", text.Quote(flag), r.where(recipe))
		if isCMake(recipe) {
			v.fix("Add %s to the target's target_include_directories in %s.", r.rel(folder), r.where(recipe))
		}
		if folder == filepath.Dir(r.spot.file) {
			v.note("An #include with angle brackets does not look in its own file's folder.")
			v.Fix = fmt.Sprintf("Write `#include \"%s\"`. Or: %s", name, v.Fix)
		}
		return r.byFlags(v, flag)
	}
	base := filepath.Base(strings.ReplaceAll(name, `\`, "/"))
	if like, ok := first(r.code, func(path string) bool {
		return toolchain.IsHeader(path) && (toolchain.Stem(path) == toolchain.Stem(base) || isSlipFor(toolchain.Stem(path), toolchain.Stem(base)))
	}); ok {
		return v.note("There is %s.", r.rel(like)).fix("Write `#include \"%s\"`.", relativeTo(filepath.Dir(r.spot.file), like))
	}
	if inSystem, _ := filepath.Glob("/usr/include/*/" + name); len(inSystem) > 0 && !strings.Contains(name, "*") {
		return v.note("The system has %s.", inSystem[0]).fix("Add -I with its folder in %s. pkg-config --cflags gives a library's folders.", r.where(recipe))
	}
	if template, ok := first(slices.Concat(r.named(base+".in"), r.named(base+".example")), isFile); ok {
		return v.note("There is %s to make it from.", r.rel(template)).fix("Run the step that makes it before compiling.")
	}
	if filepath.Ext(name) == "" && filepath.Ext(r.unit) == ".c" && r.isCXXHeader(name) {
		return v.note("That is a C++ header, and %s is compiled as C.", r.rel(r.unit)).fix("Name the file .cpp and compile it as C++, or use C's headers.")
	}
	return v.note("No file like it is in the project.")
}

// isCXXHeader asks the C++ compiler whether it has the header.
func (r *rejection) isCXXHeader(name string) bool {
	if standardNames[name] != "" {
		return true // Known even where there is no such compiler.
	}
	result, err := proc.Run(r.ctx, proc.Command{
		Args: slices.Concat(r.CXX, []string{"-E", "-x", "c++", "-"}), Dir: r.scratch, Env: r.Env,
		Stdin: strings.NewReader(fmt.Sprintf("#if !__has_include(%q)\n#error\n#endif\n", name)),
	})
	return err == nil && result.OK()
}
