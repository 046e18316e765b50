package proc_test

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"linktutor/toolchain/proc"
)

func run(t *testing.T, script string, timeout time.Duration) proc.Result {
	t.Helper()
	result, err := proc.Run(t.Context(), proc.Command{Args: []string{"sh", "-c", script}, Dir: t.TempDir(), Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestHowACommandEnds(t *testing.T) {
	if r := run(t, "echo out; echo err >&2; cat; exit 3", 0); r.Status != 3 || r.Output != "out\nerr\n" {
		t.Errorf("exit: %+v", r)
	}
	if r := run(t, "kill -SEGV $$", 0); r.Signal != syscall.SIGSEGV || r.Status != 139 {
		t.Errorf("signal: %+v", r)
	}
	if r := run(t, "sleep 600", 50*time.Millisecond); r.Stopped != proc.OutOfTime || r.OK() {
		t.Errorf("time limit: %+v", r)
	}
	if r := run(t, "yes", 0); r.Stopped != proc.Flooded || len(r.Output) > proc.MaxOutput+100 {
		t.Errorf("flood: stopped %q with %d bytes", r.Stopped, len(r.Output))
	}
}

func TestLongOutputIsReadToItsEnd(t *testing.T) {
	if r := run(t, "head -c 3000000 /dev/zero", 0); !r.OK() || !strings.Contains(r.Output, "output cut") {
		t.Errorf("status %d, stopped %q", r.Status, r.Stopped)
	}
}

func TestNoChildOutlivesTheRun(t *testing.T) {
	for name, script := range map[string]string{"exits": "sleep 600 & echo started", "cancelled": "sleep 600 & echo started; wait"} {
		t.Run(name, func(t *testing.T) {
			reader, writer, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer reader.Close()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			ended := make(chan error, 1)
			go func() {
				_, err := proc.Run(ctx, proc.Command{Args: []string{"sh", "-c", script}, Stdout: writer, Stderr: writer})
				ended <- errors.Join(err, writer.Close())
			}()
			if _, err := reader.Read(make([]byte, 100)); err == nil && name == "cancelled" {
				cancel()
			}
			if err := <-ended; errors.Is(err, context.Canceled) != (name == "cancelled") {
				t.Errorf("Run returned %v", err)
			}
			// The pipe closes only when the last process that holds it has gone.
			_ = reader.SetReadDeadline(time.Now().Add(time.Minute))
			if _, err := io.ReadAll(reader); err != nil {
				t.Errorf("sleep is still running: %v", err)
			}
		})
	}
}

func TestAProgramThatGetsNoTimeIsToldFromOneThatUsesItUp(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SKIPPED: needs Linux")
	}
	program := func(script string, limit time.Duration) (proc.Result, error) {
		return proc.Run(t.Context(), proc.Command{Args: []string{"sh", "-c", script}, Program: true, Timeout: limit})
	}
	if r, err := program("kill -STOP $$", 200*time.Millisecond); !proc.Is(err, proc.Interference) {
		t.Errorf("kept from running: %+v, %v", r, err)
	}
	if r, err := program("sleep 600", time.Second); err != nil || r.Stopped != proc.OutOfTime {
		t.Errorf("asleep: %+v, %v", r, err)
	}
}

func TestAToolsReportOfTheMachineIsAnError(t *testing.T) {
	for said, isTrouble := range map[string]bool{
		"cc: fatal error: Killed signal terminated program cc1":                          true,
		"collect2: fatal error: ld terminated with signal 9 [Killed]":                    true,
		"clang: error: unable to execute command: Killed: 9":                             true,
		"cc1plus: out of memory allocating 65536 bytes after a total of 1024 bytes":      true,
		"a.s: Fatal error: can't write 9 bytes to a.o: 'No space left on device'":        true,
		"make: *** [Makefile:2: a.o] Terminated":                                         true,
		"a.c:1:2: error: #error out of memory":                                           false,
		`    3 |     puts("failed: out of memory")`:                                      false,
		"a.c:(.text+0x5): undefined reference to `Killed'":                               false,
		"a.c:1:10: fatal error: x.h: No such file or directory\ncompilation terminated.": false,
	} {
		_, err := proc.Run(t.Context(), proc.Command{Args: []string{"sh", "-c", `printf '%s\n' "$0" >&2; exit 1`, said}})
		if proc.Is(err) != isTrouble {
			t.Errorf("%s: got %v", said, err)
		}
	}
}

// slowWriter stands for a machine too busy to read a child's output as it comes.
type slowWriter struct{ strings.Builder }

func (w *slowWriter) Write(p []byte) (int, error) {
	if w.Len() == 0 {
		time.Sleep(700 * time.Millisecond)
	}
	return w.Builder.Write(p)
}

func TestOutputThatIsReadLateIsWhole(t *testing.T) {
	t.Parallel()
	var late slowWriter
	_, err := proc.Run(t.Context(), proc.Command{Args: []string{"sh", "-c", "echo one; sleep 0.05; echo two"}, Stdout: struct{ io.Writer }{&late}})
	if err != nil || late.String() != "one\ntwo\n" {
		t.Errorf("got %q, %v", late.String(), err)
	}
}
