package rules_test

import (
	"strings"
	"testing"

	"hearthgrid/sim/internal/rules"
)

func TestMistakesInTheYearAndItsHazardsAreNamed(t *testing.T) {
	full, err := rules.Ruleset("full")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"year.season = 10":                                            "300 ticks or more",
		"year.wintr.cold_percent = 1":                                 `did you mean "winter"?`,
		"year.summer.wet_percent = 101":                               "wet_percent is 101",
		"hazards.drought.spell.season = 'sumer'":                      `did you mean "summer"?`,
		"hazards.drought.cut_percent = 101":                           "cut_percent is 101",
		"hazards.fire.grows = 0":                                      "and grows",
		"hazards.sickness.kills = -1":                                 "kills is -1",
		"building = [{ name = 'home', fuels = ['stone'] }]":           "stone is no fuel",
		"building = [{ name = 'home', fuels = ['wood', 'Wood'] }]":    "listed twice",
		"building = [{ name = 'home', fuels = [] }]":                  "has to name its fuels",
		"building = [{ name = 'home', heating = 5 }]":                 "only a lot is heated by power",
		"building = [{ name = 'home', seasonal = true }]":             "only a workplace can be seasonal",
		"building = [{ name = 'farm', fire_risk = 100 }]":             "only a room or a solid building",
		"building = [{ name = 'well', burns = 1, fuels = ['wood'] }]": "only a plant, a workplace, or a building with beds or seats",
		"building = [{ name = 'fire_station', jobs = 0 }]":            "needs jobs and a reach",
	} {
		if _, err := full.With([]rules.Layer{{Name: "m.toml", Text: []byte(text)}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}
