package exercises

import (
	"path"
	"path/filepath"
	"slices"

	"linktutor/toolchain/cache"
	"linktutor/toolchain/folder"
)

// stamps, taken before and after a command, tell which of the files it wrote.
func stamps(dir string, names []string) map[string]string {
	stamp := map[string]string{}
	for _, name := range names {
		stamp[name] = cache.Stamp(filepath.Join(dir, name))
	}
	return stamp
}

// writtenSince returns the files in dir whose names match pattern, and whose stamps are not as before.
func writtenSince(dir string, before map[string]string, pattern string) []string {
	return slices.DeleteFunc(folder.Files(dir), func(name string) bool {
		return cache.Stamp(filepath.Join(dir, name)) == before[name] || !matchesAny([]string{pattern}, path.Base(name))
	})
}
