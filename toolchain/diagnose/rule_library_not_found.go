package diagnose

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/text"
)

// libraryNotFound: no folder on the linker's search path has the library.
func libraryNotFound(r *refusal) *verdict {
	l, name := r.link, r.message.Name
	if r.message.Kind != buildlog.NoLibrary && (r.message.Kind != buildlog.NoInput || !isLibrary(name)) {
		return nil
	}
	asked := []string{"-l" + name}
	v := blame(LibraryNotFound, l.recipe, "The link asks for `-l%s`, and no folder that the linker searches has a usable file called `lib%s.a` or `lib%s.so`.", name, name, name)
	if file, exact := strings.CutPrefix(name, ":"); exact {
		v.Evidence = fmt.Sprintf("The link asks for %s, and no folder that the linker searches has it.", file)
	}
	if r.message.Kind == buildlog.NoInput {
		asked = []string{name}
		v.Evidence = fmt.Sprintf("The link is given %s, which does not exist.", name)
	}
	written := asked
	if r.message.Kind == buildlog.NoLibrary && !slices.Contains(l.Words, asked[0]) {
		written = []string{"-l", name}
	}
	v.Symbol = name
	stem := libraryStem(name)
	libraries := filter(r.binaries, isLibrary)
	found, ok := first(libraries, func(path string) bool { return linkmap.Flag(path) == asked[0] })
	if ok && slices.Contains(l.Folders("-L"), filepath.Dir(found)) {
		if !slices.Contains(l.Words, "-static") {
			return v.note("%s exists now, so it may have been made after the link.", r.rel(found)).fix("Make the library before the link.")
		}
		v.note("%s is shared, and the link is static.", r.rel(found))
		return v.fix("Build lib%s.a too, or drop -static in %s.", name, r.where(l.recipe)).by(replacing([]string{"-static"}))
	}
	if ok {
		v.Open, v.Line = found, 0
		folder := "-L" + asArgument(l.Dir, filepath.Dir(found))
		v.note("%s is in a folder that it does not search.", r.rel(found))
		if slices.Contains(foldersIn(l.Call, "LD_LIBRARY_PATH"), filepath.Dir(found)) {
			v.note("LD_LIBRARY_PATH names that folder, but it is for the loader.")
		}
		return v.fix("Add `%s` in %s.", text.Quote(folder), r.where(l.recipe)).by(replacing(written, folder, asked[0]))
	}
	for _, like := range []func(a, b string) bool{strings.EqualFold, isSlipFor} {
		if found, ok := first(libraries, func(path string) bool { return like(libraryStem(path), stem) }); ok {
			args := l.argumentsFor(found)
			v.Open, v.Line = found, 0
			v.note("The project has %s, under a different name.", r.rel(found))
			v.fix("Write `%s` in %s.", text.Quote(args...), r.where(l.recipe))
			if build, _ := cmakeFolders(filepath.Dir(found)); build != "" && isCMake(l.recipe) {
				v.Open, v.Line = l.recipe.file, l.recipe.line
				v.fix("Give target_link_libraries the name of the target that makes it, in %s.", r.where(l.recipe))
			}
			return v.by(replacing(written, args...))
		}
	}
	if path, ok := linkmap.Find(stem, r.systemPath()); ok && stem != name {
		v.note("The system has %s, under a different name.", path)
		return v.fix("Write `-l%s` in %s.", stem, r.where(l.recipe)).by(replacing(written, "-l"+stem))
	}
	if !r.pasted() {
		v.note("No file like it is in the project.")
	}
	return v.fix("Build the library first, install its development package, or correct the name or add -L in %s.", r.where(l.recipe))
}

// libraryStem is a library's name without its folder, "lib", extension or version.
func libraryStem(name string) string {
	return strings.TrimPrefix(libraryFile.ReplaceAllString(filepath.Base(strings.TrimPrefix(name, ":")), ""), "lib")
}
