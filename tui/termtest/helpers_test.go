//go:build unix

package termtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"linktutor/lessons/progress"
	"linktutor/toolchain"
	"linktutor/toolchain/tooltest"
)

func TestMain(m *testing.M) { Main(m) }

const (
	stageID   = "stages/name-the-stage-1"
	symbolsID = "objects/predict-nm-u"
	commandID = "linking/forgotten-file"
	repairID  = "one/mend" // in repairCourse
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (l *Learner) progress() progress.Progress {
	var p progress.Progress
	data, _ := os.ReadFile(filepath.Join(l.Home, "progress.json"))
	_ = json.Unmarshal(data, &p) // Before the first save, it is empty.
	return p
}

func (l *Learner) solution(id string) (answer string, files toolchain.Files) {
	var solution struct {
		Answer string
		Files  toolchain.Files
	}
	l.JSON(&solution, "solution", id)
	return solution.Answer, solution.Files
}

const (
	brokenTally = "#include <stdio.h>\n\nvoid tally_prnt(int boxes) { printf(\"%d eggs\\n\", boxes * 12); }\n"
	mendedTally = "#include <stdio.h>\n\nvoid tally_print(int boxes) { printf(\"%d eggs\\n\", boxes * 12); }\n"
)

// withRepairCourse returns a learner in a course of one repair, and its workspace.
func withRepairCourse(tb testing.TB) (*Learner, string) {
	tb.Helper()
	l := NewProbedLearner(tb)
	l.Flags = []string{"--trust", "--course", filepath.Join(tooltest.Dir(tb, toolchain.Files{
		"é course/course.toml":      "title = \"T\"\nchapters = [\"one\"]\n",
		"é course/one/lesson.md":    "# One\n## First\nText.\n@exercise mend\n",
		"é course/one/mend/main.c":  "#include \"tally.h\"\nint main(void) { tally_print(3); return 0; }\n",
		"é course/one/mend/tally.h": "void tally_print(int);\n",
		"é course/one/mend/tally.c": brokenTally,
		"é course/one/mend/exercise.toml": `kind = "repair"
title = "Mend it"
prompt = "Mend it."
hints = ["One.", "Two."]
debrief = "Well mended."
editable = ["main.c", "tally.c"]
fix = [{ file = "tally.c", find = "prnt", replace = "print" }]
twist = [{ file = "tally.c", find = "12", replace = "57" }]
wrong = [{ edits = [] }]
`}), "é course")}
	return l, l.Workspace(repairID)
}
