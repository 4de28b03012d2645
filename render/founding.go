package render

import (
	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

// askForColony opens the new-colony dialog. Map previews are made one at a time and outside the
// task queue, so that starting a game never waits for one.
func (w *window) askForColony() {
	form, making := panels.NewFounding(), make(chan func(), 1)
	shown, idle := Colony{}, true
	w.dialog = func() panels.Choice {
		chosen := form.Update(w.ui)
		colony := Colony(form.Colony())
		if len(making) > 0 {
			idle = true
			(<-making)()
		}
		if idle && colony != shown {
			shown, idle = colony, false
			go func() {
				terrain, err := survey(w.host, colony)
				making <- func() { form.Show(panels.Colony(colony), terrain, err) }
			}()
		}
		if chosen == panels.Begin {
			w.open(openRequest{start: func(func(protocol.Permille)) (Session, error) { return w.host.New(colony) }})
		}
		return chosen
	}
}

func survey(host Host, colony Colony) (*protocol.Terrain, error) {
	if rulesAware, ok := host.(surveyor); ok {
		return rulesAware.Survey(colony)
	}
	return host.Preview(colony.Seed, colony.Size)
}
