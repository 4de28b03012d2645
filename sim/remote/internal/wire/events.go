package wire

import (
	"hearthgrid/sim/protocol"
)

// eventType is the "type" of a message.
type eventType string

// These are the events that need code of their own; the rest are listed in parts. Watch is the only
// message that a client sends.
const (
	worldSnapshot    eventType = "WorldSnapshot"
	tileChanged      eventType = "TileChanged"
	peopleChanged    eventType = "PeopleChanged"
	buildingsChanged eventType = "BuildingsChanged"
	blockChanged     eventType = "BlockChanged"
	historyChanged   eventType = "HistoryChanged"
	noticePosted     eventType = "NoticePosted"
	crashed          eventType = "Crashed"
	synced           eventType = "Synced"
	refused          eventType = "Refused"
	watch            eventType = "Watch"
)

type event[T any] struct {
	Type eventType     `json:"type"`
	Tick protocol.Tick `json:"tick"`
	Data T             `json:"data"`
}

type world struct {
	Width     int32                  `json:"width"`
	Height    int32                  `json:"height"`
	Catalog   *protocol.Catalog      `json:"catalog"`
	Ground    [][]protocol.Ground    `json:"ground"`
	Fertility [][]protocol.Fertility `json:"fertility,omitempty"`
	Buildings []protocol.Link        `json:"buildings"`
}

type tile struct {
	protocol.Tile
	Ground   protocol.Ground     `json:"ground"`
	Building protocol.BuildingID `json:"building,omitzero"`
	Kind     *protocol.KindID    `json:"kind,omitzero"`
}

// listDelta describes the changes to a list of items that have IDs.
type listDelta[ID ~uint32, T any] struct {
	Changed []T  `json:"changed"`
	Gone    []ID `json:"gone"`
}

type (
	people    = listDelta[protocol.PersonID, protocol.Person]
	buildings = listDelta[protocol.BuildingID, protocol.Building]
)

type block struct {
	Chunk protocol.Tile `json:"chunk"`
	protocol.Block
}

// splice describes a change to the end of a list: keep its first Keep items, and append Add.
type splice[T any] struct {
	Keep int `json:"keep"`
	Add  []T `json:"add"`
}

type history struct {
	Start      protocol.Tick             `json:"start"`
	Population *splice[protocol.Sample]  `json:"population,omitzero"`
	Readings   *splice[protocol.Reading] `json:"readings,omitzero"`
	Orders     *splice[protocol.Tick]    `json:"orders,omitzero"`
	Deaths     *splice[protocol.Death]   `json:"deaths,omitzero"`
}

// sync ends the events of one update.
type sync struct {
	Speed   protocol.Speed `json:"speed"`
	Reached float64        `json:"reached"`
	Brakes  int32          `json:"brakes"`
	View    protocol.View  `json:"view"`
	Ahead   *ahead         `json:"ahead,omitzero"`
}

// Refusal says why something was not done, or why the game failed.
type Refusal struct {
	Reason string `json:"reason"`
}

// Moment says when something was done.
type Moment struct {
	Tick protocol.Tick `json:"tick"`
}

// Speed is the body of a request to change the speed.
type Speed struct {
	Speed *protocol.Speed `json:"speed"`
}

// Switch is the body of a request to switch the mayor on or off.
type Switch struct {
	On *bool `json:"on"`
}
