package render

import (
	"errors"

	"hearthgrid/internal/blueprint"
	"hearthgrid/render/internal/library"
	"hearthgrid/render/internal/scene"
	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

// stampAt returns the order for one copy of the blueprint in hand, with its middle at a position.
func (p *play) stampAt(at scene.Position) protocol.Command {
	text, design := p.hud.Held()
	corner := scene.Position{X: at.X - float64(design.Size.X-1)/2, Y: at.Y - float64(design.Size.Y-1)/2}
	return protocol.Command{Do: protocol.Stamp, Blueprint: text, At: corner.Tile(), Facing: p.hud.Tool.Facing}
}

// draggedStamp stretches the order under the cursor back to the copy at which the drag began.
func (p *play) draggedStamp(order protocol.Command, first protocol.Tile) protocol.Command {
	_, design := p.hud.Held()
	from, to := design.Dragged(first, order.At)
	order.At = from
	if to != from {
		order.Drag, order.To = true, to
	}
	return order
}

// takeDraft takes in hand a blueprint that is not in the library.
func (p *play) takeDraft(draft library.Entry) {
	if err := p.hud.Hold(draft, true); err != nil {
		p.toasts.Warn(err)
		return
	}
	p.endDrag() // It was of another blueprint.
	p.blueprints.draft = draft
	p.speaker.Play(sound.Click)
}

// copyState is the progress of the Copying tool. The simulation makes the copy, so its answers trail the mouse.
type copyState struct {
	dragged protocol.Rect // the area as the player last saw it
	chosen  protocol.Rect // the area that the player has let go of, while its answer is awaited

	answer protocol.Copy        // the latest
	design *blueprint.Blueprint // of that answer; nil if it has none
	pieces []protocol.Rect      // of that design, on the map
}

// copyArea drags out an area, and takes its blueprint in hand once the button is let go.
func (p *play) copyArea(cursor protocol.Tile, clicked bool) {
	c := &p.copying
	c.read(p.snapshot.Copy, p.catalog.Kinds)
	switch {
	case !c.chosen.Empty():
		p.view.Copy = c.chosen
		if c.answer.Area == c.chosen {
			p.finishCopy()
		}
		return
	case p.ui.Covered() && p.dragFrom == nil:
		return
	case clicked:
		p.beginDrag(cursor)
	}
	p.view.Copy = protocol.Square(cursor, 1)
	if p.dragFrom == nil {
		return
	}
	c.dragged = protocol.Span(*p.dragFrom, cursor)
	p.view.Copy = c.dragged
	p.hud.ExplainCopy(c.dragged, c.design, c.answer.Refusal)
}

func (p *play) finishCopy() {
	answer := p.copying.answer
	p.copying = copyState{}
	if answer.Refusal != "" {
		p.toasts.Warn(errors.New(answer.Refusal))
		p.speaker.Play(sound.Refusal)
		return
	}
	p.takeDraft(library.Entry{Text: answer.Blueprint})
}

func (c *copyState) read(answer protocol.Copy, kinds []protocol.Kind) {
	if answer == c.answer {
		return
	}
	c.answer, c.pieces = answer, c.pieces[:0]
	c.design, _ = blueprint.Parse(answer.Blueprint, kinds) // A refusal has no text, and finishCopy reports any other error.
	if c.design == nil {
		return
	}
	for _, piece := range c.design.Pieces {
		c.pieces = append(c.pieces, protocol.Rect{Min: piece.Area.Min.Add(answer.Corner), Max: piece.Area.Max.Add(answer.Corner)})
	}
}
