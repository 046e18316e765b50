package diagnose

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain/csource"
)

var conflictWords = regexp.MustCompile(`conflicting (?:types|type qualifiers|declaration|return type)|redefinition|redeclar|static declaration of .* follows|` +
	`ambiguating new declaration|no declaration matches|does not match any|differ only in their return type|differs from that in the declaration|` +
	`default argument given for|cannot be overloaded|was declared 'extern' and later|different (?:language linkage|exception specifier)|^C2371|^C2556|^C2373`)

// conflictingDeclaration: one unit says two things about a name.
func conflictingDeclaration(r *rejection) *verdict {
	if !conflictWords.MatchString(r.message.Text) {
		return nil
	}
	v := r.blame(ConflictingDeclaration, r.own(), "").fix("Make the two agree, or rename one.")
	v.Symbol = r.name()
	notes := r.notes()
	if len(notes) == 0 {
		return v
	}
	earlier := notes[0]
	if isSystem(r.spot.file) && !isSystem(earlier.file) {
		v.Open, v.Line = earlier.file, earlier.line
	}
	declared := slices.ContainsFunc(r.outline(earlier.file).Entities, func(e csource.Entity) bool { return e.Name == lastPart(v.Symbol) && e.Line == earlier.line })
	if !declared && filepath.Ext(r.unit) == ".c" && strings.Contains(r.Output, "implicit declaration") && !isSystem(earlier.file) {
		return v.note("It is called at %s before anything declares it, so the compiler assumed that it returns int.", r.at(earlier)).
			fix("Declare `%s` above its first call.", v.Symbol)
	}
	if isSystem(earlier.file) {
		v.fix("A system header has that name already. Rename yours, or remove your declaration if you mean the system's.")
	}
	v.note("The compiler has already seen %s", r.at(earlier))
	if line := r.line(earlier); line != "" {
		v.Evidence += ": `" + line + "`"
	}
	v.Evidence += "."
	return v
}
