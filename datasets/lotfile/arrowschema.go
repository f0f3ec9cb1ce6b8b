package lotfile

import (
	"encoding/binary"
	"errors"

	flatbuffers "github.com/google/flatbuffers/go"
)

// checkArrowSchema makes sure that a file's schema is flat and of a sane size.
// The library allocates whatever the counts in it say, and running out of
// memory is the one failure that cannot be contained. Bad offsets only panic.
func checkArrowSchema(data []byte) error {
	// The places of these members in their tables, from Arrow's File.fbs and Schema.fbs.
	const footerSchema, schemaFields, schemaMetadata, fieldChildren, fieldMetadata = 6, 6, 8, 14, 16
	const maxMetadata = 1000
	damaged := errors.New("it is damaged Arrow, or was cut short, or its columns are nested")

	end := len(data) - len("ARROW1") - 4
	if end < 0 || string(data[end+4:]) != "ARROW1" || int64(binary.LittleEndian.Uint32(data[end:])) > int64(end) {
		return damaged
	}
	footer := data[end-int(binary.LittleEndian.Uint32(data[end:])) : end]
	follow := func(at flatbuffers.UOffsetT) *flatbuffers.Table {
		return &flatbuffers.Table{Bytes: footer, Pos: at + flatbuffers.GetUOffsetT(footer[at:])}
	}
	length := func(t *flatbuffers.Table, member flatbuffers.VOffsetT) int {
		if at := t.Offset(member); at != 0 {
			return t.VectorLen(flatbuffers.UOffsetT(at))
		}
		return 0
	}
	root := follow(0)
	schema := follow(root.Pos + flatbuffers.UOffsetT(root.Offset(footerSchema)))
	if length(schema, schemaFields) > maxColumns {
		return errManyColumns
	} else if length(schema, schemaMetadata) > maxMetadata {
		return damaged
	}
	for i := range length(schema, schemaFields) {
		field := follow(schema.Vector(flatbuffers.UOffsetT(schema.Offset(schemaFields))) + flatbuffers.UOffsetT(4*i))
		if length(field, fieldChildren) > 0 || length(field, fieldMetadata) > maxMetadata {
			return damaged
		}
	}
	return nil
}
