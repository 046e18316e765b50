package buildlog

import (
	"regexp"
	"strings"
)

var (
	appleHeading   = regexp.MustCompile(`Undefined symbols(?: for architecture \w+)?:$`)
	appleUndefined = regexp.MustCompile(`^"?(.+?)"?, referenced from:$`)
	appleDuplicate = regexp.MustCompile(`duplicate symbol '?(.+?)'? in:$`)
	appleCaller    = regexp.MustCompile(`^.+? in (.+)$`)
)

// readApple reads the lists that Apple's linkers print: a name, then a line for each place.
func (r *reader) readApple(line string) bool {
	if appleHeading.MatchString(line) {
		return true
	}
	if m := appleUndefined.FindStringSubmatch(line); m != nil {
		r.add(Undefined, withoutUnderscore(m[1]), line)
		r.appleList = true
		return true
	}
	if m := appleDuplicate.FindStringSubmatch(line); m != nil {
		r.add(Duplicate, withoutUnderscore(m[1]), line)
		r.appleList = true
		return true
	}
	if !r.appleList {
		return false
	}
	if m := appleCaller.FindStringSubmatch(line); m != nil && r.continues(Undefined) {
		line = m[1]
	}
	place := parsePlace(line)
	r.appleList = place.Object != "" && !strings.Contains(line, ": ")
	if r.appleList {
		r.addPlaces(place)
	}
	return r.appleList
}

// withoutUnderscore drops what Mach-O puts before every name. A demangled one has lost it already.
func withoutUnderscore(name string) string {
	if strings.ContainsAny(name, "(:") {
		return name
	}
	return strings.TrimPrefix(name, "_")
}
