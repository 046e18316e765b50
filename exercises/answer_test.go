package exercises_test

import (
	"testing"

	"linktutor/exercises"
	"linktutor/toolchain"
)

func TestNamesInAMessageADeclarationOrASentence(t *testing.T) {
	files := toolchain.Files{"main.c": "extern int count;\nint area(int w, int h);\nint main(void) { return area(count, 2); }\n"}
	answers := map[outcome][]string{
		passes: {
			"main.c:(.text+0x6): undefined reference to `count'\n/usr/bin/ld: main.c:(.text+0x12): undefined reference to `area'\ncollect2: error: ld returned 1 exit status",
			"ld.lld: error: undefined symbol: area\n>>> referenced by main.c\nld.lld: error: undefined symbol: count",
			"undefined reference to area\nundefined reference to count",
			"int area(int w, int h); extern int count;", "extern size_t count;\nstruct shape *area(void);", "int area(int, int), count",
			"area/count", "area / count", "area & count", "It needs area and count.",
		},
		fails:      {"main.c:(.text+0x6): undefined reference to `count'", "int area(int w, int h); int main(void);", "area/main/count"},
		unreadable: {"all", "area but not count", "area or count", "I think area"},
	}
	expectEach(t, open(t, &exercises.SymbolsSpec{Common: common(exercises.Symbols), Object: "main.o", Asks: "needs"}, files), answers)
	expectEach(t, open(t, &exercises.PredictSpec{Common: common(exercises.Predict, "cc -c main.c", "cc main.o"), Asks: exercises.OfUnmet}, files), answers)
}

func TestAnAnswerThatCanMeanOnlyOneThingIsRead(t *testing.T) {
	predict := func(asks exercises.Measure, only string, commands ...string) *exercises.Task {
		return open(t, &exercises.PredictSpec{Common: common(exercises.Predict, commands...), Asks: asks, Only: only}, tally())
	}
	expectEach(t, predict(exercises.OfFiles, "*.o", "cc -c main.c tally.c"), map[outcome][]string{
		passes: {"main, tally", "all", "All of them", "main.o/tally.o", "both main.o and tally.o"}, fails: {"main"}, unreadable: {"all but main.o"},
	})
	expectEach(t, predict(exercises.OfFiles, "*.o", "cc -c main.c", "cc -c tally.c"), map[outcome][]string{passes: {"only tally"}, fails: {"all", "main, tally"}})
	expectEach(t, predict(exercises.OfWords, "", "echo main.i main.s"), map[outcome][]string{unreadable: {"main", "all"}})
	expectEach(t, predict(exercises.OfOutput, "", "echo main.ii"), map[outcome][]string{passes: {"main"}, fails: {"tally"}, unreadable: {"no idea"}})
	expectEach(t, predict(exercises.OfNumber, "", "echo 25"), map[outcome][]string{passes: {"level = 25", "it prints 25", "level is 25"}, fails: {"level = 24"}})
	expectEach(t, predict(exercises.OfOutput, "", "echo 4 1"), map[outcome][]string{passes: {"score = 4, lives = 1", "4 and 1", "it prints 4 1"}, fails: {"a = 1, b = 4"}})
	expectEach(t, predict(exercises.OfOutput, "", "echo 4 books, 21 days"), map[outcome][]string{unreadable: {"4 21"}, fails: {"4 14"}})
	expectEach(t, open(t, &exercises.StageSpec{Common: common(exercises.Stage)}, tally()), map[outcome][]string{passes: {"it works", "It runs fine.", "None, it builds and runs"}, fails: {"the dynamic linker (ld.so)"}, unreadable: {"link, or maybe compile", "link (no, compile)"}})
}

func TestAnOptionByItsTextOrInASentence(t *testing.T) {
	spec := &exercises.ChoiceSpec{Common: common(exercises.Choice), Options: []exercises.Option{
		{Text: "The header is missing.", Why: "No."}, {Text: "The body of `f` is elsewhere.", Right: true, Why: "Yes."},
	}}
	expectEach(t, open(t, spec, tally()), map[outcome][]string{
		passes: {"b) The body of f is elsewhere.", "the body of f is elsewhere", "I think it's b", "Option B"}, fails: {"The header is missing"}, unreadable: {"a b"},
	})
}
