package saves

import (
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// These types are the part of the current format that only the screens read.

type accounts struct {
	Kept  bool          `msgpack:"kept"`
	Since protocol.Tick `msgpack:"since"`
	Lines []account     `msgpack:"lines"`
}

type account struct {
	Flow  string  `msgpack:"flow"`
	Of    uint8   `msgpack:"of"`
	By    int16   `msgpack:"by"`
	X     int32   `msgpack:"x"`
	Y     int32   `msgpack:"y"`
	Total int64   `msgpack:"total"`
	Hours []int64 `msgpack:"hours"`
	Days  []int64 `msgpack:"days"`
}

type notices struct {
	Kept    bool          `msgpack:"kept"`
	Since   protocol.Tick `msgpack:"since"`
	Entries []notice      `msgpack:"entries"`
}

type notice struct {
	Tick     protocol.Tick       `msgpack:"tick"`
	Topic    string              `msgpack:"topic"`
	Text     string              `msgpack:"text"`
	Bad      bool                `msgpack:"bad,omitempty"`
	Death    bool                `msgpack:"death,omitempty"`
	Alarm    bool                `msgpack:"alarm,omitempty"`
	Located  bool                `msgpack:"located,omitempty"`
	X        int32               `msgpack:"x,omitempty"`
	Y        int32               `msgpack:"y,omitempty"`
	Person   protocol.PersonID   `msgpack:"person,omitempty"`
	Building protocol.BuildingID `msgpack:"building,omitempty"`
	Origin   origin              `msgpack:"origin,omitempty"`
}

type origin struct {
	Known bool          `msgpack:"known"`
	Tick  protocol.Tick `msgpack:"tick"`
	X     int32         `msgpack:"x"`
	Y     int32         `msgpack:"y"`
}

func storeAccounts(a state.Accounts) accounts {
	return accounts{a.Kept, a.Since, convert(a.Lines, func(l state.Account) account {
		return account{l.Flow, l.Of, l.By, l.At.X, l.At.Y, l.Total, l.Hours, l.Days}
	})}
}

func loadAccounts(a accounts) state.Accounts {
	same := func(n int64) int64 { return n }
	return state.Accounts{Kept: a.Kept, Since: a.Since, Lines: convert(a.Lines, func(l account) state.Account {
		return state.Account{Flow: l.Flow, Of: l.Of, By: l.By, At: protocol.Tile{X: l.X, Y: l.Y}, Total: l.Total, Hours: convert(l.Hours, same), Days: convert(l.Days, same)}
	})}
}

func storeNotices(all state.Notices) notices {
	return notices{all.Kept, all.Since, convert(all.Entries, func(n state.LoggedNotice) notice {
		began := origin{n.Origin.Known, n.Origin.Tick, n.Origin.At.X, n.Origin.At.Y}
		return notice{n.Tick, n.Topic, n.Text, n.Bad, n.Death, n.Alarm, n.Located, n.Spot.At.X, n.Spot.At.Y, n.Spot.Person, n.Spot.Building, began}
	})}
}

func loadNotices(all notices) state.Notices {
	return state.Notices{Kept: all.Kept, Since: all.Since, Entries: convert(all.Entries, func(n notice) state.LoggedNotice {
		return state.LoggedNotice{Topic: n.Topic, Notice: protocol.Notice{
			Tick: n.Tick, Text: n.Text, Bad: n.Bad, Death: n.Death, Alarm: n.Alarm, Located: n.Located,
			Spot:   protocol.Spot{At: protocol.Tile{X: n.X, Y: n.Y}, Person: n.Person, Building: n.Building},
			Origin: protocol.Origin{Known: n.Origin.Known, Tick: n.Origin.Tick, At: protocol.Tile{X: n.Origin.X, Y: n.Origin.Y}},
		}}
	})}
}
