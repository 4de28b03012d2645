// Package wire is the JSON of docs/protocol.md: an Encoder turns a subscriber's
// updates into events, and a Decoder and a Model turn those into snapshots again.
// It knows nothing of sockets. It imports protocol, notation and tomlfile.
package wire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hearthgrid/internal/tomlfile"
)

// marshaler says how one type is written and read, wherever it appears in a message.
type marshaler struct {
	write *json.Marshalers
	read  *json.Unmarshalers
}

func jsonOptions(marshalers ...marshaler) json.Options {
	var writes []*json.Marshalers
	var reads []*json.Unmarshalers
	for _, s := range marshalers {
		writes, reads = append(writes, s.write), append(reads, s.read)
	}
	return json.JoinOptions(json.WithMarshalers(json.JoinMarshalers(writes...)), json.WithUnmarshalers(json.JoinUnmarshalers(reads...)), json.Deterministic(true))
}

// convertedTo writes and reads a T by converting it to and from a W.
func convertedTo[T, W any](write func(T) W, read func(W) (T, error)) marshaler {
	return marshaler{
		json.MarshalToFunc(func(e *jsontext.Encoder, value *T) error { return json.MarshalEncode(e, new(write(*value))) }),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, value *T) (err error) {
			var written W
			if err = json.UnmarshalDecode(d, &written); err == nil {
				*value, err = read(written)
			}
			return err
		}),
	}
}

// asName writes a number as its name.
func asName[T ~uint8](what string, names ...string) marshaler {
	s := convertedTo(nil, func(name string) (T, error) {
		i, err := choose(what, name, names)
		return T(i), err
	})
	s.write = json.MarshalToFunc(func(e *jsontext.Encoder, value *T) error { return e.WriteToken(jsontext.String(names[*value])) })
	return s
}

func choose(what, name string, names []string) (int, error) {
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	return tomlfile.Choose(what, name, names)
}

// asObject writes an array as an object, with a name as the key for each index. If sparse is set,
// zero items are left out.
func asObject[A any, V comparable](what string, names []string, sparse bool, items func(*A) []V) marshaler {
	return convertedTo(func(array A) map[string]V {
		object := map[string]V{}
		for i, item := range items(&array)[:len(names)] {
			if item != *new(V) || !sparse {
				object[names[i]] = item
			}
		}
		return object
	}, func(object map[string]V) (array A, err error) {
		for name, item := range object {
			i, err := choose(what, name, names)
			if err != nil {
				return array, err
			}
			items(&array)[i] = item
		}
		return array, nil
	})
}

// asList writes an array without the zero items at its end, but with at least so many items.
func asList[A any, V comparable](least int, items func(*A) []V) marshaler {
	return convertedTo(func(array A) []V {
		list := items(&array)
		for len(list) > least && list[len(list)-1] == *new(V) {
			list = list[:len(list)-1]
		}
		return list
	}, func(list []V) (array A, err error) {
		copy(items(&array), list)
		return array, nil
	})
}

// asCharacters writes a list of small numbers as a string, with the legend's character for each.
func asCharacters[T ~uint8](what, legend string) marshaler {
	return convertedTo(func(cells []T) string {
		text := make([]byte, len(cells))
		for i, cell := range cells {
			text[i] = legend[cell]
		}
		return string(text)
	}, func(text string) ([]T, error) {
		cells := make([]T, len(text))
		for i := range cells {
			cell := strings.IndexByte(legend, text[i])
			if cell < 0 || text[i] == ' ' {
				return nil, fmt.Errorf("unknown %s %q", what, text[i])
			}
			cells[i] = T(cell)
		}
		return cells, nil
	})
}

// inRange reads a number only if it is in a range.
func inRange[T ~int32 | ~uint8](what string, least, most T) marshaler {
	return convertedTo(func(n T) int64 { return int64(n) }, func(n int64) (T, error) {
		if n < int64(least) || n > int64(most) {
			return 0, fmt.Errorf("%s is %d; it must be from %d to %d", what, n, least, most)
		}
		return T(n), nil
	})
}
