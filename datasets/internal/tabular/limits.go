package tabular

import (
	"context"
	"fmt"
	"io"
	"time"

	"example.org/assay/internal/feed"
)

// Limits on what is read, besides those of package feed. Each is far above real use.
const (
	MaxColumns    = feed.MaxFields - 8 // which leaves room for the fields that an import adds
	MaxObjectRows = 500_000            // in one JSON object, which is held whole

	// A file may unpack to maxFileBytes, and to maxRatio times its own size besides. It may have
	// maxRows, and one for each byte besides. So these stop a small file that unpacks without end, and no export.
	maxFileBytes = 2 << 30
	maxRatio     = 200
	maxRows      = 20_000_000

	maxWholeBytes   = 128 << 20 // of a workbook, or of a JSON value under a program, which are held in memory
	maxHeldBytes    = 32 << 20  // of a columnar file or an archive that comes as a stream, before it goes to disk
	maxMendBytes    = 64 << 20  // of a workbook's part that has to be mended, after decompression
	maxMembers      = 50_000    // of a zip archive
	maxBlockBytes   = 192 << 20 // of one row group or batch, after decompression
	maxReplyBytes   = 64 << 20  // of one reply with its envelope
	maxRowBytes     = 1 << 20   // of one row with the white space before it
	maxProgramBytes = 768 << 20 // that a program may take with its garbage, besides a copy of its input
	maxTitleRows    = 50
	maxPeekBytes    = 4 * maxRowBytes
	headBytes       = 64 << 10 // from which a file's format and encoding are judged
)

// maxProgramTime is how long a program may run, besides a second for each MB of its file. Tests shorten it.
var maxProgramTime = 20 * time.Second

var (
	errLongWhole   = fmt.Errorf("it is larger than the limit of %d MB for its format; split it by day", maxWholeBytes>>20)
	errLargeBlock  = fmt.Errorf("a block of its rows is larger than the limit of %d MB; write it with smaller row groups", maxBlockBytes>>20)
	errManyColumns = fmt.Errorf("it has more columns than the limit of %d", MaxColumns)
	errManyRows    = fmt.Errorf("it has over %d rows, and more rows than bytes; split it by day", maxRows)
	errLongFile    = fmt.Errorf("it unpacks to over %d GB, and over %d times its size; unpack it first", maxFileBytes>>30, maxRatio)
	errLongStream  = fmt.Errorf("a file of its format that is piped or compressed may have %d GB; save or unpack it, and import that file", maxFileBytes>>30)
	errLongRow     = fmt.Errorf("it is longer than the limit of %d MB; is a quote left open?", maxRowBytes>>20)
	errLongReply   = fmt.Errorf("the reply is longer than the limit of %d MB; save its rows as a bare array", maxReplyBytes>>20)
)

// A limitReader stops a stream that is too long, or that runs too far without
// finishing a row. Parsers buffer a whole token before they return it, so only
// their source can refuse an endless one.
type limitReader struct {
	ctx        context.Context
	source     io.Reader
	stored     int64 // the bytes read so far of the file as it is stored
	read, stop int64
	overrun    error
}

// allow lets n more bytes through, and then fails with overrun.
func (r *limitReader) allow(n int64, overrun error) { r.stop, r.overrun = r.read+n, overrun }

func (r *limitReader) allowRow() { r.allow(maxRowBytes, errLongRow) }

func (r *limitReader) readAll(limit int64, overrun error) ([]byte, error) {
	r.allow(limit, overrun)
	data, err := io.ReadAll(r)
	return data, cutShort(err)
}

func (r *limitReader) Read(p []byte) (int, error) {
	switch {
	case r.ctx.Err() != nil:
		return 0, r.ctx.Err()
	case r.read > maxFileBytes+maxRatio*r.stored:
		return 0, errLongFile
	case r.read > r.stop:
		return 0, r.overrun
	}
	n, err := r.source.Read(p[:min(len(p), maxRowBytes)])
	r.read += int64(n)
	return n, err
}

// A countingReader adds up the bytes that it reads.
type countingReader struct {
	io.Reader
	count *int64
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	*r.count += int64(n)
	return n, err
}

// clip cuts a stored text that is already too long to be accepted.
func clip[S string | []byte](s S) string { return string(s[:min(len(s), maxRowBytes)]) }
