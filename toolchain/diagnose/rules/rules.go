// Package rules holds the rules that turn facts into a verdict, a file for each kind of fault.
//
// A rule reads the facts that it is handed, and knows no other rule. Only this file says in which
// order they are tried. The files named shared_*.go hold what several rules use.
package rules

import (
	"linktutor/toolchain/diagnose/facts"
)

// Rule recognises one kind of fault, from facts of type F.
type Rule[F any] struct {
	Name string
	Doc  string
	// Causes are those that it can give, the usual one first, and each names the chapter that teaches
	// it. Any rule may also give Unknown.
	Causes []Cause
	// Run returns nil if the evidence is not for this rule.
	Run func(F) *Verdict
}

// Set is the rules for one kind of complaint. Exact evidence comes before near misses, and the
// project's files before the system's.
type Set[F any] []Rule[F]

// Apply returns the verdict of the first rule to give one, or nil.
func (s Set[F]) Apply(facts F) *Verdict {
	for _, rule := range s {
		if v := rule.Run(facts); v != nil {
			v.Rule = rule.Name
			return v
		}
	}
	return nil
}

// ForCommands is for a command that is at fault itself, whatever the tools then said.
var ForCommands = Set[facts.Facts]{pastedArgument, misusedOutput}

// The sets for each kind of complaint, and for a failure with none. Each always gives a verdict.
var (
	ForCompileError = Set[facts.CompileError]{
		utf16Source, pastedCharacter, headerNotFound, errorDirective, badAssembly, missingGuard, circularInclude,
		laterStandard, unfinishedHeader, nestedRejected, outsideFunction, conflictingDeclaration, undeclared, syntax,
		unknownCompileError,
	}
	ForUndefined = Set[facts.Undefined]{
		projectNotHere, nestedDefinition, noMain, wrongDriver, supportNotLinked,
		// Something of the project's provides just that name.
		staleObject, libraryOrder, hiddenVisibility, localLibraryNotLinked, fileNotLinked,
		// Something nearly does.
		forgottenInclude, abiMismatch, languageLinkage, internalLinkage, privateSymbol, templateNotInstantiated,
		inlineNotEmitted, compiledOut, vtableKeyFunction, signatureMismatch, missingQualifier, staticMemberUndefined,
		ignoredInput, staticByMacro, inlineByMacro, mismatchWithoutSymbol, misspelledDefinition,
		// The system does, or nothing.
		systemLibraryOrder, systemLibraryNotLinked, forgottenSystemInclude, misspelledUse, neverDefined,
		unknownUndefined,
	}
	ForDuplicate = Set[facts.Duplicate]{staleDefinition, sourceIncluded, definitionInHeader, definedTwice, unknownDuplicate}
	ForBadInput  = Set[facts.BadInput]{headerAsInput, wrongFormat, libraryNotFound, needsPIC, unknownBadInput}
	ForLoadError = Set[facts.LoadError]{sharedLibraryNotFound, unloadableLibrary, wrongLibraryVersion}
	ForNoMessage = Set[facts.Facts]{utf16Input, unknownFailure}
)
