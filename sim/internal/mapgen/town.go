package mapgen

import (
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// The limits on a generated town's people. The largest map has room for the most.
const (
	fewestPeople = 10
	mostPeople   = 2_000_000
)

// CheckPeople says why no town can be generated for so many, or returns nil.
func CheckPeople(people int32) error {
	if people < fewestPeople || people > mostPeople {
		return fmt.Errorf("a town of %d people cannot be laid out; it must have from %d to %d", people, fewestPeople, mostPeople)
	}
	return nil
}

// ward is one neighbourhood of a town that is being generated.
type ward struct {
	index  int // among the town's
	corner protocol.Tile
	people int32
	plan   [plainRows + 1]string
	flip   [2]bool // along x and y
	supply bool    // It has a power station, which it may share with another ward.
	outfit *outfit
}

// Town returns a world with a working town of so many people, on a map made to fit, and stocked for the season
// in which it is to start. Under rules with bridges it follows its land, and otherwise it is stamped out in wards.
// It tells progress how far it has got.
func Town(r *rules.Rules, settings world.Settings, people int32, season rules.SeasonID, appeal AppealAt, progress func(protocol.Permille)) (w *world.World, err error) {
	if err := CheckPeople(people); err != nil {
		return nil, err
	}
	if o := newOutfit(r, people, season); o.followsLand {
		w, err = newCity(r, settings, people, o, appeal, progress)
	} else {
		w, err = stampWards(r, settings, people, o, progress)
	}
	if err != nil {
		return nil, fmt.Errorf("these rules do not fit the generated town: %w", err)
	}
	for g, target := range w.Policy.Targets {
		if target != protocol.NoTarget {
			w.Policy.Targets[g] *= protocol.Amount(wardsFor(people))
		}
	}
	Populate(w, people)
	putToBed(w)
	return w, nil
}

func wardsFor(people int32) int32 { return (people + wardPeople - 1) / wardPeople }

// stampWards returns a world with the buildings of a town of wards, which levels whatever land it covers.
func stampWards(r *rules.Rules, settings world.Settings, people int32, o *outfit, progress func(protocol.Permille)) (*world.World, error) {
	wardPitch := o.pitch()
	count, size := wardsFor(people), 2*wardPitch.X
	for (size/wardPitch.X-1)*(size/wardPitch.Y-1)*2 < count*3 {
		size += protocol.ChunkSize
	}
	l := newLand(settings.Seed, size)
	l.generateTerrain()
	l.enrich(&r.Land)
	wards := l.placeWards(count, o)
	for i := range wards {
		wards[i].people = (people + int32(i)) / count
		l.pave(&wards[i])
	}
	l.addGrounds(r.AddedGrounds, func(t protocol.Tile) bool {
		return slices.ContainsFunc(wards, func(d ward) bool { return o.area(d.corner).Grow(1).Contains(t) })
	})

	settings.Width, settings.Height = size, size
	w := world.NewOn(r, settings, &l.Terrain)
	for i := range wards {
		progress(protocol.Full * protocol.Permille(i) / protocol.Permille(count))
		if err := wards[i].build(w); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// placeWards chooses the wards' positions. It starts in the middle and adds adjoining wards, avoiding
// the larger lakes where it can.
func (l *land) placeWards(count int32, o *outfit) (wards []ward) {
	type plot struct {
		corner protocol.Tile
		cost   int64
	}
	wardPitch := o.pitch()
	first := l.centre.Add(protocol.Tile{X: -wardPitch.X / 2, Y: -wardPitch.Y / 2})
	open, seen := []plot{{corner: first}}, map[protocol.Tile]bool{first: true}
	for i := range count {
		best := 0
		for j, p := range open {
			if p.cost < open[best].cost {
				best = j
			}
		}
		corner, roll := open[best].corner, l.roll(uint64(i), dice.Wards)
		open = slices.Delete(open, best, best+1)
		wards = append(wards, ward{
			index: int(i), corner: corner, plan: wardPlans[roll.Below(int32(len(wardPlans)))],
			flip: [2]bool{roll.Below(2) == 0, roll.Below(2) == 0}, supply: i%2 == 0 || o.heated, outfit: o,
		})
		for _, step := range [...]protocol.Tile{{X: wardPitch.X}, {Y: wardPitch.Y}, {X: -wardPitch.X}, {Y: -wardPitch.Y}} {
			next := corner.Add(step)
			if area := o.area(next).Grow(1); !seen[next] && area.Intersect(l.Bounds()) == area {
				dx, dy := int64(next.X-first.X), int64(next.Y-first.Y)
				open, seen[next] = append(open, plot{next, dx*dx + dy*dy + l.waterTiles(area)*int64(count)}), true
			}
		}
	}
	return wards
}

// waterTiles counts an area's tiles of water.
func (l *land) waterTiles(area protocol.Rect) (tiles int64) {
	for t := range area.Tiles() {
		if l.At(t) == protocol.Water {
			tiles++
		}
	}
	return tiles
}

// block returns the letter of one of the ward's blocks, and its first tile.
func (d *ward) block(at protocol.Tile) (letter byte, corner protocol.Tile) {
	corner = d.corner.Add(protocol.Tile{X: at.X*blockPitch.X + 1, Y: at.Y*blockPitch.Y + 1})
	if d.flip[0] {
		at.X = d.outfit.blocks().X - 1 - at.X
	}
	if d.flip[1] {
		at.Y = d.outfit.blocks().Y - 1 - at.Y
	}
	return d.outfit.block(d.plan[at.Y][at.X]), corner
}

func (l *land) pave(d *ward) {
	for t := range d.outfit.area(d.corner).Tiles() {
		l.set(t, protocol.Grass)
		l.setFertility(t, protocol.Ordinary) // A ward has as many fields as that soil calls for.
		if (t.X-d.corner.X)%blockPitch.X == 0 || (t.Y-d.corner.Y)%blockPitch.Y == 0 {
			l.set(t, protocol.Road)
		}
	}
	for at := range (protocol.Rect{Max: d.outfit.blocks()}).Tiles() {
		letter, corner := d.block(at)
		for y, row := range blockTerrain[letter] {
			for x, mark := range row {
				l.set(corner.Add(protocol.Tile{X: int32(x), Y: int32(y)}), groundOfMark[mark])
			}
		}
	}
}

// growingLots is how many of a ward's residential lots start a level short, with room to grow.
const growingLots = 6

// build adds a ward's buildings. A ward with fewer than wardPeople gets only as many lots and fields
// as its people need.
func (d *ward) build(w *world.World) error {
	var beds int32
	laid, blocksLaid := map[string]int32{}, map[byte]int{}
	for at := range (protocol.Rect{Max: d.outfit.blocks()}).Tiles() {
		letter, corner := d.block(at)
		blocksLaid[letter]++
		for _, p := range blocks[letter] {
			p = d.outfit.swapped(p, letter)
			if comfort, found := d.outfit.inPlaceOf(p, letter, blocksLaid[letter], d.index); found {
				p.kind = comfort
			}
			level, nth := protocol.TopLevel, laid[p.kind]
			laid[p.kind]++
			switch p.kind {
			case residential:
				if nth%16 == 5 && nth/16 < growingLots {
					level--
				}
				if beds >= d.people-settlers {
					continue
				}
				beds += 1 << level
			case commercial, industrial, farmland:
				if nth > 0 && nth*d.people/wardPeople == (nth-1)*d.people/wardPeople {
					if p.kind != farmland || laid[plant] >= d.outfit.plants-1 {
						continue
					}
					p.kind = plant
					laid[plant]++
				}
			case station:
				if d.outfit.plants > 0 {
					p.kind = plant
				} else if !d.supply {
					p.kind, p.y = tavern, 1
				}
			case storage:
				p.kind = d.outfit.store
			case fireStation, waterworks, clinic:
				if !slices.Contains(d.outfit.services, p.kind) {
					continue
				}
			}
			if err := d.outfit.found(w, p.kind, corner.Add(protocol.Tile{X: p.x, Y: p.y}), protocol.South, level); err != nil {
				return err
			}
		}
	}
	return nil
}

// settlers is how many live in a ward's homes rather than its lots.
const settlers = 6

func (o *outfit) found(w *world.World, name string, at protocol.Tile, facing protocol.Facing, level protocol.Level) error {
	kind, err := builtInKind(w.Rules, name)
	if err != nil {
		return err
	}
	stock, err := w.Rules.Count(stocks[name])
	if err != nil {
		return err
	}
	plan := w.Plan(kind, at, facing)
	if name == granary || name == o.store {
		for g := range stock {
			stock[g] /= protocol.Amount(o.halves)
		}
	}
	o.provision(w.Rules, plan.Kind, &stock)
	if err := Found(w, plan, stock, level); err != nil {
		return fmt.Errorf("%v: %w", plan, err)
	}
	return nil
}

// putToBed starts everyone asleep, so that they wake at staggered times as on any other morning.
func putToBed(w *world.World) {
	for p, position := range ecs.Query(w.Positions) {
		until := w.Rules.Comfort.EarlyRisers - w.Earliness(p)
		w.Assign(p, &world.Task{Purpose: world.Sleep, Goal: position.Tile, Source: position.Tile, Venue: w.Homes.Of(p), Arrived: true, Until: until})
		w.Choices.Get(p).Chosen = protocol.OptionSleep
	}
}
