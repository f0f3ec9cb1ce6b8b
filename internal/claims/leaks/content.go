package leaks

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

const (
	maxBytes = 200 << 20 // of one file, or of all that it unpacks to; GitHub accepts files of half that size
	maxDepth = 3         // of archives within archives
)

type search struct {
	Report
	rules []rule
	room  int // how much more the current file may unpack to
}

// name searches a file's name, and returns it as it may be shown: each part of
// the path that is a leak is hidden.
func (s *search) name(name string) string {
	parts := strings.Split(name, "/")
	var matched []string
	for _, r := range s.rules {
		matches := func(text string) bool { return len(r.find([]byte(text), fold([]byte(text)))) > 0 }
		if !matches(name) {
			continue
		}
		matched = append(matched, r.name)
		for i := range parts {
			if matches(parts[i]) {
				parts[i] = "[hidden]"
			}
		}
		if matches(strings.Join(parts, "/")) {
			parts = []string{"[hidden]"}
		}
	}
	shown := strings.Join(parts, "/")
	for _, rule := range matched {
		s.Leaks = append(s.Leaks, Leak{shown, 0, rule})
	}
	return shown
}

// content searches a file's bytes, and what they unpack to.
func (s *search) content(name string, data []byte, depth int) {
	if depth == 0 {
		s.room = maxBytes
	}
	if len(data) > maxBytes {
		s.unread(name, "it is too large")
	}
	s.text(name, fromUTF16(data))
	switch {
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		s.unpack(name, depth, func() (io.ReadCloser, error) { return gzip.NewReader(bytes.NewReader(data)) })
	case bytes.HasPrefix(data, []byte("PAR1")):
		s.unpack(name, depth, func() (io.ReadCloser, error) { return parquetText(data, s.room) })
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			s.unread(name, err.Error())
			return
		}
		for _, f := range archive.File {
			s.unpack(s.name(name+"/"+f.Name), depth, f.Open)
		}
	}
}

func (s *search) unpack(name string, depth int, open func() (io.ReadCloser, error)) {
	if depth == maxDepth {
		s.unread(name, "it is packed too deeply")
		return
	}
	r, err := open()
	if err != nil {
		s.unread(name, err.Error())
		return
	}
	defer func() { _ = r.Close() }() // it only reads memory
	data, err := io.ReadAll(io.LimitReader(r, int64(s.room)+1))
	if err != nil {
		s.unread(name, err.Error())
	} else if len(data) > s.room {
		s.unread(name, "it unpacks to too much")
	}
	s.room = max(0, s.room-len(data))
	s.content(name, data, depth+1)
}

func (s *search) unread(name, why string) {
	s.Unread = append(s.Unread, fmt.Sprintf("%s: %s", name, why))
}

func (s *search) text(name string, text []byte) {
	lower := fold(text)
	var found []Leak
	for _, r := range s.rules {
		line, counted := 1, 0
		for _, at := range r.find(text, lower) {
			line, counted = line+bytes.Count(text[counted:at], []byte("\n")), at
			found = append(found, Leak{name, line, r.name})
		}
	}
	slices.SortStableFunc(found, func(a, b Leak) int { return a.Line - b.Line })
	s.Leaks = append(s.Leaks, slices.Compact(found)...)
}

// fromUTF16 converts a text that starts with that encoding's byte order mark.
func fromUTF16(data []byte) []byte {
	if text, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data); err == nil {
		return text
	}
	return data
}
