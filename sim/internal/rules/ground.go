package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// AddedGround is a [[ground]]. It lies where grass would, and stays under whatever is built on it.
type AddedGround struct {
	// What rules and conditions call it. Its sprite is `ground_NAME`.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// The one character that stands for it in a drawn map and in a report.
	Mark string `toml:"mark"`
	// What it is drawn in while it has no sprite, as in "#c8b060".
	Colour string `toml:"colour"`
	// The ticks that it takes to cross a tile. With 0 it is as grass.
	Step int32 `toml:"step" range:"0,100"`
	// Nobody can cross it or build on it.
	Blocks bool `toml:"blocks"`
	// What can be built on it: "anything", which is the default, "roads" and other tiles, or "nothing". A building
	// that `stands_on` it always can.
	BuildsName string `toml:"builds"`
	// The yield of a field on it. If it is left out, it is 100.
	YieldPercent int32 `toml:"yield_percent" range:"0,1000"`
	// There is about one patch in each square of this side. With 0 it is only on drawn maps.
	Spacing int32 `toml:"spacing" range:"0,4096"`
	// The least distance of a patch from the camp.
	Beyond int32 `toml:"beyond" range:"0,4096"`
	// About how large a patch is.
	Radius int32 `toml:"radius" range:"0,32"`
	// Its patches lie only by "water", "tree", "rock", "coal" or "ruin".
	BesideName string `toml:"beside"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	Info      protocol.GroundInfo `toml:"-"`
	Fertility protocol.Fertility  `toml:"-"` // that stands for it in a Terrain
	Beside    protocol.Ground     `toml:"-"` // Grass if its patches lie anywhere
}

// Noun returns the ground as a sentence names it.
func (g *AddedGround) Noun() string { return strings.ToLower(g.Info.Title) }

// Takes reports whether a shape of building may stand on the ground without asking for it.
func (g *AddedGround) Takes(shape protocol.Shape) bool {
	return g.Info.Builds == protocol.BuildsAnything || g.Info.Builds == protocol.BuildsRoads && shape == protocol.ShapeTile
}

// AddedGround returns the ground that a Fertility stands for, or nil if it is ordinary, poor or rich.
func (r *Rules) AddedGround(f protocol.Fertility) *AddedGround {
	if f < protocol.FirstAddedGround {
		return nil
	}
	return &r.AddedGrounds[f-protocol.FirstAddedGround]
}

// LastFertility returns the highest Fertility that a tile can have.
func (r *Rules) LastFertility() protocol.Fertility {
	return protocol.Rich + protocol.Fertility(len(r.AddedGrounds))
}

// CoverMarks is protocol.CoverMarks, followed by the marks of the added grounds.
func (r *Rules) CoverMarks() string {
	marks := protocol.CoverMarks()
	for i := range r.AddedGrounds {
		marks += r.AddedGrounds[i].Mark
	}
	return marks
}

// sourceGrounds are the built-in grounds that the world can find the nearest tile of.
var sourceGrounds = [...]protocol.Ground{protocol.Water, protocol.Tree, protocol.Rock, protocol.Coal, protocol.Ruin}

// sourceOrAddedGround looks up one of sourceGrounds, or else one of some added grounds.
func sourceOrAddedGround(name string, added []AddedGround) (protocol.Ground, *AddedGround, error) {
	var names []string
	for _, ground := range sourceGrounds {
		names = append(names, protocol.GroundNames()[ground])
	}
	for i := range added {
		names = append(names, added[i].Name)
	}
	i, err := tomlfile.Choose("ground", name, names)
	if i >= len(sourceGrounds) {
		return protocol.Grass, &added[i-len(sourceGrounds)], nil
	}
	return sourceGrounds[i], nil, err
}

var hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// soilNames are what the built-in soils are called, which no added ground may be.
var soilNames = []string{"poor_soil", "rich_soil", "fishing_ground", "shore"}

func (r *Rules) resolveGrounds(a *checker) {
	if len(r.AddedGrounds) > protocol.AddedGroundLimit {
		a.report("ground", fmt.Errorf("at most %d kinds of ground can be added", protocol.AddedGroundLimit))
		return
	}
	var names []string
	for i := range r.AddedGrounds {
		g := &r.AddedGrounds[i]
		g.Fertility = protocol.FirstAddedGround + protocol.Fertility(i)
		if slices.Contains(protocol.GroundNames(), strings.ReplaceAll(g.Name, "_", " ")) || slices.Contains(soilNames, g.Name) {
			reportEntry(a, "ground", i, g.Name, fmt.Errorf("%s is built in; give this one another name", g.Name))
			continue
		}
		reportEntry(a, "ground", i, g.Name, cmp.Or(addName(&names, g.Name), checkMark(g.Mark, r.AddedGrounds[:i]), r.resolveGround(g)))
	}
}

// checkMark makes sure that a character can stand for a ground in a drawn map, which reads "t" as a tree.
func checkMark(mark string, earlier []AddedGround) error {
	taken := strings.ReplaceAll(protocol.CoverMarks(), " ", "") + `t"'\`
	if len(mark) != 1 || mark[0] <= ' ' || mark[0] > '~' || strings.Contains(taken, mark) {
		return fmt.Errorf(`its mark is %q; it must be one character of ASCII to draw it with, such as mark = "m", and none of %s`, mark, taken)
	}
	if other := slices.IndexFunc(earlier, func(g AddedGround) bool { return g.Mark == mark }); other >= 0 {
		return fmt.Errorf("its mark %q is that of the ground %s; give it another", mark, earlier[other].Name)
	}
	return nil
}

