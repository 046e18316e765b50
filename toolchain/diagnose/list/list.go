// Package list has the operations on slices that package slices lacks. None changes its argument.
package list

import "slices"

// Filter returns the items that pass keep.
func Filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// First returns the first item that is wanted.
func First[T any](items []T, wanted func(T) bool) (T, bool) {
	if at := slices.IndexFunc(items, wanted); at >= 0 {
		return items[at], true
	}
	var none T
	return none, false
}

// Prefer returns the items that pass keep, or all of them if none does.
func Prefer[T any](items []T, keep func(T) bool) []T {
	if kept := Filter(items, keep); len(kept) > 0 {
		return kept
	}
	return items
}

// Partition returns the items that pass keep, and the rest.
func Partition[T any](items []T, keep func(T) bool) (kept, rest []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		} else {
			rest = append(rest, item)
		}
	}
	return kept, rest
}

// Reversed returns the items last first.
func Reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}
