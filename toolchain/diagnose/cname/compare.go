package cname

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Arity counts the parameters in a list, be it from a source or from a symbol.
func Arity(params string) int {
	if strings.HasPrefix(params, "()") {
		return 0
	}
	count, depth := 1, 0
	for _, c := range params {
		switch {
		case c == '<' || c == '(':
			depth++
		case c == '>' || c == ')':
			depth--
		case c == ',' && depth == 1:
			count++
		}
	}
	return count
}

var qualifier = regexp.MustCompile(`\w+::|\s`)

// SimilarParams reports whether two lists may differ only in qualifiers, spacing and the place of
// const, as a source's and a symbol's do.
func SimilarParams(a, b string) bool {
	letters := func(params string) []byte {
		return slices.Sorted(slices.Values([]byte(qualifier.ReplaceAllString(params, ""))))
	}
	return slices.Equal(letters(a), letters(b))
}

// IsPartOf reports whether leaving some names out of the scope whole gives part.
func IsPartOf(part, whole []string) bool {
	for _, name := range whole {
		if len(part) > 0 && part[0] == name {
			part = part[1:]
		}
	}
	return len(part) == 0
}

// IsTypo reports whether two identifiers differ only as a slip of the hand would make them:
// in case, in underscores, by two letters swapped, or by a letter or two in a long name.
func IsTypo(a, b string) bool {
	if a == b {
		return false
	}
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	a, b = fold(a), fold(b)
	if a == b {
		return true
	}
	shortest := min(len(a), len(b))
	if shortest < 4 || max(len(a), len(b))-shortest > 2 || strings.TrimRight(a, "0123456789") == strings.TrimRight(b, "0123456789") {
		return false
	}
	for i := range shortest - 1 {
		if a[:i]+a[i+1:i+2]+a[i:i+1]+a[i+2:] == b {
			return true
		}
	}
	// Names that start differently, such as get_x and set_x, are meant to.
	distance := levenshtein.ComputeDistance(a, b)
	return a[0] == b[0] && (distance == 1 || distance == 2 && shortest >= 10)
}

var runtimeName = regexp.MustCompile(`^(?:__cxa_|__gxx_|_Unwind_|__dynamic_cast$|operator (?:new|delete)|typeinfo for (?:(?:unsigned|long|short|int|char|bool|float|double|void|const)\b[ *]*)+$)`)

// IsRuntime reports whether the name belongs to the C++ standard library or its support code.
func (n Name) IsRuntime() bool {
	return runtimeName.MatchString(n.Text) || len(n.Scope) > 0 && slices.Contains([]string{"std", "__cxxabiv1", "__gnu_cxx"}, n.Scope[0])
}

// IsEntryPoint reports whether a program starts at the name.
func (n Name) IsEntryPoint() bool {
	return slices.Contains([]string{"main", "WinMain", "wWinMain"}, n.Text)
}
