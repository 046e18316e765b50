package platform

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Channel returns the two ends of a pipe.
func Channel(*os.File) (read, write *os.File, err error) { return os.Pipe() }

var peekNamedPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

// Wait reports whether a pipe has something to read, or has ended, within a time.
func Wait(f *os.File, limit time.Duration) bool {
	for end := time.Now().Add(limit); time.Now().Before(end); time.Sleep(time.Millisecond) {
		var waiting uint32
		if open, _, _ := peekNamedPipe.Call(f.Fd(), 0, 0, 0, uintptr(unsafe.Pointer(&waiting)), 0); open == 0 || waiting > 0 {
			return true
		}
	}
	return false
}

// StartDetached starts a command that outlives this process, and that the console's keys do not reach.
func StartDetached(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	return cmd.Start()
}
