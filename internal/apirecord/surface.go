package apirecord

import (
	"fmt"
	"go/types"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// surface collects the facts about Go declarations.
type surface struct {
	module  string
	growing *regexp.Regexp
	seen    map[*types.TypeName]bool
	facts   []string
}

// name returns, for instance, "sim/protocol.Tick".
func (s *surface) name(o types.Object) string {
	if o.Pkg() == nil {
		return o.Name()
	}
	return strings.TrimPrefix(o.Pkg().Path(), s.module+"/") + "." + o.Name()
}

func (s *surface) add(about types.Object, fact string) {
	s.facts = append(s.facts, s.name(about)+fact)
}

func (s *surface) object(o types.Object) {
	switch o := o.(type) {
	case *types.Const:
		fact := " const " + s.typeString(o.Type())
		if !s.growing.MatchString(s.name(o)) {
			fact += " = " + o.Val().ExactString()
		}
		s.add(o, fact)
	case *types.Var:
		s.add(o, " var "+s.typeString(o.Type()))
	case *types.Func:
		s.add(o, " func"+s.typeParameters(o.Signature().TypeParams())+s.signature(o.Signature()))
	case *types.TypeName:
		s.declaration(o)
	}
}

// declaration lists a type of the module once. An internal or unexported type
// comes here when a public name mentions it, since users can then reach its members.
func (s *surface) declaration(o *types.TypeName) {
	if s.seen[o] || o.Pkg() == nil || !strings.HasPrefix(o.Pkg().Path()+"/", s.module+"/") {
		return
	}
	s.seen[o] = true
	switch t := o.Type().(type) {
	case *types.Alias:
		s.add(o, " type"+s.typeParameters(t.TypeParams())+" = "+s.typeString(t.Rhs()))
	case *types.Named:
		head := " type" + s.typeParameters(t.TypeParams()) + " "
		if fields, ok := t.Underlying().(*types.Struct); ok {
			s.add(o, head+"struct")
			if t.TypeParams() == nil && types.Comparable(t) { // A new slice field would break every == on it.
				s.add(o, " is comparable")
			}
			s.fields(o, fields, nil)
		} else {
			s.add(o, head+s.typeString(t.Underlying()))
		}
		s.methods(t)
	}
}

// fields lists a struct's exported fields, and those that its unexported embedded
// structs lend it. Within ends the walk of a struct that embeds a pointer to itself.
func (s *surface) fields(owner *types.TypeName, t *types.Struct, within []*types.Struct) {
	for i := range t.NumFields() {
		switch field := t.Field(i); {
		case field.Exported():
			fact := s.field(field, t.Tag(i))
			if array, ok := field.Type().(*types.Array); ok && s.growing.MatchString(s.name(owner)+"."+field.Name()) {
				fact = strings.Replace(fact, fmt.Sprintf("[%d]", array.Len()), "[...]", 1)
			}
			s.add(owner, "."+fact)
		case field.Embedded():
			inner := field.Type().Underlying()
			if pointer, ok := inner.(*types.Pointer); ok {
				inner = pointer.Elem().Underlying()
			}
			if inner, ok := inner.(*types.Struct); ok && !slices.Contains(within, inner) {
				s.fields(owner, inner, append(within, t))
			}
		}
	}
}

func (s *surface) field(field *types.Var, tag string) string {
	role := "field"
	if field.Embedded() {
		role = "embedded"
	}
	text := field.Name() + " " + role + " " + s.typeString(field.Type())
	if key, ok := reflect.StructTag(tag).Lookup("json"); ok {
		text += fmt.Sprintf(" json:%q", key)
	}
	return text
}

// methods includes promoted ones. A pointer to an interface has none.
func (s *surface) methods(t *types.Named) {
	ofValue := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		method, ok := selection.Obj().(*types.Func)
		if !ok || !method.Exported() {
			continue
		}
		role := " method"
		if ofValue.Lookup(method.Pkg(), method.Name()) == nil {
			role = " pointer method"
		}
		s.add(t.Obj(), "."+method.Name()+role+s.signature(method.Signature()))
	}
}
