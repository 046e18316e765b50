package rules

import (
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/project"
)

// standardNames lists, by header, the C++ library's names that are most often used undeclared.
var standardNames = map[string]string{
	"iostream": "cout cin cerr endl", "ostream": "ostream", "istream": "istream", "string": "string getline to_string stoi",
	"vector": "vector", "map": "map", "set": "set", "list": "list", "array": "array", "unordered_map": "unordered_map",
	"fstream": "ifstream ofstream fstream", "sstream": "stringstream istringstream ostringstream", "iomanip": "setw setprecision setfill",
	"memory": "unique_ptr shared_ptr make_unique make_shared", "algorithm": "sort find_if", "functional": "function",
	"optional": "optional", "variant": "variant", "string_view": "string_view", "thread": "thread", "mutex": "mutex lock_guard",
}

// standardHeader returns the header that declares a name of the C++ library, and whether the unit's
// own files include it.
func standardHeader(r facts.CompileError, name string) (header string, included bool) {
	if !toolchain.IsCXXSource(r.Unit) {
		return "", false
	}
	for header, names := range standardNames {
		if project.HasWord(names, name) {
			return header, slices.ContainsFunc(r.Files.SeenBy(r.Unit), func(file string) bool {
				return slices.ContainsFunc(r.Files.Outline(file).Includes, func(i csource.Include) bool { return i.Name == header })
			})
		}
	}
	return "", false
}
