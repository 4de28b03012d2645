package placement

import (
	"fmt"
	"slices"

	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Trial judges the plans of one order in turn, each as if those admitted before it were finished.
// The plans must not overlap each other. It changes only the grid, which Close puts back.
type Trial struct {
	w         *world.World
	paces     []formerPace
	visited   []footprint.Plan      // the admitted plans that people have to reach
	owners    map[protocol.Tile]int // for each tile of an admitted plan, its index in admitted
	admitted  []footprint.Plan
	doorsteps map[protocol.Tile]int // likewise, for the tile before each room's door
}

type formerPace struct {
	at   protocol.Tile
	pace nav.Pace
}

// NewTrial starts a trial. Nothing else may use the world until it is closed.
func NewTrial(w *world.World) *Trial {
	return &Trial{w: w, owners: map[protocol.Tile]int{}, doorsteps: map[protocol.Tile]int{}}
}

// Close leaves the world as the trial found it.
func (t *Trial) Close() { t.revertTo(0) }

func (t *Trial) revertTo(edits int) {
	for _, former := range slices.Backward(t.paces[edits:]) {
		t.w.Grid.SetPace(former.at, former.pace)
	}
	t.paces = t.paces[:edits]
}

func (t *Trial) setOpen(at protocol.Tile, open bool) {
	grid := t.w.Grid
	if grid.Open(at) == open {
		return
	}
	t.paces = append(t.paces, formerPace{at, grid.Pace(at)})
	pace := nav.Blocked
	if open {
		pace = nav.Pace(t.w.Rules.People.Step)
	}
	grid.SetPace(at, pace)
}

// Admit adds a plan to the trial, or says why it cannot be ordered. A tree before a room's door
// counts as felled.
func (t *Trial) Admit(plan footprint.Plan) error {
	edits := len(t.paces)
	if err := t.refusal(plan); err != nil {
		t.revertTo(edits)
		return err
	}
	for at := range plan.Area.Tiles() {
		t.owners[at] = len(t.admitted)
	}
	if plan.IsRoom() {
		t.doorsteps[plan.Doorstep()] = len(t.admitted)
	}
	t.admitted = append(t.admitted, plan)
	if t.needsVisits(plan) {
		t.visited = append(t.visited, plan)
	}
	return nil
}

// refusal leaves the plan in the grid, whether or not it is refused.
func (t *Trial) refusal(plan footprint.Plan) error {
	w := t.w
	if plan.IsRoom() {
		step := plan.Doorstep()
		if i, taken := t.owners[step]; taken && t.admitted[i].Blocks(step) {
			return fmt.Errorf("its door would be blocked by %v", t.admitted[i])
		}
		if w.OnMap(step) && w.Terrain.At(step) == protocol.Tree {
			t.setOpen(step, true)
		}
	}
	if err := Refusal(w, plan); err != nil {
		return err
	}
	for at := range plan.Area.Tiles() {
		if i, taken := t.doorsteps[at]; taken && plan.Blocks(at) {
			return fmt.Errorf("would block the door of %v", t.admitted[i])
		}
	}
	blocks := plan.Blocks(plan.Area.Min)
	maySplit := blocks && openings(w, plan.Area) != 1
	for at := range plan.Area.Tiles() {
		// Trees are felled at once, but a way through a wall or over water opens only when it is finished.
		if plan.Blocks(at) || w.Terrain.At(at) == protocol.Tree || w.Settings.Sandbox {
			t.setOpen(at, !plan.Blocks(at))
		}
	}
	if blocks {
		return t.cutsOffAdmitted(plan, maySplit)
	}
	return nil
}

// needsVisits is needsAccess for something that has just been ordered. A wall is left out, as those
// around it wait for its labour.
func (t *Trial) needsVisits(plan footprint.Plan) bool {
	if plan.Kind.Shape == protocol.ShapeTile {
		return !t.w.Settings.Sandbox && plan.Kind.Ground != protocol.Wall
	}
	return plan.Kind.Zone == protocol.NoZone
}

// cutsOffAdmitted returns an error if a plan, which is now in the grid, has cut off an earlier one.
func (t *Trial) cutsOffAdmitted(plan footprint.Plan, maySplit bool) error {
	grid := t.w.Grid
	for at := range spatial.Ring(plan.Area) {
		i, taken := t.owners[at]
		if !taken || t.admitted[i].Kind.Shape != protocol.ShapeSolid || !t.needsVisits(t.admitted[i]) {
			continue
		}
		if !anyWayIn(t.admitted[i], grid.Open) {
			return fmt.Errorf("would cut off %v", t.admitted[i])
		}
	}
	if !maySplit {
		return nil
	}
	outside := spatial.Outside(grid, plan.Area)
	pockets := pocketsBeside(t.w, plan.Area, outside)
	if len(pockets) == 0 {
		return nil
	}
	isShut := func(at protocol.Tile) bool { return slices.Contains(pockets, grid.Region(at)) }
	isOutside := func(at protocol.Tile) bool { return grid.Region(at) == outside }
	for _, other := range t.visited {
		if anyWayIn(other, isShut) && !anyWayIn(other, isOutside) {
			return fmt.Errorf("would cut off %v", other)
		}
	}
	return nil
}

// anyWayIn reports whether a test holds for some tile from which a finished plan is used.
func anyWayIn(plan footprint.Plan, test func(protocol.Tile) bool) bool {
	if plan.Kind.Shape != protocol.ShapeSolid {
		return test(plan.Inside().Min)
	}
	for side := range spatial.Around(plan.Area).Tiles() {
		if test(side) {
			return true
		}
	}
	return false
}
