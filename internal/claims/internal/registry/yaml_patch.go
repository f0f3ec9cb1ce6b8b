package registry

import (
	"reflect"
	"slices"
	"strings"
)

// Patch sets what differs between two structs of one type, of which the first is what stands
// at a path. A list of structs is patched item by item if it keeps its length.
func (e *Editor) Patch(old, next any, path ...any) {
	e.patch(reflect.ValueOf(old), reflect.ValueOf(next), path)
}

func (e *Editor) patch(old, next reflect.Value, path []any) {
	path = slices.Clip(path)
	switch kind := old.Kind(); {
	case reflect.DeepEqual(old.Interface(), next.Interface()):
	case old.IsZero():
		e.Set(next.Interface(), path...)
	case kind == reflect.Pointer:
		e.patch(old.Elem(), next.Elem(), path)
	case kind == reflect.Struct:
		for i := range old.NumField() {
			switch key, options, _ := strings.Cut(old.Type().Field(i).Tag.Get("yaml"), ","); {
			case key == "" || key == "-":
			case next.Field(i).IsZero() && !old.Field(i).IsZero() && strings.Contains(options, "omitempty"):
				e.Set(nil, append(path, key)...)
			default:
				e.patch(old.Field(i), next.Field(i), append(path, key))
			}
		}
	case kind == reflect.Slice && old.Type().Elem().Kind() == reflect.Struct && old.Len() == next.Len():
		for i := range old.Len() {
			e.patch(old.Index(i), next.Index(i), append(path, i))
		}
	default:
		e.Set(next.Interface(), path...)
	}
}
