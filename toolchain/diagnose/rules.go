package diagnose

import (
	"cmp"
	"slices"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
)

// The rules, by the kind of message that they answer. A rule returns nil if the evidence is not for
// its cause, and the first that returns a verdict wins. Exact evidence comes before near misses,
// and the project's files before the system's. The last of each list always answers.
var (
	unitRules = []func(*rejection) *verdict{
		utf16Source, pastedCharacter, headerNotFound, errorDirective, badAssembly, missingGuard, circularInclude, unfinishedHeader, nestedRejected, outsideFunction,
		conflictingDeclaration, undeclared, syntax, unknownRejection,
	}
	needRules = []func(*need) *verdict{
		notAtHand, nestedDefinition, noMain, wrongDriver, supportNotLinked, staleObject, libraryOrder, hiddenVisibility, localLibraryNotLinked, fileNotLinked,
		forgottenInclude, abiMismatch, languageLinkage, internalLinkage, templateNotInstantiated, inlineNotEmitted, compiledOut,
		vtableKeyFunction, signatureMismatch, missingQualifier, staticMemberUndefined, ignoredInput, markedByMacro,
		mismatchWithoutSymbol, misspelledDefinition, systemLibraryNotLinked, forgottenSystemInclude, misspelledUse, neverDefined, unknownNeed,
	}
	clashRules = []func(*clash) *verdict{staleDefinition, sourceIncluded, definitionInHeader, definedTwice, unknownClash}
	inputRules = []func(*refusal) *verdict{headerAsInput, wrongFormat, libraryNotFound, needsPIC, unknownRefusal}
	loadRules  = []func(*loadFailure) *verdict{sharedLibraryNotFound, unloadableLibrary, underlinked, wrongLibraryVersion}
)

func firstVerdict[T any](rules []func(T) *verdict, lead T) *verdict {
	for _, rule := range rules {
		if v := rule(lead); v != nil {
			return v
		}
	}
	return nil
}

func (q *inquiry) messages(kinds ...buildlog.Kind) []buildlog.Message {
	return filter(q.log.Messages, func(m buildlog.Message) bool { return slices.Contains(kinds, m.Kind) })
}

// findings explains the earliest stage that complained. What later ones say may only follow from it.
func (q *inquiry) findings() []*verdict {
	if v := cmp.Or(q.pastedArgument(), q.misusedOutput()); v != nil {
		return []*verdict{v}
	}
	if q.log.Translated || len(q.messages(buildlog.LinkFailed)) == len(q.log.Messages) {
		q.replay()
	}
	for _, stage := range []func() []*verdict{q.unitVerdicts, q.inputVerdicts, q.nameVerdicts, q.otherLinkVerdicts, q.loadVerdicts} {
		if verdicts := stage(); len(verdicts) > 0 {
			return verdicts
		}
	}
	if v := q.utf16Input(); v != nil {
		return []*verdict{v}
	}
	v := blame(Unknown, spot{}, "It printed nothing.")
	if last := q.lastWords(); last != "" {
		v.Evidence = "Its output ends: " + last
	}
	v.Stage = UnknownStage
	return []*verdict{v.fix("Read the output from its first error. If the build hides its tools' messages, show them and run it again.")}
}

// lastWords returns the end of the output.
func (q *inquiry) lastWords() string {
	const most = 200
	lines := filter(text.Lines(text.Safe(q.Output)), func(line string) bool { return line != "" })
	if len(lines) == 0 {
		return ""
	}
	last := []rune(lines[len(lines)-1])
	return "`" + string(last[:min(len(last), most)]) + "`"
}

// unitVerdicts explains the first error in each of the first few units. Later errors are often echoes.
func (q *inquiry) unitVerdicts() []*verdict {
	const mostUnits = 3
	var verdicts []*verdict
	var units []string
	for i, m := range q.messages(buildlog.CompileError, buildlog.AssemblerError) {
		unit := m.At().Source
		if n := len(m.IncludedFrom); n > 0 {
			unit = m.IncludedFrom[n-1].Source
		}
		if i > 0 && (slices.Contains(units, unit) || !isUnit(unit) || m.Kind == buildlog.AssemblerError) || len(units) == mostUnits {
			continue
		}
		units = append(units, unit)
		r := q.newRejection(m, unit)
		v := r.underLaterStandard(firstVerdict(unitRules, r))
		v.Stage = r.stage()
		verdicts = gather(verdicts, v)
	}
	return verdicts
}

