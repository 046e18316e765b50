package observe

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"linktutor/toolchain/ccargs"
	"linktutor/toolchain/diagnose/command"
)

// A compiler driver lives for ten milliseconds or more, so these pauses between looks catch it.
const (
	shortestPause = time.Millisecond
	longestPause  = 5 * time.Millisecond
)

// compilerCalls looks at the build's processes until ctx ends. Looking changes nothing, whereas a
// wrapper on PATH would be written into CMake's cache, and a preloaded library upsets sanitizers.
// It needs Linux's /proc, and elsewhere finds nothing.
func compilerCalls(ctx context.Context, marker string) []command.Call {
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		return nil
	}
	w := watcher{noted: map[string]bool{}, shared: map[string][]string{}}
	root := ""
	for ctx.Err() == nil {
		start := time.Now()
		if root == "" {
			for _, child := range children("self") {
				if slices.Contains(words(read(child, "environ")), marker) {
					root = child
				}
			}
		}
		if root != "" {
			w.look(root)
		}
		time.Sleep(min(max(shortestPause, 8*time.Since(start)), longestPause))
	}
	return w.calls
}

type watcher struct {
	calls  []command.Call
	noted  map[string]bool     // by process and command line, because process IDs come round again
	shared map[string][]string // one copy of each environment
}

func (w *watcher) look(pid string) {
	line := read(pid, "cmdline")
	if program, _, _ := strings.Cut(line, "\x00"); !ccargs.IsDriver(program) {
		for _, child := range children(pid) {
			w.look(child)
		}
		return
	}
	if w.noted[pid+line] {
		return
	}
	dir, err := os.Readlink("/proc/" + pid + "/cwd")
	environ := read(pid, "environ")
	if err != nil || environ == "" {
		return // It has ended, or has not quite started.
	}
	if w.shared[environ] == nil {
		w.shared[environ] = words(environ)
	}
	w.noted[pid+line] = true
	w.calls = append(w.calls, command.Call{Argv: words(line), Dir: dir, Env: w.shared[environ], Origin: command.Watched})
}

func children(pid string) []string {
	threads, _ := os.ReadDir("/proc/" + pid + "/task")
	var found []string
	for _, thread := range threads {
		found = append(found, strings.Fields(read(pid, "task/"+thread.Name()+"/children"))...)
	}
	return found
}

// read returns one of a process's files, or nothing once the process has gone.
func read(pid, name string) string {
	data, _ := os.ReadFile("/proc/" + pid + "/" + name)
	return string(data)
}

func words(list string) []string { return strings.Split(strings.TrimSuffix(list, "\x00"), "\x00") }
