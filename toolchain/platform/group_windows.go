package platform

import (
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/windows"
)

// Group is a child and the processes that it starts.
type Group struct{ kill func() }

// StartGroup starts cmd away from the console, in a job that can be ended as one.
func StartGroup(cmd *exec.Cmd) (Group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return Group{}, err
	}
	group := Group{sync.OnceFunc(func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	})}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		group.Kill()
		return Group{}, err
	}
	// It fails only for a child that has already ended.
	_ = cmd.Process.WithHandle(func(child uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(child)) })
	return group, nil
}

// Kill ends every process in the group.
func (g Group) Kill() { g.kill() }

// Alive reports whether there is a process with that ID.
func Alive(pid int) bool {
	process, err := os.FindProcess(pid)
	if err == nil {
		_ = process.Release()
	}
	return !errors.Is(err, windows.ERROR_INVALID_PARAMETER)
}

// Nothing on Windows ends by these.
const (
	FileSizeSignal = syscall.Signal(-1)
	CPUTimeSignal  = syscall.Signal(-2)
)

// StartInForeground starts cmd on this console. Its keys reach every process there, so pass has
// nothing to hand on.
func StartInForeground(cmd *exec.Cmd) (pass func(os.Signal), err error) {
	return func(os.Signal) {}, cmd.Start()
}
