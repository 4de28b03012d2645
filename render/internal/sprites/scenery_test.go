package sprites

import (
	"testing"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

func libraryFor(t *testing.T, drawn []string, kinds ...protocol.Kind) *Library {
	t.Helper()
	given := map[string]assets.Sheet{}
	for _, name := range drawn {
		given[name] = placeholder(3 * TileSize)
	}
	sheets, _, err := WithScenery(given, &protocol.Catalog{Kinds: kinds}, assets.Sprites)
	if err != nil {
		t.Fatal(err)
	}
	return New(sheets)
}

func isDrawnByMod(s Sprite) bool { return s.Frame(0).Bounds().Dx() == 3*TileSize }

func TestSceneryKeepsItsArtBesideABuildingOfItsName(t *testing.T) {
	for _, name := range sceneryNames {
		art := libraryFor(t, []string{name}, protocol.Kind{Name: name, Shape: protocol.ShapeSolid, Size: 3})
		if len(art.Scenery(name)) == 0 || isDrawnByMod(art.Scenery(name)) || !isDrawnByMod(art.Named(name)) {
			t.Errorf("the building and the scenery named %s do not each have their own picture", name)
		}
	}
}

func TestAModMayStillRedrawScenery(t *testing.T) {
	bridge := protocol.Kind{Name: "bridge", Shape: protocol.ShapeTile, Ground: protocol.Bridge}
	if art := libraryFor(t, []string{"bridge", "ruin"}, bridge); !isDrawnByMod(art.Scenery("bridge")) || !isDrawnByMod(art.Scenery("ruin")) {
		t.Error("the mod's pictures are not used")
	}
	bridge.Name = "full_bridge"
	if art := libraryFor(t, []string{"full_bridge"}, bridge, protocol.Kind{Name: "bridge", Shape: protocol.ShapeSolid}); !isDrawnByMod(art.Scenery("bridge")) {
		t.Error("the mod's picture of the renamed bridge is not used")
	}
}
