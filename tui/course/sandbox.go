package course

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"linktutor/lessons"
	"linktutor/toolchain"
	"linktutor/toolchain/build"
	"linktutor/toolchain/folder"
	"linktutor/toolchain/scratch"
	"linktutor/toolchain/text"
	"linktutor/tui/draw"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// sandbox is a prompt in a copy of a lesson's project, as one of its live blocks left it.
type sandbox struct {
	chapter *lessons.Chapter
	block   lessons.Block
	tools   *toolchain.Toolchain

	host    screen.Host
	prompt  screen.Prompt
	shell   *build.Shell       // nil until the copy is ready
	stop    context.CancelFunc // of the command that is running, if one is
	log     []build.Step
	top     string // the copy's folder
	files   []string
	problem string

	scroll        screen.Scroll
	width, height int
}

type sandboxMsg struct {
	shell *build.Shell
	step  *build.Step // nil when the copy has just been made
	files []string
	err   error
}

func newSandbox(chapter *lessons.Chapter, block lessons.Block, tools *toolchain.Toolchain) screen.Screen {
	s := &sandbox{chapter: chapter, block: block, tools: tools, prompt: screen.NewPrompt()}
	s.prompt.History = block.Commands(tools)
	// The compiler's line is the one worth changing; failing that, the last.
	for _, line := range s.prompt.History {
		_, isCompiler := build.CompilerLine(tools, line)
		if _, haveCompiler := build.CompilerLine(tools, s.prompt.Value()); (isCompiler || !haveCompiler) && !strings.Contains(line, "\n") {
			s.prompt.Set(line, "")
		}
	}
	return s
}

func (s *sandbox) Start(host screen.Host) {
	s.host = host
	chapter, index, tools := s.chapter, s.block.Index, s.tools
	host.Stream(func(ctx context.Context, send func(tea.Msg)) {
		dir, err := chapter.Replay(ctx, tools, index)
		if err != nil {
			send(sandboxMsg{err: err})
			return
		}
		defer scratch.Remove(dir)
		shell, err := build.NewPrompt(tools, dir)
		send(sandboxMsg{shell: shell, files: folder.Files(dir), err: err})
		<-ctx.Done()
	})
}

func (s *sandbox) run() {
	if s.shell == nil || s.stop != nil {
		return
	}
	line, ok := s.prompt.Next()
	if !ok {
		return
	}
	const longestLog = 30
	shell := s.shell
	s.log = append(s.log[max(len(s.log)-longestLog, 0):], build.Step{Command: line})
	// Not a job's own Stop, which would also drop what the command printed before it was stopped.
	running, stop := context.WithCancel(s.host.WithTerminal(s.host.Context()))
	s.stop = stop
	s.host.Do(func(context.Context) tea.Msg {
		step, err := shell.Run(running, line)
		if running.Err() != nil {
			err = nil
		}
		return sandboxMsg{shell, &step, folder.Files(shell.Dir()), err}
	})
	s.layOut()
}

// Interrupt implements screen.Interrupter.
func (s *sandbox) Interrupt() bool {
	if s.prompt.Queue = nil; s.stop != nil {
		s.stop()
	}
	return s.stop != nil
}

func (s *sandbox) Update(msg tea.Msg) tea.Cmd {
	key, _ := msg.(tea.KeyPressMsg)
	_, wheel := msg.(tea.MouseWheelMsg)
	switch result, isResult := msg.(sandboxMsg); {
	case isResult:
		s.ran(result)
	case key.String() == "esc":
		return s.host.Close(nil)
	case key.String() == "enter":
		s.prompt.Submit()
		s.run()
	case wheel || slices.Contains([]string{"pgup", "pgdown", "shift+left", "shift+right"}, key.String()):
		s.scroll.Update(msg)
	default:
		s.prompt.Update(msg)
	}
	return nil
}

func (s *sandbox) ran(result sandboxMsg) {
	s.shell, s.files, s.problem = result.shell, result.files, ""
	if result.err != nil {
		s.problem = result.err.Error()
	}
	if s.shell != nil {
		s.top = cmp.Or(s.top, s.shell.Dir())
		s.prompt.Enter(s.chapter.ID, s.top, s.shell.Dir())
	}
	if result.step != nil {
		s.stop()
		s.log[len(s.log)-1], s.stop = *result.step, nil
	}
	s.layOut()
	s.run()
}

func (s *sandbox) Resize(width, height int) {
	s.width, s.height = width, height
	width, height = screen.Inside(width, height)
	s.scroll.Resize(width, height-3)
	s.layOut()
}

func (s *sandbox) layOut() {
	width, _ := screen.Inside(s.width, s.height)
	split := max(len(s.log)-1, 0)
	before := draw.Stack(
		draw.Say("This is a copy of the lesson's project, as that block left it. Change the command, or run any other. The copy goes when you leave.", min(width, draw.Measure)),
		draw.Captioned("the block's commands; ↑ brings each back", draw.Commands(s.block.Commands(s.tools)...)),
		draw.Transcript(s.log[:split], ""),
	)
	all := draw.Stack(before, draw.Transcript(s.log[split:], ""), draw.Notice(s.problem, width))
	s.scroll.Set(all)
	s.scroll.Reveal(len(before)+1, len(all))
}

func (s *sandbox) View() []string {
	width, _ := screen.Inside(s.width, s.height)
	frame := screen.Frame{Title: "Try it", Note: s.scroll.Note(), Focused: true}
	if s.stop != nil || s.shell == nil && s.problem == "" {
		frame.Tag = theme.Caution.Render("running…")
	}
	files := theme.Dim.Render(text.Line(strings.Join(s.files, " ")))
	if s.prompt.Offers != nil {
		files = theme.Code.Render(text.Line(strings.Join(s.prompt.Offers, " ")))
	}
	return frame.Around(append(s.scroll.View(), screen.Rule, files, s.prompt.View(width, true)), s.width, s.height)
}

func (s *sandbox) Header() (left, right string) {
	return draw.Title(s.chapter.Title), theme.Dim.Render(s.tools.Compiler)
}

func (s *sandbox) Keys() []screen.Key {
	if s.stop != nil {
		return []screen.Key{{Name: "ctrl+c", Does: "stop it"}}
	}
	return []screen.Key{{Name: "enter", Does: "run"}, {Name: "↑", Does: "history"}, {Name: "tab", Does: "complete"}, {Name: "esc", Does: "back"}, {Name: "pgup pgdn", Does: "scroll"}}
}

func (s *sandbox) Typing() bool { return true }
