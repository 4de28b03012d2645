package scenario

import (
	"reflect"
	"slices"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/internal/notation"
)

// commandType is notation.CommandType with one more field at its end, for the key "refused".
var commandType = reflect.StructOf(append(slices.Collect(notation.CommandType.Fields()),
	reflect.StructField{Name: "Refused", Type: reflect.TypeFor[*refusal](), Tag: `toml:"refused"`}))

// fileType is the struct that a scenario file is decoded into. It is document, except that
// its commands are of commandType, whose keys are known only at run time.
var fileType = func() reflect.Type {
	fields := slices.Collect(reflect.TypeFor[document]().Fields())
	for i := range fields {
		if fields[i].Type == reflect.TypeFor[[]command]() {
			fields[i].Type = reflect.SliceOf(commandType)
		}
	}
	return reflect.StructOf(fields)
}()

// decode fills doc from the text of a scenario file.
func decode(name string, text []byte, doc *document) (*tomlfile.File, error) {
	decoded := reflect.New(fileType)
	file, err := tomlfile.DecodeValue(name, text, decoded)
	if err != nil {
		return nil, err
	}
	for field, value := range decoded.Elem().Fields() {
		if field.Type != reflect.SliceOf(commandType) {
			reflect.ValueOf(doc).Elem().FieldByIndex(field.Index).Set(value)
			continue
		}
		for _, fields := range value.Seq2() {
			doc.Commands = append(doc.Commands, commandOf(fields))
		}
	}
	return file, nil
}

// commandOf takes apart a value of commandType.
func commandOf(fields reflect.Value) command {
	written := reflect.New(notation.CommandType).Elem()
	for i := range written.NumField() {
		written.Field(i).Set(fields.Field(i))
	}
	return command{notation.CommandOf(written), fields.Field(written.NumField()).Interface().(*refusal)}
}
