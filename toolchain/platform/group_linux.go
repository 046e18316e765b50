package platform

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func endWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// LimitFiles holds each file that the group writes to a size, and keeps it from dumping core.
func (g Group) LimitFiles(bytes uint64) {
	// These fail only for a process that has already ended, or that has tighter limits.
	_ = unix.Prlimit(g.leader, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: bytes}, nil)
	_ = unix.Prlimit(g.leader, unix.RLIMIT_CORE, &unix.Rlimit{}, nil)
}

// Usage looks at the group as it runs.
func (g Group) Usage() (usage Usage, known bool) {
	// In proc_pid_stat(5), counted from after the name.
	const state, group, firstTime, lastTime, pages = 0, 2, 11, 14, 21
	const clockTick = 10 * time.Millisecond
	usage.Asleep = true
	eachProcess("stat", func(_ int, stat []byte) {
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) <= pages || fields[group] != strconv.Itoa(g.leader) {
			return
		}
		number := func(field int) int64 {
			n, _ := strconv.ParseInt(fields[field], 10, 64)
			return n
		}
		for field := firstTime; field <= lastTime; field++ {
			usage.CPU += time.Duration(number(field)) * clockTick
		}
		usage.Memory += number(pages) * int64(os.Getpagesize())
		usage.Asleep = usage.Asleep && (fields[state] == "S" || fields[state] == "Z")
		known = true
	})
	return usage, known
}

// KillMarked ends every process that has an entry in its environment, whatever group it is in.
func KillMarked(entry string) {
	eachProcess("environ", func(pid int, environ []byte) {
		if bytes.Contains(environ, []byte(entry)) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // It may have just ended.
		}
	})
}

// eachProcess visits one /proc file of every process that lets it be read.
func eachProcess(file string, visit func(pid int, content []byte)) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if content, err := os.ReadFile("/proc/" + entry.Name() + "/" + file); err == nil {
				visit(pid, content)
			}
		}
	}
}
