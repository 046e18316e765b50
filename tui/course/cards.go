package course

import (
	"fmt"
	"strings"

	"linktutor/lessons"
	"linktutor/lessons/tutor"
	"linktutor/toolchain"
	"linktutor/toolchain/phrase"
	"linktutor/tui/draw"
	"linktutor/tui/keys"
	"linktutor/tui/screen"
	"linktutor/tui/theme"
)

// welcome explains the app on its first start, while the compiler is probed and the first lesson runs.
func welcome(course *lessons.Course) screen.Screen {
	body := func(width int) draw.Lines {
		var stages []string
		for _, stage := range toolchain.Stages[:len(toolchain.Stages)-1] {
			stages = append(stages, theme.Code.Render(string(stage)))
		}
		var guide draw.Lines
		for _, b := range []keys.Binding{
			keys.ReadOn.As("read on, and hand in an answer"),
			keys.TryIt.As("change a lesson's command and run it yourself"),
			keys.NextPane.As("move between the outline, the lesson and the exercise"),
			keys.Hint.WhileTyping().As("a hint"),
			keys.Help.As("every key"),
			keys.Quit.As("quit; you come back to the same place"),
		} {
			guide = append(guide, draw.Say(b.Help().Desc, width-10).Hang("  "+theme.Accent.Render(draw.Pad(b.Name(), 8)))...)
		}
		return draw.Stack(
			append(draw.Heading(course.Title), draw.Wrap(strings.Join(stages, theme.Dim.Render(" → ")), width)...),
			draw.Say("You read a little, predict what the tools will do, and **your own compiler settles it**. "+
				"Every transcript is run on this machine, and your answers are held against the real objects and programs.", width),
			draw.Say(fmt.Sprintf("There are %s and %s. Nothing is locked, and nothing needs a network.",
				phrase.Count(len(course.Chapters), "chapter"), phrase.Count(len(course.ExerciseIDs()), "exercise")), width),
			guide,
			draw.Say("Press **"+keys.Accept.Name()+"** to begin.", width),
		)
	}
	return &screen.Card{Title: "Welcome", Body: body, Dismiss: keys.Accept.As("begin")}
}

// ending follows the last page.
func ending(course *lessons.Course, standing tutor.Standing) screen.Screen {
	body := func(width int) draw.Lines {
		passed, possible := standing.Count(course.ExerciseIDs())
		summary := fmt.Sprintf("**You have finished the course**, with all %d exercises passed.", passed)
		if passed < possible {
			summary = fmt.Sprintf("**That is the last page.** You have passed %d of %d exercises, and the outline shows which are left.", passed, possible)
		}
		var chapters draw.Lines
		for _, chapter := range course.Chapters {
			passed, possible := standing.Count(chapter.ExerciseIDs())
			row := fmt.Sprintf("%s %2d/%-2d  %s", draw.Bar(passed, possible, 10), passed, possible, draw.Title(chapter.Title))
			chapters = append(chapters, draw.Row(row)...)
		}
		return draw.Stack(draw.Say(summary, width), draw.Markdown(course.Ending, width), chapters)
	}
	return &screen.Card{Title: "The end", Body: body, Dismiss: keys.Accept.As("back to the course")}
}
