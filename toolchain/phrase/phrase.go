// Package phrase words the lists, counts and suggestions in messages.
package phrase

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate most like word, ignoring case, or "" if there is none.
func Nearest(word string, candidates []string) string {
	const longest = 200 // Bounds the quadratic comparison when a page of text is pasted.
	word = strings.ToLower(word[:min(len(word), longest)])
	best, bestDistance := "", 0
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		if distance > 0 && strings.Contains(lower, word) {
			distance = 1
		}
		if best == "" || distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// List joins items as a sentence does: "a", "a and b", "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Count puts a number before a noun with a regular plural: "1 line", "2 lines".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// OneOf returns an error that suggests the nearest of allowed, unless value is among them.
func OneOf[S ~string](value S, allowed []S) error {
	names := make([]string, len(allowed))
	for i, name := range allowed {
		if name == value {
			return nil
		}
		names[i] = string(name)
	}
	if value == "" {
		return fmt.Errorf("give one of %s", strings.Join(names, ", "))
	}
	return fmt.Errorf("%q is not known; the nearest is %q, of %s", value, Nearest(string(value), names), strings.Join(names, ", "))
}
