//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/bench"
	"hearthgrid/sim/protocol"
)

// firstRelease is the commit with which speed and memory are compared.
const firstRelease = "0d706ac"

// build is the path of a compiled game.
type build string

func stdoutOf(b *testing.B, command *exec.Cmd) []byte {
	b.Helper()
	out, err := command.Output()
	if err != nil {
		b.Fatalf("%v: %v", command, err)
	}
	return out
}

// buildBoth compiles the first release and the present code.
func buildBoth(b *testing.B) (release, present build) {
	folder := b.TempDir()
	archive := filepath.Join(folder, "release.tar")
	if out, err := exec.Command("git", "-C", "../..", "archive", "-o", archive, firstRelease).CombinedOutput(); err != nil {
		b.Skipf("this needs the project's git history: %v: %s", err, out)
	}
	stdoutOf(b, exec.Command("tar", "-xf", archive, "-C", folder))
	compile := func(source, name string) build {
		stdoutOf(b, exec.Command("go", "build", "-C", source, "-o", filepath.Join(folder, name), "./cmd/hearthgrid"))
		return build(filepath.Join(folder, name))
	}
	return compile(folder, "release"), compile("../..", "present")
}

// town times the first day of a generated town.
func (program build) town(b *testing.B, people int, flags ...string) (day bench.TownResult) {
	out := stdoutOf(b, exec.Command(string(program), append([]string{"bench", "town", "--json", "--people", fmt.Sprint(people)}, flags...)...))
	if err := json.Unmarshal(out, &day); err != nil {
		b.Fatal(err)
	}
	b.Logf("%s %v: mean, p99 and worst tick %.2f, %.1f, %.0f ms; %.1f%% walking; %d trips; %d died; %d unfed; %d MB",
		filepath.Base(string(program)), flags, day.MeanTick, day.P99Tick, day.WorstTick, 100*day.WalkingShare, day.Trips, day.Died, day.Unfed, day.PeakMemory>>20)
	return day
}

// ticks sums up the times of several days.
type ticks struct{ mean, p99 bench.Milliseconds }

func (t *ticks) add(day bench.TownResult) { t.mean, t.p99 = t.mean+day.MeanTick, t.p99+day.P99Tick }

// runDay returns how long the program takes to run a day of a file, loading included, and its peak resident size in kilobytes.
func (program build) runDay(b *testing.B, file string) (took time.Duration, peak int64) {
	command, began := exec.Command(string(program), "run", file, "--ticks", fmt.Sprint(protocol.TicksPerDay)), time.Now()
	stdoutOf(b, command)
	took, peak = time.Since(began), command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	b.Logf("%s %s: %.1f s, %d MB", filepath.Base(string(program)), filepath.Base(file), took.Seconds(), peak>>10)
	return took, peak
}

func saveNamedBy(b *testing.B, variable string) string {
	path := os.Getenv(variable)
	if path == "" {
		b.Skip("set " + variable + " to a save")
	}
	return path
}

// BenchmarkAgainstTheRelease runs the two programs one after the other, on all cores.
func BenchmarkAgainstTheRelease(b *testing.B) {
	release, present := buildBoth(b)
	for _, people := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint("people=", people), func(b *testing.B) {
			var classic, was, full ticks
			for b.Loop() {
				classic.add(present.town(b, people))
				was.add(release.town(b, people))
				full.add(present.town(b, people, "--ruleset", "full"))
			}
			b.ReportMetric(float64(classic.mean/was.mean), "classic-mean/release")
			b.ReportMetric(float64(classic.p99/was.p99), "classic-p99/release")
			b.ReportMetric(float64(full.mean/was.mean), "full-mean/release")
		})
	}
	b.Run("grown", func(b *testing.B) {
		file := saveNamedBy(b, "HEARTHGRID_GROWN")
		for b.Loop() {
			was, _ := release.runDay(b, file)
			took, _ := present.runDay(b, file)
			b.ReportMetric(float64(took)/float64(was), "day/release")
		}
	})
	b.Run("memory", func(b *testing.B) {
		const town = "seed = 1\npeople = 100_000\n"
		folder := writeMod(b, map[string]string{"classic.toml": town, "full.toml": town + "ruleset = 'full'"})
		for b.Loop() {
			_, was := release.runDay(b, filepath.Join(folder, "classic.toml"))
			_, peak := present.runDay(b, filepath.Join(folder, "full.toml"))
			b.ReportMetric(float64(peak)/float64(was), "full-peak/release")
		}
	})
}

// BenchmarkMayorsMetropolis plays a day of a town of 100,000 that the mayor has grown, in turns with a generated one.
func BenchmarkMayorsMetropolis(b *testing.B) {
	const turn = 10 * protocol.TicksPerSecond
	for b.Loop() {
		grown := must(sim.Restore(must(saves.Read(saveNamedBy(b, "HEARTHGRID_METROPOLIS"))).Record))
		generated := must(sim.New(sim.Setup{Seed: 1, People: 100_000, Ruleset: "full"}))
		var took [2]time.Duration
		for range protocol.TicksPerDay / turn {
			for i, game := range []*sim.Game{grown, generated} {
				game.SetWorkers(2)
				began := time.Now()
				for range turn {
					game.Step()
				}
				took[i] += time.Since(began)
			}
		}
		b.ReportMetric(float64(took[0])/float64(took[1]), "grown/generated")
	}
}
