package rules

import "slices"

// Cause is a kind of fault. The names are part of the JSON contract.
type Cause string

// Faults in one translation unit.
const (
	HeaderNotFound         Cause = "header-not-found"
	ErrorDirective         Cause = "error-directive"
	Syntax                 Cause = "syntax"
	Undeclared             Cause = "undeclared"
	ConflictingDeclaration Cause = "conflicting-declaration"
	MissingGuard           Cause = "missing-guard"
	CircularInclude        Cause = "circular-include"
	BadAssembly            Cause = "bad-assembly"
)

// Nothing in the link provides the name.
const (
	FileNotLinked    Cause = "file-not-linked"
	LibraryNotLinked Cause = "library-not-linked"
	LibraryOrder     Cause = "library-order"
	WrongDriver      Cause = "wrong-driver"
	NoMain           Cause = "no-main"
	NeverDefined     Cause = "never-defined"
	CompiledOut      Cause = "compiled-out"
	StaleObject      Cause = "stale-object"
)

// Something nearly provides it.
const (
	Misspelled        Cause = "misspelled"
	SignatureMismatch Cause = "signature-mismatch"
	MissingQualifier  Cause = "missing-qualifier"
	InternalLinkage   Cause = "internal-linkage"
	LanguageLinkage   Cause = "language-linkage"
	HiddenVisibility  Cause = "hidden-visibility"
	ABIMismatch       Cause = "abi-mismatch"
)

// The compiler never emitted it.
const (
	TemplateNotInstantiated Cause = "template-not-instantiated"
	InlineNotEmitted        Cause = "inline-not-emitted"
	StaticMemberUndefined   Cause = "static-member-undefined"
	VtableKeyFunction       Cause = "vtable-key-function"
)

// Two inputs provide it.
const (
	DefinitionInHeader Cause = "definition-in-header"
	DefinedTwice       Cause = "defined-twice"
	SourceIncluded     Cause = "source-included"
)

// The linker or the loader cannot use an input.
const (
	LibraryNotFound       Cause = "library-not-found"
	WrongFormat           Cause = "wrong-format"
	NeedsPIC              Cause = "needs-pic"
	SharedLibraryNotFound Cause = "shared-library-not-found"
	WrongLibraryVersion   Cause = "wrong-library-version"
)

// Unknown is the cause when the evidence does not settle it.
const Unknown Cause = "unknown"

// taughtIn lists every cause, by the chapter of the built-in course that teaches it.
var taughtIn = map[string][]Cause{
	"preprocessor": {HeaderNotFound, ErrorDirective, MissingGuard, CircularInclude},
	"compiler":     {Syntax, Undeclared, BadAssembly},
	"objects":      {WrongFormat},
	"linking":      {FileNotLinked, NoMain, DefinedTwice},
	"linkage":      {NeverDefined, CompiledOut, Misspelled, InternalLinkage, InlineNotEmitted, DefinitionInHeader, SourceIncluded},
	"mangling": {
		WrongDriver, SignatureMismatch, MissingQualifier, LanguageLinkage, ABIMismatch,
		TemplateNotInstantiated, StaticMemberUndefined, VtableKeyFunction,
	},
	"limits":    {ConflictingDeclaration},
	"rebuilds":  {StaleObject},
	"libraries": {LibraryNotLinked, LibraryOrder, LibraryNotFound},
	"shared":    {HiddenVisibility, NeedsPIC, SharedLibraryNotFound, WrongLibraryVersion},
	"diagnosis": {Unknown},
}

// Chapter returns the chapter that teaches a cause.
func (c Cause) Chapter() string {
	for chapter, causes := range taughtIn {
		if slices.Contains(causes, c) {
			return chapter
		}
	}
	return ""
}
