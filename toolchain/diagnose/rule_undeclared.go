package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
)

var (
	undeclaredWords = regexp.MustCompile(`undeclared|not (?:been )?declared|implicit declaration of|implicitly declaring|unknown type name|` +
		`does not name a (?:template )?type|is not a member of|no (?:member|type|template) named|incomplete (?:element |result )?type|undefined (?:type|template)|` +
		`storage size of .* isn't known|incomplete definition of type|declared void|^expected (?:class.name|template-name|type-specifier)|^C2065|^C3861|^C2039`)
	unknownClass = regexp.MustCompile(`.*\b(?:public|protected|private|new) +([\w:]+)`)
	suggestion   = regexp.MustCompile(`did you mean '(.+?)'`)
	incomplete   = regexp.MustCompile(`incomplete|undefined type|storage size|declared void`)
)

// undeclared: a name is used where nothing has declared it.
func undeclared(r *rejection) *verdict {
	if !undeclaredWords.MatchString(r.message.Text) {
		return nil
	}
	v := r.blame(Undeclared, r.own(), "").fix("Declare it before that line, or include the header that does.")
	v.Symbol = r.name()
	if !isFile(r.spot.file) {
		return v
	}
	if syntaxWords.MatchString(r.message.Text) { // These quote the token after the name.
		v.Symbol = ""
		if m := unknownClass.FindStringSubmatch(r.line(spot{r.spot.file, r.spot.line - 1}) + " " + r.line(r.spot)); m != nil {
			v.Symbol = m[1]
		}
	}
	wanted := []string{lastPart(v.Symbol)}
	needsBody := incomplete.MatchString(r.message.Text)
	if needsBody { // The message may quote the variable, and not its type.
		wanted = append(wanted, identifier.FindAllString(r.line(r.spot), -1)...)
	}
	var found []csource.Entity
	for _, name := range wanted {
		found = append(found, r.entities(r.mentioning(name), func(e csource.Entity) bool {
			return e.Name == name && !e.Member && (!needsBody || e.Kind == csource.Type && e.Defines)
		})...)
	}
	seen := r.seenBy(r.spot.file)
	if e, ok := first(found, func(e csource.Entity) bool { return e.File == r.spot.file && e.Line > r.spot.line }); ok {
		return v.note("It is first declared further down, at line %d.", e.Line).fix("Declare `%s` above its first use.", e.Name)
	}
	if e, ok := first(found, func(e csource.Entity) bool { return toolchain.IsHeader(e.File) && !slices.Contains(seen, e.File) }); ok {
		return v.note("%s declares `%s`, and %s does not include it.", r.at(spotOf(e)), e.Name, r.rel(r.spot.file)).
			fix("Include %s in %s.", r.rel(e.File), r.rel(r.spot.file))
	}
	if e, ok := first(found, func(e csource.Entity) bool { return slices.Contains(seen, e.File) }); ok {
		return r.outOfSight(v, e)
	}
	if header, included := r.standardHeader(wanted[0]); header != "" && (!strings.Contains(r.message.Text, "member") || strings.Contains(r.message.Text, "'std'")) {
		v.note("The C++ library has `std::%s`.", wanted[0])
		if included && !hasWord(r.line(r.spot), "std::"+wanted[0]) {
			return v.fix("Write `std::%s`.", wanted[0])
		}
		if included {
			return v.fix("Include <%s> above that line, and check that -std is recent enough to have it.", header)
		}
		return v.fix("Put `#include <%s>` at the top of %s, and write the name as `std::%s`.", header, r.rel(r.spot.file), wanted[0])
	}
	if m := regexp.MustCompile(regexp.QuoteMeta(v.Symbol) + `\W+ is defined in header \W+?(<\S+>)`).FindStringSubmatch(r.Output); m != nil && v.Symbol != "" {
		return v.fix("Put `#include %s` at the top of %s.", m[1], r.rel(r.spot.file))
	}
	if m := suggestion.FindStringSubmatch(r.message.Text); m != nil {
		v.Fix = fmt.Sprintf("If you meant `%s`, write that. Otherwise declare it, or include the header that does.", m[1])
	}
	return v
}

// outOfSight says why a declaration in a file that is included does not count.
func (r *rejection) outOfSight(v *verdict, e csource.Entity) *verdict {
	guard := r.outline(e.File).Guard
	if twin, ok := first(r.seenBy(r.unit), func(file string) bool { return file != e.File && guard != "" && r.outline(file).Guard == guard }); ok {
		v.Open, v.Line = e.File, 0
		return v.note("%s declares it, but is skipped: %s uses the same guard, `%s`.", r.at(spotOf(e)), r.rel(twin), guard).
			fix("Give %s a guard of its own.", r.rel(e.File))
	}
	switch {
	case e.Condition != nil:
		return v.note("%s declares it only under `%s`.", r.at(spotOf(e)), e.Condition.Text).fix("Make that condition true, or put the use under it too.")
	case len(e.Scope) > 0:
		return v.note("%s declares it inside `%s`.", r.at(spotOf(e)), strings.Join(e.Scope, "::")).fix("Write `%s::%s`.", strings.Join(e.Scope, "::"), e.Name)
	}
	return v
}