func (r *Rules) resolveGround(g *AddedGround) error {
	g.Info = protocol.GroundInfo{
		Name: g.Name, Title: cmp.Or(g.Title, titleOf(g.Name)), Mark: g.Mark, Colour: g.Colour,
		SpeedPercent: 100 * r.People.Step / cmp.Or(g.Step, r.People.Step, 1), Builds: protocol.BuildsAnything, YieldPercent: g.YieldPercent,
	}
	if g.Blocks {
		g.Info.SpeedPercent, g.Info.Builds = 0, protocol.BuildsNothing
	}
	var buildsErr, besideErr error
	if g.BuildsName != "" {
		choices := []string{string(protocol.BuildsNothing), string(protocol.BuildsRoads), string(protocol.BuildsAnything)}
		var choice int
		choice, buildsErr = tomlfile.Choose("value of builds", g.BuildsName, choices)
		g.Info.Builds = protocol.Builds(choices[choice])
	}
	if g.BesideName != "" {
		g.Beside, _, besideErr = sourceOrAddedGround(g.BesideName, nil)
	}
	var wrong mistakeList
	wrong.addIf(g.Colour != "" && !hexColour.MatchString(g.Colour), fmt.Sprintf(`its colour is %q; it must be written as in "#c8b060"`, g.Colour))
	wrong.addIf(g.Blocks && (g.Step > 0 || g.Info.Builds != protocol.BuildsNothing || g.YieldPercent != 100),
		"nobody can walk, build or farm on ground that blocks, so it takes no step, builds or yield_percent")
	wrong.addIf(g.YieldPercent != 100 && !slices.ContainsFunc(r.Kinds, func(k Kind) bool { return k.Soil }),
		"it has yield_percent, but no building of these rules has soil = true")
	wrong.addIf(g.Spacing > 0 && (g.Spacing < closestDeposits || g.Radius == 0), "it needs a spacing of 16 or more and a radius, or a spacing of 0 to be only on drawn maps")
	wrong.addIf(g.Spacing == 0 && (g.Radius > 0 || g.Beyond > 0 || g.BesideName != ""), "radius, beyond and beside say how it is generated, which takes a spacing")
	wrong.addIf(g.Blocks && g.BesideName != "", "ground that blocks has meadow all round it, so that it cuts nothing off; it cannot lie beside anything")
	return wrong.errWith(cmp.Or(buildsErr, besideErr))
}
