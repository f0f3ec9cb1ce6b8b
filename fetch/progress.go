package fetch

import (
	"fmt"
	"strings"
	"sync"

	"example.org/assay/datasets/lots"
)

// A reporter passes news from many goroutines to the caller, one at a time.
type reporter struct {
	onProgress func(date lots.Date, rows, total int)
	onNotice   func(string)

	mu          sync.Mutex
	rows, total int
	said        map[string]bool
}

func (r *reporter) notice(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.onNotice != nil {
		r.onNotice(fmt.Sprintf(format, args...))
	}
}

// noticeOnce is for trouble that each day of a range would meet again.
func (r *reporter) noticeOnce(message string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for line := range strings.SplitSeq(message, "\n") {
		if r.onNotice != nil && !r.said[line] {
			r.said[line] = true
			r.onNotice(line)
		}
	}
}

// restart sets the counts of progress back to zero.
func (r *reporter) restart() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.rows, r.total = 0, 0
}

// advance adds to the rows received and to the rows announced.
func (r *reporter) advance(date lots.Date, rows, total int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.rows, r.total = r.rows+rows, r.total+total
	if r.onProgress != nil && r.total > 0 {
		r.onProgress(date, r.rows, r.total)
	}
}
