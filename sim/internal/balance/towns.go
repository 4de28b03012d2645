package balance

import (
	"fmt"
	"slices"
	"sync"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// towns plays generated towns with no hazards. It plays the untouched town of a seed only once, however many
// others are compared with it.
type towns struct {
	mutex     sync.Mutex
	untouched map[int64]func() (ending, error) // by seed
}

const townPeople = 2000

// ending is what became of a town's people.
type ending struct{ alive, lost int32 }

// playTown demolishes every building of some kinds, and then gives no orders for two years.
func playTown(seed int64, razed ...string) (ending, error) {
	g, err := begin(sim.Setup{Seed: seed, People: townPeople, NoHazards: true}, "normal")
	if err != nil {
		return ending{}, err
	}
	for _, b := range g.FullReport().Buildings {
		if !slices.Contains(razed, b.Kind) {
			continue
		}
		if err := g.Apply(protocol.Command{Do: protocol.Bulldoze, At: protocol.Tile{X: b.X, Y: b.Y}}); err != nil {
			return ending{}, fmt.Errorf("demolishing the %s at %d,%d: %w", b.Kind, b.X, b.Y, err)
		}
	}
	err = g.leaveAlone(g.years(2))
	return ending{alive: g.stats().People, lost: g.untimely()}, err
}

func (t *towns) playUntouched(seed int64) (ending, error) {
	t.mutex.Lock()
	if t.untouched[seed] == nil {
		t.untouched[seed] = sync.OnceValues(func() (ending, error) { return playTown(seed) })
	}
	play := t.untouched[seed]
	t.mutex.Unlock()
	return play()
}

func (t *towns) keepsItsPeople(seed int64) (finding, error) {
	end, err := t.playUntouched(seed)
	// Newcomers would hide any number of deaths, so the losses are counted as well.
	return finding{held: end.alive*10 >= townPeople*9 && end.lost*10 <= townPeople, figure: fmt.Sprint(end.alive)}, err
}

func (t *towns) shrinksWithout(razed ...string) func(int64) (finding, error) {
	return func(seed int64) (finding, error) {
		whole, err := t.playUntouched(seed)
		if err != nil {
			return finding{}, err
		}
		end, err := playTown(seed, razed...)
		return finding{held: end.alive*100 <= whole.alive*85, figure: fmt.Sprint(end.alive)}, err
	}
}
