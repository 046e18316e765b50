package libsearch

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"linktutor/toolchain/folder"
	"linktutor/toolchain/linkmap"
	"linktutor/toolchain/objfile"
	"linktutor/toolchain/text"
)

// longestScript spares every real library a second reading. A script that stands for one is a few lines.
const longestScript = 4096

var scriptToken = regexp.MustCompile(`(?s)/\*.*?\*/|"[^"]*"|[()]|[^\s(),"]+`)

// Follow returns the files that a linker reads when it is given path: path itself or, for a
// linker script such as GNU's libm.a, the files that it names. Those are looked for beside the
// script and then in dirs.
func Follow(path string, dirs []string) []string { return follow(path, dirs, map[string]bool{}) }

func follow(path string, dirs []string, seen map[string]bool) []string {
	names := scriptInputs(path)
	if len(names) == 0 {
		return []string{path}
	}
	if seen[folder.Real(path)] {
		return nil
	}
	seen[folder.Real(path)] = true
	var files []string
	for _, name := range names {
		files = append(files, follow(locateInput(name, path, dirs), dirs, seen)...)
	}
	return files
}

// scriptInputs returns the names in the GROUP and INPUT commands, if path is a linker script.
func scriptInputs(path string) []string {
	if info, err := os.Stat(path); err != nil || info.Size() > longestScript {
		return nil
	}
	if _, err := objfile.Read(path); !errors.Is(err, objfile.ErrScript) {
		return nil
	}
	data, _ := os.ReadFile(path) // It was read a moment ago. If it has gone, the search will say so.
	var names []string
	command, depth := "", 0
	for _, token := range scriptToken.FindAllString(text.Decode(data), -1) {
		switch {
		case strings.HasPrefix(token, "/*"), token == "AS_NEEDED":
		case token == "(":
			depth++
		case token == ")":
			depth--
		case depth == 0:
			command = token
		case command == "GROUP" || command == "INPUT":
			names = append(names, strings.Trim(token, `"`))
		}
	}
	return names
}

// locateInput finds a name from a script. One that is missing is returned for the search to report.
func locateInput(name, script string, dirs []string) string {
	home := filepath.Dir(script)
	name = strings.TrimPrefix(name, "=")
	if filepath.IsAbs(name) {
		// Inside a cross-compiler's system root, "/" means that root, which is above the script.
		for root := folder.Real(home); root != filepath.Dir(root); root = filepath.Dir(root) {
			if path := filepath.Join(root, name); folder.IsFile(path) {
				return path
			}
		}
		return name
	}
	flag := name
	if !strings.HasPrefix(name, "-l") {
		flag = "-l:" + name
	}
	if path, ok := linkmap.Find(flag, append([]string{home}, dirs...)); ok {
		return path
	}
	return filepath.Join(home, name)
}
