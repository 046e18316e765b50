package diagnose

import (
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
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
func (r *rejection) standardHeader(name string) (header string, included bool) {
	if !toolchain.IsCXXSource(r.unit) {
		return "", false
	}
	for header, names := range standardNames {
		if hasWord(names, name) {
			return header, slices.ContainsFunc(r.seenBy(r.unit), func(file string) bool {
				return slices.ContainsFunc(r.outline(file).Includes, func(i csource.Include) bool { return i.Name == header })
			})
		}
	}
	return "", false
}

// underLaterStandard replaces a verdict on code that is sound in a later C++ than it was compiled as.
func (r *rejection) underLaterStandard(v *verdict) *verdict {
	header, included := r.standardHeader(lastPart(v.Symbol))
	// A later library may include a forgotten header by chance.
	forgotten := header != "" && !included || strings.Contains(r.Output, "did you forget to")
	if forgotten || r.command.Driver == nil || !toolchain.IsCXXSource(r.unit) || !slices.Contains([]Cause{Undeclared, Syntax, Unknown}, v.Cause) {
		return v
	}
	compiles := func(flag string) bool {
		return r.run(r.compileOf(r.unit, r.command, false).Plus(flag, "-fsyntax-only"), r.newOutput(".o")).OK()
	}
	flag := "-std=c++20"
	if !compiles(flag) {
		return v
	}
	if compiles("-std=c++17") {
		flag = "-std=c++17"
	}
	recipe := r.recipeOf(r.command)
	later := r.blame(v.Cause, recipe, "The code is written for a later version of C++ than it is compiled as.")
	later.Symbol = v.Symbol
	return r.byFlags(later.fix("Compile with `%s`, in %s.", flag, r.where(recipe)), flag)
}
