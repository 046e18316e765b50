package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"linktutor/lessons"
	"linktutor/lessons/progress"
	"linktutor/lessons/tutor"
	"linktutor/toolchain"
	"linktutor/toolchain/cache"
	"linktutor/toolchain/proc"
	"linktutor/tui/draw"
)

func readCommand(a *app) *cobra.Command {
	var full bool
	command := &cobra.Command{
		Use: "read CHAPTER", Short: "Print a lesson, with its live output", Args: takes(1, 1),
		ValidArgsFunction: a.complete(chapterIDs),
		RunE:              func(cmd *cobra.Command, args []string) error { return a.read(cmd.Context(), args[0], full) },
	}
	command.Flags().BoolVar(&full, "full", false, "do not fold long output")
	return command
}

func (a *app) read(ctx context.Context, name string, full bool) error {
	t, err := a.tutor(ctx)
	if err != nil {
		return err
	}
	chapter, err := t.Course.Chapter(name)
	if err != nil {
		return err
	}
	standing, err := a.standing(ctx, t)
	if err != nil {
		return err
	}
	results := map[int]lessons.Result{}
	var incomplete error
	if !standing.NoTools {
		incomplete = chapter.Run(ctx, standing.Tools, func(i int, result lessons.Result) { results[i] = result })
		if incomplete != nil && !proc.Is(incomplete, proc.NotInstalled) {
			return incomplete
		}
	}
	sections, err := a.drawSections(t, chapter, standing.Tools, results, full)
	if err != nil {
		return err
	}
	pieces := []draw.Lines{draw.Heading(fmt.Sprintf("%d  %s", chapter.Number, chapter.Title))}
	var read []string
	for i, section := range chapter.Sections {
		pieces = append(pieces, sections[i])
		for _, id := range section.Exercises {
			pieces = append(pieces, a.suggest("Exercise, "+draw.Title(standing.Catalogue[id].Title), "show "+id))
		}
		read = append(read, lessons.Page{Chapter: chapter, Section: section}.ID())
	}
	pieces = append(pieces, draw.Results(chapter.ExerciseIDs(), standing, a.width()))
	if chapter.Number == len(t.Course.Chapters) {
		pieces = append(pieces, draw.Markdown(t.Course.Ending, a.width()))
	}

	if !standing.NoTools {
		position := standing.Progress.Position
		if lessons.ChapterOf(position.Page) != chapter.ID {
			position = progress.Position{Page: read[0]}
		}
		if _, err := t.Visit(position, read...); err != nil {
			a.warn(err.Error())
		}
	}
	if a.json {
		return cmp.Or(a.printJSON(map[string]string{"id": chapter.ID, "title": chapter.Title, "text": draw.Stack(pieces...).Plain()}), incomplete)
	}
	return cmp.Or(a.print(pieces...), incomplete)
}

// drawSections draws each section. Setting its prose takes longer than all
// the rest of a second reading, so the drawing is remembered too.
func (a *app) drawSections(t *tutor.Tutor, chapter *lessons.Chapter, tools *toolchain.Toolchain, results map[int]lessons.Result, full bool) ([]draw.Lines, error) {
	project, err := chapter.Project()
	if err != nil {
		return nil, err
	}
	live := draw.Live{Project: project, Tools: tools}
	if !full {
		live.Unfold = "--full shows them"
	}
	return cache.Memo(t.Home.Cache, cache.KeyOf("read", chapter.Sections, live, results, a.width()), func() ([]draw.Lines, error) {
		var sections []draw.Lines
		for _, section := range chapter.Sections {
			pieces := []draw.Lines{draw.Heading("## " + section.Title)}
			for _, block := range section.Blocks {
				result, ran := results[block.Index]
				if !ran {
					result = lessons.NoCompiler
				}
				live.Block, live.Result = block, &result
				pieces = append(pieces, draw.Block(live, a.width()))
			}
			sections = append(sections, draw.Stack(pieces...))
		}
		return sections, nil
	})
}
