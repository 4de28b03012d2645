package panels

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/blueprint"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

var blueprintGround = color.NRGBA{0x5a, 0x8c, 0x48, 0xff}

// blueprintPainter draws the pieces of one blueprint.
type blueprintPainter struct {
	art     *sprites.Library
	picture *ebiten.Image
	scale   float64 // of the art
	grounds map[protocol.Tile]protocol.Ground
}

// drawBlueprint draws a blueprint as it will look when it is built.
func drawBlueprint(design *blueprint.Blueprint, kinds []protocol.Kind, art *sprites.Library) *ebiten.Image {
	const longestSide = 1024 // pixels
	tile := min(longestSide/int(max(design.Size.X, design.Size.Y)), sprites.TileSize)
	p := blueprintPainter{
		art: art, picture: ebiten.NewImage(tile*int(design.Size.X), tile*int(design.Size.Y)),
		scale: float64(tile) / sprites.TileSize, grounds: map[protocol.Tile]protocol.Ground{},
	}
	p.picture.Fill(blueprintGround)
	for _, piece := range design.Pieces {
		p.grounds[piece.Area.Min] = kinds[piece.Kind].Ground
	}
	for _, piece := range design.Pieces {
		p.drawPiece(piece, art.Turned(&kinds[piece.Kind], piece.Facing))
	}
	return p.picture
}

func (p *blueprintPainter) drawPiece(piece blueprint.Piece, kind *protocol.Kind) {
	const joinedFrames = 16 // one for each set of sides
	switch at, frames := piece.Area.Min, p.art.Named(kind.Name); {
	case kind.Shape == protocol.ShapeTile && len(frames) == joinedFrames:
		joins := func(t protocol.Tile) bool {
			return p.grounds[t] == kind.Ground || p.grounds[t].IsRoad() && kind.Ground.IsRoad()
		}
		p.put(frames.Frame(sprites.Sides(at, joins)), at)
	case kind.Zone != protocol.NoZone:
		p.put(p.art.LotPortrait(kind, 2), at)
	case p.art.OpenRoom(kind):
		p.drawOpenRoom(piece, kind)
	case kind.Depth != 0:
		frame := p.art.Plan(kind, piece.Facing)
		p.putAt(frame, p.art.Placed(frame, piece.Area).Min)
	default:
		p.put(p.art.Portrait(kind, piece.Facing), at)
	}
}

func (p *blueprintPainter) drawOpenRoom(room blueprint.Piece, kind *protocol.Kind) {
	floor, door := room.Area.Grow(-1), room.Door()
	isWall := func(t protocol.Tile) bool { return room.Area.Contains(t) && !floor.Contains(t) }
	for t := range room.Area.Tiles() {
		if isWall(t) && t != door {
			p.put(p.art.Named("room_wall").Frame(sprites.Sides(t, isWall)), t)
		} else {
			p.put(p.art.Icon("room_floor"), t)
		}
	}
	p.put(p.art.Named("door").Frame(sprites.DoorFrame(sprites.Sides(door, isWall))), door)
	p.put(p.art.Icon(kind.Name), floor.Min)
}

// put draws a sprite with its top-left corner on a tile. Nil draws nothing.
func (p *blueprintPainter) put(sprite *ebiten.Image, at protocol.Tile) {
	p.putAt(sprite, image.Pt(int(at.X), int(at.Y)).Mul(sprites.TileSize))
}

// putAt is put for a pixel of the art.
func (p *blueprintPainter) putAt(sprite *ebiten.Image, at image.Point) {
	if sprite == nil {
		return
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(at.X), float64(at.Y))
	op.GeoM.Scale(p.scale, p.scale)
	p.picture.DrawImage(sprite, &op)
}