// inputVerdicts explains files that the linker could not find or use. Names go missing with them.
func (q *inquiry) inputVerdicts() []*verdict {
	return q.linkVerdicts(q.refusals(), func(l *link, m buildlog.Message) *verdict {
		return firstVerdict(inputRules, &refusal{q, l, m})
	})
}

func (q *inquiry) nameVerdicts() []*verdict {
	return q.linkVerdicts(q.messages(buildlog.Undefined, buildlog.Duplicate), func(l *link, m buildlog.Message) *verdict {
		var v *verdict
		if m.Kind == buildlog.Duplicate {
			v = firstVerdict(clashRules, q.newClash(l, m))
		} else {
			v = firstVerdict(needRules, q.newNeed(l, m))
		}
		v.Symbol = cmp.Or(v.Symbol, m.Name)
		return v
	})
}

// otherLinkVerdicts explains a link that failed in words that no pattern knows.
func (q *inquiry) otherLinkVerdicts() []*verdict {
	return q.linkVerdicts(q.messages(buildlog.LinkFailed), func(l *link, m buildlog.Message) *verdict {
		return firstVerdict(inputRules, &refusal{q, l, m})
	})
}

// linkVerdicts judges each message that no earlier verdict accounts for, and then tries the fixes.
func (q *inquiry) linkVerdicts(messages []buildlog.Message, judge func(*link, buildlog.Message) *verdict) []*verdict {
	var links []*link
	byLink, byPlace := map[*link][]*verdict{}, map[buildlog.Place]*link{}
	judged := 0
	for i, m := range messages {
		place := buildlog.Place{Object: m.At().Object}
		l := byPlace[place]
		if l == nil || m.Kind != buildlog.Undefined {
			l = q.linkFor(m)
			byPlace[place] = l
		}
		if !slices.Contains(links, l) {
			links = append(links, l)
		}
		name := cname.Parse(m.Name)
		if v, ok := first(byLink[l], func(v *verdict) bool { return v.covers != nil && v.covers(name) }); ok {
			v.also(m.Name)
			continue
		}
		if judged++; judged > MaxNames || q.ctx.Err() != nil {
			q.skipped("The last %s were not looked into.", phrase.Count(len(messages)-i, "message"))
			break
		}
		v := judge(l, m)
		v.Stage = cmp.Or(v.Stage, toolchain.Link)
		byLink[l] = gather(byLink[l], v)
	}
	var verdicts []*verdict
	for _, l := range links {
		q.prove(l, byLink[l])
		for _, v := range byLink[l] {
			// A fault outside the build file is often as well mended inside it.
			if l.recipe.file != "" && v.Open != l.recipe.file && slices.Contains(recipeMatters, v.Cause) {
				v.recipe = l.recipe
			}
			verdicts = gather(verdicts, v)
		}
	}
	return verdicts
}

var recipeMatters = []Cause{FileNotLinked, LibraryNotFound, NoMain, DefinedTwice, SourceIncluded, CompiledOut, NeedsPIC, StaleObject, WrongFormat}

func (q *inquiry) loadVerdicts() []*verdict {
	var verdicts []*verdict
	for _, m := range q.messages(buildlog.LoadNoLibrary, buildlog.LoadBadLibrary, buildlog.LoadNoSymbol, buildlog.LoadNoVersion) {
		if len(verdicts) == MaxNames {
			break
		}
		v := firstVerdict(loadRules, q.newLoadFailure(m))
		v.Stage, v.Symbol = toolchain.Load, cname.Parse(m.Name).Text
		verdicts = gather(verdicts, v)
	}
	return verdicts
}
