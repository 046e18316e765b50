package loader

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// glibcSystem looks in ldconfig's cache, and then in the folders that the loader is built with.
func glibcSystem(loader string) func(name string) []string {
	cached := sync.OnceValue(readCache)
	own, _ := filepath.EvalSymlinks(loader) // The C library's folder, wherever a distribution puts it.
	return func(name string) []string {
		return slices.Concat(cached()[name], within(name, filepath.Dir(own), "/lib64", "/usr/lib64", "/lib", "/usr/lib"))
	}
}

// readCache returns the paths that /etc/ld.so.cache gives each name.
func readCache() map[string][]string {
	const magic, countAt, firstEntry, entrySize = "glibc-ld.so.cache1.1", 20, 48, 24
	data, _ := os.ReadFile("/etc/ld.so.cache") // The loader does without it too.
	paths := map[string][]string{}
	start := bytes.Index(data, []byte(magic)) // An older table may come first.
	if start < 0 || len(data)-start < firstEntry {
		return paths
	}
	data = data[start:]
	stringAt := func(field []byte) string {
		value, _, _ := bytes.Cut(data[min(int(binary.NativeEndian.Uint32(field)), len(data)):], []byte{0})
		return string(value)
	}
	count := min(int(binary.NativeEndian.Uint32(data[countAt:])), (len(data)-firstEntry)/entrySize)
	for entry := range slices.Chunk(data[firstEntry:firstEntry+count*entrySize], entrySize) {
		name := stringAt(entry[4:])
		paths[name] = append(paths[name], stringAt(entry[8:]))
	}
	return paths
}

// muslSystem looks in the folders that the file beside the loader's own folder lists.
func muslSystem(loader string) func(name string) []string {
	folders := []string{"/lib", "/usr/local/lib", "/usr/lib"}
	list := filepath.Join(filepath.Dir(filepath.Dir(loader)), "etc", strings.TrimSuffix(filepath.Base(loader), ".so.1")+".path")
	if data, err := os.ReadFile(list); err == nil {
		folders = strings.FieldsFunc(string(data), func(r rune) bool { return r == ':' || r == '\n' })
	}
	return func(name string) []string { return within(name, folders...) }
}

func within(name string, folders ...string) []string {
	var paths []string
	for _, folder := range folders {
		if filepath.IsAbs(folder) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
