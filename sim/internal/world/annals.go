package world

import (
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/protocol"
)

// Post tells the player some news, and logs it under the topic that its fields point to.
func (w *World) Post(n protocol.Notice) { w.PostAbout(annals.TopicOf(&n), n) }

// PostAbout is Post for news whose fields do not tell its topic.
func (w *World) PostAbout(topic annals.Topic, n protocol.Notice) {
	w.Notices.Add(n)
	w.log(topic, n)
}

// log records news without telling the player.
func (w *World) log(topic annals.Topic, n protocol.Notice) {
	if w.Annals != nil && w.draft.stage != drafting { // The real recount will post the same.
		n.Spot.At, n.Origin.At = w.nearestOnMap(n.Spot.At), w.nearestOnMap(n.Origin.At)
		w.Annals.Log.Add(topic, n)
	}
}

// nearestOnMap keeps a stray tile from making a save impossible to open.
func (w *World) nearestOnMap(t protocol.Tile) protocol.Tile {
	return protocol.Tile{X: min(max(t.X, 0), w.Settings.Width-1), Y: min(max(t.Y, 0), w.Settings.Height-1)}
}

func (w *World) account(key annals.Key, n protocol.Amount, at protocol.Tile) {
	if w.Annals != nil {
		w.Annals.Accounts.Add(key, int64(n), at)
	}
}

// accountAt counts a flow of goods at a place. What people use for themselves is not told apart by building.
func (w *World) accountAt(place Place, flow annals.Flow, g protocol.GoodID, n protocol.Amount) {
	key := annals.Key{Flow: flow, Of: uint8(g), By: annals.Nobody}
	if b := w.Buildings.Get(place); b != nil && flow != annals.Eaten && flow != annals.Equipped {
		key.By = int16(b.Kind)
	}
	w.account(key, n, w.Centre(place))
}

// accountFor counts someone who comes or goes. The need counts only if the cause is DiedOfNeed.
func (w *World) accountFor(p Person, flow annals.Flow, cause protocol.Reason, need protocol.Need) {
	key := annals.Key{Flow: flow, Of: uint8(cause), By: annals.Nobody}
	if cause == protocol.DiedOfNeed {
		key.By = int16(need)
	}
	w.account(key, 1, w.Positions.At(p).Tile)
}
