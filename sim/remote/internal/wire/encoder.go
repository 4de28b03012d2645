package wire

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hearthgrid/sim/protocol"
)

// Encoder tells one subscriber how each update differs from the last.
type Encoder struct {
	codec   *Codec
	catalog *protocol.Catalog
	send    func(message []byte) error
	message bytes.Buffer
	tick    protocol.Tick
	err     error

	started bool
	notices uint64 // the number of the first notice not yet sent
	sent    sentState
}

// sentState is what the subscriber has been sent since its last map.
type sentState struct {
	grid      protocol.Terrain // only its size
	parts     [][]byte
	people    sentList[protocol.PersonID, protocol.Person]
	buildings sentList[protocol.BuildingID, protocol.Building]
	blocks    []sentBlock
	timeline  protocol.Timeline
}

// NewEncoder returns an encoder that passes each message to send, which may not keep it.
func NewEncoder(codec *Codec, catalog *protocol.Catalog, send func(message []byte) error) *Encoder {
	return &Encoder{codec: codec, catalog: catalog, send: send}
}

// Encode sends the events of an update. After an error it sends no more.
func (e *Encoder) Encode(u *protocol.Update) error {
	s := &u.Snapshot
	e.tick = s.Tick
	if u.Map != nil {
		e.world(u.Map)
	}
	for _, change := range u.Tiles {
		t := tile{Tile: change.At, Ground: change.Ground, Building: change.Building}
		if t.Building != 0 {
			t.Kind = &change.Kind
		}
		e.tick = change.Tick
		emit(e, tileChanged, t)
	}
	e.tick = s.Tick
	e.parts(s)
	e.blocks(s)
	if change := e.sent.buildings.update(s.Buildings, buildingID, nil); change != nil {
		emit(e, buildingsChanged, change)
	}
	if change := e.sent.people.update(s.People, personID, func(p *protocol.Person) { p.Previous = p.Position }); change != nil {
		emit(e, peopleChanged, change)
	}
	e.history(s, u.Map != nil)
	e.noticesAndFault(u)
	emit(e, synced, syncOf(s))
	return e.err
}

func marshal[T any](codec *Codec, value T) ([]byte, error) {
	return json.Marshal(&value, codec.options)
}

func emit[T any](e *Encoder, name eventType, data T) {
	e.message.Reset()
	if e.err == nil {
		e.err = json.MarshalWrite(&e.message, &event[T]{name, e.tick, data}, e.codec.options)
	}
	if e.err == nil {
		e.err = e.send(e.message.Bytes())
	}
}

func (e *Encoder) world(whole *protocol.Map) {
	const roomForARow, roomForABuilding, roomForTheCatalog = 3, 100, 64 << 10
	t := &whole.Terrain
	e.message.Grow(len(t.Ground) + len(t.Fertility) + roomForARow*int(t.Height) + roomForABuilding*len(whole.Buildings) + roomForTheCatalog)
	emit(e, worldSnapshot, world{t.Width, t.Height, e.catalog, slices.Collect(slices.Chunk(t.Ground, int(t.Width))), slices.Collect(slices.Chunk(t.Fertility, int(t.Width))), whole.Buildings})
	e.message = bytes.Buffer{} // no other message is nearly as large
	e.sent = sentState{grid: protocol.Terrain{Width: t.Width, Height: t.Height}, parts: make([][]byte, len(parts)), blocks: make([]sentBlock, len(t.Revisions))}
	var empty protocol.Snapshot
	for i, p := range parts {
		if e.err == nil {
			e.sent.parts[i], e.err = p.encode(e, &empty)
		}
	}
}

func (e *Encoder) parts(s *protocol.Snapshot) {
	for i, p := range parts {
		data, err := p.encode(e, s)
		e.err = cmp.Or(e.err, err)
		if !bytes.Equal(data, e.sent.parts[i]) {
			e.sent.parts[i] = data
			emit(e, p.name, jsontext.Value(data))
		}
	}
}

func (e *Encoder) history(s *protocol.Snapshot, newMap bool) {
	had, now := &e.sent.timeline, &s.Timeline
	change := history{
		now.Start, diffAndCopy(&had.Population, s.Chronicle), diffAndCopy(&had.Readings, now.Readings),
		diffAndCopy(&had.Orders, now.Orders), diffAndCopy(&had.Deaths, now.Deaths),
	}
	if newMap || change != (history{Start: had.Start}) {
		had.Start = now.Start
		emit(e, historyChanged, change)
	}
}

// noticesAndFault sends new notices and any crash. Notices from before the subscriber joined are
// left out.
func (e *Encoder) noticesAndFault(u *protocol.Update) {
	notices := &u.Snapshot.Notices
	if e.started {
		for _, notice := range notices.Since(e.notices, nil) {
			emit(e, noticePosted, notice)
		}
	}
	e.started, e.notices = true, notices.Next
	if u.Fault != "" {
		emit(e, crashed, Refusal{u.Fault})
	}
}
