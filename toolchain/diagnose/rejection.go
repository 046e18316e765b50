package diagnose

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/diagnose/buildlog"
	"linktutor/toolchain/diagnose/command"
)

// rejection is the first error in a translation unit.
type rejection struct {
	*inquiry
	message buildlog.Message
	spot    spot   // its file is as the log gives it, if it is not here
	unit    string // the source being compiled; "" if it is not here
	command command.Command
}

func (q *inquiry) newRejection(m buildlog.Message, unit string) *rejection {
	r := &rejection{inquiry: q, message: m, unit: q.locate(unit, m.Dir)}
	if !isUnit(r.unit) || m.Kind == buildlog.AssemblerError && filepath.IsAbs(unit) && !isFile(unit) {
		r.unit = r.unbuiltUnit()
	}
	r.command = q.madeBy()[r.unit]
	r.spot = r.spotOfPlace(m.At())
	return r
}

// unbuiltUnit finds the unit when the message names only a temporary file or a header.
func (r *rejection) unbuiltUnit() string {
	var unbuilt []string
	for _, c := range r.commands {
		for _, source := range c.Sources() {
			if c.Trusted() && !isNewer(c.Product(source), c.Abs(source)) {
				unbuilt = append(unbuilt, c.Abs(source))
			}
		}
	}
	header := r.locate(r.message.At().Source, r.message.Dir)
	unit, _ := first(unbuilt, func(source string) bool {
		return slices.ContainsFunc(r.seenBy(source), func(file string) bool {
			return file == header || r.message.Kind == buildlog.AssemblerError && inlineAssembly.MatchString(r.text(file))
		})
	})
	return unit
}

func (r *rejection) spotOfPlace(place buildlog.Place) spot {
	if path := r.command.Abs(place.Source); r.command.Dir != "" && isFile(path) {
		return spot{path, place.Line}
	}
	return spot{cmp.Or(r.locate(place.Source, r.message.Dir), place.Source), place.Line}
}

// notes returns the project's places that the error's notes point to.
func (r *rejection) notes() []spot {
	var spots []spot
	for _, place := range r.message.Places[1:] {
		spots = append(spots, r.spotOfPlace(place))
	}
	return spots
}

// own returns the error's place or, if that is in a system header, the project's line that led there.
func (r *rejection) own() spot {
	at := r.spot
	for _, place := range r.message.IncludedFrom {
		if isSystem(at.file) {
			at = r.spotOfPlace(place)
		}
	}
	return at
}

// blame starts a verdict whose evidence opens with the error.
func (r *rejection) blame(cause Cause, open spot, evidence string, args ...any) *verdict {
	return blame(cause, open, "%s", strings.TrimSpace(fmt.Sprintf("At %s: `%s`. ", r.at(r.spot), r.message.Text)+fmt.Sprintf(evidence, args...)))
}

var (
	quoted    = regexp.MustCompile(`'([^']+)'`)
	innerName = regexp.MustCompile(`((?:\w+::)*~?\w+)(?:\(.*|\s*\[.*)?$`)
)

// name returns the identifier in the error's first quotation, which may be a whole declaration.
func (r *rejection) name() string {
	if m := quoted.FindStringSubmatch(r.message.Text); m != nil {
		declarator, _, _ := strings.Cut(m[1], "(")
		if name := innerName.FindStringSubmatch(declarator); name != nil {
			return name[1]
		}
	}
	return ""
}

func lastPart(name string) string { return name[strings.LastIndexByte(name, ':')+1:] }

var preprocessorWords = regexp.MustCompile(`#(?:include|if|el|endif|define|error)|unterminated (?:comment|conditional|argument)|preprocess|^macro `)

// stage asks the compiler which stage stops the unit, and goes by the message only if it cannot.
func (r *rejection) stage() toolchain.Stage {
	last := toolchain.Compile
	if r.message.Kind == buildlog.AssemblerError || inlineAssembly.MatchString(r.line(r.spot)) {
		last = toolchain.Assemble
	}
	if c := r.command; c.Trusted() {
		in := c.Through(last, asArgument(c.Dir, r.unit), "")
		if stage, err := build.FailingStage(r.ctx, in, c.Dir, r.envOf(c)); err == nil {
			return stage
		}
	}
	switch said := r.message.Text; {
	case r.message.Kind == buildlog.AssemblerError:
		return toolchain.Assemble
	case missingHeader.MatchString(said) || preprocessorWords.MatchString(said) || r.isErrorDirective():
		return toolchain.Preprocess
	}
	return toolchain.Compile
}

// byFlags completes a verdict whose fix is more flags for the unit's command, and tries that.
func (r *rejection) byFlags(v *verdict, flags ...string) *verdict {
	c := r.command.Plus(flags...)
	if c.Driver == nil || c.BadOutput() != "" {
		return v
	}
	var left []buildlog.Message
	if c.Trusted() && !r.SkipProof && len(c.Sources()) <= maxProofSources {
		v.Proved, left = r.try(nil, c)
	}
	v.offer(r.showCommands([]command.Command{c}), outcomeOf(c, v.Proved, left))
	return v
}
