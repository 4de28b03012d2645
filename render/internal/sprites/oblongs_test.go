package sprites

import (
	"image"
	"testing"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

func TestABuildingThatIsNotSquareCoversItsFootprintWhicheverWayItFaces(t *testing.T) {
	builtin, given := builtIn(t), map[string]assets.Sheet{}
	for _, name := range []string{"sawmill", "farm", "home", "home_roof"} {
		given[name] = builtin[name]
	}
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{
		{Name: "sawmill", Shape: protocol.ShapeSolid, Size: 5, Depth: 2},
		{Name: "farm", Shape: protocol.ShapeField, Size: 2, Depth: 6},
		{Name: "home", Shape: protocol.ShapeRoom, Size: 7, Depth: 4},
		{Name: "undrawn", Shape: protocol.ShapeSolid, Size: 1, Depth: 16},
	}}
	sheets, _ := Complete(given, catalog)
	l := New(sheets)
	for i := range catalog.Kinds {
		for facing := range protocol.East + 1 {
			kind := &catalog.Kinds[i]
			area := kind.Footprint(protocol.Tile{X: 20, Y: 20}, facing)
			placed, ground := l.Placed(l.Plan(kind, facing), area), Pixels(area)
			if rise := ground.Min.Y - placed.Min.Y; placed.Min.X != ground.Min.X || placed.Max != ground.Max || rise < 0 || rise > 2*TileSize {
				t.Errorf("the %s facing %d is drawn over %v, and stands on %v", kind.Name, facing, placed, ground)
			}
		}
	}
	if got := l.Icon(l.Turned(&catalog.Kinds[2], protocol.East).Name).Bounds().Size(); got != image.Pt(2*TileSize, 5*TileSize) {
		t.Errorf("the furniture of the turned home is %v", got)
	}
}
