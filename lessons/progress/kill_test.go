package progress_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"linktutor/lessons/progress"
	"linktutor/toolchain/testenv"
)

const victimVariable = "LINKTUTOR_TEST_VICTIM"

// saveForEver is the process that is killed. It prints each count once that is saved.
func saveForEver(path string) {
	for {
		saved, err := progress.Store{Path: path}.Update(func(p *progress.Progress) {
			p.Edit("one/two", func(r *progress.Record) { r.Attempts++ })
		})
		if err != nil {
			panic(err)
		}
		fmt.Println(saved.Exercises["one/two"].Attempts)
	}
}

func TestKillsWhileSavingLoseNothing(t *testing.T) {
	testenv.Slow(t, "kills many processes")
	if path := os.Getenv(victimVariable); path != "" {
		saveForEver(path)
	}
	dir := t.TempDir()
	store := progress.Store{Path: filepath.Join(dir, "progress.json"), Report: func(message string) { t.Error(message) }}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$")
		victim.Env = append(os.Environ(), victimVariable+"="+store.Path)
		stdout, err := victim.StdoutPipe()
		if err != nil || victim.Start() != nil {
			t.Fatal("cannot start the process to kill: ", err)
		}
		saved := 0
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if saved == 0 {
				time.AfterFunc(time.Duration(random.IntN(5000))*time.Microsecond, func() { _ = victim.Process.Kill() })
			}
			saved, _ = strconv.Atoi(lines.Text())
		}
		_ = victim.Wait()
		p, err := store.Load()
		if got := p.Exercises["one/two"].Attempts; err != nil || saved == 0 || got < saved || got > saved+1 {
			t.Fatalf("%d were saved, and the file has %d: %v", saved, got, err)
		}
	}
	if _, err := store.Update(func(p *progress.Progress) { p.Position.Line++ }); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(dir); len(left) != 3 {
		t.Errorf("beside the file, its spare and its lock: %v", left)
	}
}
