package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAModsWorldHasSpritesAndCanBeNamedInAnExpectation(t *testing.T) {
	const sprites = "../../assets/sprites/"
	mod := writeMod(t, map[string]string{
		"rules.toml": `season = [{ name = "monsoon", like = "summer" }]
hazard = [{ name = "locusts", cut_percent = 80, spell = { lasts = 300 } }]
ground = [{ name = "marsh", mark = "m" }, { name = "moor", mark = "r" }]`,
		"sprites/icon_monsoon.png": string(read(t, sprites+"icon_rain.png")),
		"sprites/icon_locusts.png": string(read(t, sprites+"icon_skull.png")),
		"sprites/ground_marsh.png": string(read(t, sprites+"soil_rich.png")),
	})
	says(t, "sprites 3, findings 0", "mod", "check", mod, "--ruleset", "full")
	says(t, "the ground moor is drawn in one colour", "mod", "check", mod, "--ruleset", "full")

	scenarios := writeMod(t, map[string]string{"wet.toml": "ruleset = 'full'\nseason = 'monsoon'\nmods = ['" + filepath.ToSlash(mod) + "']\n" +
		"map = '''\n" + strings.Repeat("mm..............\n", 16) + "'''\n" + `event = [{ kind = "locusts" }]
expect = [{ tick = 60, that = "calendar.season == 'monsoon' && events[0].kind == 'locusts' && ground_at(1, 1) == 'marsh' && ground_at(2, 1) == 'grass'" }]`})
	says(t, "1 passed", "test", filepath.Join(scenarios, "wet.toml"))
}
