package reports

import (
	"bytes"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// chunkRows is how many rows one core formats at a time.
const chunkRows = 1024

// writeChunks writes n rows in order, and formats them on all cores. Of a long
// result, that is half the work.
func writeChunks(w io.Writer, n int, format func(buf *bytes.Buffer, from, to int) error) error {
	bufs := make([]bytes.Buffer, 4*runtime.GOMAXPROCS(0))
	for start := 0; start < n; start += len(bufs) * chunkRows {
		var g errgroup.Group
		for i := range bufs {
			bufs[i].Reset()
			if from := start + i*chunkRows; from < n {
				g.Go(func() error { return format(&bufs[i], from, min(from+chunkRows, n)) })
			}
		}
		if err := g.Wait(); err != nil {
			return err
		}
		for i := range bufs {
			if _, err := bufs[i].WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}
