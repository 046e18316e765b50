package build

import (
	"context"
	"crypto/sha256"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"linktutor/toolchain"
	"linktutor/toolchain/cache"
)

// compiled is a successful compile, as the cache holds it.
type compiled struct {
	Object   []byte
	Warnings string
}

var compiling sync.Map // of cache.Key to *sync.Mutex

// compile runs one unit's line, or restores what the same line made from the same content.
func compile(ctx context.Context, t *toolchain.Toolchain, dir string, paths []string, u unit) (step Step, reused bool, err error) {
	object := filepath.Join(dir, u.object)
	inputs, known := unitInputs(dir, paths, u)
	key := cache.KeyOf("object", t.ID, u.line, inputs)
	// Builds that run side by side share units; the second to arrive waits and finds it made.
	turn, _ := compiling.LoadOrStore(key, new(sync.Mutex))
	if mutex, ok := turn.(*sync.Mutex); ok && known {
		mutex.Lock()
		defer mutex.Unlock()
	}
	defer compiling.Delete(key)
	var result compiled
	if known && t.Cache.Get(key, &result) && os.WriteFile(object, result.Object, 0o644) == nil {
		return Step{Command: u.line, Output: result.Warnings, Raw: result.Warnings}, true, nil
	}
	shell, err := NewShell(t, dir)
	if err != nil {
		return step, false, err
	}
	if step, err = shell.Run(ctx, u.line); err != nil || !step.OK() || !known {
		return step, false, err
	}
	if result.Object, err = os.ReadFile(object); err == nil {
		result.Warnings = step.Output
		t.Cache.Put(key, result)
	}
	return step, false, err
}

// untraceable matches the ways to read a file without naming it inside the project: an include by
// macro, by absolute path or through "..", and a value that changes by itself.
var untraceable = regexp.MustCompile(`\b(include|include_next|import|embed)\b\s*(/\*|[<"](/|[^>"\n]*\.\.))|` +
	`(?m)^\s*#\s*(include|include_next|import|embed)\s+\w|incbin|__TIME|__DATE__`)

// unitInputs digests every file in the project that a unit could read: those whose names appear in
// its command, in its source, or in a file so found. That errs towards compiling again, needs no
// flag that the learner does not see, and never looks at a time stamp. If it cannot be sure, known
// is false.
func unitInputs(dir string, paths []string, u unit) (inputs map[string][sha256.Size]byte, known bool) {
	if len(u.SideFiles()) > 0 || !filepath.IsLocal(u.object) {
		return nil, false
	}
	inputs = map[string][sha256.Size]byte{}
	for texts := []string{strings.Join(slices.Concat(u.Flags, u.Inputs), " ")}; len(texts) > 0; texts = texts[1:] {
		// Lower case, for file systems that ignore it.
		mentions := strings.ToLower(texts[0])
		for _, name := range paths {
			if _, seen := inputs[name]; seen || !mentionsFile(mentions, strings.ToLower(path.Base(name))) {
				continue
			}
			content, err := os.ReadFile(filepath.Join(dir, name))
			spliced := strings.ReplaceAll(string(content), "\\\n", "")
			if err != nil || untraceable.MatchString(spliced) {
				return nil, false
			}
			inputs[name] = sha256.Sum256(content)
			texts = append(texts, spliced)
		}
	}
	return inputs, true
}

// mentionsFile takes a name to be a file's only where an include or a command line would end it, so
// that a comment such as "defined in tally.c." does not tie two units together.
func mentionsFile(text, name string) bool {
	return strings.Contains(text, name+`"`) || strings.Contains(text, name+">") ||
		!strings.Contains(text, "\n") && strings.Contains(text, name)
}
