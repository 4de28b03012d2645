package saves

import (
	"reflect"

	"github.com/vmihailenco/msgpack/v5"

	"hearthgrid/internal/commandkey"
	"hearthgrid/sim/protocol"
)

// command is a command of the log, or one still to come. It is encoded as a commandFormat.
type command protocol.TimedCommand

func storeCommand(c protocol.TimedCommand) command { return command(c) }

func loadCommand(c command) protocol.TimedCommand { return protocol.TimedCommand(c) }

// storedField is one key of a stored command, with the field that holds its value.
type storedField struct {
	key   string
	value reflect.Value
}

// storedFields lists a command's fields in the order in which they are stored. A new field of
// protocol.Command appears here by itself, and the test of the format's shape then asks for
// a new Version.
func (c *command) storedFields() []storedField {
	fields := []storedField{{"tick", reflect.ValueOf(&c.Tick).Elem()}}
	for _, key := range commandkey.All() {
		fields = append(fields, storedField{key.Name, key.In(&c.Command)})
	}
	return append(fields,
		storedField{"refusal", reflect.ValueOf(&c.Refusal).Elem()},
		storedField{"scripted", reflect.ValueOf(&c.Scripted).Elem()},
	)
}

// commandFormat is a flat struct of the stored fields, with msgpack tags. Every key but
// the tick and the verb is left out while it is zero.
var commandFormat = func() reflect.Type {
	var fields []reflect.StructField
	for _, f := range new(command).storedFields() {
		tag := f.key
		if f.key != "tick" && f.key != commandkey.Do {
			tag += ",omitempty"
		}
		fields = append(fields, reflect.StructField{Type: f.value.Type(), Tag: reflect.StructTag(`msgpack:"` + tag + `"`)})
	}
	return commandkey.Struct(fields)
}()

func (c command) EncodeMsgpack(e *msgpack.Encoder) error {
	stored := reflect.New(commandFormat).Elem()
	for i, f := range c.storedFields() {
		stored.Field(i).Set(f.value)
	}
	return e.EncodeValue(stored)
}

func (c *command) DecodeMsgpack(d *msgpack.Decoder) error {
	stored := reflect.New(commandFormat).Elem()
	if err := d.DecodeValue(stored); err != nil {
		return err
	}
	for i, f := range c.storedFields() {
		f.value.Set(stored.Field(i))
	}
	return nil
}
