package host

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
)

func TestTheModsFollowTheGameThatIsStarted(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	for name, text := range map[string]string{
		"mods.toml":                 "on = ['installed']",
		"mods/installed/rules.toml": "[[good]]\nname = 'salt'",
		"listed/rules.toml":         "[[good]]\nname = 'tea'",
		"given/rules.toml":          "[[good]]\nname = 'rum'",
		"s.toml":                    "size = 64\nmods = ['listed']",
	} {
		check(os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		check(os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	store := savestore.In(saves.Folder(filepath.Join(folder, "saves")))
	list, err := OpenModList(ModListOptions{Given: []string{filepath.Join(folder, "given")}, Saves: store.Folder, Choices: filepath.Join(folder, "mods.toml"), Ruleset: "full"})
	check(err)
	t.Cleanup(func() { check(list.Close()) })
	list.News()

	h := Host{Store: store, Mods: list}
	expect := func(session render.Session, ruleset string, goods ...string) {
		t.Helper()
		defer session.Close()
		check(session.Save(render.QuickSlot))
		var got []string
		for _, good := range session.Catalog().Goods {
			got = append(got, good.Name)
		}
		if got = got[len(got)-len(goods):]; !slices.Equal(got, goods) || list.ruleset != ruleset || len(list.State().Reports) != len(goods) {
			t.Errorf("the goods end in %v, from %d mods checked under %s; want %v under %s", got, len(list.State().Reports), list.ruleset, goods, ruleset)
		}
		if news := list.News(); news != nil && news.NewRules {
			t.Error("the player is told that the mods have changed")
		}
	}
	session, err := h.Starter(source.Source{File: filepath.Join(folder, "s.toml")}, 1, false)(func(protocol.Permille) {})
	check(err)
	expect(session, "classic", "salt", "tea", "rum")

	session, err = h.Load(render.QuickSlot)
	check(err)
	expect(session, "classic", "salt", "tea", "rum")

	session, err = h.New(render.Colony{Size: 64, Difficulty: "normal", Ruleset: "full"})
	check(err)
	expect(session, "full", "salt", "rum")
}
