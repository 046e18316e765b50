package inspect

import (
	"path/filepath"
	"regexp"
	"slices"
	"sort"
	"strings"

	"linktutor/toolchain/csource"
	"linktutor/toolchain/text"
)

// Listing is the text at one stage. Its lines are as the tool printed them, and not yet safe to show.
type Listing struct {
	Lines []string
	Bytes int
	// From gives, for each line, the line of the unit's own source that it came from, or 0.
	From []int
	// Minor marks the lines that a reader can do without: directives, line markers and blanks.
	Minor   []bool
	Headers []Header // in the order that they start
}

// Header is the stretch of preprocessed text that one #include brought in.
type Header struct {
	Name       string // as the source spells it, or else the file's name
	Path       string
	First, End int // its lines, from the marker that enters it up to the one that leaves it
	Depth      int // 0 for one that the source includes itself
	Parent     int // an index in Listing.Headers, or -1
	System     bool
}

// Lines returns how many lines the header brought in, with those of the headers that it includes.
func (h Header) Lines() int { return h.End - h.First }

func newListing(content string) Listing {
	lines := text.Lines(content)
	return Listing{Lines: lines, Bytes: len(content), From: make([]int, len(lines)), Minor: make([]bool, len(lines))}
}

// HeaderAt returns the innermost header that holds a line, or nil.
func (l *Listing) HeaderAt(line int) *Header {
	i := sort.Search(len(l.Headers), func(i int) bool { return l.Headers[i].First > line }) - 1
	for ; i >= 0; i = l.Headers[i].Parent {
		if line < l.Headers[i].End {
			return &l.Headers[i]
		}
	}
	return nil
}

var renumbering = regexp.MustCompile(`^\s*#\s*(line\b|\d)`)

// trueLines returns how many of a source's lines the compiler numbers as an editor does: all of
// them, unless a #line intervenes, after which no number can be trusted.
func trueLines(source []string) int {
	if slices.ContainsFunc(source, func(line string) bool { return strings.Contains(line, "#") && renumbering.MatchString(line) }) {
		return 0
	}
	return len(source)
}

// readPreprocessed follows the line markers in a preprocessor's output for source.
func readPreprocessed(output string, source []string) Listing {
	l := newListing(output)
	last := trueLines(source)
	open, number, unit, inUnit := -1, 0, "", false
	for i, line := range l.Lines {
		marker, isMarker := csource.ParseMarker(line)
		if !isMarker {
			l.Minor[i] = strings.TrimSpace(line) == ""
			if inUnit && number <= last {
				l.From[i] = number
			}
			number++
			continue
		}
		number = marker.Line
		path := marker.File
		if unit == "" {
			unit = path
		}
		l.Minor[i] = true
		switch {
		case marker.Enters:
			header := Header{Name: filepath.Base(path), Path: path, First: i, End: len(l.Lines), Parent: open, System: marker.System}
			if open >= 0 {
				header.Depth = l.Headers[open].Depth + 1
			}
			l.Headers, open = append(l.Headers, header), len(l.Headers)
		case marker.Leaves && open >= 0:
			header := &l.Headers[open]
			header.End, open = i, header.Parent
			if open < 0 && path == unit && number-1 <= last {
				l.credit(header, source, number-1)
			}
		}
		inUnit = open < 0 && path == unit
	}
	return l
}

// credit ties a header's lines to the #include that ends on a line of the source.
func (l *Listing) credit(header *Header, source []string, line int) {
	if line < 1 {
		return
	}
	for _, include := range csource.Scan(source[line-1]).Includes {
		header.Name = "<" + include.Name + ">"
		if include.Quoted {
			header.Name = `"` + include.Name + `"`
		}
	}
	for i := header.First; i < header.End; i++ {
		l.From[i] = line
	}
}
