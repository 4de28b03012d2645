package apirecord

import (
	"fmt"
	"go/types"
	"iter"
	"strings"
)

// typeString writes a type without the names of parameters, which callers do not
// depend on, and lists each of the module's types that it meets.
func (s *surface) typeString(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		s.declaration(t.Origin().Obj())
		if t.TypeArgs().Len() == 0 {
			return s.name(t.Obj())
		}
		return s.name(t.Obj()) + "[" + strings.Join(each(t.TypeArgs().Types(), s.typeString), ", ") + "]"
	case *types.TypeParam:
		return fmt.Sprint("$", t.Index())
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte is uint8
	case *types.Pointer:
		return "*" + s.typeString(t.Elem())
	case *types.Slice:
		return "[]" + s.typeString(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.typeString(t.Elem()))
	case *types.Map:
		return "map[" + s.typeString(t.Key()) + "]" + s.typeString(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + s.typeString(t.Elem())
	case *types.Signature:
		return "func" + s.signature(t)
	case *types.Struct:
		fields := make([]string, t.NumFields())
		for i := range fields {
			fields[i] = s.field(t.Field(i), t.Tag(i))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		return s.methodSet(t)
	case *types.Union:
		return strings.Join(each(t.Terms(), func(term *types.Term) string {
			if term.Tilde() {
				return "~" + s.typeString(term.Type())
			}
			return s.typeString(term.Type())
		}), " | ")
	default:
		return t.String()
	}
}

// methodSet writes an interface whole, as one more method breaks its implementers.
func (s *surface) methodSet(t *types.Interface) string {
	if t.Empty() {
		return "any"
	}
	parts := each(t.Methods(), func(m *types.Func) string { return m.Name() + s.signature(m.Signature()) })
	if !t.IsMethodSet() {
		parts = append(parts, each(t.EmbeddedTypes(), s.typeString)...)
	}
	return "interface{" + strings.Join(parts, "; ") + "}"
}

func (s *surface) signature(t *types.Signature) string {
	typeOf := func(v *types.Var) string { return s.typeString(v.Type()) }
	parameters, results := each(t.Params().Variables(), typeOf), each(t.Results().Variables(), typeOf)
	if last := len(parameters) - 1; t.Variadic() {
		parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
	}
	text := "(" + strings.Join(parameters, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	default:
		return text + " (" + strings.Join(results, ", ") + ")"
	}
}

func (s *surface) typeParameters(list *types.TypeParamList) string {
	if list.Len() == 0 {
		return ""
	}
	constrained := func(p *types.TypeParam) string { return s.typeString(p) + " " + s.typeString(p.Constraint()) }
	return "[" + strings.Join(each(list.TypeParams(), constrained), ", ") + "]"
}

func each[T any](items iter.Seq[T], text func(T) string) (texts []string) {
	for item := range items {
		texts = append(texts, text(item))
	}
	return texts
}
