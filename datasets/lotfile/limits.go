package lotfile

import (
	"context"
	"fmt"
	"io"

	"example.org/assay/datasets/feed"
)

// Limits on what is read, besides those of package feed. Each is far above real
// use, and together they keep an import within 1 GB of memory.
const (
	maxFileBytes  = 2 << 30  // of one file, after decompression
	maxReplyBytes = 64 << 20 // of one reply with its envelope
	maxRowBytes   = 1 << 20  // of one row with the white space before it
	maxParts      = 50_000   // pages, or days of a file, in one import
	maxObjectRows = 500_000  // in one extract, which is held whole

	maxColumns = feed.MaxFields - 8 // which leaves room for the fields that a table's reader adds
	maxMerges  = 1 << 20            // blocks of merged cells in a sheet

	// A workbook or a columnar file is held in memory while it is read.
	maxWholeBytes = 128 << 20
	maxBlockBytes = 192 << 20 // of one row group or batch, after decompression
	maxTypedRows  = 20_000_000

	maxLiveBytes   = 128 << 20 // of decoded rows, beyond which they are packed
	maxPackedBytes = 192 << 20 // of packed rows: about two months of full days
)

// A meter stops a stream that is too long, or that runs too far without
// finishing a row. Parsers buffer a whole token before they show it, so only
// their source can refuse an endless one.
type meter struct {
	ctx     context.Context
	source  io.Reader
	read    int64
	stop    int64
	overrun error
}

var (
	errLongWhole   = fmt.Errorf("it is larger than the limit of %d MB for its format; split it by day", maxWholeBytes>>20)
	errLargeBlock  = fmt.Errorf("a block of its rows is larger than the limit of %d MB; write it with smaller row groups", maxBlockBytes>>20)
	errManyColumns = fmt.Errorf("it has more columns than the limit of %d", maxColumns)
	errLongFile    = fmt.Errorf("it is longer than the limit of %d GB after decompression; split it by day", maxFileBytes>>30)
	errLongRow     = fmt.Errorf("it is longer than the limit of %d MB; is a quote left open?", maxRowBytes>>20)
	errLongReply   = fmt.Errorf("the reply is longer than the limit of %d MB; save its rows as a bare array", maxReplyBytes>>20)
)

// allow lets n more bytes through, and then fails with overrun.
func (m *meter) allow(n int64, overrun error) { m.stop, m.overrun = m.read+n, overrun }

func (m *meter) nextRow() { m.allow(maxRowBytes, errLongRow) }

func (m *meter) Read(p []byte) (int, error) {
	switch {
	case m.ctx.Err() != nil:
		return 0, m.ctx.Err()
	case m.read > maxFileBytes:
		return 0, errLongFile
	case m.read > m.stop:
		return 0, m.overrun
	}
	n, err := m.source.Read(p[:min(len(p), maxRowBytes)])
	m.read += int64(n)
	return n, err
}
