package mcp

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const maxMessageBytes = 1 << 20

// wellFormed passes on the lines of in that are messages, and answers any other
// with an error. The library would end the session at the first.
func wellFormed(server *sdk.Server, in io.Reader, replies io.Writer) io.ReadCloser {
	messages, w := io.Pipe()
	go func() { w.CloseWithError(copyMessages(server, w, bufio.NewReaderSize(in, maxMessageBytes), replies)) }()
	return messages
}

func copyMessages(server *sdk.Server, w io.Writer, in *bufio.Reader, replies io.Writer) error {
	for {
		line, end := in.ReadSlice('\n')
		tooLong := errors.Is(end, bufio.ErrBufferFull)
		for errors.Is(end, bufio.ErrBufferFull) {
			_, end = in.ReadSlice('\n')
		}
		var err error
		switch line = bytes.TrimSpace(line); {
		case tooLong:
			err = reject(replies, jsonrpc.CodeParseError, "the line is too long")
		case len(line) == 0:
		case !jsontext.Value(line).IsValid():
			err = reject(replies, jsonrpc.CodeParseError, "the line is not JSON")
		case !isMessage(line):
			err = reject(replies, jsonrpc.CodeInvalidRequest, "the line is not a JSON-RPC message")
		case line[0] == '[' && !takesBatches(server):
			err = reject(replies, jsonrpc.CodeInvalidRequest, "this version of the protocol has no batches")
		default:
			_, err = fmt.Fprintf(w, "%s\n", line)
		}
		if err != nil || end != nil {
			return cmp.Or(err, end)
		}
	}
}

// isMessage reports whether a value is one message, or a batch of them.
func isMessage(v jsontext.Value) bool {
	batch := []jsontext.Value{v}
	if v.Kind() == '[' && json.Unmarshal(v, &batch) != nil {
		return false
	}
	return len(batch) > 0 && !slices.ContainsFunc(batch, func(v jsontext.Value) bool {
		_, err := jsonrpc.DecodeMessage(v)
		return err != nil
	})
}

func takesBatches(server *sdk.Server) bool {
	for session := range server.Sessions() {
		if client := session.InitializeParams(); client != nil && client.ProtocolVersion >= "2025-06-18" {
			return false
		}
	}
	return true
}

func reject(w io.Writer, code int, message string) error {
	_, err := fmt.Fprintf(w, `{"jsonrpc":"2.0","id":null,"error":{"code":%d,"message":%q}}`+"\n", code, message)
	return err
}

// A lineWriter lets several goroutines write whole lines. Closing it leaves the stream open.
type lineWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lineWriter) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(line)
}

func (*lineWriter) Close() error { return nil }
