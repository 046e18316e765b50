// Package foreground runs a person's build once, as their shell would, and keeps what it prints.
package foreground

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"sync"

	"linktutor/toolchain/proc"
	"linktutor/toolchain/text"
)

// MaxOutput is how much of the end of a build's output is kept. All of it is passed through.
const MaxOutput = 16 << 20

// Build is a command to run.
type Build struct {
	Args           []string
	Dir            string
	Env            []string // nil inherits
	Stdin          io.Reader
	Stdout, Stderr io.Writer // get the build's output as it comes, as plain text
	Relay          []string  // as in proc.Foreground
}

// Run runs the build to its end. An error means that it could not start, or that ctx ended.
func Run(ctx context.Context, b Build) (proc.Result, error) {
	var kept transcript
	stdout, stderr := kept.tee(b.Stdout), kept.tee(b.Stderr)
	shownOut, _ := b.Stdout.(*os.File)
	shownErr, _ := b.Stderr.(*os.File)
	result, err := proc.Foreground{
		Args: b.Args, Dir: b.Dir, Env: b.Env, Relay: b.Relay,
		Stdin: b.Stdin, Stdout: proc.Stream{Writer: stdout, Shown: shownOut}, Stderr: proc.Stream{Writer: stderr, Shown: shownErr},
	}.Run(ctx)
	_, _ = stdout.Close(), stderr.Close() // A reader that has gone must not fail the build.
	result.Output = string(kept.text[max(0, len(kept.text)-MaxOutput):])
	return result, err
}

// transcript is the end of both streams, with no line cut into by the other stream.
type transcript struct {
	sync.Mutex
	text []byte
}

// tee returns a stream that is shown on to, and kept.
func (t *transcript) tee(to io.Writer) *text.Stream {
	return &text.Stream{To: io.MultiWriter(&lineWriter{kept: t}, to)}
}

// lineWriter adds whole lines to a transcript.
type lineWriter struct {
	kept    *transcript
	pending []byte
}

func (w *lineWriter) Write(p []byte) (int, error) {
	w.pending = append(w.pending, p...)
	whole := len(w.pending)
	if at := bytes.LastIndexByte(p, '\n'); at >= 0 {
		whole += at + 1 - len(p)
	} else if whole <= MaxOutput {
		return len(p), nil
	}
	w.kept.Lock()
	defer w.kept.Unlock()
	if len(w.kept.text) > 2*MaxOutput {
		w.kept.text = slices.Clone(w.kept.text[len(w.kept.text)-MaxOutput:])
	}
	w.kept.text, w.pending = append(w.kept.text, w.pending[:whole]...), w.pending[whole:]
	return len(p), nil
}
