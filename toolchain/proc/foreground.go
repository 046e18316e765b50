package proc

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"linktutor/toolchain/platform"
)

// Foreground is a person's own command, to be run as their shell would run it: on their terminal,
// with no limits, and with whatever it leaves in the background left alone.
type Foreground struct {
	Args  []string
	Dir   string
	Env   []string
	Stdin io.Reader
	// Stdout and Stderr get the output as it comes.
	Stdout, Stderr Stream
	// Relay is a command that copies its input to its output. It takes over a stream that a background
	// job still holds, which would otherwise die of writing to it. With none, the stream is closed.
	Relay []string
}

// Stream is where one of a Foreground command's outputs goes.
type Stream struct {
	io.Writer
	// Shown is the file on which Writer shows it, or nil. If that is a terminal, the command is given one.
	Shown *os.File
}

// Run runs the command to its end. While it does, a signal to this process is the command's to answer.
func (f Foreground) Run(ctx context.Context) (Result, error) {
	cmd := exec.Command(f.Args[0], f.Args[1:]...) //nolint:noctx // ctx is passed on as a signal, below.
	cmd.Dir, cmd.Env, cmd.Stdin = f.Dir, f.Env, f.Stdin
	out := newOutputs()
	streams := []Stream{f.Stdout, f.Stderr}
	if sameFile(f.Stdout.Shown, f.Stderr.Shown) { // One stream for both keeps them in order.
		streams = streams[:1]
	}
	for _, stream := range streams {
		read, write, err := platform.Channel(stream.Shown)
		if err != nil {
			out.drain()
			return Result{}, err
		}
		out.add(write, func() { f.copy(stream, read, out.ended) })
	}
	cmd.Stdout, cmd.Stderr = out.writeEnds[0], out.writeEnds[len(out.writeEnds)-1]

	signals := make(chan os.Signal, 8)
	signal.Notify(signals, os.Interrupt, syscall.SIGQUIT)
	defer signal.Stop(signals)
	inForeground.Store(true)
	defer inForeground.Store(false)
	pass, err := platform.StartInForeground(cmd)
	if err != nil {
		out.drain()
		return Result{}, Command{Args: f.Args, Dir: f.Dir}.cannotStart(err)
	}
	var interrupted bool
	out.helpers.Go(func() {
		for cancelled := ctx.Done(); ; {
			select {
			case received := <-signals:
				interrupted = true
				pass(received)
			case <-cancelled:
				cancelled = nil
				pass(syscall.SIGTERM) // On which make deletes a half-written target.
			case <-out.ended:
				return
			}
		}
	})
	_ = cmd.Wait() // The status is in ProcessState, whatever Wait made of it.
	out.drain()
	signal.Stop(signals) // Which also waits for one that is on its way.
	result := resultOf(cmd.ProcessState)
	if !result.OK() && (interrupted || len(signals) > 0 || result.Signal == syscall.SIGINT || result.Signal == syscall.SIGQUIT) {
		return result, ErrInterrupted
	}
	return result, cmp.Or(context.Cause(ctx), Command{Args: f.Args, Program: true}.machineError(result))
}

// ErrInterrupted is the error for a command that failed because the person stopped it.
var ErrInterrupted = errors.New("stopped")

func sameFile(a, b *os.File) bool {
	infoA, errA := a.Stat()
	infoB, errB := b.Stat()
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// copy passes a stream on until it ends, or until the command has ended and what it wrote is read.
func (f Foreground) copy(to Stream, from *os.File, ended <-chan struct{}) {
	defer from.Close()
	if stillHeld := pump(to, from, ended); stillHeld && f.Relay != nil {
		relay := exec.Command(f.Relay[0], f.Relay[1:]...) //nolint:noctx // It lasts as long as the job does.
		relay.Stdin = from
		// Whoever reads a pipe of ours waits for its end, and must not be kept waiting for the job.
		if info, err := to.Shown.Stat(); err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 {
			relay.Stdout = to.Shown
		}
		_ = platform.StartDetached(relay) // The job is then no worse off than with no relay.
	}
}
