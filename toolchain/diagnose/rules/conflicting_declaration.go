package rules

import (
	"path/filepath"
	"slices"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/diagnose/facts"
	"linktutor/toolchain/diagnose/project"
)

var conflictingDeclaration = Rule[facts.CompileError]{
	Name:   "conflicting-declaration",
	Doc:    "One unit says two things about a name.",
	Causes: []Cause{ConflictingDeclaration},
	Run:    checkConflictingDeclaration,
}

func checkConflictingDeclaration(r facts.CompileError) *Verdict {
	if !conflictWords.MatchString(r.Message.Text) {
		return nil
	}
	v := blameError(r, ConflictingDeclaration, r.OwnSpot(), "").fix("Make the two agree, or rename one.")
	v.Symbol = r.Name()
	notes := r.Notes()
	if len(notes) == 0 {
		return v
	}
	earlier := notes[0]
	if project.IsSystem(r.Spot.File) && !project.IsSystem(earlier.File) {
		v.Open = earlier
	}
	declared := slices.ContainsFunc(r.Files.Outline(earlier.File).Entities, func(e csource.Entity) bool { return e.Name == lastPart(v.Symbol) && e.Line == earlier.Line })
	if !declared && filepath.Ext(r.Unit) == ".c" && r.Build.Printed("implicit declaration") && !project.IsSystem(earlier.File) {
		return v.Note("It is called at %s before anything declares it, so the compiler assumed that it returns int.", r.At(earlier)).
			fix("Declare `%s` above its first call.", v.Symbol)
	}
	if project.IsSystem(earlier.File) {
		v.fix("A system header has that name already. Rename yours, or remove your declaration if you mean the system's.")
	}
	v.Note("The compiler has already seen %s", r.At(earlier))
	if line := r.Files.Line(earlier); line != "" {
		v.Evidence += ": `" + line + "`"
	}
	v.Evidence += "."
	return v
}
