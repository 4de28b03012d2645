package main

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// decimal reads a flag's whole number. kong's own reader takes 010 for eight.
func decimal(ctx *kong.DecodeContext, into reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, into.Type().Bits())
	if err != nil {
		return fmt.Errorf("%.30q is not a whole number of up to %d bits", text, into.Type().Bits())
	}
	into.SetInt(n)
	return nil
}

func decimalFlags() (options []kong.Option) {
	for _, kind := range []reflect.Kind{reflect.Int, reflect.Int32, reflect.Int64} {
		options = append(options, kong.KindMapper(kind, kong.MapperFunc(decimal)))
	}
	return options
}
