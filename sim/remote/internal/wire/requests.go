package wire

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

const (
	// largestArea is the most tiles in which a view can list people and buildings.
	largestArea = 512 * 512
	// maxSpeed is the highest speed, short of flat out.
	maxSpeed protocol.Speed = 1000
)

// userInputOptions read JSON that a person may have typed. Keys match in any letter case, and an
// unknown key is an error.
var userInputOptions = json.JoinOptions(json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true))

func readUserInput[T any](codec *Codec, text []byte) (value T, err error) {
	if text, err = tomlfile.Clean("the message", text); err != nil {
		return value, err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return value, errors.New("it must be one JSON object")
	}
	if whole := jsontext.Value(text).Clone(); whole.Format(jsontext.CanonicalizeRawFloats(true)) == nil { // so that 12.0 is read as 12
		text = whole
	}
	return value, explainJSONError(json.Unmarshal(text, &value, codec.options, userInputOptions))
}

// ReadCommand reads a command from the body of a request.
func (codec *Codec) ReadCommand(body []byte) (protocol.Command, error) {
	return readUserInput[protocol.Command](codec, body)
}

// ReadSpeed reads a speed from the body of a request.
func (codec *Codec) ReadSpeed(body []byte) (protocol.Speed, error) {
	asked, err := readUserInput[Speed](codec, body)
	switch {
	case err != nil:
		return 0, err
	case asked.Speed == nil:
		return 0, errors.New("speed is missing")
	case *asked.Speed < protocol.FlatOut || *asked.Speed > maxSpeed:
		return 0, fmt.Errorf("speed is %d; it must be from 0 to %d, or %d for flat out", *asked.Speed, maxSpeed, protocol.FlatOut)
	}
	return *asked.Speed, nil
}

// ReadSwitch reads whether the mayor is to play from the body of a request.
func (codec *Codec) ReadSwitch(body []byte) (on bool, err error) {
	asked, err := readUserInput[Switch](codec, body)
	if err != nil {
		return false, err
	}
	if asked.On == nil {
		return false, errors.New("on is missing")
	}
	return *asked.On, nil
}

// mostSteps is how many ticks one request may ask for.
const mostSteps = 10 * protocol.TicksPerDay

// step is the body of a request to step.
type step struct {
	Ticks *protocol.Tick `json:"ticks"`
}

// ReadStep reads how many ticks to run from the body of a request. It is one if none are given.
func (codec *Codec) ReadStep(body []byte) (protocol.Tick, error) {
	if len(bytes.TrimSpace(body)) == 0 {
		return 1, nil
	}
	asked, err := readUserInput[step](codec, body)
	switch {
	case err != nil:
		return 0, err
	case asked.Ticks == nil:
		return 1, nil
	case *asked.Ticks < 1 || *asked.Ticks > mostSteps:
		return 0, fmt.Errorf("ticks is %d; it must be from 1 to %d", *asked.Ticks, mostSteps)
	}
	return *asked.Ticks, nil
}

// ReadWatch reads a client's message.
func (codec *Codec) ReadWatch(message []byte) (protocol.View, error) {
	e, err := readUserInput[event[jsontext.Value]](codec, message)
	if err != nil {
		return protocol.View{}, err
	}
	if !strings.EqualFold(string(e.Type), string(watch)) {
		return protocol.View{}, fmt.Errorf("unknown type %.40q; a client sends only %s, and posts its commands", e.Type, watch)
	}
	view, err := readUserInput[protocol.View](codec, e.Data)
	if err != nil {
		return view, fmt.Errorf("data: %w", err)
	}
	if n := tiles(view.Area); n > largestArea {
		return view, fmt.Errorf("the area has %d tiles; the limit is %d", n, largestArea)
	}
	return view, checkScreenRequest(&view.Screen)
}

func tiles(area protocol.Rect) int64 {
	size := writeRect(area)
	return int64(size.Width) * int64(size.Height)
}

// WriteWatch returns the message that asks for a view, or for the middle of one that is too large.
func (codec *Codec) WriteWatch(view protocol.View) ([]byte, error) {
	for tiles(view.Area) > largestArea {
		view.Area = view.Area.Grow(-1)
	}
	return marshal(codec, event[protocol.View]{Type: watch, Data: view})
}

// WriteRefusal returns the event that answers a message that could not be read.
func (codec *Codec) WriteRefusal(tick protocol.Tick, why error) ([]byte, error) {
	return marshal(codec, event[Refusal]{refused, tick, Refusal{strings.ToValidUTF8(why.Error(), "?")}})
}

// explainJSONError rewords a JSON error in terms of the protocol's keys instead of Go's types.
func explainJSONError(err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if errors.Is(syntax, io.ErrUnexpectedEOF) {
			return errors.New("the JSON is cut short")
		} else if errors.Is(syntax, jsontext.ErrDuplicateName) {
			return fmt.Errorf("%.60s is given twice", keyAt(syntax.JSONPointer))
		}
		return fmt.Errorf("not JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
	}
	wrong, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	key := keyAt(wrong.JSONPointer)
	if errors.Is(wrong, json.ErrUnknownName) {
		_, err := tomlfile.Choose("key", wrong.JSONPointer.LastToken(), keysOf(wrong.GoType))
		return cmp.Or(err, fmt.Errorf("unknown key %.60q", key))
	}
	if want := describeType(wrong.GoType); want != "" && (wrong.Err == nil || wrong.JSONKind == '0' && wrong.JSONValue != nil) {
		return fmt.Errorf("%.60s must be %s", key, want)
	}
	if key == "" {
		return cmp.Or(wrong.Err, err)
	}
	return fmt.Errorf("%.60s: %w", key, cmp.Or(wrong.Err, err))
}

func keyAt(pointer jsontext.Pointer) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(pointer), "/"), "/", ".")
}

func keysOf(object reflect.Type) (keys []string) {
	if object != nil && object.Kind() == reflect.Struct {
		for field := range object.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "tick" {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func describeType(t reflect.Type) string {
	switch {
	case t == nil:
		return ""
	case reflect.Zero(t).CanInt():
		return fmt.Sprintf("a whole number of up to %d bits", t.Bits())
	case reflect.Zero(t).CanUint():
		return fmt.Sprintf("a whole number from 0, of up to %d bits", t.Bits())
	default:
		return map[reflect.Kind]string{reflect.String: "a string", reflect.Bool: "true or false", reflect.Struct: "an object", reflect.Slice: "a list"}[t.Kind()]
	}
}
