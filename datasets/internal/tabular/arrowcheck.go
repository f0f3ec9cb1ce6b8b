package tabular

import (
	"encoding/binary"
	"errors"
	"io"

	flatbuffers "github.com/google/flatbuffers/go"
)

// The Arrow library allocates whatever the counts in a file say, and a program
// cannot recover from running out of memory. So the counts are checked first.
// Bad offsets only panic.

// The places of members in their tables, from Arrow's File.fbs, Message.fbs and Schema.fbs.
const (
	footerSchema                 = 6
	messageHeader, messageBody   = 8, 10
	schemaFields, schemaMetadata = 6, 8
	fieldChildren, fieldMetadata = 14, 16
)

var errDamagedArrow = errors.New("it is damaged Arrow, or was cut short, or its columns are nested")

// checkArrowFooter checks the schema at the end of a file.
func checkArrowFooter(content *io.SectionReader) error {
	end := content.Size() - int64(len("ARROW1")) - 4
	tail := readAt(content, end, content.Size()-end)
	if tail == nil || string(tail[4:]) != "ARROW1" {
		return errDamagedArrow
	}
	size := int64(binary.LittleEndian.Uint32(tail))
	footer := readAt(content, end-size, size)
	if footer == nil {
		return errDamagedArrow
	}
	return checkArrowSchema(member(follow(footer, 0), footerSchema))
}

// checkArrowMessages checks the schema that begins a stream, and that each
// message is whole, up to the mark of the end.
func checkArrowMessages(content *io.SectionReader) error {
	for at := int64(0); ; {
		frame := readAt(content, at, 8)
		if frame == nil || string(frame[:4]) != arrowMessageMark {
			return errDamagedArrow
		}
		size := int64(binary.LittleEndian.Uint32(frame[4:]))
		if size == 0 && at+8 < content.Size() {
			return errors.New("more follows the end of its Arrow stream; save each stream as a file of its own")
		} else if size == 0 {
			return nil
		}
		data := readAt(content, at+8, size)
		if data == nil {
			return errDamagedArrow
		}
		message := follow(data, 0)
		body := message.GetInt64Slot(messageBody, 0)
		if body < 0 || body > content.Size() {
			return errDamagedArrow
		} else if at == 0 {
			if err := checkArrowSchema(member(message, messageHeader)); err != nil {
				return err
			}
		}
		at += 8 + size + body
	}
}

// checkArrowSchema makes sure that a schema is flat and of a sane size.
func checkArrowSchema(schema *flatbuffers.Table) error {
	const maxMetadata = 1000
	if length(schema, schemaFields) > MaxColumns {
		return errManyColumns
	} else if length(schema, schemaMetadata) > maxMetadata {
		return errDamagedArrow
	}
	for i := range length(schema, schemaFields) {
		field := follow(schema.Bytes, schema.Vector(flatbuffers.UOffsetT(schema.Offset(schemaFields)))+flatbuffers.UOffsetT(4*i))
		if length(field, fieldChildren) > 0 || length(field, fieldMetadata) > maxMetadata {
			return errDamagedArrow
		}
	}
	return nil
}

// readAt returns a stretch of the content, or nil if it is not all there or too long for metadata.
func readAt(content *io.SectionReader, at, size int64) []byte {
	if at < 0 || size > min(content.Size()-at, maxHeldBytes) {
		return nil
	}
	data := make([]byte, size)
	if n, _ := content.ReadAt(data, at); n < len(data) { // the caller reports it as damage
		return nil
	}
	return data
}

func follow(data []byte, at flatbuffers.UOffsetT) *flatbuffers.Table {
	return &flatbuffers.Table{Bytes: data, Pos: at + flatbuffers.GetUOffsetT(data[at:])}
}

func member(t *flatbuffers.Table, place flatbuffers.VOffsetT) *flatbuffers.Table {
	return follow(t.Bytes, t.Pos+flatbuffers.UOffsetT(t.Offset(place)))
}

func length(t *flatbuffers.Table, place flatbuffers.VOffsetT) int {
	if at := t.Offset(place); at != 0 {
		return t.VectorLen(flatbuffers.UOffsetT(at))
	}
	return 0
}
