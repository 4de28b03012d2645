package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// mayorsSave returns a save of 3,000 ticks in which the mayor has given the orders.
func mayorsSave(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "player.hgsave")
	succeed(t, "run", "--size", "64", "--mayor", "--ticks", "3000", "--save", path)
	return path
}

func TestRewindUntilFindsTheFirstTickOfAPlayersHistory(t *testing.T) {
	const that = "goods.wood.consumed > 0 && commands > 0"
	save, out := mayorsSave(t), filepath.Join(t.TempDir(), "out.hgsave")
	want := reportOf(t, "run", "--size", "64", "--mayor", "--ticks", "3000", "--until", that)
	says(t, fmt.Sprintf("at tick %d, with hash %s.", want.Tick, want.Hash), "rewind", save, "--until", that, "--save", out)
	says(t, "at tick 0,", "rewind", save, "--until", "true", "--save", out)
	says(t, "at tick 3000,", "rewind", save, "--until", "tick == 3000", "--save", out)

	fail(t, "did not hold at any tick up to 3000, where tick = 3000", "rewind", save, "--until", "tick > 3000", "--save", out)
	fail(t, `did you mean "died"`, "rewind", save, "--until", "people.ded > 0", "--save", out)
	fail(t, "--to and --until can't be used together", "rewind", save, "--until", "true", "--to", "5", "--save", out)
	fail(t, "--to=TICK or --until=EXPR", "rewind", save, "--save", out)
	if kept := reportOf(t, "inspect", out); kept.Tick != 3000 {
		t.Errorf("a failure left the save at tick %d", kept.Tick)
	}
}

func TestRewindUntilSaysWhatItCouldNotSearch(t *testing.T) {
	const old, why = "../../saves/testdata/format1.hgsave", "the history before tick 23111 cannot be replayed"
	out := filepath.Join(t.TempDir(), "out.hgsave")
	says(t, why, "rewind", old, "--until", "tick > 5", "--save", out)
	fail(t, why, "rewind", old, "--until", "tick == 5", "--save", out)
}

func TestASaveRewoundWithItsOrdersIsATestThatPlaysAsThePlayerDid(t *testing.T) {
	save, folder := mayorsSave(t), t.TempDir()
	early, file := filepath.Join(folder, "early.hgsave"), filepath.Join(folder, "again.toml")
	text := fmt.Sprintf("save = 'early.hgsave'\n[[expect]]\ntick = 3000\nthat = 'hash == %q'\n", reportOf(t, "inspect", save).Hash)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	succeed(t, "rewind", save, "--to", "10", "--keep-orders", "--save", early)
	says(t, "(1 expectation, 2990 ticks)\n1 passed", "test", folder)
	fail(t, "again.toml:1: only `hearthgrid test`", "run", file, "--ticks", "1")

	succeed(t, "rewind", save, "--to", "10", "--save", early)
	finds(t, "at tick 3000: the condition is false", "test", folder, "--saves", t.TempDir())
}

func TestATestOfASaveTakesNewRulesAndNamesItsMistakes(t *testing.T) {
	mod := writeMod(t, map[string]string{"rules.toml": "[people]\ncarry = 12\n"})
	folder := t.TempDir()
	succeed(t, "run", "--size", "64", "--mod", mod, "--ticks", "10", "--save", filepath.Join(folder, "a.hgsave"))
	test := func(keys string, tick int, that string) []string {
		file := filepath.Join(folder, "a.toml")
		if err := os.WriteFile(file, fmt.Appendf(nil, "%s\n[[expect]]\ntick = %d\nthat = %q\n", keys, tick, that), 0o600); err != nil {
			t.Fatal(err)
		}
		return []string{"test", file}
	}
	const save = "save = 'a.hgsave'\n"
	says(t, "1 passed", test(save, 10, "ruleset == 'classic' && len(mods) == 1")...)
	says(t, "1 passed", test(save+fmt.Sprintf("ruleset = 'full'\nmods = [%q]", mod), 20, "money > 0 && len(mods) == 1")...)
	finds(t, "a.toml:1: it was played with the mod .*list it in mods", test(save+"ruleset = 'full'", 20, "true")...)
	finds(t, "a.toml:4: tick is 9, but the save is at tick 10", test(save, 9, "true")...)
	finds(t, `a.toml:1: .*"size" does not go with it`, test(save+"size = 64", 20, "true")...)
	finds(t, "a.toml:1: .*b.hgsave", test("save = 'b.hgsave'", 20, "true")...)
	finds(t, "a.toml:1: the save's path is empty", test("save = ' '", 20, "true")...)
}
