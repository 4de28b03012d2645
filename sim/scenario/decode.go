package scenario

import (
	"reflect"
	"slices"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/internal/notation"
)

// fileType is the struct that a scenario file is decoded into. It is document, except that
// its commands are of notation.CommandType, whose keys are known only at run time.
var fileType = func() reflect.Type {
	fields := slices.Collect(reflect.TypeFor[document]().Fields())
	for i := range fields {
		if fields[i].Type == reflect.TypeFor[[]notation.Command]() {
			fields[i].Type = reflect.SliceOf(notation.CommandType)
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
		if field.Type != reflect.SliceOf(notation.CommandType) {
			reflect.ValueOf(doc).Elem().FieldByIndex(field.Index).Set(value)
			continue
		}
		for _, command := range value.Seq2() {
			doc.Commands = append(doc.Commands, notation.CommandOf(command))
		}
	}
	return file, nil
}
