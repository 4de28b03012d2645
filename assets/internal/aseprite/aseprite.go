// Package aseprite reads and writes the JSON that Aseprite exports beside a sprite
// sheet, and reads Aseprite's own files. It knows nothing of the game.
package aseprite

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
)

// Export is one JSON file. Keys that the game has no use for are passed over.
type Export struct {
	Frames Frames `json:"frames"`
	Meta   Meta   `json:"meta"`
}

// Meta is all but the frames.
type Meta struct {
	Image  string  `json:"image"` // often a path on someone else's machine, so never opened
	Format string  `json:"format"`
	Size   Size    `json:"size"` // zero if not given
	Tags   []Tag   `json:"frameTags"`
	Slices []Slice `json:"slices"`
}

// Frame is one picture, of which only the part that is not clear may be in the sheet.
type Frame struct {
	Name         string  `json:"filename"`
	InSheet      Box     `json:"frame"`
	Rotated      bool    `json:"rotated"` // It lies in the sheet turned a quarter clockwise.
	Trimmed      bool    `json:"trimmed"`
	OnCanvas     Box     `json:"spriteSourceSize"`
	Canvas       Size    `json:"sourceSize"`
	Milliseconds float64 `json:"duration"`
}

// Tag names a run of frames.
type Tag struct {
	Name      string    `json:"name"`
	From      int       `json:"from"`
	To        int       `json:"to"` // inclusive
	Direction Direction `json:"direction"`
}

// Direction is the order in which a tag plays.
type Direction string

// The directions.
const (
	Forward         Direction = "forward"
	Reverse         Direction = "reverse"
	PingPong        Direction = "pingpong"
	PingPongReverse Direction = "pingpong_reverse"
)

// Slice names a part of the canvas.
type Slice struct {
	Name string `json:"name"`
	Keys []Key  `json:"keys"`
}

// Key is where a slice is from one frame on.
type Key struct {
	Frame  int    `json:"frame"`
	Bounds Box    `json:"bounds"`
	Pivot  *Pivot `json:"pivot,omitempty"`
}

// Pivot is a point that counts from the top-left corner of a slice.
type Pivot struct {
	X int16 `json:"x"`
	Y int16 `json:"y"`
}

// Box is a rectangle. Its numbers are narrow so that their sums cannot overflow.
type Box struct {
	X int16 `json:"x"`
	Y int16 `json:"y"`
	Size
}

// Size is a width and a height.
type Size struct {
	W int16 `json:"w"`
	H int16 `json:"h"`
}

// Point returns the size as package image has it.
func (s Size) Point() image.Point { return image.Pt(int(s.W), int(s.H)) }

// Rectangle returns the box as package image has it.
func (b Box) Rectangle() image.Rectangle {
	corner := image.Pt(int(b.X), int(b.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(b.Point())}
}

// Order returns the frames of one loop. A ping-pong shows each end once.
func (t Tag) Order() (frames []int) {
	for i := t.From; i <= t.To; i++ {
		frames = append(frames, i)
	}
	if t.Direction == Reverse || t.Direction == PingPongReverse {
		slices.Reverse(frames)
	}
	if t.Direction == PingPong || t.Direction == PingPongReverse {
		for i := len(frames) - 2; i > 0; i-- {
			frames = append(frames, frames[i])
		}
	}
	return frames
}

// At returns a slice's bounds in a frame. For a frame before its first key, it uses that key.
func (s Slice) At(frame int) image.Rectangle {
	key := s.Keys[0]
	for _, later := range s.Keys {
		if later.Frame <= frame {
			key = later
		}
	}
	return key.Bounds.Rectangle()
}

// Strip describes a sheet of frames of one size, side by side.
func Strip(name string, frame image.Point, milliseconds []int32, tags []Tag) Export {
	side, size := frame.X, Size{int16(frame.X), int16(frame.Y)}
	e := Export{Meta: Meta{
		Image: name + ".png", Format: "RGBA8888", Size: Size{int16(side * len(milliseconds)), size.H},
		Tags: append([]Tag{}, tags...), Slices: []Slice{},
	}}
	for i, lasts := range milliseconds {
		e.Frames = append(e.Frames, Frame{
			Name: fmt.Sprint(name, " ", i), InSheet: Box{X: int16(i * side), Size: size},
			OnCanvas: Box{Size: size}, Canvas: size, Milliseconds: float64(lasts),
		})
	}
	return e
}

// Text returns the export in Aseprite's array form.
func (e Export) Text() []byte {
	text, err := json.MarshalIndent(e, "", " ")
	if err != nil {
		panic(err) // Export holds nothing that JSON cannot
	}
	return append(text, '\n')
}
