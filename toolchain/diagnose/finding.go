package diagnose

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/diagnose/cname"
	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
)

// UnknownStage is the stage of a failure that no compiler, linker or loader reported.
const UnknownStage toolchain.Stage = "unknown"

// Finding is one fault. Its text is safe to print.
type Finding struct {
	Stage  toolchain.Stage `json:"stage"`
	Why    string          `json:"why"` // why it is that stage
	Cause  Cause           `json:"cause"`
	Likely []Cause         `json:"likely,omitempty"` // for Unknown: what it may be, likeliest first
	Symbol string          `json:"symbol"`           // or the header, or the library
	Also   []string        `json:"also,omitempty"`   // further names with the same fault
	Open   string          `json:"open"`             // relative to Dir; empty if the fault is in what was typed
	Line   int             `json:"line,omitempty"`
	// Evidence says who needs the name and who provides it, or nearly does. It never gives the fix.
	Evidence   string `json:"evidence"`
	Fix        string `json:"fix"`
	Command    string `json:"command,omitempty"`    // the shell line that Fix quotes, if any
	Proved     bool   `json:"proved"`               // the fix was tried in a scratch folder, and worked
	Unsearched string `json:"unsearched,omitempty"` // what a limit kept out of the search
}

// verdict is a finding while the inquiry is open. Its Open is still an absolute path.
type verdict struct {
	Finding
	covers func(cname.Name) bool // other names that it accounts for; may be nil
	recipe spot                  // where the failed command is written, if that is worth naming beside Open
	remedy *remedy               // a change of commands that should mend it; may be nil
}

// spot is a line of a file. The line, or both, may be missing.
type spot struct {
	file string
	line int
}

// blame starts a verdict.
func blame(cause Cause, open spot, evidence string, args ...any) *verdict {
	return &verdict{Finding: Finding{Cause: cause, Open: open.file, Line: open.line, Evidence: fmt.Sprintf(evidence, args...)}}
}

func (v *verdict) fix(format string, args ...any) *verdict {
	v.Fix = fmt.Sprintf(format, args...)
	return v
}

// note adds a sentence to the evidence.
func (v *verdict) note(format string, args ...any) *verdict {
	v.Evidence = strings.TrimSpace(v.Evidence) + " " + fmt.Sprintf(format, args...)
	return v
}

// doubt turns the verdict into a guess, ahead of any others.
func (v *verdict) doubt(others ...Cause) *verdict {
	if v.Cause != Unknown {
		v.Likely = []Cause{v.Cause}
	}
	v.Cause, v.Likely = Unknown, append(v.Likely, others...)
	return v
}

// sameFault reports whether one edit, or one kind of edit to one file, mends both.
func (v *verdict) sameFault(other *verdict) bool {
	return v.Cause == other.Cause && v.Open == other.Open && slices.Equal(v.Likely, other.Likely) &&
		(v.Fix == other.Fix || v.Open != "" && v.remedy == nil && other.remedy == nil)
}

// gather adds v to verdicts, or its name to the one that has the same fault.
func gather(verdicts []*verdict, v *verdict) []*verdict {
	at := slices.IndexFunc(verdicts, v.sameFault)
	if at < 0 {
		return append(verdicts, v)
	}
	verdicts[at].also(v.Symbol)
	return verdicts
}

func (v *verdict) also(name string) {
	if name != "" && name != v.Symbol && !slices.Contains(v.Also, name) {
		v.Also = append(v.Also, name)
	}
}

// offer adds to the fix a command that carries it out, and what came of trying it, if anything.
func (v *verdict) offer(line, outcome string) {
	if v.Command = line; line != "" {
		v.Fix += " By hand: `" + line + "`"
	}
	if outcome != "" {
		v.Fix += " (" + outcome + ")"
	}
}

var stageReasons = map[toolchain.Stage]string{
	toolchain.Preprocess: "It stopped while a source file and its headers were being put together, before any of that was read as code.",
	toolchain.Compile:    "The source file and its headers were put together, and the compiler then rejected the code.",
	toolchain.Assemble:   "The assembler was given assembly that it could not turn into machine code.",
	toolchain.Link:       "The complaint is about joining compiled files into one, which only the linker does.",
	toolchain.Load:       "The program was built. The loader failed to join it to its shared libraries.",
	UnknownStage:         "The output holds no complaint from a compiler, assembler, linker or loader that could be read.",
}

// present turns verdicts into findings, settled ones first.
func (q *inquiry) present(verdicts []*verdict) []Finding {
	var settled, unsettled []Finding
	for _, v := range verdicts {
		if len(v.Also) > 0 {
			var names []string
			for _, name := range v.Also {
				names = append(names, "`"+cname.Parse(name).Short()+"`")
			}
			v.note("The same goes for %s.", someOf(names))
		}
		if v.recipe.file != "" {
			v.note("The command is written in %s.", q.at(v.recipe))
		}
		f := v.Finding
		f.Why, f.Unsearched = cmp.Or(f.Why, stageReasons[f.Stage]), strings.Join(q.unsearched, " ")
		f.Open, f.Symbol = text.Line(q.rel(f.Open)), text.Line(f.Symbol)
		f.Evidence, f.Fix, f.Command = text.Safe(f.Evidence), text.Safe(f.Fix), text.Safe(f.Command)
		if f.Cause == Unknown {
			unsettled = append(unsettled, f)
		} else {
			settled = append(settled, f)
		}
	}
	return append(settled, unsettled...)
}

// someOf lists a few items and counts the rest.
func someOf(items []string) string {
	const most = 4
	if len(items) > most {
		items = append(slices.Clone(items[:most-1]), fmt.Sprintf("%d more", len(items)-most+1))
	}
	return phrase.List(items)
}

// rel shows a path as the person would type it in the build's folder.
func (q *inquiry) rel(path string) string { return relativeTo(q.Dir, path) }

func relativeTo(dir, path string) string {
	relative, err := filepath.Rel(dir, path)
	if err != nil || isSystem(path) && !isUnder(dir, path) {
		return path
	}
	return relative
}

// at shows a spot as "file:line".
func (q *inquiry) at(s spot) string {
	if s.line == 0 {
		return q.rel(s.file)
	}
	return fmt.Sprintf("%s:%d", q.rel(s.file), s.line)
}
