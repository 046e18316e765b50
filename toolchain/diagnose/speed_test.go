package diagnose

import (
	"path/filepath"
	"testing"
	"time"

	"linktutor/toolchain/proc"
)

func timed(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// BenchmarkReportedCases gives the time to explain each case, against the time of its build.
func BenchmarkReportedCases(b *testing.B) {
	for _, c := range loadCases(b, "reported") {
		b.Run(filepath.Base(c.name), func(b *testing.B) {
			c.need(b)
			var building, explaining float64
			for b.Loop() {
				var f Failure
				building += timed(func() { f = c.fail(b) })
				explaining += timed(func() { mustExplain(b, f) })
			}
			b.ReportMetric(explaining/building, "builds")
			b.ReportMetric(1000*explaining/float64(b.N), "ms-beyond-build")
		})
	}
}

// BenchmarkLargeTree gives the time to find a forgotten file among 2,000 and prove the fix, in
// compiles of one of those files.
func BenchmarkLargeTree(b *testing.B) {
	dir := newProject(b, bigTree(2000))
	f := failIn(b, dir, "cc", "main.c")
	compile := proc.Command{Args: []string{"cc", "-c", "src/1/part1.c", "-o", filepath.Join(b.TempDir(), "part.o")}, Dir: dir}
	var compiling, explaining float64
	for b.Loop() {
		compiling += timed(func() {
			if result, err := proc.Run(b.Context(), compile); err != nil || !result.OK() {
				b.Fatal(err, result.Output)
			}
		})
		explaining += timed(func() { mustExplain(b, f) })
	}
	b.ReportMetric(explaining/compiling, "compiles")
}
