package render

import (
	"cmp"
	"slices"
	"time"

	"hearthgrid/internal/commandkey"
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

const (
	// answerTime is how long a TakeBack or a Redo is given to show in a snapshot. After that it counts as refused.
	answerTime = 2 * time.Second
	// markTime is how long the place of what was taken back or done again stays marked.
	markTime = 2 * time.Second
)

// outbox holds the player's orders until they can be sent. One that may destroy something waits for its own
// preview, and then for the player if the preview says that much is at stake.
type outbox struct {
	waiting []protocol.Command // in the order given
	asking  bool               // The player is being asked about the first.

	reversed   protocol.Command // the last TakeBack or Redo that was sent, until a snapshot shows what came of it
	again      int              // how often its key has been pressed since, each for one entry more
	reversedAt time.Time
	marked     protocol.Rect // the area of its entry
}

// Send gives an order, which the player can take back.
func (p *play) Send(c protocol.Command) {
	if p.refuseIfLacking(Playing) || p.refuseInFuture() {
		return
	}
	if p.snapshot.Timeline.Past { // The session refuses it, and says how to take over.
		p.session.Send(c)
		return
	}
	out := &p.outbox
	switch underWay := c == out.reversed || slices.Contains(out.waiting, c); {
	case underWay && panels.Reverses(c):
		out.again++
	case !underWay || !needsPreview(c):
		out.waiting = append(out.waiting, c)
	}
	p.dispatch()
}

func needsPreview(c protocol.Command) bool {
	return c.Do == protocol.Bulldoze || c.Do == protocol.SetActive && !c.Active || panels.Reverses(c)
}

// reverse takes back or does again the entry that the window names.
func (p *play) reverse(verb protocol.Verb) {
	if p.dragFrom != nil { // The last thing done is the drag.
		p.endDrag()
		return
	}
	if waiting := p.outbox.waiting; verb == protocol.TakeBack && len(waiting) > 0 && !panels.Reverses(waiting[len(waiting)-1]) {
		p.outbox.waiting = waiting[:len(waiting)-1] // It has not been sent yet.
		p.toasts.Say("Took back the last order before it was given.")
		return
	}
	p.Send(panels.Reversal(verb, &p.snapshot.Undoing))
}

// dispatch sends the orders that wait, up to the first that has to wait longer.
func (p *play) dispatch() {
	out, s := &p.outbox, p.snapshot
	if p.session.Lacks(Playing) != "" || s.Timeline.Past { // They must not be sent later, to a game that has moved on.
		*out = outbox{}
	}
	out.followReversal(&s.Undoing)
	for len(out.waiting) > 0 {
		c := out.waiting[0]
		switch {
		case panels.Reverses(c) && c.Entry == 0:
			p.toasts.Say(panels.NothingToReverse(c.Do))
			p.settle(protocol.Command{})
		case panels.Reverses(c) && c != panels.Reversal(c.Do, &s.Undoing):
			p.toasts.Add(protocol.Refused(s.Tick, "another order has come between. Look at the Undo button again"))
			p.speaker.Play(sound.Refusal)
			p.settle(protocol.Command{})
		case out.asking || needsPreview(c) && s.Preview.Order != c:
			return
		case needsPreview(c) && panels.MustAsk(s, p.Visible()):
			out.asking, out.again = true, 0
		default:
			p.settle(c)
		}
	}
}

// followReversal notes what came of the last TakeBack or Redo. Further presses go on to the next entry only if it was
// obeyed and is still the last thing done, so that none falls on another player's new order.
func (out *outbox) followReversal(undoing *protocol.Undoing) {
	sent := out.reversed
	next := panels.Reversal(sent.Do, undoing)
	if sent.Do == "" || sent == next && time.Since(out.reversedAt) < answerTime {
		return
	}
	opposite := undoing.Redo
	if sent.Do == protocol.Redo {
		opposite = undoing.TakeBack
	}
	out.reversed = protocol.Command{}
	if out.again == 0 || opposite.ID != sent.Entry {
		out.again = 0
		return
	}
	out.waiting, out.again = append(out.waiting, next), out.again-1
}

// ask lays out the question about the first order that waits, and acts on the answer.
func (p *play) ask() {
	if order, answered := p.hud.Ask(p.outbox.waiting[0]); answered {
		p.settle(order)
	}
}

// settle ends the wait of the first order, and sends the given one for it unless that is zero.
func (p *play) settle(c protocol.Command) {
	out := &p.outbox
	out.waiting, out.asking = out.waiting[1:], false
	switch c.Do {
	case "":
		out.again = 0
		return
	case protocol.Place, protocol.AutoPlace, protocol.Stamp:
		p.speaker.Play(sound.Order)
	case protocol.Bulldoze:
		p.speaker.Play(sound.Demolish)
	case protocol.TakeBack, protocol.Redo:
		p.speaker.Play(sound.Demolish)
		out.reversed, out.reversedAt, out.marked = c, time.Now(), panels.EntryOf(c.Do, &p.snapshot.Undoing).Area
	default:
	}
	p.changed = true
	c.Undoable = slices.Contains(c.Do.Keys(), commandkey.Undoable)
	p.session.Send(c)
}

// previewOrders has the view ask about the order that waits, or else about the button under the cursor,
// in place of the tool's.
func (p *play) previewOrders() {
	p.view.Order = cmp.Or(p.hud.PointedOrder(), p.view.Order)
	if len(p.outbox.waiting) > 0 {
		p.view.Order = p.outbox.waiting[0]
	}
}

// markedArea returns where a TakeBack or a Redo would act, or has just acted.
func (p *play) markedArea() protocol.Rect {
	switch {
	case panels.Reverses(p.view.Order):
		return panels.EntryOf(p.view.Order.Do, &p.snapshot.Undoing).Area
	case time.Since(p.outbox.reversedAt) < markTime:
		return p.outbox.marked
	default:
		return protocol.Rect{}
	}
}
