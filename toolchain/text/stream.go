package text

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Stream makes output Safe as it comes, so that a question with no final newline is shown at once.
// Each state of a progress bar gets a line of its own.
type Stream struct {
	To      io.Writer
	pending []byte // the start of an escape sequence or a character
	afterCR bool
	midLine bool
}

// unfinished matches the start of an escape sequence, at the end of what has come so far.
var unfinished = regexp.MustCompile(`\x1b(?:\[[ -?]*|[\]P_^][^\a\x1b\n]*\x1b?|[ -/]*)$`)

func (s *Stream) Write(p []byte) (int, error) {
	const longestSequence = 4096
	s.pending = append(s.pending, p...)
	end := len(s.pending)
	tail := max(end-longestSequence, bytes.LastIndexByte(s.pending, '\n')+1)
	if at := unfinished.FindIndex(s.pending[tail:]); at != nil {
		end = tail + at[0]
	}
	for start := end - 1; start >= max(end-utf8.UTFMax, 0); start-- {
		if utf8.RuneStart(s.pending[start]) {
			if !utf8.FullRune(s.pending[start:end]) {
				end = start
			}
			break
		}
	}
	return len(p), s.show(end)
}

// Close shows what is left, and ends the last line.
func (s *Stream) Close() error {
	if len(s.pending) > 0 || s.midLine {
		s.pending = append(s.pending, '\n')
	}
	return s.show(len(s.pending))
}

func (s *Stream) show(n int) error {
	if n == 0 {
		return nil
	}
	piece := string(s.pending[:n])
	s.pending = s.pending[n:]
	if s.afterCR {
		piece = strings.TrimPrefix(piece, "\n")
	}
	s.afterCR = strings.HasSuffix(piece, "\r")
	piece = Safe(PlainLineEnds(piece))
	if piece == "" {
		return nil
	}
	s.midLine = !strings.HasSuffix(piece, "\n")
	_, err := io.WriteString(s.To, piece)
	return err
}
