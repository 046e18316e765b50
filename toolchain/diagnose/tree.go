package diagnose

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"linktutor/toolchain"
	"linktutor/toolchain/csource"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/phrase"
	"linktutor/toolchain/text"
)

// Limits on the search. Past any of them, the finding says what was left out.
const (
	MaxFiles    = 100_000   // files and folders listed, the shallowest first
	MaxText     = 256 << 20 // bytes of source read in all
	MaxFileText = 16 << 20  // bytes in one source
	MaxCompiles = 16        // units compiled to see what they provide
	MaxNames    = 40        // names looked into one by one
)

// tree is the files around a build.
type tree struct {
	code, binaries []string // sources and headers; objects and libraries
	byName         map[string][]string
	unitsByStem    map[string][]string
	texts          map[string]string
	allRead        bool
	outlines       map[string]csource.Outline
	unsearched     []string
	stopped        func() bool // once it is, every file reads as empty
	progress       func(doing string)
}

func newTree(ctx context.Context, roots []string, progress func(string)) *tree {
	t := &tree{
		byName: map[string][]string{}, unitsByStem: map[string][]string{},
		texts: map[string]string{}, outlines: map[string]csource.Outline{},
		stopped: func() bool { return ctx.Err() != nil }, progress: progress,
	}
	listing := folder.Scan{
		Limit:    MaxFiles,
		Progress: func(listed int) { progress(fmt.Sprintf("listed %d files", listed)) },
		Enter: func(path string) bool {
			name := filepath.Base(path)
			return (!folder.IsHidden(name) || name == ".libs") && name != "node_modules" && !isCMakeTrial(path)
		},
	}.List(ctx, roots...)
	for _, path := range listing.Files {
		t.add(path)
	}
	if listing.Unlisted != "" {
		t.skipped("Only the first %d files were listed; %s and deeper folders were not searched.", MaxFiles, text.Line(listing.Unlisted))
	}
	return t
}

func (t *tree) add(path string) {
	name := filepath.Base(path)
	t.byName[name] = append(t.byName[name], path)
	switch {
	case isUnit(name):
		t.unitsByStem[toolchain.Stem(name)] = append(t.unitsByStem[toolchain.Stem(name)], path)
		t.code = append(t.code, path)
	case toolchain.IsHeader(name):
		t.code = append(t.code, path)
	case isObject(name) || isLibrary(name):
		t.binaries = append(t.binaries, path)
	}
}

// named returns the files with a name, the shallowest first.
func (t *tree) named(name string) []string { return t.byName[name] }

// text returns a file's text, or "" if it cannot be read.
func (t *tree) text(path string) string {
	if t.stopped() {
		return ""
	}
	content, ok := t.texts[path]
	if !ok {
		content, _ = readText(path)
		t.texts[path] = content
	}
	return content
}

func readText(path string) (content string, tooLarge bool) {
	content, err := text.ReadFile(path, MaxFileText)
	return content, errors.Is(err, text.ErrTooLarge)
}

// line returns the text at a spot, trimmed.
func (t *tree) line(s spot) string {
	if lines := text.Lines(t.text(s.file)); s.line > 0 && s.line <= len(lines) {
		return strings.TrimSpace(lines[s.line-1])
	}
	return ""
}

// readAll reads every source and header, once.
func (t *tree) readAll() {
	if t.allRead {
		return
	}
	t.allRead = true
	contents := make([]string, len(t.code))
	var next, total, left atomic.Int64
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(contents)) && !t.stopped(); i = next.Add(1) - 1 {
				t.progress(fmt.Sprintf("read %d of %d sources", i, len(contents)))
				skip := total.Load() > MaxText
				if !skip {
					contents[i], skip = readText(t.code[i])
				}
				if total.Add(int64(len(contents[i]))); skip {
					left.Add(1)
				}
			}
		})
	}
	readers.Wait()
	for i, path := range t.code {
		t.texts[path] = contents[i]
	}
	if n := int(left.Load()); n > 0 {
		t.skipped("The limits on source text left %s unread.", phrase.Count(n, "file"))
	}
}

// mentioning returns the sources and headers in which a word appears.
func (t *tree) mentioning(word string) []string {
	t.readAll()
	return slices.DeleteFunc(slices.Clone(t.code), func(path string) bool { return !hasWord(t.text(path), word) })
}

func hasWord(s, word string) bool {
	inWord := func(i int) bool {
		return i >= 0 && i < len(s) && (s[i] == '_' || '0' <= s[i] && s[i] <= '9' || 'a' <= s[i]|0x20 && s[i]|0x20 <= 'z')
	}
	for from := 0; word != ""; {
		at := strings.Index(s[from:], word)
		if at < 0 {
			break
		}
		if at += from; !inWord(at-1) && !inWord(at+len(word)) {
			return true
		}
		from = at + 1
	}
	return false
}

func (t *tree) outline(path string) csource.Outline {
	outline, ok := t.outlines[path]
	if !ok {
		t.progress(fmt.Sprintf("looked into %d sources", len(t.outlines)))
		outline = csource.Scan(t.text(path))
		for i := range outline.Entities {
			outline.Entities[i].File = path
		}
		t.outlines[path] = outline
	}
	return outline
}

// entities returns what files declare or define that passes keep.
func (t *tree) entities(files []string, keep func(csource.Entity) bool) []csource.Entity {
	var found []csource.Entity
	for _, file := range files {
		found = append(found, filter(t.outline(file).Entities, keep)...)
	}
	return found
}

// endingIn returns the files that an #include of name could mean, given the right -I.
func (t *tree) endingIn(name string) []string {
	tail := filepath.Clean("/" + name)
	return filter(t.named(filepath.Base(name)), func(path string) bool { return strings.HasSuffix(path, tail) })
}

// included guesses which of the project's files an #include in a file means.
func (t *tree) included(from, name string) string {
	if beside := filepath.Join(filepath.Dir(from), name); isFile(beside) {
		return beside
	}
	return closest(from, t.endingIn(name))
}

// reach returns a file and all the project's files that it includes, each with the #include that
// first led to it, in the order that they are met.
func (t *tree) reach(path string) (files []string, via map[string]spot) {
	via = map[string]spot{}
	var visit func(path string, from spot)
	visit = func(path string, from spot) {
		if _, seen := via[path]; seen || path == "" {
			return
		}
		files, via[path] = append(files, path), from
		for _, include := range t.outline(path).Includes {
			visit(t.included(path, include.Name), spot{path, include.Line})
		}
	}
	visit(path, spot{})
	return files, via
}

// seenBy is reach without the ways there.
func (t *tree) seenBy(path string) []string {
	files, _ := t.reach(path)
	return files
}

// skipped records, once, something that a limit kept out of the search.
func (t *tree) skipped(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(t.unsearched, note) {
		t.unsearched = append(t.unsearched, note)
	}
}

func spotOf(e csource.Entity) spot { return spot{e.File, e.Line} }
