package notation

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hearthgrid/internal/commandkey"
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// writtenKeys are the keys that a person can write.
var writtenKeys = slices.DeleteFunc(slices.Clone(commandkey.All()), func(k commandkey.Key) bool { return k.Name == commandkey.Drag })

// CommandType is the struct that a written command is decoded into, with toml and json tags.
// Its fields are the tick and then writtenKeys. Each is a pointer, which is nil if the key
// was not given.
var CommandType = func() reflect.Type {
	field := func(name string, t reflect.Type) reflect.StructField {
		return reflect.StructField{Type: reflect.PointerTo(t), Tag: reflect.StructTag(fmt.Sprintf(`toml:"%s" json:"%[1]s,omitzero"`, name))}
	}
	fields := []reflect.StructField{field("tick", reflect.TypeFor[protocol.Tick]())}
	for _, key := range writtenKeys {
		if key.OneOf != commandkey.NoList {
			key.Type = reflect.TypeFor[string]()
		}
		fields = append(fields, field(key.Name, key.Type))
	}
	return commandkey.Struct(fields)
}()

// Command is a command as it is written, which has not been checked.
type Command struct{ fields reflect.Value }

// CommandOf wraps a value of CommandType.
func CommandOf(fields reflect.Value) Command { return Command{fields} }

// MarshalJSONTo writes the keys that are given.
func (c Command) MarshalJSONTo(e *jsontext.Encoder) error {
	return json.MarshalEncode(e, c.fields.Interface())
}

// UnmarshalJSONFrom reads an object as it would a struct of CommandType.
func (c *Command) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	c.fields = reflect.New(CommandType).Elem()
	return json.UnmarshalDecode(d, c.fields.Addr().Interface())
}

// Tick returns the command's tick, or nil if none is given.
func (c Command) Tick() *protocol.Tick { return c.fields.Field(0).Interface().(*protocol.Tick) }

// field returns the pointer that holds a key's value.
func (c Command) field(name string) reflect.Value {
	return c.fields.Field(1 + slices.IndexFunc(writtenKeys, func(k commandkey.Key) bool { return k.Name == name }))
}

// Mistake is what is wrong with a command.
type Mistake struct {
	Key string // the key whose value is wrong, or "" if a key is missing
	error
}

// Read checks the command and returns it without its tick, or returns its first mistake.
func (c Command) Read(names Names) (order protocol.Command, _ *Mistake) {
	// The verb is the first key, and it decides which others are allowed.
	verb, others := writtenKeys[0], writtenKeys[1:]
	if mistake := c.readKey(verb, names, &order); mistake != nil {
		return order, mistake
	}
	taken := order.Do.Keys()
	for _, key := range others {
		if !c.field(key.Name).IsNil() && !slices.Contains(taken, key.Name) {
			return order, &Mistake{key.Name, fmt.Errorf("%s takes no %s", order.Do, key.Name)}
		}
	}
	for _, key := range others {
		if !slices.Contains(taken, key.Name) {
			continue
		}
		if mistake := c.readKey(key, names, &order); mistake != nil {
			return order, mistake
		}
	}
	toX, toY := c.field(commandkey.ToX).Interface().(*int32), c.field(commandkey.ToY).Interface().(*int32)
	if to := FarEnd(order.At, toX, toY); to != nil {
		order.Drag, order.To = true, *to
	}
	return order, nil
}

// readKey copies one key's value into order.
func (c Command) readKey(key commandkey.Key, names Names, order *protocol.Command) *Mistake {
	given, field := c.field(key.Name), key.In(order)
	switch {
	case given.IsNil() && key.Optional:
		if key.Omitted != 0 {
			field.SetInt(key.Omitted)
		}
		return nil
	case given.IsNil():
		return &Mistake{"", fmt.Errorf("%s is missing", key.Name)}
	case key.OneOf == commandkey.NoList:
		field.Set(given.Elem())
		return nil
	}
	valid := names.of(key.OneOf)
	i, err := tomlfile.Choose(string(key.OneOf), given.Elem().String(), valid)
	if err != nil {
		return &Mistake{key.Name, err}
	}
	if field.Kind() == reflect.String {
		field.SetString(valid[i])
	} else {
		field.SetUint(uint64(i))
	}
	return nil
}

// Write returns a command as it is written, with only the keys that its verb takes.
func Write(order protocol.Command) Command {
	c := Command{reflect.New(CommandType).Elem()}
	c.field(commandkey.Do).Set(reflect.ValueOf(new(string(order.Do))))
	for _, key := range commandkey.UsedBy(order) {
		value, written := key.In(&order), c.field(key.Name)
		switch {
		case key.OneOf == commandkey.NoList:
			written.Set(value.Addr())
		case key.OneOf == commandkey.Facings:
			names := protocol.FacingNames()
			written.Set(reflect.ValueOf(&names[value.Uint()%uint64(len(names))]))
		case !key.Optional || !value.IsZero(): // an optional name is left out if it is empty
			written.Set(reflect.ValueOf(new(value.String())))
		}
	}
	return c
}
