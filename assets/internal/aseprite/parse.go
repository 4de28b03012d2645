package aseprite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"reflect"
	"regexp"
	"strconv"

	"hearthgrid/internal/tomlfile"
)

// mostFrames is the most frames in an export, and the most tags and slices.
const mostFrames = 1024

// defaultDuration is Aseprite's default for a frame, in milliseconds.
const defaultDuration = 100

var directions = []string{string(Forward), string(Reverse), string(PingPong), string(PingPongReverse)}

// Frames is in the order of the document, whether that has an array or a hash.
type Frames []Frame

// UnmarshalJSON walks the tokens, since a Go map would lose a hash's order.
func (f *Frames) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, err := decoder.Token()
	if err != nil || opening != json.Delim('{') && opening != json.Delim('[') {
		return errors.New("frames must be an array or a hash")
	}
	for decoder.More() {
		if len(*f) == mostFrames {
			return fmt.Errorf("more than the limit of %d frames", mostFrames)
		}
		if opening == json.Delim('{') {
			if _, err := decoder.Token(); err != nil {
				return err
			}
		}
		frame := Frame{Milliseconds: defaultDuration}
		if err := decoder.Decode(&frame); err != nil {
			return fmt.Errorf("frame %d: %s", len(*f), describeJSONError(err))
		}
		*f = append(*f, frame)
	}
	return nil
}

// Parse reads an export, and fills in what older versions leave out. A mistake is
// named with name. Tags may still reach past the last frame, as real ones do.
func Parse(name string, data []byte) (Export, error) {
	text, err := tomlfile.Clean(name, data)
	if err != nil {
		return Export{}, err
	}
	text = withPlainIntegers(text)
	var e Export
	err = json.Unmarshal(text, &e)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return e, fmt.Errorf("%s:%d: not JSON: %w", name, 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
	}
	if err == nil {
		err = e.normalise()
	}
	if err != nil {
		return e, fmt.Errorf("%s: %s", name, describeJSONError(err))
	}
	return e, nil
}

// stringOrDecimal matches strings too, so that nothing inside one is taken for a number.
var stringOrDecimal = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\d+(?:\.\d+(?:[eE][-+]?\d+)?|[eE][-+]?\d+)`)

// withPlainIntegers rewrites 16.0 as 16. They are the same number in JSON, but Go reads only one as an integer.
func withPlainIntegers(text []byte) []byte {
	return stringOrDecimal.ReplaceAllFunc(text, func(token []byte) []byte {
		number, err := strconv.ParseFloat(string(token), 64)
		if err != nil || number != math.Trunc(number) || number > math.MaxInt32 {
			return token
		}
		return strconv.AppendInt(nil, int64(number), 10)
	})
}

func (e *Export) normalise() error {
	if len(e.Frames) == 0 {
		return errors.New("it lists no frames; write it with Aseprite's Export Sprite Sheet")
	}
	if max(len(e.Meta.Tags), len(e.Meta.Slices)) > mostFrames {
		return fmt.Errorf("more than the limit of %d tags or slices", mostFrames)
	}
	for i := range e.Frames {
		if err := e.Frames[i].normalise(); err != nil {
			return fmt.Errorf("frame %d %w", i, err)
		}
	}
	return normaliseMeta(e.Meta.Tags, e.Meta.Slices)
}

func normaliseMeta(tags []Tag, slices []Slice) error {
	for i := range tags {
		tag := &tags[i]
		direction, err := tomlfile.Choose("direction", string(cmp.Or(tag.Direction, Forward)), directions)
		if err != nil {
			return fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		tag.Direction = Direction(directions[direction])
		if tag.From < 0 || tag.To < tag.From {
			return fmt.Errorf("tag %q runs from frame %d to %d; it must count upwards from 0 or more", tag.Name, tag.From, tag.To)
		}
	}
	for _, slice := range slices {
		if len(slice.Keys) == 0 || len(slice.Keys) > mostFrames {
			return fmt.Errorf("slice %q has %d keys; it must have from 1 to %d", slice.Name, len(slice.Keys), mostFrames)
		}
	}
	return nil
}

func (f *Frame) normalise() error {
	drawn := f.locate()
	f.Canvas, f.OnCanvas.Size = cmp.Or(f.Canvas, drawn), drawn
	switch canvas := f.Canvas.Point(); {
	case f.Milliseconds < 1:
		return fmt.Errorf("has a duration of %v; it must be 1 ms or more", f.Milliseconds)
	case f.Milliseconds > math.MaxInt32:
		return fmt.Errorf("has a duration of %v; it must be %d ms or less", f.Milliseconds, math.MaxInt32)
	case min(f.InSheet.W, f.InSheet.H) < 0 || min(canvas.X, canvas.Y) <= 0:
		return errors.New("needs a width and a height above 0")
	case !f.OnCanvas.Rectangle().In(image.Rectangle{Max: canvas}):
		return fmt.Errorf("is %d×%d at %d,%d, which is outside its sourceSize of %d×%d",
			f.OnCanvas.W, f.OnCanvas.H, f.OnCanvas.X, f.OnCanvas.Y, canvas.X, canvas.Y)
	}
	return nil
}

// locate makes InSheet just the pixels of the sheet that hold the frame, and returns their size when upright.
func (f *Frame) locate() (drawn Size) {
	drawn, given := f.InSheet.Size, f.OnCanvas.Size
	// TexturePacker gives a rotated frame's upright size, and some other tools its size in the sheet.
	if f.Rotated && drawn.turned() == given {
		drawn = given
	}
	// Aseprite counts inner padding in frame, and not in spriteSourceSize.
	if extra := drawn.Point().Sub(given.Point()); min(given.W, given.H) > 0 && extra.X > 0 && extra.X == extra.Y && extra.X%2 == 0 {
		padding := int16(extra.X / 2)
		f.InSheet.X, f.InSheet.Y, drawn = f.InSheet.X+padding, f.InSheet.Y+padding, given
	}
	f.InSheet.Size = drawn
	if f.Rotated {
		f.InSheet.Size = drawn.turned()
	}
	return drawn
}

func (s Size) turned() Size { return Size{W: s.H, H: s.W} }

// describeJSONError words a decoding error without the names of Go types.
func describeJSONError(err error) string {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err.Error()
	}
	want, known := map[reflect.Kind]string{
		reflect.String: "text in quotes", reflect.Bool: "true or false", reflect.Slice: "an array", reflect.Struct: "an object",
	}[wrong.Type.Kind()]
	if !known {
		want = "a whole number of ordinary size"
	}
	return fmt.Sprintf("%s must be %s (found: %s)", cmp.Or(wrong.Field, "it"), want, wrong.Value)
}
